// The kernels of patterns/base/tensor/searches.td.

#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_SEARCHES_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_SEARCHES_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense Where(Builder& builder, Dense x);
Dense Bucketize(Builder& builder, Dense x, Attr boundaries);
Dense Unique(Builder& builder, Dense x, int64_t result, Type type);

enum class Selection : uint8_t { kIndices, kScores, kCount };

struct Suppression {
  int64_t limit;
  // A box goes if its intersection over union with a chosen one is above this.
  double overlap;
  double least_score;
  // If positive, a smaller overlap lowers the score by a Gaussian.
  double sigma;
};

Dense SelectBoxes(Builder& builder, Selection part, Dense boxes, Dense scores,
                  const Suppression& suppression);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_SEARCHES_H_
