#include "graft/tblgen/check/assembly_format.h"

#include <set>

#include "graft/tblgen/check/format_syntax.h"
#include "graft/tblgen/check/omitted_types.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

bool Spells(const FormatElement& element, StringRef name) {
  return element.kind == FormatElement::kDirective && element.text == name;
}

// Past `qualified(...)` and `ref(...)`.
const FormatElement& Unwrapped(const FormatElement& element) {
  const FormatElement* inner = &element;
  while ((Spells(*inner, "qualified") || Spells(*inner, "ref")) &&
         inner->parts.size() == 1) {
    inner = inner->parts.data();
  }
  return *inner;
}

bool IsUnit(const Record* kind) {
  return kind != nullptr &&
         (IsDef(kind, "UnitAttr") || IsUnit(RecordField(kind, "baseAttr")));
}

class FormatChecker {
 public:
  FormatChecker(const OpSpec& op, ExprChecker& checker)
      : op_(op), checker_(checker), is_attr_(IsA(op.record, "AttrDef")) {}

  Form Check(const std::vector<FormatElement>& elements) {
    AddEach(elements);
    for (const auto* parts : {&op_.operands, &op_.regions}) {
      for (const OpPart& part : *parts) RequireRead(part);
    }
    if (is_attr_) {
      for (const OpPart& part : op_.attrs) RequireRead(part);
      return std::move(form_);
    }
    // Types that are given one by one need their operands apart too.
    for (FormStep& step : form_.steps) {
      if (step.kind == "kOperands" && step.subject == kAllOperands)
        step.other = typed_.contains(kAllOperands) ? 0 : 1;
    }
    DeriveOmittedTypes(op_, typed_, checker_, form_);
    return std::move(form_);
  }

 private:
  void Error(const std::string& message) {
    checker_.Error("its assemblyFormat " + message);
  }
  void RequireRead(const OpPart& part) {
    if (!read_.contains(&part))
      Error(Cat("leaves out '$", part.variable.name, "'"));
  }
  void MarkRead(const OpPart& part) {
    if (!read_.insert(&part).second)
      Error(Cat("has '$", part.variable.name, "' twice"));
  }

  const OpPart* Find(const FormatElement& variable) {
    const OpPart* part = variable.text == "_attr" && !op_.attrs.empty()
                             ? op_.attrs.data()
                             : op_.FindPart(variable.text);
    if (variable.kind != FormatElement::kVariable) {
      Error(Cat("needs a $name in place of '", variable.text, "'"));
      return nullptr;
    }
    if (part == nullptr)
      Error(Cat("names '$", variable.text, "', which it does not have"));
    return part;
  }

  // The parts that a variable, `params` or `regions` stands for.
  std::vector<const OpPart*> PartsOf(const FormatElement& element) {
    std::vector<const OpPart*> parts;
    if (Spells(element, "params") || Spells(element, "regions")) {
      for (const OpPart& part :
           element.text == "params" ? op_.attrs : op_.regions)
        parts.push_back(&part);
    } else if (const OpPart* part = Find(element)) {
      parts.push_back(part);
    }
    return parts;
  }

  // The step for the types of `operands`, `results` or a variable.
  FormStep TypesOf(const FormatElement& element, bool is_given = true) {
    FormStep step = {"kTypes", Arity::kVariadic};
    if (Spells(element, "operands") || Spells(element, "results")) {
      step.subject = element.text == "operands" ? kAllOperands : kAllResults;
    } else if (const OpPart* part = Find(element)) {
      if (part->kind != OpPart::kOperand && part->kind != OpPart::kResult)
        Error(
            Cat("takes the type of '$", element.text, "', which is no value"));
      step = {"kTypes", part->arity, ListOf(op_, *part),
              read_.contains(part) && !all_operands_ ? 1 : 0};
      if (IsA(part->constraint, "TypeDef"))
        step.text = "!" + StringField(part->constraint, "fullName");
    }
    if (is_given && !typed_.insert(step.subject).second)
      Error(Cat("has the type of '", element.text, "' twice"));
    return step;
  }

  void AddEach(const std::vector<FormatElement>& elements) {
    for (const FormatElement& element : elements) Add(element);
  }

