#include "graft/tblgen/check/type_relations.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

// Of a variadic part, that of its first value.
const Expr* TypeOfPart(const OpPart& part, ExprChecker& checker) {
  const Expr* one = checker.Reference(&part.variable);
  if (one->type == Type::kValues)
    one = checker.Call("At", {one, checker.Literal(Type::kInt, "0")});
  return checker.Convert(one, Type::kType, "'" + part.variable.name + "'");
}

// Whether `view` of each type of the part equals `wanted`.
const Expr* EachEquals(const OpPart& part, const DagInit* view,
                       const Expr* wanted, ExprChecker& checker) {
  const auto equals = [&](const Expr* type) {
    return checker.Call("Eq", {Transformed(type, view, checker), wanted});
  };
  if (part.variable.type != Type::kValues)
    return equals(TypeOfPart(part, checker));
  const Variable* entry = checker.NewVariable("entry", Type::kValue);
  return checker.Make(
      {.kind = Expr::kEvery,
       .type = Type::kBool,
       .args = {checker.Reference(&part.variable),
                equals(checker.Call("TypeOf", {checker.Reference(entry)}))},
       .variable = entry});
}

const Expr* TypeOfResult(const OpSpec& op, const OpPart& result,
                         ExprChecker& checker, bool shape) {
  if (const std::optional<TypeRelation> relation = op.RelationGiving(result)) {
    return Transformed(TypeOfPart(*relation->from, checker),
                       relation->transform, checker);
  }
  const DagInit* build = DagField(result.constraint, "build");
  if (build == nullptr && !shape)
    build = DagField(result.constraint, "buildElement");
  Scope none;
  return build != nullptr
             ? checker.Check({build}, Type::kType, "a type's 'build'", none)
             : nullptr;
}

}  // namespace

const Expr* Transformed(const Expr* self, const DagInit* transform,
                        ExprChecker& checker) {
  if (transform == nullptr || self == nullptr) return self;
  Scope scope = {{"_self", self}};
  return checker.Check({transform}, scope);
}

void CheckTypeRelations(OpBehavior& behavior, ExprChecker& checker) {
  const OpSpec& op = *behavior.spec;
  for (const Record* trait : op.traits) {
    std::vector<std::string> names = StringsField(trait, "values");
    if (IsA(trait, "TypesMatchWith")) {
      names = {StringField(trait, "lhs"), StringField(trait, "rhs")};
    } else if (!IsA(trait, "AllTypesMatch") && !IsA(trait, "AllMatchIn")) {
      continue;
    }
    const DagInit* view = DagField(trait, "view");
    const Expr* wanted = nullptr;
    for (const std::string& name : names) {
      const OpPart* part = op.FindPart(name);
      if (part == nullptr) {
        checker.Error(
            Cat("a trait names '", name, "', which it does not have"));
        break;
      }
      if (&name == names.data()) {
        wanted = Transformed(
            TypeOfPart(*part, checker),
            view != nullptr ? view : DagField(trait, "transform"), checker);
      } else {
        behavior.checks.push_back(
            {EachEquals(*part, view, wanted, checker),
             "requires that " + StringField(trait, "summary")});
      }
    }
  }
}

const Expr* FromResultTypes(const OpBehavior& behavior, ExprChecker& checker,
                            bool shape) {
  const OpSpec& op = *behavior.spec;
  const Expr* place = checker.Reference(behavior.index);
  if (!op.HasFixedResults())
    place =
        checker.Call("GroupOfResult", {checker.Reference(behavior.op), place});
  const Expr* chosen = nullptr;
  for (const OpPart& result : llvm::reverse(op.results)) {
    const Expr* own = checker.Call(shape ? "Shape" : "ElementType",
                                   {TypeOfResult(op, result, checker, shape)});
    if (own == nullptr) return nullptr;
    const Expr* is_own = checker.Call(
        "Eq",
        {place, checker.Literal(Type::kInt, std::to_string(result.index))});
    chosen = chosen == nullptr ? own
                               : checker.Make({.kind = Expr::kIf,
                                               .type = own->type,
                                               .args = {is_own, own, chosen}});
  }
  return chosen;
}

}  // namespace graft::tblgen
