#include "graft/tblgen/emit/expr_printer.h"

#include <array>
#include <charconv>
#include <cmath>

#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

// A longer expression gets a statement of its own.
constexpr int kMaxInlineSize = 24;

std::string PrintFloat(StringRef text) {
  double number = 0;
  llvm::to_float(text, number);
  if (std::isnan(number)) return "Real(__builtin_nan(\"\"))";
  if (std::isinf(number))
    return number < 0 ? "Real(-__builtin_inf())" : "Real(__builtin_inf())";
  std::array<char, 32> digits;
  const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
  const StringRef shortest(digits.data(), end - digits.data());
  return Cat("Real(", shortest,
             shortest.find_first_of(".e") == StringRef::npos ? ".0)" : ")");
}

std::string PrintLiteral(const Expr& literal) {
  if (literal.type == Type::kBool)
    return literal.literal == "1" ? "true" : "false";
  if (literal.type == Type::kFloat) return PrintFloat(literal.literal);
  if (literal.type == Type::kStr) return Quote(literal.literal);
  return literal.literal == std::to_string(INT64_MIN) ? "INT64_MIN"
                                                      : literal.literal;
}

bool DeservesStatement(const Expr& expr) {
  switch (expr.kind) {
    case Expr::kBuild:
    case Expr::kNative:
    case Expr::kIf:
    case Expr::kMap:
    case Expr::kFilter:
    case Expr::kAlias:
      return true;
    case Expr::kAll:
    case Expr::kAny:
      return expr.args.size() > 1;
    case Expr::kCall:
      if (expr.function->builds || (expr.type == Type::kTensor &&
                                    FunctionPool::TakesBuilder(*expr.function)))
        return true;
      // The result of an op is as short as the name that it would get.
      return expr.size > kMaxInlineSize && expr.args[0]->type != Type::kOp;
    default:
      return expr.size > kMaxInlineSize;
  }
}

std::string DefaultName(const Expr& expr) {
  if (expr.kind == Expr::kBuild)
    return llvm::convertToSnakeFromCamelCase(
               expr.op->members.empty() ? StringField(expr.op->record, "opName")
                                        : "new") +
           "_op";
  return expr.kind == Expr::kNative ? "native" : NameOf(expr.type).lower();
}

}  // namespace

std::string ExprPrinter::Print(const Expr& expr, const std::string& name) {
  if (const auto found = computed_.find(&expr); found != computed_.end())
    return found->second;
  const std::optional<Outline> outline = FindOutline(expr);
  if (expr.kind == Expr::kAlias && !outline)
    return Print(*expr.args[0], expr.name.empty() ? name : expr.name);
  const auto print_inline = [&] {
    return outline ? PrintOutlined(expr, *outline) : PrintInline(expr);
  };
  const bool is_simple =
      expr.kind == Expr::kVariable || expr.kind == Expr::kLiteral;
  if (statements_ == nullptr || is_simple ||
      (name.empty() && !DeservesStatement(expr)))
    return print_inline();

  const std::string local =
      locals_.TakeLocal(name.empty() ? DefaultName(expr) : name);
  if (expr.kind == Expr::kIf) {
    EmitIf(expr, local);
  } else if (expr.kind == Expr::kNative) {
    EmitNative(expr, local);
  } else if (expr.kind == Expr::kAll || expr.kind == Expr::kAny) {
    EmitLogic(expr, local);
  } else {
    const std::string value = print_inline();
    statements_->Line(expr.type == Type::kRegion ? "" : "const ",
                      CppType(expr.type), " ", local, " = ", value, ";");
  }
  return computed_[&expr] = local;
}

std::string ExprPrinter::PrintOutlined(const Expr& expansion,
                                       const Outline& outline) {
  Code body;
  ExprPrinter inner(functions_, {}, &body);
  inner.rule_ = rule_;
  inner.ops_ = ops_;
  std::string params = outline.builds ? "Rewriter& rw" : "Builder& rw";
  std::string args = "rw";
  for (const auto& [name, given] : outline.inputs) {
    params += Cat(", ", CppParamType(given->type), " ",
                  inner.computed_[given] = inner.locals_.TakeLocal(name));
    args += ", " + Print(*given);
  }
  const std::string result = inner.Print(*expansion.args[0]);
  body.Line("return ", result, ";");
  const std::string head = Cat("[[gnu::noinline]] ", CppType(expansion.type));
  return Cat(functions_.Define(head, expansion.define, params, body), "(", args,
             ")");
}