  void Add(const FormatElement& given) {
    const FormatElement& element = Unwrapped(given);
    switch (element.kind) {
      case FormatElement::kLiteral: {
        const bool is_word =
            llvm::isAlpha(element.text[0]) || element.text[0] == '_';
        return form_.steps.push_back(
            {.kind = is_word ? "kKeyword" : "kToken", .text = element.text});
      }
      case FormatElement::kVariable:
        if (const OpPart* part = Find(element)) AddPart(*part);
        return;
      case FormatElement::kCpp:
        return Error("has C++ outside custom<...>");
      case FormatElement::kCustom:
        return AddCall(element);
      case FormatElement::kGroup:
        return AddGroup(element, /*is_clause=*/false);
      case FormatElement::kClauses:
        return AddParent("kClauses", [&] {
          for (const FormatElement& clause : element.parts)
            AddGroup(clause, /*is_clause=*/true);
        });
      case FormatElement::kDirective:
        return is_attr_ ? AddAttrDirective(element) : AddOpDirective(element);
    }
  }

  void AddParent(StringRef kind, llvm::function_ref<void()> add_children) {
    const size_t parent = form_.steps.size();
    form_.steps.push_back({kind});
    add_children();
    form_.steps[parent].size =
        static_cast<int>(form_.steps.size() - parent - 1);
  }

  void AddPart(const OpPart& part) {
    MarkRead(part);
    if (part.kind == OpPart::kAttr) {
      form_.steps.push_back({.kind = "kAttr",
                             .subject = part.index,
                             .text = part.variable.name,
                             .attr_kind = part.constraint});
    } else if (part.kind == OpPart::kOperand) {
      form_.steps.push_back({"kOperands", part.arity, ListOf(op_, part)});
    } else if (part.kind == OpPart::kRegion) {
      form_.steps.push_back({.kind = "kRegion", .subject = part.index});
    } else {
      Error(
          Cat("has the result '$", part.variable.name, "' outside type(...)"));
    }
  }

  void MarkAllOperandsRead() {
    all_operands_ = true;
    for (const OpPart& operand : op_.operands) MarkRead(operand);
  }

  void AddOpDirective(const FormatElement& element) {
    const std::string& name = element.text;
    const std::vector<FormatElement>& parts = element.parts;
    if (name == "attr-dict") {
      form_.steps.push_back({"kAttrDict"});
    } else if (name == "attr-dict-with-keyword") {
      form_.steps.push_back({"kAttrDictWithKeyword"});
    } else if (name == "prop-dict") {
      form_.steps.push_back({"kProperties"});
    } else if (name == "operands") {
      MarkAllOperandsRead();
      form_.steps.push_back({"kOperands", Arity::kVariadic, kAllOperands});
    } else if (name == "regions") {
      for (const OpPart& region : op_.regions) MarkRead(region);
      form_.steps.push_back({"kRegions"});
    } else if (name == "type" && parts.size() == 1) {
      form_.steps.push_back(TypesOf(parts[0]));
    } else if (name == "functional-type" && parts.size() == 2) {
      form_.steps.push_back({.kind = "kFunctionType",
                             .subject = TypesOf(parts[0]).subject,
                             .other = TypesOf(parts[1]).subject});
    } else {
      Error(Cat("has '", name, "' with ", Count(parts.size(), "argument"),
                ", which is no directive of an op"));
    }
  }

  void AddAttrDirective(const FormatElement& element) {
    if (element.text == "struct") {
      return AddParent("kStruct", [&] {
        for (const FormatElement& field : element.parts) {
          for (const OpPart* part : PartsOf(Unwrapped(field))) AddPart(*part);
        }
      });
    }
    if (element.text != "params")
      return Error(Cat("has '", element.text,
                       "', which is no directive of an attribute"));
    for (const OpPart& part : op_.attrs) {
      const auto add = [&] {
        if (part.index > 0)
          form_.steps.push_back({.kind = "kToken", .text = ","});
        AddPart(part);
      };
      const size_t group = form_.steps.size();
      if (part.arity == Arity::kOne) {
        add();
      } else {
        AddParent("kOptional", add);
        form_.steps[group].subject = part.index;
      }
    }
  }

  // A unit attribute says only that its branch is there.
  void AddBranch(const std::vector<FormatElement>& branch, bool is_clause,
                 int& anchor) {
    for (const FormatElement& element : branch) {
      const FormatElement& inner = Unwrapped(element);
      const OpPart* part = inner.kind == FormatElement::kVariable
                               ? op_.FindPart(inner.text)
                               : nullptr;
      const bool is_attr = part != nullptr && part->kind == OpPart::kAttr;
      if (is_attr && element.is_anchor) anchor = part->index;
      if (is_attr && IsUnit(part->constraint) && &element != branch.data() &&
          (element.is_anchor || is_clause)) {
        MarkRead(*part);
        form_.steps.push_back({.kind = "kSetUnit", .subject = part->index});
      } else {
        Add(element);
      }
    }
  }

