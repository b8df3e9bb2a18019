// Finds, in a block, an earlier op that computes the same: a constant, or a
// common subexpression.

#ifndef GRAFT_ENGINE_DRIVER_SHARED_OPS_H_
#define GRAFT_ENGINE_DRIVER_SHARED_OPS_H_

#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "graft/runtime/ir/graph.h"

namespace graft::driver {

// The ops that it holds are marked OpStorage::kShared. One must be forgotten
// before its operands or types change, and before it leaves its block.
class SharedOps {
 public:
  // `labels` are as in DriverOptions.
  SharedOps(const Graph& graph, bool for_subexpressions,
            Span<std::string> labels);
  SharedOps(const SharedOps&) = delete;
  SharedOps& operator=(const SharedOps&) = delete;
  ~SharedOps();

  // Weights are not interned, so two that are equal are not known to be.
  static bool IsSharedConstant(Op op) {
    return op.Has(kConstantLike) && op.slots()[0].storage()->id != 0;
  }
  // Whether another op may compute the same. None does if this one is the only
  // user of an operand, and it is tried again when that changes.
  static bool MayRepeat(Op op);

  // These give the op that equals `op`, or else keep `op` and give it.
  Op Insert(Op op);
  Op InsertConstant(Op op);
  void Forget(Op op);
  // Of any spelling, with no discardable attributes. Null if there is none.
  Op FindConstant(const Block* block, Attr value, Type type) const;

 private:
  struct Constant {
    const Block* block;
    Attr value;
    Type type;
    Attr discardable;

    friend bool operator==(const Constant&, const Constant&) = default;
  };
  struct ByMeaning {
    using is_transparent = void;

    size_t operator()(Op op) const;
    size_t operator()(const Constant& constant) const;
    bool operator()(Op a, Op b) const;
    bool operator()(Op op, const Constant& constant) const;

    bool IsLabel(const NamedAttr& attr) const;
    bool SameButForLabels(Attr a, Attr b) const;

    Span<std::string> labels;
  };

  static Constant AsConstant(Op op);
  Op FirstWithValue(Attr value) const {
    const uint32_t id = value.storage()->id;
    return id < by_value_.size() ? by_value_[id] : Op();
  }

  // By the id of a value, one constant that has it. Most have no second, and so
  // need no hashing. The limit serves a small graph in a large context.
  std::vector<Op> by_value_;
  const int64_t max_id_;
  // All the others.
  absl::flat_hash_set<Op, ByMeaning, ByMeaning> ops_;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_SHARED_OPS_H_
