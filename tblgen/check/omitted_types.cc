#include "graft/tblgen/check/omitted_types.h"

#include "graft/tblgen/check/type_relations.h"

namespace graft::tblgen {
namespace {

// A form takes two more traits to mean the very same type.
std::vector<TypeRelation> RelationsInForm(const OpSpec& op) {
  std::vector<TypeRelation> relations = op.TypeRelations();
  std::vector<const OpPart*> same;
  const bool with_results = op.Has("SameOperandsAndResultType");
  if (with_results || op.Has("SameTypeOperands"))
    llvm::append_range(same, llvm::make_pointer_range(op.operands));
  if (with_results)
    llvm::append_range(same, llvm::make_pointer_range(op.results));
  for (const OpPart* from : same) {
    for (const OpPart* to : same)
      relations.push_back({from, to, nullptr, nullptr});
  }
  return relations;
}

class TypeDeriver {
 public:
  TypeDeriver(const OpSpec& op, std::set<int> typed, ExprChecker& checker,
              Form& form)
      : op_(op), typed_(std::move(typed)), checker_(checker), form_(form) {}

  void Run() {
    Propagate();
    for (const auto* parts : {&op_.operands, &op_.results}) {
      for (const OpPart& part : *parts) {
        const DagInit* build = DagField(part.constraint, "build");
        if (!Needs(part) || build == nullptr) continue;
        Add({.kind = "kFixedType"}, part, build);
        Propagate();
      }
    }
    form_.infers_results = llvm::any_of(
        op_.results, [&](const OpPart& result) { return Needs(result); });
  }

 private:
  static int WholeListOf(const OpPart& part) {
    return part.kind == OpPart::kOperand ? kAllOperands : kAllResults;
  }

  // Nothing says how many results of a variadic one there are.
  bool Needs(const OpPart& part) const {
    return (part.kind == OpPart::kOperand ||
            (part.kind == OpPart::kResult && part.arity == Arity::kOne)) &&
           !typed_.contains(ListOf(op_, part)) &&
           !typed_.contains(WholeListOf(part));
  }

  // A step that takes the type of `part`, if that is known.
  std::optional<FormStep> From(const OpPart& part) const {
    if (part.kind == OpPart::kAttr)
      return FormStep{.kind = "kTypeFromAttr", .other = part.index};
    if (part.kind == OpPart::kRegion) return std::nullopt;
    if (typed_.contains(ListOf(op_, part)))
      return FormStep{.kind = "kTypeFromList", .other = ListOf(op_, part)};
    const bool has_fixed_place = std::all_of(
        &part - part.index, &part,
        [](const OpPart& before) { return before.arity == Arity::kOne; });
    if (!typed_.contains(WholeListOf(part)) || !has_fixed_place)
      return std::nullopt;
    return FormStep{.kind = "kTypeFromList",
                    .other = WholeListOf(part),
                    .size = part.index};
  }

  void Add(FormStep step, const OpPart& part, const DagInit* transform) {
    step.subject = ListOf(op_, part);
    if (transform != nullptr) {
      step.self = checker_.NewVariable("self", Type::kType);
      step.derive = checker_.Convert(
          Transformed(checker_.Reference(step.self), transform, checker_),
          Type::kType, "the transform of a type");
    }
    typed_.insert(step.subject);
    form_.steps.push_back(std::move(step));
  }

  void Propagate() {
    for (size_t known = SIZE_MAX; known != typed_.size();) {
      known = typed_.size();
      for (const TypeRelation& relation : RelationsInForm(op_)) {
        if (!Needs(*relation.to)) continue;
        if (const std::optional<FormStep> step = From(*relation.from))
          Add(*step, *relation.to, relation.transform);
      }
    }
  }

  const OpSpec& op_;
  std::set<int> typed_;
  ExprChecker& checker_;
  Form& form_;
};

}  // namespace

void DeriveOmittedTypes(const OpSpec& op, std::set<int> typed,
                        ExprChecker& checker, Form& form) {
  TypeDeriver(op, std::move(typed), checker, form).Run();
}

}  // namespace graft::tblgen
