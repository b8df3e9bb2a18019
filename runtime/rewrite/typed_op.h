// The base of the classes that `graft-tblgen -gen-ops` writes:
//
//   if (auto add = As<tfl::AddOp>(op)) tfl::NegOp::Build(rewriter, add.lhs());

#ifndef GRAFT_RUNTIME_REWRITE_TYPED_OP_H_
#define GRAFT_RUNTIME_REWRITE_TYPED_OP_H_

#include "graft/runtime/ir/builder.h"

namespace graft {

// An op of a known kind, or null. It is apart from Op so that an op's own
// names, such as `name` and `result`, are free for its accessors.
class TypedOp {
 public:
  TypedOp() = default;
  explicit TypedOp(Op op) : op_(op) {}

  explicit operator bool() const { return static_cast<bool>(op_); }
  operator Op() const { return op_; }
  Op op() const { return op_; }

 private:
  Op op_;
};

bool IsA(Op op, OpRef kind);

// Null if `op` is null or of another kind.
template <class T>
T As(Op op) {
  return T(IsA(op, T::kRef) ? op : Op());
}

// The op's library must be loaded.
const OpInfo& InfoOf(Builder& builder, OpRef kind);

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_TYPED_OP_H_
