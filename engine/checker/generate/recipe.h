// All the choices that turn a Plan into one graph.
//
// Each choice has a seed of its own, and is made relative to what came before:
// "the shape of the other operand", "the inverse of the last permutation". So
// one choice can change while the rest of the graph follows it.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_RECIPE_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_RECIPE_H_

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "graft/engine/checker/generate/draw_values.h"
#include "graft/engine/checker/generate/landmarks.h"
#include "graft/engine/checker/generate/plan.h"

namespace graft::checker {

// No tensor of an ordinary graph has more.
inline constexpr int64_t kMaxTrialElements = 4096;

enum Aspect : uint8_t {
  kShapeAspect,
  kElementAspect,
  kContentsAspect,
  // Whether it is a constant, how much its type tells, and what else uses it.
  kRoleAspect,
  kNumAspects,
};

// The choices for one node. What a guard has asked for comes before the seeds.
struct Choices {
  void Reseed(Random& random, Aspect aspect);
  // Drops what guards have asked for.
  void Forget(Aspect aspect);
  // Both of those.
  void Redraw(Random& random, Aspect aspect);
  void RedrawAll(Random& random);

  // A seed of 0 stands for the example's own, or for the plainest role.
  std::array<uint32_t, kNumAspects> seeds = {};

  std::optional<Ints> shape;
  Type element;
  std::optional<std::vector<double>> numbers;
  // A whole attribute or constant. It is null for one that is to be absent.
  std::optional<Attr> attr;
  std::optional<bool> is_constant;
  std::optional<bool> is_returned;
};

// How much of the sizes the types leave open.
enum class Vagueness : uint8_t { kStatic, kSomeSizes, kAllSizes, kRanks };

// The choices for the graph as a whole.
struct Style {
  // Of the data, wherever an op allows it.
  TypeKind element = TypeKind::kF32;
  Container container = Container::kTensor;
  Spread spread = Spread::kWhole;
  Vagueness vagueness = Vagueness::kStatic;
  // Drawn sizes are cut to this.
  int64_t max_size = 8;
  // A size or a rank out of the ordinary, for the graph's data to have.
  std::optional<int64_t> odd_size;
  std::optional<int> odd_rank;
  // Whether values are often used beyond the pattern's own demands.
  bool is_tangled = false;
  uint32_t seed = 0;
};

// What a rule promises to be right on.
struct Scope {
  static Scope Of(const RuleModel& model, const Landmarks& landmarks);

  Palette PaletteOf(Spread spread) const {
    return {spread, extent,
            landmarks != nullptr ? landmarks->numbers() : Span<double>()};
  }

  Extent extent;
  // Whether to quantize data where the ops do not demand it.
  bool quantized;
  const Landmarks* landmarks = nullptr;
  // Whether a few graphs may hold an op in a case that its kernel lacks.
  bool admits_gaps = false;
};

struct Recipe {
  // For an example, this is the example itself on other inputs.
  static Recipe Draw(Random& random, const Plan& plan, Scope scope);

  // Makes a few of its choices anew.
  void Vary(Random& random);
  // Makes all of them anew, but keeps the numbers that guards have asked for.
  void Refresh(Random& random);
  void RedrawStyle(Random& random, Aspect aspect);

  // Of any one tensor. It is more where a large size has been asked for.
  int64_t MaxElements() const;

  const Plan* plan;
  Scope scope;
  Style style;
  std::vector<Choices> choices;  // By node.
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_RECIPE_H_
