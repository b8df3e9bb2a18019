// Frees the large constants that a graph has held for a while, such as each
// step of a chain of folds.
#ifndef GRAFT_RUNTIME_IR_CONSTANT_COLLECTOR_H_
#define GRAFT_RUNTIME_IR_CONSTANT_COLLECTOR_H_

#include <cstddef>

#include "graft/runtime/ir/graph.h"

namespace graft {

// It frees only those that are interned while it lives, and after the last call
// of Context::Retain, whose owner could hold any.
class ConstantCollector {
 public:
  explicit ConstantCollector(const Graph& graph);
  ConstantCollector(const ConstantCollector&) = delete;
  ConstantCollector& operator=(const ConstantCollector&) = delete;
  ~ConstantCollector();

  // Whether there are enough to pay for a walk over the graph.
  bool IsDue() const { return new_bytes_ > limit_; }
  // Nothing but the graph's ops may hold one of those constants.
  void Collect();

 private:
  void SetLimit();

  const Graph& graph_;
  const size_t& new_bytes_;
  size_t limit_;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_CONSTANT_COLLECTOR_H_
