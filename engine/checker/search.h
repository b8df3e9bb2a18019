// Looks for graphs on which a rule's guards hold.

#ifndef GRAFT_ENGINE_CHECKER_SEARCH_H_
#define GRAFT_ENGINE_CHECKER_SEARCH_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "graft/engine/checker/generate/generator.h"
#include "graft/engine/checker/judge/referee.h"

namespace graft::checker {

// What has kept graphs from counting, and how often.
class Obstacles {
 public:
  // One that is met later in a trial hides the earlier ones, which were
  // overcome.
  enum Stage : uint8_t { kBuilding, kGuards, kRewriting, kJudging };

  void Add(Stage stage, const std::string& what) { ++counts_[{stage, what}]; }
  bool Reached(Stage stage) const {
    return !counts_.empty() && counts_.rbegin()->first.first >= stage;
  }
  // The most common one of the latest stage.
  std::string Worst() const;

 private:
  std::map<std::pair<Stage, std::string>, int64_t> counts_;
};

class Search {
 public:
  Search(OpCatalog& catalog, Subject subject, Random& random)
      : subject_(subject), random_(random), generator_(catalog) {}

  // Changes `recipe`, in up to `steps` graphs, until every guard holds but the
  // dropped one, which must not.
  std::optional<Sample> Reach(Recipe& recipe, int steps);

  int64_t effort() const { return generator_.effort(); }
  Obstacles& obstacles() { return obstacles_; }

 private:
  // How far a graph is from the goal.
  struct Assessment {
    Sample sample;
    Bindings bindings;
    std::vector<int> unmet;  // Guards.
  };

  std::optional<Assessment> Assess(Sample sample);
  void Steer(Assessment& from, Recipe& recipe);
  void RedrawBehindFailure(Recipe& recipe);

  Subject subject_;
  Random& random_;
  Generator generator_;
  Obstacles obstacles_;
  IdleHost host_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_SEARCH_H_
