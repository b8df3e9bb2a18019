#include "graft/engine/checker/export/op_trials.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "graft/engine/checker/generate/excerpt.h"
#include "graft/engine/checker/generate/generator.h"
#include "graft/engine/checker/generate/inputs.h"

namespace graft::checker {
namespace {

constexpr int kAttemptsPerTrial = 8;
// One more than any runtime takes.
constexpr int kHighestRank = 9;

// The commonest come more than once.
std::vector<TypeKind> ElementsToTry(const Domain& data) {
  using enum TypeKind;
  std::vector<TypeKind> kinds = {
      kF32, kQuantized, kI32, kF32, kI64,       kI1,        kQuantized, kF32,
      kF16, kI8,        kI16, kU8,  kQuantized, kF32,       kU32,       kF64,
      kU16, kBF16,      kU64, kF32, kComplex64, kComplex128};
  std::erase_if(kinds, [&](TypeKind kind) { return !data.Allows(kind); });
  return kinds.empty() ? std::vector{kF32} : kinds;
}

// A relative of `shape` at which runtimes have their limits.
Ints AtALimit(Random& random, Ints shape) {
  if (!shape.empty() && random.Evenly()) {
    shape[random.Below(shape.size())] = 0;
    return shape;
  }
  for (const int64_t rank = random.Between(5, kHighestRank);
       shape.size() < rank;)
    shape.push_back(random.Pick({1, 1, 2}));
  return shape;
}

class OpDrawer {
 public:
  OpDrawer(Context& context, const OpInfo& op, uint64_t seed)
      : random_(Mix(seed, StringKey(op.name))),
        catalog_(context),
        generator_(catalog_),
        plan_(Plan::OfOp(catalog_, op)) {
    const std::vector<Domain>& domains = catalog_.DomainsOf(op).arguments;
    const auto data =
        std::ranges::find_if(domains, &Domain::IsData) - domains.begin();
    const int64_t place = data < op.def->operands.size() ? data : 0;
    leaf_ = plan_.nodes[plan_.root].arguments[place].uses[0].node;
    elements_ = ElementsToTry(domains[place]);
  }

  std::optional<Sample> Draw(int64_t turn) {
    Recipe recipe = Recipe::Draw(random_, plan_, {Extent::kOrdinary, true});
    recipe.style.element = elements_[turn % std::ssize(elements_)];
    recipe.choices[leaf_].is_constant = false;
    std::optional<Sample> sample = generator_.Generate(random_, recipe);
    if (!sample || random_.Evenly()) return sample;
    const Value value = sample->values[leaf_];
    if (!value || !value.is_argument()) return sample;
    const Dense data = sample->trial.inputs[value.index()];
    recipe.choices[leaf_].shape = AtALimit(random_, data.type().shape());
    return generator_.Generate(random_, recipe);
  }

 private:
  Random random_;
  OpCatalog catalog_;
  Generator generator_;
  Plan plan_;
  int leaf_;  // The op's first data.
  std::vector<TypeKind> elements_;
};

}  // namespace

std::vector<Trial> DrawOpTrials(Context& context, const OpInfo& op,
                                uint64_t seed, int64_t count) {
  OpDrawer drawer(context, op, seed);
  std::vector<Trial> trials;
  for (int64_t turn = 0;
       std::ssize(trials) < count && turn < count * kAttemptsPerTrial; ++turn) {
    if (std::optional<Sample> sample = drawer.Draw(turn))
      trials.push_back(std::move(sample->trial));
  }
  return trials;
}

std::vector<Trial> DrawFunctionTrials(Op function, uint64_t seed,
                                      int64_t count) {
  std::vector<Op> ops;
  for (Op op = function.region().front()->back().previous(); op;
       op = op.previous())
    ops.push_back(op);
  std::vector<Trial> trials;
  for (int64_t round = 0; round < count && !ops.empty(); ++round) {
    InputDrawer inputs(seed, round);
    trials.push_back(
        Excerpt(ops, [&](Value value) { return inputs.Draw(value.type()); }));
  }
  return trials;
}

}  // namespace graft::checker
