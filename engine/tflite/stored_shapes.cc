#include "graft/engine/tflite/stored_shapes.h"

#include "graft/runtime/functions/builders.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/limits.h"

namespace graft::tflite {
namespace {

// Runs shape inference, and the arithmetic on sizes, over a copy of a function.
class ShapeRun {
 public:
  ShapeRun(Context& context, const std::function<Ints(Value)>& given)
      : scratch_(context), builder_(context), given_(given) {}

  StoredShapes Run(const Region& body) {
    Region copy;
    scratch_.CloneInto(body, copy);
    const Values arguments = body.front()->arguments();
    for (int i = 0; i < arguments.size(); ++i) {
      Settle(arguments[i], copy.front()->arguments()[i], arguments[i].type());
    }
    Op twin = copy.front()->front();
    for (Op op : body.front()->ops()) {
      for (int i = 0; i < op.num_results(); ++i) {
        const Type inferred = InferResult(builder_, twin, i).type;
        Settle(op.result(i), twin.result(i),
               inferred ? inferred : op.result(i).type());
      }
      if (ComputesSizes(twin)) Fold(twin);
      twin = twin.next();
    }
    return std::move(shapes_);
  }

 private:
  void Settle(Value value, Value twin, Type inferred) {
    if (value.type().has_static_shape() || !inferred.has_rank()) return;
    const Ints given = given_(value);
    Ints shape(inferred.dims());
    for (int i = 0; i < shape.size(); ++i) {
      if (IsKnown(shape[i])) continue;
      shape[i] = given.size() == shape.size() && given[i] >= 0 ? given[i] : 1;
    }
    const Type settled = inferred.WithShape(shape);
    if (!settled) return;
    twin.set_type(settled);
    if (value.type().has_rank()) shapes_.emplace_back(value, settled);
  }

  static bool IsSizes(Type type) {
    return IsInteger(type.element_kind()) && type.has_static_shape() &&
           type.num_elements() <= 2 * kMaxRank;
  }

  bool ComputesSizes(Op op) {
    if (!op.Has(kPure) || op.Has(kConstantLike) ||
        op.def()->kernel == nullptr) {
      return false;
    }
    for (Value operand : op.operands()) {
      const Dense sizes = Dense::From(operand.constant());
      if (op.Has(kReadsOnlyShapes) ? !operand.type().has_static_shape()
                                   : !sizes || sizes.type() != operand.type() ||
                                         !IsSizes(sizes.type())) {
        return false;
      }
    }
    for (Value result : op.results()) {
      if (!IsSizes(result.type())) return false;
    }
    return FindShapeConflict(builder_, op) == nullptr;
  }

  void Fold(Op op) {
    const OpInfo& constant = op.context().GetOp("arith.constant");
    for (int i = 0; i < op.num_results(); ++i) {
      const Dense sizes = op.def()->kernel(builder_, op, i);
      if (!sizes) return;
      op.result(i).ReplaceAllUsesWith(
          scratch_.Create(constant, {}, {sizes.type()}, {Keep(sizes)})
              .result());
    }
  }

  Graph scratch_;
  Builder builder_;
  const std::function<Ints(Value)>& given_;
  StoredShapes shapes_;
};

}  // namespace

StoredShapes InferStoredShapes(Op function,
                               const std::function<Ints(Value)>& given) {
  return ShapeRun(function.context(), given).Run(function.region());
}

}  // namespace graft::tflite
