// Calls of functions: overloads, conversions, and the expansion of Defines.
#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

std::string ListTypes(const std::vector<Variable>& params) {
  return Join(params, ", ",
              [](const Variable& param) { return NameOf(param.type); });
}

// What to write instead, for the mix-ups that are common.
StringRef Hint(Type given, Type wanted) {
  if (wanted == Type::kValue &&
      (given == Type::kAttr || given == Type::kTensor)) {
    return "; (Arith_ConstantOp ...) makes a value of a constant";
  }
  if (wanted == Type::kValue && given == Type::kInts)
    return "; (ConstI32 ...) makes a value of it";
  if (wanted == Type::kValue && given == Type::kOp)
    return "; name one of its results, as in $op__0";
  if (given == Type::kValue && wanted == Type::kInt)
    return "; (IntOf ...) reads a constant";
  if (given == Type::kValue && wanted == Type::kFloat)
    return "; (FloatOf ...) reads a constant";
  return "";
}

}  // namespace

Purpose PurposeOf(const Record* guard) {
  if (IsDef(guard, "Supported")) return Purpose::kSupported;
  if (IsDef(guard, "Terminating")) return Purpose::kTerminating;
  return BitField(guard, "advisory") ? Purpose::kProfitable : Purpose::kNeeded;
}

std::optional<std::vector<Variable>> ExprChecker::ParamsOf(
    const Record* callable) {
  std::vector<Variable> params;
  for (const Argument& param : ArgumentsOf(DagField(callable, "params"))) {
    const std::optional<Type> type = TypeOfRecord(AsRecord(param.init));
    if (!type || llvm::any_of(params, [&](const Variable& other) {
          return !other.name.empty() && other.name == param.name;
        })) {
      Error(Cat("each parameter of ", program_.sources.Spell(callable),
                " needs a type and a name of its own, as in IntT:$axis"));
      return std::nullopt;
    }
    params.push_back({param.name, *type});
  }
  return params;
}

const Function* ExprChecker::FunctionOf(const Record* record, StringRef name) {
  const Function*& known = program_.functions_by_key[{record, ""}];
  if (known != nullptr) return known;
  const std::optional<std::vector<Variable>> params = ParamsOf(record);
  const std::optional<Type> result =
      TypeOfRecord(RecordField(record, "result"));
  if (!params) return nullptr;
  const std::string spelling = program_.sources.Spell(record);
  if (!result) return Error(Cat(spelling, " has no result type"));

  Placeholders placeholders = {{}, params->size()};
  for (const Variable& param : *params)
    placeholders.names.push_back(param.name);
  const std::string cpp = StringField(record, "cpp");
  if (name.empty() || !record->isAnonymous())
    name = StringRef(spelling).split('<').first;
  known = &program_.functions.emplace_back(Function{
      .name = name.str(),
      .result = *result,
      .params = *params,
      .snippet = ParseSnippet(cpp, program_.sources.PositionOf(record, cpp),
                              placeholders, reporter_),
      .header = StringField(record, "header"),
      .sees_unknown = BitField(record, "seesUnknown"),
      .sees_users = BitField(record, "seesUsers"),
      .builds = BitField(record, "buildsOps"),
      .reach = static_cast<int>(
          std::clamp<int64_t>(IntField(record, "reach"), 0, 64)),
      .record = record});
  return known;
}

const Function* ExprChecker::FindConversion(const Expr& expr, Type type) {
  if (program_.conversions.empty()) {
    for (const Record* record :
         DefinitionsOf(program_.sources.records(), "Conversion")) {
      const Function* function =
          IsA(record, "Fn") ? FunctionOf(record) : nullptr;
      if (function != nullptr && function->params.size() == 1)
        program_.conversions.push_back(function);
    }
  }
  if (expr.type == Type::kAttr && !ReadsAs(expr.attr_kind, type))
    return nullptr;
  for (const Function* function : program_.conversions) {
    if (function->params[0].type == expr.type && function->result == type)
      return function;
  }
  return nullptr;
}

