#include "graft/runtime/tensor/kernels/draws.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/shapes/layout.h"

namespace graft::kernels {
namespace {

std::mt19937 Seeded(const Ints& seeds) {
  std::seed_seq sequence(seeds.begin(), seeds.end());
  return std::mt19937(sequence);
}

template <class Distribution>
Dense Draw(Builder& builder, const Ints& shape, Type type, const Ints& seeds) {
  std::mt19937 generator = Seeded(seeds);
  Distribution distribution;
  return Tabulate(builder, GivenShape(shape), type.element(),
                  [&](int64_t) -> double { return distribution(generator); });
}

}  // namespace

Dense DrawUniform(Builder& builder, const Ints& shape, Type type,
                  const Ints& seeds) {
  return Draw<std::uniform_real_distribution<float>>(builder, shape, type,
                                                     seeds);
}

Dense DrawNormal(Builder& builder, const Ints& shape, Type type,
                 const Ints& seeds) {
  return Draw<std::normal_distribution<float>>(builder, shape, type, seeds);
}

Dense DrawClasses(Builder& builder, Dense logits, int64_t count, Type type,
                  const Ints& seeds) {
  logits = Expand(builder, logits);
  if (!AreNumbers(builder, {logits})) return {};
  const Ints shape = Dims(logits);
  if (shape.size() != 2 || shape[1] == 0) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  std::mt19937 generator = Seeded(seeds);
  std::discrete_distribution<int64_t> classes;
  const Result result(builder, GivenShape({shape[0], count}), type.element());
  for (int64_t i = 0; i < result.size(); ++i) {
    if (i % count == 0) {
      std::vector<double> weights;
      for (int64_t j = 0; j < shape[1]; ++j) {
        weights.push_back(logits.FloatAt(i / count * shape[1] + j));
      }
      const double largest = std::ranges::max(weights);
      for (double& weight : weights) {
        weight = std::exp(weight - largest);
        if (std::isnan(weight)) {
          return builder.Refuse<Dense>("the logits give no probabilities");
        }
      }
      classes = {weights.begin(), weights.end()};
    }
    result.Set(i, classes(generator));
  }
  return result.tensor();
}

}  // namespace graft::kernels
