#include "graft/engine/checker/explorer.h"

#include <algorithm>
#include <utility>

#include "graft/engine/text/parser.h"

namespace graft::checker {
namespace {

constexpr int kStepsPerAttempt = 10;
constexpr size_t kMaxKeptRecipes = 64;

}  // namespace

Explorer::Explorer(OpCatalog& catalog, Subject subject, Scope scope,
                   Span<Example> examples, Random& random)
    : random_(random), scope_(scope), search_(catalog, subject, random) {
  AddRulePlans(catalog, subject);
  AddExamplePlans(catalog, subject, examples);
}

// A result that is returned must keep its type, and some guards look at its
// users. So other ops follow the root: the pattern's own, or an elementwise
// one.
void Explorer::AddRulePlans(OpCatalog& catalog, Subject subject) {
  const auto add = [&](double share) -> Plan& {
    families_.push_back(
        {Plan::OfRule(catalog, random_, subject.model, subject.dropped_guard),
         share});
    return families_.back().plan;
  };
  add(4);
  Plan& repeating = add(1);
  std::vector<const OpInfo*> ops;
  for (const int node : repeating.NodesBehind(repeating.root)) {
    if (repeating.nodes[node].kind == Plan::Node::kOp)
      ops.push_back(repeating.nodes[node].op);
  }
  for (const OpInfo* op : ops) repeating.AddFollower(catalog, *op);

  Plan& followed = add(1);
  ops = catalog.ElementwiseOps(*followed.nodes[followed.root].op, 1);
  random_.Shuffle(ops);
  ops.resize(std::min<size_t>(ops.size(), 4));
  for (const OpInfo* op : ops) followed.AddFollower(catalog, *op);
}

void Explorer::AddExamplePlans(OpCatalog& catalog, Subject subject,
                               Span<Example> examples) {
  const size_t first = families_.size();
  for (const Example& example : examples) {
    if (example.failing_guard != kNoGuard &&
        example.failing_guard != subject.dropped_guard)
      continue;
    absl::StatusOr<std::unique_ptr<Graph>> graph =
        ParseText(catalog.context(), example.text);
    if (!graph.ok()) continue;
    Trial& trial = examples_.emplace_back(Trial{*std::move(graph), {}, {}});
    trial.SetRoot(example.root);
    families_.push_back({Plan::OfExample(catalog, trial.root), 0});
  }
  for (size_t i = first; i < families_.size(); ++i)
    families_[i].share = 3 / static_cast<double>(families_.size() - first);
}

Recipe Explorer::Start(const Family& family) {
  if (family.recipes.empty() || random_.Rarely()) {
    Recipe recipe = Recipe::Draw(random_, family.plan, scope_);
    if (family.effort > 0 && random_.Evenly()) recipe.Vary(random_);
    return recipe;
  }
  Recipe recipe = random_.Pick(family.recipes);
  if (random_.Evenly()) recipe.Refresh(random_);
  recipe.Vary(random_);
  return recipe;
}

std::optional<Explorer::Find> Explorer::Next() {
  // One that has given nothing gets less.
  const auto family =
      std::ranges::min_element(families_, {}, [](const Family& each) {
        return static_cast<double>(each.effort) / each.share *
               (each.recipes.empty() ? 4 : 1);
      });
  const int64_t before = search_.effort();
  Recipe recipe = Start(*family);
  std::optional<Sample> sample = search_.Reach(recipe, kStepsPerAttempt);
  family->effort += search_.effort() - before;
  if (!sample) return std::nullopt;
  return Find{std::move(recipe), *std::move(sample),
              static_cast<int>(family - families_.begin())};
}

void Explorer::Keep(Find find) {
  // Its variations would all be large too.
  if (find.recipe.style.odd_size > kMaxTrialElements) return;
  std::vector<Recipe>& recipes = families_[find.family].recipes;
  if (recipes.size() < kMaxKeptRecipes) {
    recipes.push_back(std::move(find.recipe));
  } else {
    recipes[random_.Below(kMaxKeptRecipes)] = std::move(find.recipe);
  }
}

}  // namespace graft::checker
