// The axes along which a tfl op could take several samples at once.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SAMPLE_AXES_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SAMPLE_AXES_H_

#include "graft/runtime/ir/builder.h"

namespace graft::tfl {

struct SampleAxes {
  static constexpr int kMixed = -1;

  // The operands that may differ from sample to sample, by their places.
  Ints operands;
  // For each axis of those, aligned at their last: the axis of the results
  // that each of its indices gives by itself, or kMixed.
  Ints result_axes;
  // Whether an operand of size 1 serves all indices.
  bool broadcasts = false;
};

// `varying` are the places of the operands that do differ. The result has no
// operands if nothing is known of the op. A reshape is such an op.
SampleAxes FindSampleAxes(Builder& builder, Op op, const Ints& varying);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SAMPLE_AXES_H_
