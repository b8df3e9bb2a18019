#include "graft/runtime/kernels/evaluator.h"

#include <string_view>

#include "absl/cleanup/cleanup.h"
#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/kernels/refusals.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/quantization.h"

namespace graft {
namespace {

constexpr Refusal kNoKernel("it has no kernel", Refusal::kUnsupported);
constexpr Refusal kUnknownOperand("an operand has no known elements",
                                  Refusal::kUnsupported);

bool IsNone(Type type) { return type.kind() == TypeKind::kNone; }

bool AreKnown(Op op, Span<Dense> operands) {
  for (int i = 0; i < op.num_operands(); ++i) {
    if (!operands[i] && !IsNone(op.operand(i).type())) return false;
  }
  return true;
}

// At any depth. Null if there is none.
Attr FindSymbol(Attr attr) {
  if (attr.Is(AttrKind::kSymbol)) return attr;
  if (!attr.Is(AttrKind::kDict)) return {};
  for (const NamedAttr& entry : attr.entries()) {
    if (const Attr symbol = FindSymbol(entry.value)) return symbol;
  }
  return {};
}

Op FindCallee(Op call) {
  Attr callee;
  for (const Attr attr : call.slots())
    callee = callee ? callee : FindSymbol(attr);
  if (!callee) callee = FindSymbol(call.discardable());
  if (!callee) return {};
  const std::string_view name = callee.string();
  // An op that a rule has just built is in no block, but its operands may be.
  Op parent = call.parent();
  for (const Value operand : call.operands()) {
    if (!parent && operand.block() != nullptr)
      parent = operand.block()->region()->parent();
  }
  for (Op scope = parent; scope; scope = scope.parent()) {
    for (Op op : scope.region().front()->ops()) {
      const Attr symbol =
          op.num_regions() == 1 ? op.FindAttr("sym_name") : Attr();
      if (symbol.Is(AttrKind::kString) && symbol.string() == name) return op;
    }
  }
  return {};
}

// Whether the op's kernel needs the floats that its quantized tensors stand
// for.
bool ComputesOnFloats(Op op, Span<Dense> operands) {
  if (op.Has(kNeverFold) || op.Has(kReadsOnlyShapes) || op.num_regions() > 0)
    return false;
  if (!op.Has(kMovesData)) return true;
  // Elements of different scales cannot just be moved into one tensor.
  Type common;
  for (Dense operand : operands) {
    if (!operand || operand.type().quantization() == nullptr) continue;
    if (common && common != operand.type().element()) return true;
    common = operand.type().element();
  }
  return false;
}

}  // namespace

struct Evaluator::Scope {
  struct Live {
    Held held;
    int uses_left;
  };

  // A use in an inner region is never counted off, as it may run again.
  Held Captured(Value value) const {
    for (const Scope* scope = outer; scope != nullptr; scope = scope->outer) {
      const auto found = scope->live.find(value.storage());
      if (found != scope->live.end()) return found->second.held;
    }
    return {};
  }