  void AddGroup(const FormatElement& group, bool is_clause) {
    if (group.parts.empty() ||
        (is_clause && group.parts[0].kind != FormatElement::kLiteral)) {
      return Error(is_clause ? "has a clause that does not start with a literal"
                             : "has an empty group");
    }
    const size_t at = form_.steps.size();
    int anchor = -1;
    AddParent("kOptional", [&] { AddBranch(group.parts, is_clause, anchor); });
    int other_anchor = -1;
    AddBranch(group.otherwise, is_clause, other_anchor);
    FormStep& step = form_.steps[at];
    step.other = static_cast<int>(form_.steps.size() - at - 1) - step.size;
    step.subject = std::max(anchor, other_anchor);
    if (other_anchor >= 0) step.arity = Arity::kOptional;
    if (step.size == 0) Error("has a group that reads nothing");
  }

  void AddCall(const FormatElement& call) {
    FormStep step = {"kCall"};
    for (const Record* directive :
         DefinitionsOf(checker_.program().sources.records(), "Directive")) {
      if (StringField(directive, "directiveName") == call.text)
        step.directive = directive;
    }
    for (const FormatElement& argument : call.parts)
      AddArgument(Unwrapped(argument), !Spells(argument, "ref"), step);
    if (is_attr_ && StringField(step.directive, "write").empty()) {
      Error(
          Cat("needs a Directive<\"", call.text, "\", ...> that sets `write`"));
    } else if (step.directive == nullptr) {
      form_.fault = Cat(", as no Directive defines custom<", call.text, ">");
    }
    step.is_written = is_attr_;
    form_.steps.push_back(std::move(step));
  }

  void AddArgument(const FormatElement& argument, bool fills, FormStep& call) {
    std::vector<std::string>& cpp = call.read_arguments;
    if (argument.kind == FormatElement::kCpp) {
      cpp.push_back(argument.text);
      call.write_arguments.push_back(argument.text);
    } else if (!is_attr_ && Spells(argument, "type") &&
               argument.parts.size() == 1) {
      cpp.push_back(
          Cat("in.types(", TypesOf(argument.parts[0], fills).subject, ")"));
    } else if (!is_attr_ && Spells(argument, "operands")) {
      if (fills) MarkAllOperandsRead();
      cpp.push_back(Cat("in.operands(", kAllOperands, ")"));
    } else if (!Spells(argument, "attr-dict") &&
               !Spells(argument, "prop-dict")) {
      for (const OpPart* part : PartsOf(argument)) {
        // The branches of a group may each fill a part of an attribute.
        if (fills) read_.insert(part);
        cpp.push_back(part->kind == OpPart::kAttr
                          ? Cat("in.attr(", part->index, ")")
                      : part->kind == OpPart::kRegion
                          ? Cat("in.region(", part->index, ")")
                          : Cat("in.operands(", ListOf(op_, *part), ")"));
        call.write_arguments.push_back(Cat("parts[", part->index, "]"));
      }
    }
  }

  const OpSpec& op_;
  ExprChecker& checker_;
  const bool is_attr_;
  Form form_;
  std::set<const OpPart*> read_;
  bool all_operands_ = false;  // Whether they are read as one list.
  std::set<int> typed_;        // The lists whose types are in the text.
};

// ODS names it by its C++ class, such as "mlir::tensor::YieldOp".
std::string TerminatorOf(const OpSpec& op, const Program& program) {
  const std::string given = StringField(op.OwnerOf("terminator"), "terminator");
  const StringRef class_name = StringRef(given).substr(given.rfind(':') + 1);
  for (const OpSpec& other : program.ops) {
    const auto [prefix, rest] = other.record->getName().split('_');
    if ((rest.empty() ? prefix : rest) == class_name &&
        RecordField(other.record, "opDialect") ==
            RecordField(op.record, "opDialect"))
      return other.name;
  }
  return StringRef(given).contains('.') ? given : "";
}

}  // namespace

std::optional<Form> CheckFormat(const OpSpec& op, ExprChecker& checker) {
  const Record* owner = op.OwnerOf("assemblyFormat");
  if (owner == nullptr) return std::nullopt;
  const auto elements =
      ParseFormat(StringField(owner, "assemblyFormat"), checker.reporter());
  if (!elements) return std::nullopt;
  Form form = FormatChecker(op, checker).Check(*elements);
  form.terminator = TerminatorOf(op, checker.program());
  return form;
}

}  // namespace graft::tblgen