const Expr* ExprChecker::TryConvert(const Expr* expr, Type type) {
  if (expr->type == type) return expr;
  const Expr& plain = expr->Unwrapped();
  if (expr->type == Type::kNative) {
    if (expr->num_returns == 0 ||
        (expr->num_returns > 1 && type != Type::kValues))
      return nullptr;
    return Make({.kind = Expr::kFromNative,
                 .type = type,
                 .args = {expr},
                 .text = expr->text});
  }
  if (plain.kind == Expr::kLiteral && plain.type == Type::kInt) {
    // TableGen's `true` and `false` are 1 and 0.
    const bool is_bit = plain.literal == "0" || plain.literal == "1";
    if (type == Type::kFloat || (type == Type::kBool && is_bit))
      return Literal(type, plain.literal);
  }
  if (plain.kind == Expr::kChoose && plain.type == Type::kInt &&
      type == Type::kBool) {
    Expr truth = plain;
    truth.type = type;
    for (const Expr*& arg : truth.args) arg = TryConvert(arg, type);
    return Make(std::move(truth));
  }
  if (plain.kind == Expr::kList && plain.args.empty() &&
      type == Type::kValues) {
    return Make({.kind = Expr::kList, .type = type, .text = expr->text});
  }
  if (type == Type::kAttr && expr->attr_kind != nullptr)
    return BuildAttr(expr, expr->attr_kind);
  if (type == Type::kOp && expr->type == Type::kValue && expr->op != nullptr) {
    Expr op = *Alias(Call("MatchedOp", {expr}), expr->text);
    op.op = expr->op;
    return Make(std::move(op));
  }
  if (expr->type == Type::kOp && expr->op != nullptr &&
      expr->op->results.size() == 1 &&
      (type == Type::kValue || type == Type::kType)) {
    return TryConvert(Alias(Call("OnlyResult", {expr}), expr->text), type);
  }
  const Function* conversion = FindConversion(*expr, type);
  if (conversion == nullptr) return nullptr;
  return Make({.kind = Expr::kCall,
               .type = type,
               .args = {expr},
               .text = expr->text,
               .function = conversion});
}

const Expr* ExprChecker::Convert(const Expr* expr, Type type,
                                 const std::string& role) {
  if (expr == nullptr) return nullptr;
  if (const Expr* converted = TryConvert(expr, type)) return converted;
  std::string given = Describe(expr->type).str();
  if (expr->type == Type::kAttr && expr->attr_kind != nullptr) {
    given += Cat(" (", StringField(expr->attr_kind, "summary"), ")");
  } else if (expr->type == Type::kNative) {
    given = Count(expr->num_returns, "value");
  } else if (expr->type == Type::kOp && expr->op != nullptr) {
    given += " with " + Count(expr->op->results.size(), "result");
  }
  return Error(Cat(role, " must be ", Describe(type), ", but ", expr->text,
                   " is ", given, Hint(expr->type, type)));
}

const Record* ExprChecker::ChooseOverload(const Record* overloaded,
                                          const Exprs& args) {
  const Record* best = nullptr;
  size_t fewest = args.size() + 1;
  std::vector<std::string> signatures;
  for (const Record* choice : RecordsField(overloaded, "choices")) {
    const std::optional<std::vector<Variable>> params = ParamsOf(choice);
    if (!params) return nullptr;
    signatures.push_back("(" + ListTypes(*params) + ")");
    if (params->size() != args.size()) continue;
    size_t conversions = 0;
    for (size_t i = 0; i < args.size() && conversions < fewest; ++i) {
      if (args[i]->type == (*params)[i].type) continue;
      conversions +=
          TryConvert(args[i], (*params)[i].type) != nullptr ? 1 : fewest;
    }
    if (conversions < fewest) {
      fewest = conversions;
      best = choice;
    }
  }
  if (best != nullptr) return best;
  return Error(Cat(program_.sources.Spell(overloaded), " cannot take (",
                   Join(args, ", ",
                        [](const Expr* arg) {
                          return Cat(NameOf(arg->type), " ", arg->text);
                        }),
                   "); it takes ", llvm::join(signatures, " or ")));
}

