#include "graft/engine/driver/deferred_fold.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <vector>

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/deferred.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/tensor/kernels/copy.h"

namespace graft::driver {
namespace {

// A longer chain is computed at once, as each link may hold a tensor.
constexpr int kMaxDeferredDepth = 8;

class DeferredResult final : public DeferredTensor {
 public:
  DeferredResult(Op op, int index, int depth)
      : DeferredTensor(op.result(index).type()),
        scratch_(op.context()),
        index_(index),
        depth_(depth) {
    const OpInfo& constant = op.context().GetOp("arith.constant");
    std::vector<Value> operands;
    for (Value operand : op.operands()) {
      operands.push_back(
          scratch_.Create(constant, {}, {operand.type()}, {operand.constant()})
              .result());
    }
    std::vector<Type> types;
    for (Value result : op.results()) types.push_back(result.type());
    op_ = scratch_.Create(op.info(), operands, types, op.slots());
  }

  Lease Load() const override {
    const auto work = std::make_shared<Work>(op_.context());
    work->builder.tensors().set_limit(std::numeric_limits<int64_t>::max());
    std::vector<const DeferredTensor*> lent;
    for (Value operand : op_.operands()) {
      const DeferredTensor* weights = DeferredTensor::Of(operand.constant());
      if (weights == nullptr || !weights->data.empty()) continue;
      weights->data = work->operands.emplace_back(weights->Load()).bytes;
      lent.push_back(weights);
    }
    const Dense result = kernels::Expand(
        work->builder, op_.def()->kernel(work->builder, op_, index_));
    assert(result);
    const std::string_view bytes = result.bytes();
    for (const DeferredTensor* weights : lent) weights->data = {};
    return {bytes, work};
  }

  // Whether the kernel takes these operands, with zeros for the weights.
  bool IsDefined() const {
    std::vector<Attr> constants;
    for (Value operand : op_.operands()) {
      if (DeferredTensor::Of(constants.emplace_back(operand.constant()))) {
        operand.defining_op().set_attr(0, Dense::FromInts(operand.type(), {0}));
      }
    }
    Builder builder(op_.context());
    const Dense result = op_.def()->kernel(builder, op_, index_);
    for (int i = 0; i < op_.num_operands(); ++i) {
      op_.operand(i).defining_op().set_attr(0, constants[i]);
    }
    return result && result.type() == type;
  }

  int depth() const override { return depth_; }

 private:
  // The result may be a view of an operand.
  struct Work {
    explicit Work(Context& context) : builder(context) {}

    std::vector<Lease> operands;
    Builder builder;
  };

  Graph scratch_;
  Op op_;
  int index_;
  int depth_;
};

}  // namespace

Dense DeferFold(Op op, int index) {
  const Type type = op.result(index).type();
  int depth = 0;
  for (Value operand : op.operands()) {
    if (!operand.constant()) return {};
    const DeferredTensor* weights = DeferredTensor::Of(operand.constant());
    if (weights == nullptr) continue;
    // An integer could be a bad index or divisor, which zeros would not show.
    if (!IsFloat(weights->type.element_kind())) return {};
    depth = std::max(depth, weights->depth() + 1);
  }
  if (depth == 0 || depth > kMaxDeferredDepth ||
      !(op.Has(kElementwise) || op.Has(kMovesData)) ||
      !IsFloat(type.element_kind()) ||
      type.num_elements() * ByteWidth(type.element_kind()) <
          kMinDeferredBytes) {
    return {};
  }
  auto result = std::make_shared<DeferredResult>(op, index, depth);
  return result->IsDefined() ? DeferredTensor::Adopt(std::move(result))
                             : Dense();
}

}  // namespace graft::driver
