// Gives one new graph after another on which a rule's guards hold.

#ifndef GRAFT_ENGINE_CHECKER_EXPLORER_H_
#define GRAFT_ENGINE_CHECKER_EXPLORER_H_

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "graft/engine/checker/examples.h"
#include "graft/engine/checker/search.h"

namespace graft::checker {

class Explorer {
 public:
  struct Find {
    Recipe recipe;
    Sample sample;
    int family;
  };

  Explorer(OpCatalog& catalog, Subject subject, Scope scope,
           Span<Example> examples, Random& random);

  // One attempt, of limited effort.
  std::optional<Find> Next();
  // Later graphs will be variations of this one too.
  void Keep(Find find);

  Search& search() { return search_; }

 private:
  // A plan, and the recipes for it that have worked.
  struct Family {
    Plan plan;
    // Each gets effort in proportion to its share.
    double share;
    int64_t effort = 0;
    std::vector<Recipe> recipes = {};
  };

  void AddRulePlans(OpCatalog& catalog, Subject subject);
  void AddExamplePlans(OpCatalog& catalog, Subject subject,
                       Span<Example> examples);
  Recipe Start(const Family& family);

  Random& random_;
  Scope scope_;
  Search search_;
  std::vector<Trial> examples_;
  std::deque<Family> families_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_EXPLORER_H_