const Expr* ExprChecker::Call(const Record* callable, const Exprs& args,
                              const std::string& text) {
  if (llvm::is_contained(args, nullptr)) return nullptr;
  const Record* choice =
      IsA(callable, "Overloaded") ? ChooseOverload(callable, args) : callable;
  return choice != nullptr ? Apply(callable, choice, args, text) : nullptr;
}

const Expr* ExprChecker::Call(StringRef name, const Exprs& args) {
  const Record* callable = program_.sources.records().getDef(name);
  if (!IsA(callable, "Callable"))
    return Error("include \"base/graft.td\" is missing");
  if (llvm::is_contained(args, nullptr)) return nullptr;
  return Call(
      callable, args,
      Cat("(", name, " ",
          Join(args, ", ", [](const Expr* arg) { return arg->text; }), ")"));
}

const Expr* ExprChecker::Apply(const Record* callable, const Record* choice,
                               Exprs args, const std::string& text) {
  const std::optional<std::vector<Variable>> params = ParamsOf(choice);
  if (!params) return nullptr;
  const std::string name = program_.sources.Spell(callable);
  if (params->size() != args.size()) {
    return Error(Cat(
        name, " takes ", Count(params->size(), "argument"), " (",
        Join(*params, ", ", [](const Variable& param) { return param.name; }),
        "), but ", text, " has ", args.size()));
  }
  Scope scope;
  for (size_t i = 0; i < args.size(); ++i) {
    const Variable& param = (*params)[i];
    if (args[i]->type != param.type) {
      args[i] = Convert(args[i], param.type,
                        Cat("argument '", param.name, "' of ", name));
    }
    scope[param.name] = args[i];
  }
  if (llvm::is_contained(args, nullptr)) return nullptr;

  Expr call = {
      .kind = Expr::kCall, .type = Type::kBool, .args = args, .text = text};
  if (IsA(choice, "Define")) {
    const Expr* body =
        Alias(Expand(choice, DagField(choice, "body"), scope), text);
    if (body == nullptr) return nullptr;
    call = *body;
    call.define = StringRef(name).split('<').first.str();
    for (const Variable& param : *params)
      call.given.emplace_back(param.name, scope[param.name]);
  } else {
    call.function = FunctionOf(choice, StringRef(name).split('<').first);
    if (call.function == nullptr) return nullptr;
    if (call.function->builds && !may_build_)
      return Error(Cat(name, " builds ops, which only a result or a Let can"));
    call.type = call.function->result;
  }
  call.purpose = std::max(PurposeOf(callable), PurposeOf(choice));
  if (const DagInit* failure = DagField(choice, "failure");
      failure != nullptr && !llvm::is_contained(expanding_, choice)) {
    expanding_.push_back(choice);
    call.reason = CheckEach(ArgumentsOf(failure), scope);
    expanding_.pop_back();
  }
  return Make(std::move(call));
}

const Expr* ExprChecker::OpOrResult(const Expr* op) {
  if (op == nullptr || !op->op->HasOneResult()) return op;
  const Expr* result = Call("FirstResult", {op});
  if (result == nullptr) return nullptr;
  Expr typed = *result;
  typed.text = op->text;
  typed.op = op->op;
  return Make(std::move(typed));
}

const Expr* ExprChecker::ResultOf(const Expr* named, int64_t group) {
  if (named == nullptr) return nullptr;
  const Expr* index = Literal(Type::kInt, std::to_string(group));
  const bool native = named->type == Type::kNative;
  if (!native && named->op == nullptr)
    return Error(
        Cat(named->text, " is not an op, so it has no result ", group));
  const size_t count = native ? named->num_returns : named->op->results.size();
  if (static_cast<size_t>(group) >= count) {
    return Error(Cat(named->text, " has ", Count(count, "result"),
                     ", so there is no ", named->text, "__", group));
  }
  if (native) return count == 1 ? named : Call("ValueAt", {named, index});
  if (named->type == Type::kValue) return named;
  const Expr* results = Call("ResultGroup", {named, index});
  if (named->op->results[group].arity == Arity::kVariadic) return results;
  return Call("ValueAt", {results, Literal(Type::kInt, "0")});
}

}  // namespace graft::tblgen
