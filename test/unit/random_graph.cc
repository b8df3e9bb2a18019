#include "graft/test/unit/random_graph.h"

#include "graft/engine/checker/judge/counterexample.h"
#include "graft/engine/checker/search.h"
#include "graft/engine/interpreter/variants.h"

namespace graft::test {
namespace {

constexpr int kStepsToMeetGuards = 20;

RuleModel PickRule(checker::Random& random, Span<Pass> passes) {
  // Each rule is as likely as any other, however small its set.
  std::vector<std::pair<const RuleSet*, int>> rules;
  for (const Pass& pass : passes) {
    for (const RuleSet* set : pass.rule_sets) {
      for (int i = 0; i < set->rules.size(); ++i) rules.emplace_back(set, i);
    }
  }
  const auto [set, index] = random.Pick(rules);
  return PickVariant(RuleModel::Decode(*set, index), [&](int count) {
    return static_cast<int>(random.Below(count));
  });
}

// Inner ops first, so that the pattern is likely to match again.
void FollowWith(const Term& pattern, checker::OpCatalog& catalog,
                checker::Plan& plan) {
  for (const Term& child : pattern.children) FollowWith(child, catalog, plan);
  if (pattern.def != nullptr && (pattern.def->traits & kPure) != 0) {
    plan.AddFollower(catalog, catalog.context().GetOp(pattern.def->name));
  }
}

}  // namespace

std::optional<std::string> RandomGraph(Context& context, Span<Pass> passes,
                                       uint64_t seed) {
  checker::Random random(seed);
  checker::OpCatalog catalog(context);
  const RuleModel model = PickRule(random, passes);
  checker::Plan plan =
      checker::Plan::OfRule(catalog, random, model, checker::kNoGuard);
  for (int i = 0; i < 2; ++i)
    FollowWith(PickRule(random, passes).pattern, catalog, plan);

  checker::Search search(
      catalog, {.model = model, .waives_advisory_guards = true}, random);
  checker::Recipe recipe = checker::Recipe::Draw(
      random, plan, {checker::Extent::kOrdinary, /*quantized=*/false});
  recipe.style.is_tangled = true;
  const std::optional<checker::Sample> sample =
      search.Reach(recipe, kStepsToMeetGuards);
  if (!sample) return std::nullopt;
  return checker::WriteTrial(sample->trial);
}

}  // namespace graft::test
