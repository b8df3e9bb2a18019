// Stores float weights in fewer bits. Large ones are read a part at a time, and
// are converted only when they are written.

#ifndef GRAFT_ENGINE_PASSES_NARROW_WEIGHTS_H_
#define GRAFT_ENGINE_PASSES_NARROW_WEIGHTS_H_

#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/op.h"

namespace graft {

class Graph;

// In all of these, `weights` are a constant of `graph`, of f32 or f16.

// The largest magnitude, or NaN if there is one.
double PeakOf(const Graph& graph, Dense weights);

// The weights' type with signed bytes that span them, by one scale for each
// index of `axis` or, with Quantization::kPerTensor, by one for all. Null
// unless they are finite.
Type SpanningBytes(const Graph& graph, Dense weights, int64_t axis);

// The weights' stored elements in `type`: a tensor of f16 whose range they keep
// to, or one from SpanningBytes. They are the nearest ones, but that a few
// bytes round the other way where the errors of a row would add up.
Dense Narrowed(const Graph& graph, Dense weights, Type type);

// Makes one tensor of those that Narrowed made alike from the same weights, so
// that a file holds it once.
void ShareNarrowedWeights(Graph& graph);

// While NarrowingPasses run, the constants that they spare have this attribute.
inline constexpr std::string_view kSparedAttr = "graft.spared";
inline bool IsSpared(Value constant) {
  return !!constant.defining_op().FindAttr(kSparedAttr);
}

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_NARROW_WEIGHTS_H_
