// What C++ in a .td file sees as `$_builder`: it makes types, attributes and
// tensors, and takes the reason when a function has no answer. In a rule's
// result it is a Rewriter, which also makes ops.
#ifndef GRAFT_RUNTIME_IR_BUILDER_H_
#define GRAFT_RUNTIME_IR_BUILDER_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/arena.h"
#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/op.h"
#include "graft/runtime/ir/type.h"

namespace graft {

class TargetGate;
class TensorPool;

// Why a function has no answer.
struct Refusal {
  enum Kind : uint8_t {
    kUndefined,  // There is none.
    // There may be one, which Graft cannot compute.
    kUnsupported,
    kTooLarge,
  };

  constexpr Refusal(const char* reason = nullptr, Kind kind = kUndefined)
      : reason(reason), kind(kind) {}

  const char* reason;  // A literal.
  Kind kind;
};

class Builder {
 public:
  explicit Builder(Context& context) : context_(context) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder();

  Context& context() const { return context_; }

  Type GetType(TypeKind kind) const { return Type::Get(context_, kind); }
  Attr BoolAttr(bool value) const { return Attr::Bool(context_, value); }
  // Null if the value does not fit.
  Attr IntAttr(TypeKind kind, int64_t value) const;
  Attr FloatAttr(TypeKind kind, double value) const {
    return Attr::Float(GetType(kind), value);
  }
  Attr StringAttr(std::string_view value) const {
    return Attr::String(context_, value);
  }
  // array<i32: ...>, as segment sizes are.
  Attr SizesAttr(Span<int32_t> sizes) const;

  // Records why a function has no answer, for `--explain` and the evaluator:
  //   if (axis >= rank) return builder.Refuse<Dense>("the axis is too large");
  // The first reason is kept.
  template <class Result>
  Result Refuse(Refusal refusal) {
    if (refusal_.reason == nullptr) refusal_ = refusal;
    return Result();
  }
  Refusal refusal() const { return refusal_; }
  // The reason, or null. Forgets it.
  const char* TakeRefusal() {
    const char* reason = refusal_.reason;
    refusal_ = {};
    return reason;
  }

  // For a guard whose answer rests on ops beyond its pattern and their users.
  // If no rule fires, the driver tries the op again after any later change.
  void LookAhead() { looked_ahead_ = true; }
  // Whether that was called. Forgets it.
  bool TakeLookedAhead() {
    const bool looked = looked_ahead_;
    looked_ahead_ = false;
    return looked;
  }

  // What holds the rewrites of this run to their targets. Null outside a run.
  TargetGate* target_gate() const { return target_gate_; }
  void set_target_gate(TargetGate* gate) { target_gate_ = gate; }

  // Where kernels allocate: see graft/runtime/ir/tensor_pool.h.
  TensorPool& tensors();
  // Room for a list of values, which lives until the next rewrite is applied.
  Value* NewValues(int size) { return scratch_.NewArray<Value>(size); }

 protected:
  // Frees the tensors that functions have made and nothing has kept.
  void DropTensors() {
    if (tensors_ != nullptr) ClearPool();
  }
  void DropValues() {
    if (scratch_.bytes_reserved() != 0) scratch_.Rewind();
  }

 private:
  void ClearPool();

  Context& context_;
  Refusal refusal_;
  bool looked_ahead_ = false;
  TargetGate* target_gate_ = nullptr;
  TensorPool* tensors_ = nullptr;  // Owned, and made on first use.
  Arena scratch_;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_BUILDER_H_
