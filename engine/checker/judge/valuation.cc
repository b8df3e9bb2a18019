#include "graft/engine/checker/judge/valuation.h"

#include <algorithm>
#include <cfenv>
#include <utility>

namespace graft::checker {

void Valuation::Forget(Op op) {
  for (const Value result : op.results()) tensors_.erase(result.storage());
}

void Valuation::ForgetUsersOf(Op op) {
  for (std::vector<Op> changed = {op}; !changed.empty();) {
    const Op next = changed.back();
    changed.pop_back();
    for (const Value result : next.results()) {
      for (const Use* use : result.uses()) {
        if (use->user.num_results() == 0 || !Has(use->user.result())) continue;
        Forget(use->user);
        changed.push_back(use->user);
      }
    }
  }
}

absl::Status Valuation::Compute(Op op) {
  if (op.Has(kConstantLike)) {
    const Dense tensor = Evaluator::TensorOf(op.result());
    if (!tensor)
      return absl::UnimplementedError("a constant has no known elements");
    Set(op.result(), tensor);
    return absl::OkStatus();
  }
  std::vector<Dense> operands;
  for (const Value operand : op.operands())
    operands.push_back(tensors_.at(operand.storage()).held.tensor);
  std::feclearexcept(FE_ALL_EXCEPT);
  Evaluator::Tensors results = evaluator_.EvaluateOp(op, std::move(operands));
  const int raised = std::fetestexcept(FE_ALL_EXCEPT);
  if (!results.ok()) return results.status();
  for (const Value result : op.results()) {
    // Narrow floats are rounded in software, which raises nothing.
    const TypeKind kind = result.type().element_kind();
    const bool is_narrow =
        IsFloat(kind) && BitWidth(kind) < 32 && !op.Has(kMovesData);
    tensors_[result.storage()] = {std::move((*results)[result.index()]),
                                  is_narrow ? FE_ALL_EXCEPT : raised};
  }
  return absl::OkStatus();
}

absl::Status Valuation::Invent(Values values, absl::Status reason) {
  for (const Value value : values) {
    const Dense tensor = invent_ ? invent_(value) : Dense();
    if (!tensor && value.type().kind() != TypeKind::kNone) return reason;
    Set(value, tensor);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Dense>> Valuation::Get(Values values, Span<Op> own) {
  // A chain of ops can be far longer than the call stack is deep.
  std::vector<Value> pending;
  for (const Value value : values) pending.push_back(value);
  while (!pending.empty()) {
    const Value value = pending.back();
    const Op op = value.defining_op();
    const size_t depth = pending.size();
    const bool computable = op && (op.def() != nullptr || !invent_);
    for (const Value operand :
         computable && !Has(value) ? op.operands() : Values()) {
      if (!Has(operand)) pending.push_back(operand);
    }
    if (pending.size() > depth) continue;
    pending.pop_back();
    if (Has(value)) continue;
    absl::Status status =
        computable ? Compute(op)
                   : absl::UnimplementedError("an input has no known elements");
    if (!status.ok() && std::ranges::count(own, op) == 0) {
      status = op ? Invent(op.results(), status) : Invent({value}, status);
    }
    if (!status.ok()) return status;
  }
  std::vector<Dense> tensors;
  for (const Value value : values)
    tensors.push_back(tensors_.at(value.storage()).held.tensor);
  return tensors;
}

Dense Valuation::Find(Value value) const {
  const auto found = tensors_.find(value.storage());
  return found != tensors_.end() ? found->second.held.tensor : Dense();
}

int Valuation::ExceptionsOf(Span<Op> ops) const {
  int exceptions = 0;
  for (const Op op : ops) {
    if (op.num_results() > 0 && Has(op.result()))
      exceptions |= tensors_.at(op.result().storage()).exceptions;
  }
  return exceptions;
}

void Valuation::AppendKnown(Values values, std::vector<Dense>& tensors) const {
  for (const Value value : values) {
    if (const Dense tensor = Find(value)) tensors.push_back(tensor);
  }
}

std::vector<Dense> Valuation::Operands(Span<Op> ops) const {
  std::vector<Dense> tensors;
  for (const Op op : ops) {
    for (const Value operand : op.operands()) {
      if (operand.constant() ||
          std::ranges::count(ops, operand.defining_op()) == 0)
        AppendKnown({operand}, tensors);
    }
  }
  return tensors;
}

std::vector<Dense> Valuation::Results(Span<Op> ops) const {
  std::vector<Dense> tensors;
  for (const Op op : ops) {
    if (!op.Has(kConstantLike)) AppendKnown(op.results(), tensors);
  }
  return tensors;
}

}  // namespace graft::checker
