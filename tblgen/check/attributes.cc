// Attributes that a rule gives as literals, or as values of other types.
#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

Type BuiltFrom(const Record* kind) {
  return TypeOfRecord(RecordField(kind, "builtFrom")).value_or(Type::kAttr);
}

bool SaysHowItReads(const Record* kind) {
  return !ListField(kind, "readsAs").empty();
}

std::optional<std::string> ParseInt(StringRef text) {
  int64_t number = 0;
  if (text.trim().rtrim("uUlL").getAsInteger(0, number)) return std::nullopt;
  return std::to_string(number);
}

// A C++ literal of one of the scalar types, as Expr::literal has it.
std::optional<std::string> ParseScalar(StringRef text, Type type) {
  if (type == Type::kInt) return ParseInt(text);
  if (type == Type::kBool && (text == "true" || text == "1")) return "1";
  if (type == Type::kBool && (text == "false" || text == "0")) return "0";
  if (type == Type::kFloat) {
    if (!text.ends_with_insensitive("inf")) text = text.rtrim("fF");
    double number = 0;
    if (!text.empty() && llvm::to_float(text, number)) return text.str();
  }
  if (type == Type::kStr && text.consume_front("\"") &&
      text.consume_back("\"")) {
    return text.str();
  }
  return std::nullopt;
}

}  // namespace

bool ReadsAs(const Record* kind, Type type) {
  return !SaysHowItReads(kind) ||
         llvm::any_of(RecordsField(kind, "readsAs"), [&](const Record* read) {
           return TypeOfRecord(read) == type;
         });
}

const Expr* ExprChecker::AttrValue(const Record* kind, const std::string& value,
                                   const Record* owner) {
  const Type type = BuiltFrom(kind);
  StringRef text = StringRef(value).trim();
  Expr expr = {
      .kind = Expr::kLiteral, .type = type, .text = value, .attr_kind = kind};
  if (const std::optional<std::string> literal = ParseScalar(text, type)) {
    expr.literal = *literal;
    return Make(std::move(expr));
  }
  if (type == Type::kInts && text.consume_front("{") &&
      text.consume_back("}")) {
    llvm::SmallVector<StringRef> entries;
    text.trim().split(entries, ',', -1, /*KeepEmpty=*/false);
    expr.kind = Expr::kList;
    for (const StringRef entry : entries) {
      if (const std::optional<std::string> number = ParseInt(entry))
        expr.args.push_back(Literal(Type::kInt, *number));
    }
    if (expr.args.size() == entries.size()) return Make(std::move(expr));
  }
  const Function*& known = program_.functions_by_key[{owner, value}];
  if (known == nullptr) {
    known = &program_.functions.emplace_back(Function{
        .name = "AttrValue",
        .result = type,
        .snippet =
            ParseSnippet(value, program_.sources.PositionOf(owner, value),
                         {{}, 0}, reporter_)});
  }
  return Make({.kind = Expr::kCall,
               .type = type,
               .text = value,
               .function = known,
               .attr_kind = kind});
}

const Expr* ExprChecker::BuildAttr(const Expr* value, const Record* kind) {
  if (value == nullptr || value->type == Type::kAttr) return value;
  const Expr* built = Expand(kind, DagField(kind, "build"), {{"_self", value}});
  if (built != nullptr && built->type != Type::kAttr &&
      built->type != Type::kTensor) {
    return Error(Cat("the 'build' of ", program_.sources.Spell(kind),
                     " must give an attribute"));
  }
  return Make({.kind = Expr::kAlias,
               .type = Type::kAttr,
               .args = {Convert(built, Type::kAttr, "")},
               .text = value->text,
               .attr_kind = kind});
}

const Expr* ExprChecker::MatchConstantAttr(const Record* constant,
                                           const Expr* attr) {
  const Record* kind = RecordField(constant, "attr");
  const Expr* value = AttrValue(kind, StringField(constant, "value"), constant);
  const Record* predicate = RecordField(kind, "predicate");
  const Expr* equal = nullptr;
  if (SaysHowItReads(kind) && ReadsAs(kind, value->type)) {
    equal = Call("Eq", {Convert(attr, value->type, ""), value});
    // A string is of no other kind, and a unit attribute may be absent.
    const bool kind_matters =
        value->type != Type::kStr && !BitField(kind, "isOptional");
    if (kind_matters) {
      equal = Make({.kind = Expr::kAll,
                    .type = Type::kBool,
                    .args = {Predicate(predicate, attr), equal}});
    }
  } else {
    equal = Call("Eq", {attr, BuildAttr(value, kind)});
  }
  return Call("Surely", {equal});
}

const Expr* ExprChecker::ToAttr(const Expr* expr, const Record* kind,
                                const std::string& role) {
  if (expr == nullptr) return nullptr;
  const Type from = BuiltFrom(kind);
  const bool buildable = DagField(kind, "build") != nullptr;
  if (expr->type == Type::kValue || expr->type == Type::kNative ||
      expr->type == Type::kTensor ||
      (!buildable && expr->attr_kind == nullptr)) {
    if (expr->type != Type::kValue || from != Type::kType)
      return Convert(expr, Type::kAttr, role);
  }
  const Record* own = expr->attr_kind;
  if (expr->type != Type::kAttr && !buildable) return BuildAttr(expr, own);
  if (expr->type == Type::kAttr) {
    // Between two kinds that are known, as from an i64 to an i32, it is built
    // anew.
    const bool fits =
        !buildable || !SaysHowItReads(own) ||
        DagField(own, "build") == DagField(kind, "build") ||
        (ReadsAs(own, Type::kTensor) && ReadsAs(kind, Type::kType) &&
         ReadsAs(kind, Type::kTensor));
    if (fits) return expr;
  }
  const Expr* value = Convert(expr, from, role);
  if (value == nullptr) return nullptr;
  const std::vector<std::string> cases = StringsField(kind, "cases");
  const Expr& plain = value->Unwrapped();
  if (plain.kind == Expr::kLiteral && !cases.empty() &&
      !llvm::is_contained(cases, plain.literal)) {
    return Error(Cat(role, " must be ", llvm::join(cases, " or "), ", but is ",
                     plain.text));
  }
  return BuildAttr(value, kind);
}

}  // namespace graft::tblgen