std::string ExprPrinter::PrintEach(llvm::ArrayRef<const Expr*> exprs,
                                   StringRef separator) {
  return Join(exprs, separator, [&](const Expr* expr) {
    return expr != nullptr ? Print(*expr) : "Attr()";
  });
}

std::string ExprPrinter::PrintInline(const Expr& expr) {
  const StringRef type = CppType(expr.type);
  switch (expr.kind) {
    case Expr::kVariable:
      return variables_.at(expr.variable);
    case Expr::kLiteral:
      return PrintLiteral(expr);
    case Expr::kCall: {
      std::string args = PrintEach(expr.args);
      if (FunctionPool::TakesBuilder(*expr.function))
        args = args.empty() ? "rw" : "rw, " + args;
      return Cat(functions_.NameOf(*expr.function), "(", args, ")");
    }
    case Expr::kAll:
      return Cat("(Truth(true)", expr.args.empty() ? "" : " & ",
                 PrintEach(expr.args, " & "), ")");
    case Expr::kAny:
      return Cat("(Truth(false)", expr.args.empty() ? "" : " | ",
                 PrintEach(expr.args, " | "), ")");
    case Expr::kNot:
      return Cat("(!Truth(", Print(*expr.args[0]), "))");
    case Expr::kSurely:
      return Cat("Truth(", Is(*expr.args[0], true), ")");
    case Expr::kIf: {
      const std::string condition = Print(*expr.args[0]);
      const std::string then = Print(*expr.args[1]);
      const std::string otherwise = Print(*expr.args[2]);
      return Cat("Choose<", type, ">(", condition, ", [&] { return ", then,
                 "; }, [&] { return ", otherwise, "; })");
    }
    case Expr::kList:
      return PrintList(expr);
    case Expr::kEvery:
    case Expr::kMap:
    case Expr::kFilter:
      return PrintLoop(expr);
    case Expr::kLet:
      return Print(*expr.args[0]);
    case Expr::kChoose:
      return PrintChoose(expr);
    case Expr::kBuild:
      return PrintBuild(expr);
    case Expr::kFromNative:
      if (expr.type == Type::kValue)
        return Cat("Only(AsValues(rw, ", Print(*expr.args[0]), "))");
      if (expr.type == Type::kValues)
        return Cat("AsValues(rw, ", Print(*expr.args[0]), ")");
      return Cat("static_cast<", type, ">(", Print(*expr.args[0]), ")");
    case Expr::kAlias:
    case Expr::kNative:
      break;
  }
  llvm_unreachable("Print deals with these");
}

std::string ExprPrinter::Is(const Expr& expr, bool wanted) {
  const StringRef ask = wanted ? "Holds(" : "Fails(";
  if (computed_.contains(&expr) || FindOutline(expr))
    return Cat(ask, Print(expr), ")");
  if (expr.kind == Expr::kAlias) return Is(*expr.args[0], wanted);
  if (expr.kind == Expr::kNot) return Is(*expr.args[0], !wanted);
  if (expr.kind == Expr::kSurely)
    return (wanted ? "" : "!") + Is(*expr.args[0], true);
  if (expr.kind == Expr::kEvery && statements_ == nullptr)
    return IsEvery(expr, wanted);
  if (expr.kind != Expr::kAll && expr.kind != Expr::kAny) {
    return Cat(ask, Print(expr), ")");
  }
  const bool needs_all = (expr.kind == Expr::kAll) == wanted;
  if (expr.args.empty()) return needs_all ? "true" : "false";
  const std::string parts =
      Join(expr.args, needs_all ? " && " : " || ",
           [&](const Expr* arg) { return Is(*arg, wanted); });
  return expr.args.size() == 1 ? parts : "(" + parts + ")";
}

// Unlike Every, it can stop at the first test that settles an entry.
std::string ExprPrinter::IsEvery(const Expr& loop, bool wanted) {
  const Expr& list = loop.args[0]->Unwrapped();
  const bool is_joined =
      list.kind == Expr::kList && list.type == Type::kValues &&
      list.args.size() == 2 && !computed_.contains(&list) &&
      list.args[0]->type == list.type && list.args[1]->type == list.type;
  const std::string lists =
      is_joined ? PrintEach(list.args) : Print(*loop.args[0]);
  const std::string entry = variables_[loop.variable] =
      locals_.TakeLocal(loop.variable->name);
  return Cat(wanted ? "HoldsForAll(" : "HoldsForSome(", "[&](",
             CppType(loop.variable->type), " ", entry, ") { return ",
             Is(*loop.args[1], wanted), "; }, ", lists, ")");
}

