// The numbers that a rule names. It is likeliest to go wrong next to one, so
// sizes, ranks and elements are drawn on both sides of each.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_LANDMARKS_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_LANDMARKS_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "graft/engine/checker/generate/random.h"
#include "graft/engine/interpreter/term.h"

namespace graft::checker {

// A larger number is taken for no size, or for no rank.
inline constexpr int64_t kMaxNamedSize = int64_t{1} << 20;
inline constexpr int kMaxNamedRank = 12;

class Landmarks {
 public:
  // The literals of its results, and of its guards but one.
  Landmarks(const RuleModel& model, int unknown_guard);

  // Adds where a narrow type runs out of numbers.
  void AddLimitsOf(TypeKind kind);

  Span<double> numbers() const { return numbers_; }
  // An integer next to one of the whole numbers from `low` to `high`.
  std::optional<int64_t> DrawBeside(Random& random, int64_t low,
                                    int64_t high) const;

 private:
  void Add(double number);
  void AddLiterals(const Term& term);

  std::vector<double> numbers_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_LANDMARKS_H_
