#include "graft/engine/checker/shrinking.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "graft/engine/checker/generate/excerpt.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/builders.h"

namespace graft::checker {
namespace {

// It gives up after so much effort without a gain.
constexpr int64_t kPatience = 6000;
constexpr int kStepsPerShrink = 3;
constexpr size_t kMaxElementsTried = 64;

int64_t CostOf(Type type) {
  const TypeKind kind = type.element_kind();
  const bool usual =
      kind == TypeKind::kF32 || kind == TypeKind::kI32 || kind == TypeKind::kI1;
  return std::max(type.rank(), 0) + (type.has_static_shape() ? 0 : 60) +
         (usual ? 0 : 6) + (kind == TypeKind::kF32 ? 0 : 1);
}

// How hard a graph is to read.
int64_t CostOf(const Sample& sample) {
  const Block& body = sample.trial.body();
  int64_t cost =
      2 * sample.num_elements + 40 * int64_t{body.back().num_operands()};
  for (const Value argument : body.arguments())
    cost += CostOf(argument.type()) +
            (argument.type().element_kind() == TypeKind::kI32 ? 8 : 0);
  for (const Op op : body.ops()) {
    cost += op.Has(kConstantLike) ? 4 : 80;
    for (const Value result : op.results()) cost += CostOf(result.type());
    for (const Attr attr : op.slots()) cost += attr ? 1 : 0;
  }
  return cost;
}

void Simplify(Random& random, const Sample& sample, Recipe& recipe) {
  const int node = random.Below(std::ssize(recipe.choices));
  Choices& choices = recipe.choices[node];
  if (random.Evenly()) {
    random.Evenly() ? recipe.Vary(random) : recipe.Refresh(random);
    recipe.style.max_size = random.Between(2, 3);
  } else if (random.Rarely()) {
    recipe.style.vagueness = Vagueness::kStatic;
    for (Choices& each : recipe.choices) each.is_returned.reset();
  } else if (random.Rarely()) {
    recipe.style.element = TypeKind::kF32;
    for (Choices& each : recipe.choices) each.element = {};
  } else if (random.Rarely()) {
    for (Choices& each : recipe.choices) each.seeds[kRoleAspect] = 0;
  } else if (random.Rarely()) {
    choices.seeds[kRoleAspect] = 0;
    choices.is_returned.reset();
  } else if (sample.values[node] &&
             sample.values[node].type().has_static_shape()) {
    // All tensors lose the same size, so that they still fit one another.
    const Ints shape = sample.values[node].type().shape();
    const int64_t size = shape.empty() ? 1 : random.Pick(shape);
    const int64_t smaller = random.Between(0, std::min<int64_t>(size - 1, 2));
    for (size_t i = 0; i < recipe.choices.size(); ++i) {
      const Value value = sample.values[i];
      if (!value || !value.type().has_static_shape() ||
          (!value.is_argument() && IsInteger(value.type().element_kind())))
        continue;
      Ints& shrunk = recipe.choices[i].shape.emplace();
      for (const int64_t old : value.type().dims()) {
        if (old != size || smaller > 0)
          shrunk.push_back(old == size ? smaller : old);
      }
    }
  }
}

// Tries plainer elements for one tensor. `fails_with` puts them in the graph.
Dense SimplifyElements(Dense tensor,
                       const std::function<bool(Dense)>& fails_with) {
  std::vector<double> numbers = NumbersOf(tensor);
  const auto accept = [&](const std::vector<double>& tried) {
    const Dense candidate = TensorOf(tensor.type(), tried);
    if (!fails_with(candidate)) return false;
    tensor = candidate;
    numbers = tried;
    return true;
  };
  std::vector<double> counting(numbers.size());
  std::iota(counting.begin(), counting.end(), 1);
  if (tensor.type().element_kind() != TypeKind::kI1 &&
      numbers.size() <= kMaxElementsTried && accept(counting))
    return tensor;
  if (accept({0}) || accept({1})) return tensor;
  for (size_t i = 0; numbers.size() <= kMaxElementsTried && i < numbers.size();
       ++i) {
    for (const double plain : {0.0, 1.0, -1.0, std::round(numbers[i]),
                               std::round(numbers[i] * 10) / 10}) {
      std::vector<double> tried = numbers;
      if (std::exchange(tried[i], plain) == plain || accept(tried)) break;
    }
  }
  fails_with(tensor);
  return tensor;
}

// Makes inputs of the results of one op after another, as long as it can.
void DropOps(Referee& referee, Trial& trial) {
  Evaluator evaluator(trial.graph->context());
  for (Op dropped = trial.body().back().previous(); dropped;) {
    std::vector<Op> ops = {trial.root};
    for (const Op op : trial.body().ops()) {
      if (op != dropped && op != trial.root && !op.Has(kTerminator))
        ops.push_back(op);
    }
    Valuation valuation(evaluator);
    for (const Value argument : trial.body().arguments())
      valuation.Set(argument, trial.inputs[argument.index()]);
    Trial smaller = Excerpt(ops, [&](Value value) {
      const absl::StatusOr<std::vector<Dense>> tensors = valuation.Get({value});
      return tensors.ok() && (*tensors)[0] ? Keep((*tensors)[0]) : Dense();
    });
    const bool is_leaf = dropped.num_operands() == 0;
    if (!is_leaf && dropped != trial.root &&
        referee.Try(smaller).kind == Outcome::kDiffers) {
      trial = std::move(smaller);
      dropped = trial.body().back();
    }
    dropped = dropped.previous();
  }
}

void SimplifyNumbers(Referee& referee, Trial& trial) {
  Evaluator evaluator(trial.graph->context());
  const auto fails = [&] {
    evaluator.ReleaseResults();
    return referee.Try(trial).kind == Outcome::kDiffers &&
           evaluator.Evaluate(trial.function(), trial.inputs).ok();
  };
  for (Dense& input : trial.inputs) {
    if (!input || input.type().quantization() != nullptr) continue;
    input = SimplifyElements(input, [&](Dense tensor) {
      input = tensor;
      return fails();
    });
  }
  for (const Op op : trial.body().ops()) {
    if (!op.Has(kConstantLike) || !IsFloat(op.result().type().element_kind()))
      continue;
    SimplifyElements(Dense::Of(op.slots()[0]), [&](Dense tensor) {
      op.set_attr(0, AsValueOf(op.result().type(), tensor));
      return fails();
    });
  }
}

}  // namespace

Trial Shrink(Random& random, Search& search, Referee& referee, Recipe recipe,
             Sample sample) {
  int64_t cost = CostOf(sample);
  for (int64_t last_gain = search.effort();
       search.effort() - last_gain < kPatience;) {
    Recipe simpler = recipe;
    for (int count = random.Pick({1, 1, 2, 3}); count > 0; --count)
      Simplify(random, sample, simpler);
    std::optional<Sample> found = search.Reach(simpler, kStepsPerShrink);
    if (!found || CostOf(*found) > cost ||
        referee.Probe(random, found->trial).kind != Outcome::kDiffers)
      continue;
    if (CostOf(*found) < cost) last_gain = search.effort();
    cost = CostOf(*found);
    sample = *std::move(found);
    recipe = std::move(simpler);
  }
  DropOps(referee, sample.trial);
  SimplifyNumbers(referee, sample.trial);
  return std::move(sample.trial);
}

}  // namespace graft::checker