std::string ExprPrinter::PrintList(const Expr& list) {
  const StringRef type = CppType(list.type);
  const auto is_entry = [&](const Expr* part) {
    return part->type != list.type;
  };
  if (list.args.empty()) return Cat(type, "()");
  if (list.type == Type::kInts && llvm::all_of(list.args, is_entry))
    return Cat("Ints{", PrintEach(list.args), "}");
  const std::string parts = Join(list.args, ", ", [&](const Expr* part) {
    return is_entry(part) ? Cat(type, "{", Print(*part), "}") : Print(*part);
  });
  return Cat(list.type == Type::kInts ? "Join({" : "Join(rw, {", parts, "})");
}

std::string ExprPrinter::PrintValues(llvm::ArrayRef<const Expr*> parts) {
  if (parts.size() == 1 && parts[0]->type == Type::kValues)
    return Print(*parts[0]);
  if (llvm::all_of(
          parts, [](const Expr* part) { return part->type == Type::kValue; })) {
    return Cat("{", PrintEach(parts), "}");
  }
  return PrintList({.kind = Expr::kList, .type = Type::kValues, .args = parts});
}

void ExprPrinter::InBlock(llvm::function_ref<void()> emit) {
  const llvm::SaveAndRestore outside(computed_);
  emit();
}

std::string ExprPrinter::PrintLoop(const Expr& loop) {
  const std::string list = Print(*loop.args[0]);
  const std::string entry = variables_[loop.variable] =
      locals_.TakeLocal(loop.variable->name);
  Code body;
  InBlock([&] {
    const llvm::SaveAndRestore statements(
        statements_, statements_ != nullptr ? &body : nullptr);
    const std::string result = Print(*loop.args[1]);
    body.Line("return ", result, ";");
  });
  const StringRef function = loop.kind == Expr::kEvery    ? "Every("
                             : loop.kind == Expr::kFilter ? "Filter(rw, "
                             : loop.type == Type::kInts   ? "MapToInts("
                                                          : "MapToValues(rw, ";
  const StringRef text = StringRef(body.text()).rtrim();
  return Cat(function, list, ", [&](", CppType(loop.variable->type), " ", entry,
             ") {", text.contains('\n') ? "\n" : " ", text, " })");
}

void ExprPrinter::EmitIf(const Expr& choice, const std::string& name) {
  const StringRef type = CppType(choice.type);
  const std::string condition = Print(*choice.args[0], "condition");
  const auto assign = [&](const Expr& branch) {
    InBlock([&] {
      const std::string value = Print(branch);
      statements_->Line(name, " = ", value, ";");
    });
  };
  statements_->Line(type, " ", name, " = Unknown<", type, ">();");
  statements_->Open("if (Holds(", condition, "))");
  assign(*choice.args[1]);
  statements_->Reopen(Cat("else if (Fails(", condition, "))"));
  assign(*choice.args[2]);
  statements_->Close();
}

void ExprPrinter::EmitLogic(const Expr& logic, const std::string& name) {
  const bool is_all = logic.kind == Expr::kAll;
  statements_->Line("Truth ", name, is_all ? " = true;" : " = false;");
  for (const Expr* arg : logic.args) {
    statements_->Open(is_all ? "if (!Fails(" : "if (!Holds(", name, "))");
    InBlock([&] {
      const std::string value = Print(*arg);
      statements_->Line(name, " = ", name, is_all ? " & " : " | ", value, ";");
    });
    statements_->Close();
  }
}

void ExprPrinter::EmitNative(const Expr& native, const std::string& name) {
  std::vector<std::string> args;
  const OpRecipe* recipe = native.recipe;
  for (const Expr* arg :
       llvm::ArrayRef(native.args)
           .drop_back(recipe != nullptr ? recipe->locations.size() : 0)) {
    const Expr::Kind kind = arg->Unwrapped().kind;
    args.push_back(Print(*arg, "argument"));
    if (kind == Expr::kVariable || kind == Expr::kLiteral ||
        arg->type == Type::kNative)
      continue;
    statements_->Line("if (!IsKnown(", args.back(), ")) return false;");
  }
  args.emplace_back("rw.root()");
  const std::string location =
      recipe != nullptr ? PrintLocation(*recipe) : "rw.root().location()";
  const auto substitute = [&](const Snippet::Piece& piece) -> std::string {
    if (piece.kind == Snippet::Piece::kArgument) return args[piece.argument];
    return piece.kind == Snippet::Piece::kBuilder ? "rw" : location;
  };
  statements_->Statement(
      native.num_returns == 0 ? "" : Cat("auto ", name, " = "), *native.snippet,
      substitute, ";");
}

