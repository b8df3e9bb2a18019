// Reads and replaces the operands of tfl ops that hold sizes.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SIZE_OPERANDS_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SIZE_OPERANDS_H_

#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tfl {

// What a SLICE or a STRIDED_SLICE takes of one axis of its input.
struct SlicedAxis {
  bool is_whole = false;
  // Its place in the op's lists, and among the result's axes. Either may be -1.
  int entry = -1;
  int result_axis = -1;
  // The range that the entry spans, counted from 0. Unknown if it is computed.
  int64_t start = kDynamic;
  int64_t end = kDynamic;
  int64_t step = 1;
  // Whether the op counts them from the end of the axis.
  bool starts_from_end = false;
  bool ends_from_end = false;
};
// Empty if the slice does not fit an input of that shape.
std::vector<SlicedAxis> SlicedAxes(Op slice, const Ints& input);

// Edits the ops of one function. What gives false has changed nothing.
class SizeEditor {
 public:
  explicit SizeEditor(Graph& graph) : graph_(graph) {}

  // These build before `user`.
  Value Build(Op user, std::string_view name, Values operands, Type type) const;
  Value Constant(Op user, Dense value) const;
  Value List(Op user, const Ints& list) const;

  // Makes a list of sizes this one. For a `?`, it must have a computed entry.
  bool SetSizes(Op op, int operand, const Ints& sizes) const;
  bool SetShapeOfReshape(Op reshape, const Ints& shape) const;
  // An unknown `end` is the end of the axis.
  bool SetRange(Op slice, int entry, int64_t start, int64_t end) const;

  // Erases the pure ops that nothing uses any longer.
  void EraseLeftOvers(Op function) const;

  // The error at an op that cannot follow.
  absl::Status Refuse(Op op, std::string_view reason) const;

 private:
  void SetEntry(Op op, int operand, int entry, int64_t value) const;

  Graph& graph_;
};

// Why an op of which nothing is known cannot follow.
std::string_view WhyOpaque(Op op);

// With -1 for its `?`. Unknown if a reshape could not work that out.
Ints ReshapeSizes(const Ints& shape);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SIZE_OPERANDS_H_
