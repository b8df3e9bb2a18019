#include "graft/engine/checker/judge/probes.h"

#include <algorithm>
#include <cmath>

#include "graft/engine/checker/tensors/numbers.h"

namespace graft::checker {
namespace {

// The numbers in the constants and the float attributes of the ops.
void CollectConstants(Span<Op> ops,
                      std::vector<std::vector<double>>& constants) {
  for (const Op op : ops) {
    for (const Value operand : op.operands()) {
      const Dense constant = Dense::Of(operand.constant());
      if (constant && constant.size() > 0)
        constants.push_back(NumbersOf(constant));
    }
    for (const Attr attr : op.slots()) {
      if (attr.Is(AttrKind::kFloat)) constants.push_back({attr.float_value()});
    }
  }
}

// Where an op with one of the constants gives 0 or 1, or gives another of them.
std::vector<double> DrawCentre(
    Random& random, const std::vector<std::vector<double>>& constants) {
  std::vector<double> centre = random.Pick(constants);
  const std::vector<double> other = random.Evenly()
                                        ? random.Pick(constants)
                                        : std::vector{random.Pick({0.0, 1.0})};
  const int way = random.Below(6);
  for (size_t i = 0; i < centre.size(); ++i) {
    const double a = centre[i];
    const double b = other[i % other.size()];
    const double ways[] = {a, a, -a, b - a, b + a, a != 0 ? b / a : b};
    centre[i] = ways[way];
  }
  return centre;
}

}  // namespace

std::vector<Dense> DrawProbe(Random& random, const Trial& trial,
                             const Replacement& replacement,
                             const Scope& scope) {
  std::vector<std::vector<double>> constants;
  CollectConstants(replacement.matched, constants);
  CollectConstants(replacement.built, constants);
  std::vector<Dense> inputs = trial.inputs;
  const Palette palette = scope.PaletteOf(DrawSpread(random, scope.extent));
  for (const int place : trial.data_inputs) {
    const Type type = inputs[place].type();
    // Whether a graph keeps elements with their scales was seen on its own
    // inputs.
    if (type.quantization() != nullptr || type.num_elements() == 0) continue;
    inputs[place] =
        !constants.empty() && random.Evenly()
            ? DrawAround(random, type, DrawCentre(random, constants),
                         scope.extent)
            : DrawTensor(random, type, palette);
    // The next may tie with this one, or cancel it.
    constants.push_back(NumbersOf(inputs[place]));
  }
  return inputs;
}

}  // namespace graft::checker