std::string ExprPrinter::PrintReplaced(const Expr& build) const {
  const auto found = rule_->replaces.find(&build);
  if (found == rule_->replaces.end()) return "";
  const auto [root, group, count] = found->second;
  const std::string op =
      root == 0 ? "rw.root()" : Cat("rw.matched()[", root, "]");
  if (count < 0) return op + ".results()";
  if (rule_->roots[root].spec->HasFixedResults())
    return Cat(op, ".results().subspan(", group, ", ", count, ")");
  return count == 1 ? Cat(op, ".result_group(", group, ")") : "";
}

std::string ExprPrinter::PrintChoose(const Expr& chosen) {
  std::string text;
  for (const auto [i, arg] : llvm::enumerate(chosen.args)) {
    std::string value = Print(*arg);
    if (arg->Unwrapped().kind == Expr::kLiteral)
      value = Cat(CppType(chosen.type), "(", value, ")");
    text += i + 1 < chosen.args.size() ? Cat(variables_.at(chosen.variable),
                                             " == ", i, " ? ", value, " : ")
                                       : value;
  }
  return "(" + text + ")";
}

std::string ExprPrinter::PrintLike(const OpRecipe& recipe) {
  const std::string model = Print(*recipe.model, "matched_op");
  std::vector<std::string> operands;
  std::vector<std::string> attrs;
  if (recipe.all_operands != nullptr)
    operands.push_back(
        Cat("{kEveryOperand, ", PrintValues(recipe.all_operands->args), "}"));
  for (const auto& [parameter, expr] : recipe.changes) {
    const bool is_attr = parameter->kind == OpPart::kAttr;
    (is_attr ? attrs : operands)
        .push_back(Cat("{", parameter->IndexIn(model), ", ",
                       is_attr ? PrintEach(expr) : PrintValues(expr), "}"));
  }
  return Cat("BuildLike(rw, ", model, ", {", llvm::join(operands, ", "), "}, {",
             llvm::join(attrs, ", "), "}");
}

// The number of the op that is built.
std::string ExprPrinter::PrintKind(const Expr& build) {
  if (build.op->members.empty()) return ops_->names.at(build.op);
  std::vector<std::pair<const OpSpec*, std::string>> answers;
  for (const auto& [kind, twin] : build.recipe->twins)
    answers.emplace_back(kind, ops_->names.at(twin));
  return Cat(
      functions_.Define("int", StringRef(build.op->name).split('<').first,
                        "Rewriter& rw, Op op", ops_->SwitchOnOp(answers)),
      "(rw, ", Print(*build.recipe->model), ")");
}

std::string ExprPrinter::PrintLocation(const OpRecipe& recipe) {
  const std::string places =
      Join(recipe.locations, ", ", [&](const Expr* source) {
        return Cat("LocationOf(", Print(*source), ")");
      });
  return Cat("rw.FuseLocations({", places, "}, ", Quote(recipe.location_name),
             ")");
}

std::string ExprPrinter::PrintBuild(const Expr& build) {
  const OpRecipe& recipe = *build.recipe;
  std::string call = recipe.IsLike() ? PrintLike(recipe)
                                     : Cat("rw.Build(", PrintKind(build), ", ",
                                           PrintValues(recipe.operands));
  const std::string attrs = PrintEach(recipe.attrs);
  std::vector<std::string> options;
  if (const Expr* native = recipe.NativeTypes())
    options.push_back(Cat(".types = AsTypes(", Print(*native), ")"));
  else if (!recipe.result_types.empty())
    options.push_back(Cat(".types = {", PrintEach(recipe.result_types), "}"));
  if (const std::string replaced = PrintReplaced(build); !replaced.empty())
    options.push_back(".replaces = " + replaced);
  if (!recipe.regions.empty())
    options.push_back(Cat(".regions = {", PrintEach(recipe.regions), "}"));
  if (!recipe.locations.empty() || !recipe.location_name.empty())
    options.push_back(".location = " + PrintLocation(recipe));
  if (!recipe.IsLike() && (!attrs.empty() || !options.empty()))
    call += Cat(", {", attrs, "}");
  if (!options.empty()) call += Cat(", {", llvm::join(options, ", "), "}");
  return call + ")";
}

}  // namespace graft::tblgen