  const Scope* outer;
  absl::flat_hash_map<const ValueStorage*, Live> live = {};
};

Evaluator::Evaluator(Context& context, int64_t memory_limit)
    : builder_(context), constant_(context.GetOp("arith.constant")) {
  set_memory_limit(memory_limit);
}

void Evaluator::set_memory_limit(int64_t limit) {
  memory_limit_ = limit;
  builder_.tensors().set_limit(limit);
}

absl::StatusOr<std::vector<Dense>> Evaluator::Evaluate(const Region& region,
                                                       Span<Dense> arguments) {
  failed_op_ = {};
  const Tensors held = RunRegion(region, arguments);
  if (!held.ok()) return held.status();
  std::vector<Dense> results;
  for (const Held& result : *held) {
    results.push_back(result.tensor);
    results_.push_back(result);
  }
  return results;
}

Evaluator::Held Evaluator::Hold(Dense tensor) {
  return {tensor, TensorPool::Share(tensor)};
}

Dense Evaluator::TensorOf(Value constant) {
  const Dense dense = Dense::Of(constant.constant());
  return !dense || dense.type().is_tensor()
             ? dense
             : Dense::Refer(dense.type().AsTensor(), dense.bytes());
}

Evaluator::Tensors Evaluator::RunRegion(const Region& region,
                                        Span<Dense> arguments) {
  if (region.num_blocks() != 1)
    return absl::UnimplementedError(
        "only a body of one block can be evaluated");
  const Values parameters = region.front()->arguments();
  if (parameters.size() != arguments.size()) {
    return absl::InvalidArgumentError(
        absl::StrCat("expected ", parameters.size(), " arguments, but got ",
                     arguments.size()));
  }
  Scope scope = {scope_};
  scope_ = &scope;
  const absl::Cleanup leave = [&] { scope_ = scope.outer; };
  auto& live = scope.live;
  for (int i = 0; i < parameters.size(); ++i) {
    const Type type = parameters[i].type();
    if (arguments[i] ? !Refines(arguments[i].type(), type.AsTensor())
                     : !IsNone(type)) {
      return absl::InvalidArgumentError(
          absl::StrCat("argument ", i, " is not a ", std::string(type.text())));
    }
    live[parameters[i].storage()] = {Hold(arguments[i]),
                                     parameters[i].num_uses()};
  }

  // The first op without a kernel. It counts once its results are needed.
  std::optional<std::pair<Op, absl::Status>> unrun;
  std::vector<Dense> operands;
  for (Op op : region.front()->ops()) {
    std::vector<Held> held;
    operands.clear();
    for (Value operand : op.operands()) {
      const auto found = live.find(operand.storage());
      if (found == live.end()) {
        held.push_back(operand.constant() ? Hold(TensorOf(operand))
                                          : scope.Captured(operand));
      } else {
        held.push_back(found->second.held);
        if (--found->second.uses_left == 0) live.erase(found);
      }
      operands.push_back(held.back().tensor);
    }
    if (op.Has(kConstantLike) || (op.Has(kPure) && op.IsUnused())) continue;
    if (op.Has(kTerminator) && AreKnown(op, operands)) return held;

    const bool may_be_idle =
        op.num_results() > 0 && (op.Has(kPure) || op.Has(kCallsFunction));
    if (unrun && !AreKnown(op, operands)) {
      if (may_be_idle) continue;
      failed_op_ = unrun->first;
      return unrun->second;
    }
    const Tensors results = RunOp(op, operands, Wanted::kUsed);
    if (may_be_idle && absl::IsUnimplemented(results.status())) {
      if (!unrun) unrun.emplace(failed_op_, results.status());
      failed_op_ = {};
      continue;
    }
    if (!results.ok()) return results;
    for (int i = 0; i < op.num_results(); ++i) {
      const Value result = op.result(i);
      if (result.num_uses() > 0)
        live[result.storage()] = {(*results)[i], result.num_uses()};
    }
  }
  return absl::InvalidArgumentError("the body has no terminator");
}

Evaluator::Tensors Evaluator::Call(Op op, const Region& body,
                                   Span<Dense> arguments) {
  if (depth_ == kMaxNesting) return Fail(op, kernels::kTooLarge);
  ++depth_;
  Tensors results = RunRegion(body, arguments);
  --depth_;
  return results;
}

Evaluator::Tensors Evaluator::RunOp(Op op, std::vector<Dense>& operands,
                                    Wanted wanted) {
  std::optional<Tensors> called =
      extension_ ? extension_(*this, op, operands) : std::nullopt;
  if (!called && !AreKnown(op, operands)) return Fail(op, kUnknownOperand);
  if (!called && op.Has(kCallsFunction)) {
    if (const Op callee = FindCallee(op))
      called = Call(op, callee.region(), operands);
  }
  if (called) {
    if (called->ok() && std::ssize(**called) != op.num_results())
      return Fail(op, kernels::kShapesDiffer);
    return *std::move(called);
  }
  if (op.Has(kPure) && op.num_results() == 1 && IsNone(op.result().type()))
    return std::vector<Held>(1);
  if (op.def() == nullptr || op.def()->kernel == nullptr)
    return Fail(op, kNoKernel);
  if (scratch_ == nullptr)
    scratch_ = std::make_unique<Graph>(builder_.context());
  Tensors results = RunKernel(op, operands, wanted);
  while (const Op staged = scratch_->body().back()) scratch_->Erase(staged);
  // A graph never reuses the memory of blocks, or of ops with many operands.
  if (op.num_regions() > 0 || op.num_operands() + op.num_results() > 8)
    scratch_.reset();
  builder_.tensors().Clear();
  return results;
}

Evaluator::Tensors Evaluator::RunKernel(Op op, std::vector<Dense>& operands,
                                        Wanted wanted) {
  builder_.TakeRefusal();
  const bool on_floats = ComputesOnFloats(op, operands);
  const auto computed_type = [&](Type type) {
    const Quantization* quantization = type.quantization();
    return on_floats && quantization != nullptr
               ? type.WithElement(quantization->expressed)
               : type;
  };
  for (Dense& operand : operands) {
    if (!operand || computed_type(operand.type()) == operand.type()) continue;
    operand =
        kernels::Dequantize(builder_, operand, computed_type(operand.type()));
    if (!operand) return Fail(op, builder_.refusal());
  }
  std::vector<Type> types;
  for (Value result : op.results())
    types.push_back(computed_type(result.type()));
  const Op staged = Stage(op, operands, types);
  for (int i = 0; i < op.num_results(); ++i) {
    const Inferred inferred = InferResult(builder_, staged, i);
    if (inferred.conflict != nullptr) return Fail(op, inferred.conflict);
    if (inferred.type) staged.result(i).set_type(inferred.type);
  }

  // What its types left open is known by now.
  if (const char* fault = op.def()->verify(builder_, staged))
    return Fail(op, fault);

  std::vector<Held> results(op.num_results());
  for (int i = 0; i < op.num_results(); ++i) {
    const bool used = op.result(i).num_uses() > 0;
    if (!used && wanted == Wanted::kUsed) continue;
    const Type type = op.result(i).type();
    Dense result = op.def()->kernel(builder_, staged, i);
    if (result && type.quantization() != nullptr &&
        result.type().element() != type.element()) {
      result = on_floats ? kernels::Quantize(builder_, result, type)
                         : kernels::Retype(builder_, result, type);
    }
    const Refusal refusal = builder_.refusal();
    builder_.TakeRefusal();
    if (!result && !used && i > 0) continue;
    if (!result) return Fail(op, refusal);
    if (!Refines(result.type(), type.AsTensor()))
      return Fail(op, "its result is not of the declared type");
    results[i] = Hold(result);
  }
  return results;
}

Op Evaluator::Stage(Op op, Span<Dense> operands, Span<Type> result_types) {
  std::vector<Value> constants;
  for (int i = 0; i < operands.size(); ++i) {
    const Dense operand = operands[i];
    const Type declared = op.operand(i).type();
    const Type type =
        operand && declared.is_tensor() ? operand.type() : declared;
    const Op constant = scratch_->Create(constant_, {}, {type}, {operand});
    scratch_->body().Append(constant);
    constants.push_back(constant.result());
  }
  const Op staged =
      scratch_->Create(op.info(), constants, result_types, op.slots(),
                       Location::kUnknown, op.num_regions());
  scratch_->body().Append(staged);
  for (int i = 0; i < op.num_regions(); ++i)
    scratch_->CloneInto(op.region(i), staged.region(i));
  return staged;
}

absl::Status Evaluator::Fail(Op op, Refusal refusal) {
  failed_op_ = op;
  const std::string message =
      absl::StrCat("'", std::string(op.name()), "': ",
                   refusal.reason != nullptr ? refusal.reason
                                             : "it is undefined on this input");
  if (refusal.kind == Refusal::kUnsupported)
    return absl::UnimplementedError(message);
  if (refusal.kind == Refusal::kTooLarge) {
    return absl::ResourceExhaustedError(
        absl::StrCat(message, "; the evaluator's memory limit is ",
                     memory_limit_ >> 20, " MiB"));
  }
  return absl::OutOfRangeError(message);
}

}  // namespace graft
