#include "graft/tblgen/emit/search.h"

#include <set>

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

constexpr char kAlways[] = "true";

// Rewriter::Begin frees the tensors and the ops that were made before it.
bool MustFollowBegin(const Expr& input) {
  bool makes = false;
  ForEachPart(input, [&](const Expr& part) {
    makes |= part.IsBuild() ||
             (part.function != nullptr &&
              FunctionPool::TakesBuilder(*part.function) &&
              (part.type == Type::kTensor || part.type == Type::kAttr));
  });
  return makes;
}

class SearchEmitter {
 public:
  SearchEmitter(const Rule& rule, int index, RuleEmitter& rules)
      : rule_(rule), index_(index), rules_(rules) {}

  std::string Emit() {
    NameVariables();
    for (const Guard& guard : rule_.guards) waiting_.push_back(&guard);
    for (const Rule::Root& root : rule_.roots) EmitRoot(root);
    for (const Guard* guard : waiting_) EmitGuard(*guard);
    for (const Expr* input : rule_.inputs) Compute(*input);
    Begin();
    body_.Line("return ", rules_.RewriteOf(rule_).CallWith(printer_), ";");

    Code function;
    for (const auto& [type, names] : declarations_)
      function.Line(type, " ", llvm::join(names, ", "), ";");
    function.Append(body_);
    const std::string name = "Match" + rule_.name;
    return rules_.shared().Define({name, TitleAndPlace(rule_), name, "bool",
                                   Cat("Rewriter& rw, Choices& choices, Op ",
                                       names_[rule_.roots[0].binding.variable]),
                                   function});
  }

 private:
  void Name(const Variable* variable, StringRef initializer = "") {
    std::string& name = names_[variable];
    if (!name.empty()) return;
    name = locals_.TakeLocal(variable->name.empty()
                                 ? NameOf(variable->type).lower()
                                 : variable->name);
    printer_.Give(
        {.kind = Expr::kVariable, .type = variable->type, .variable = variable},
        name);
    if (variable == rule_.roots[0].binding.variable) return;
    if (variable->type == Type::kRegion)
      declarations_["Region"].push_back(Cat("*", name, " = nullptr"));
    else
      declarations_[CppType(variable->type)].push_back(Cat(name, initializer));
  }

  // Only those that something reads.
  void NameVariables() {
    std::vector<const Expr*> exprs = rule_.Exprs();
    for (const Rule::Root& root : llvm::drop_begin(rule_.roots))
      exprs.push_back(root.anchor);
    ForEachBinding(rule_, [&](const Binding& binding) {
      for (const auto& next : binding.continuations)
        exprs.push_back(next->subject);
    });
    std::set<const Variable*> used;
    for (const Expr* expr : exprs)
      ForEachPart(*expr, [&](const Expr& part) { used.insert(part.variable); });
    ForEachBinding(rule_, [&](const Binding& binding) {
      if (used.contains(binding.variable) || binding.one_of != nullptr ||
          binding.elements || binding.variable->type == Type::kOp)
        Name(binding.variable);
      if (binding.op != nullptr) Name(binding.op->variable);
      if (binding.one_of != nullptr) Name(binding.one_of->choice, " = -1");
    });
  }

  void Unless(const std::string& condition) {
    body_.Line("if (!(", condition, ")) return false;");
  }

  void EmitRoot(const Rule::Root& root) {
    const std::string& op = names_[root.binding.variable];
    if (root.anchor != nullptr) {
      body_.Line(op, " = choices.NextOpAround(", printer_.Print(*root.anchor),
                 ", ", root.min_level, ", ", root.max_level, ");");
      Unless(Cat(op, Join(roots_, "", [&](const std::string& earlier) {
                   return Cat(" && ", op, " != ", earlier);
                 })));
    }
    roots_.push_back(op);
    EmitPattern(root.binding, op, /*may_be_null=*/false);
  }

  void EmitBinding(const Binding& binding, std::string place,
                   bool may_be_null) {
    if (const auto found = names_.find(binding.variable);
        found != names_.end()) {
      body_.Line(found->second, " = ", place, ";");
      place = found->second;
      bound_.insert(binding.variable);
      EmitCheapGuards();
    }
    EmitPattern(binding, place, may_be_null);
  }

  void EmitPattern(const Binding& binding, const std::string& place,
                   bool may_be_null) {
    if (binding.op != nullptr) {
      const std::string& op = names_[binding.op->variable];
      const std::string number =
          op == place ? Cat("rw.OpOf(", op, ")")
                      : Cat("Inspect(rw, ", place, ", ", op, ")");
      // The tree has asked what the first root is.
      if (&binding != &rule_.roots[0].binding) {
        Unless(Cat(may_be_null ? place + " && " : "",
                   rules_.ops().IsAmong(number, MembersOf(*binding.op->spec),
                                        rules_.functions())));
      }
      EmitArguments(*binding.op, op);
    } else if (binding.elements) {
      Unless(Cat(place, ".size() == ", binding.elements->size()));
      for (const auto [i, element] : llvm::enumerate(*binding.elements))
        EmitBinding(element, Cat(place, "[", i, "]"), false);
    } else if (binding.one_of != nullptr) {
      EmitOneOf(*binding.one_of, place, may_be_null);
    }
    for (const auto& next : binding.continuations)
      EmitBinding(next->binding, printer_.Print(*next->subject), true);
  }

  void EmitArguments(const PatternOp& op, const std::string& name) {
    // Attributes come first, as their keys rule out the most for the least.
    for (const Binding& binding : op.arguments) {
      if (binding.parameter->kind == OpPart::kAttr &&
          binding.one_of == nullptr && binding.continuations.empty())
        EmitBinding(binding, binding.parameter->AccessIn(name), false);
    }
    for (size_t i = 0; i < op.arguments.size(); ++i) {
      const Binding& binding = op.arguments[i];
      const Parameter& at = *binding.parameter;
      if (binding.starts_either) {
        const std::string swap = locals_.TakeLocal("swap");
        const Binding& second = op.arguments[++i];
        const std::string a = at.AccessIn(name);
        const std::string b = second.parameter->AccessIn(name);
        EmitFork("const int ", swap,
                 {Both(MayMatch(binding, a), MayMatch(second, b)),
                  Both(MayMatch(binding, b), MayMatch(second, a))});
        EmitBinding(binding, at.AccessIn(name, " + " + swap), false);
        EmitBinding(second, second.parameter->AccessIn(name, " - " + swap),
                    false);
      } else if (at.kind != OpPart::kAttr || binding.one_of != nullptr ||
                 !binding.continuations.empty()) {
        EmitBinding(binding, at.AccessIn(name), at.arity == Arity::kOptional);
      }
    }
    for (const Binding& binding : op.any_operands) {
      const std::string operand = locals_.TakeLocal("operand");
      body_.Line("const Value ", operand, " = choices.NextOperand(", name,
                 ");");
      Unless(operand);
      EmitBinding(binding, operand, false);
    }
  }

  static std::string Both(const std::string& a, const std::string& b) {
    return a == kAlways ? b : b == kAlways ? a : Cat(a, " && ", b);
  }

  // Tests only which op is at the place.
  std::string MayMatch(const Binding& binding, const std::string& place) {
    if (binding.op != nullptr) {
      return rules_.ops().IsAmong(
          names_[binding.op->variable] == place ? Cat("rw.OpOf(", place, ")")
                                                : Cat("OpAt(rw, ", place, ")"),
          MembersOf(*binding.op->spec), rules_.functions());
    }
    if (binding.one_of == nullptr) return kAlways;
    std::set<std::string> tests;
    for (const Binding& alternative : binding.one_of->alternatives)
      tests.insert(MayMatch(alternative, place));
    return tests.contains(kAlways) ? kAlways
                                   : Cat("(", llvm::join(tests, " || "), ")");
  }

  // A way that fails its test is never taken, which saves a run of the matcher.
  void EmitFork(StringRef type, const std::string& choice,
                const std::vector<std::string>& tests) {
    if (llvm::all_equal(tests)) {
      if (tests[0] != kAlways) Unless(tests[0]);
      body_.Line(type, choice, " = choices.Next(", tests.size(), ");");
      return;
    }
    body_.Line(type, choice, " = choices.NextOf({", llvm::join(tests, ", "),
               "});");
    if (!llvm::is_contained(tests, kAlways)) Unless(choice + " >= 0");
  }

  void EmitOneOf(const OneOf& one_of, const std::string& place,
                 bool may_be_null) {
    const std::string& choice = names_[one_of.choice];
    const int count = static_cast<int>(one_of.alternatives.size());
    std::vector<std::string> tests;
    for (const Binding& alternative : one_of.alternatives)
      tests.push_back(may_be_null ? kAlways : MayMatch(alternative, place));
    EmitFork("", choice, tests);
    for (int i = 0; i < count; ++i) {
      const llvm::SaveAndRestore within(within_, Alternative{one_of.choice, i});
      const llvm::SaveAndRestore bound(bound_);
      if (i == 0)
        body_.Open("if (", choice, " == 0)");
      else
        body_.Reopen(Cat("else if (", choice, " == ", i, ")"));
      body_.Comment(one_of.texts[i]);
      EmitCheapGuards();
      EmitPattern(one_of.alternatives[i], place, may_be_null);
    }
    body_.Close();
  }

  // Keys and repeated names are tested as soon as they can be, which cuts the
  // search short.
  void EmitCheapGuards() {
    std::erase_if(waiting_, [&](const Guard* guard) {
      const bool is_ready =
          (guard->key != nullptr || guard->is_identity) &&
          guard->within == within_ &&
          llvm::all_of(InputsOf(guard->condition), [&](const Expr* input) {
            return input->kind == Expr::kVariable &&
                   bound_.contains(input->variable);
          });
      if (is_ready) EmitGuard(*guard);
      return is_ready;
    });
  }

  // "choice == 2", unless that is known here.
  std::string Within(Alternative alternative) {
    return alternative == within_
               ? ""
               : Cat(names_[alternative.choice], " == ", alternative.number);
  }

  void EmitGuard(const Guard& guard) {
    for (const Expr* input : InputsOf(guard.condition)) Compute(*input);
    const std::string fails =
        guard.key_decides
            ? Cat("KeyOf(", names_[guard.keyed_attr], ") != ", KeyOf(guard))
            : "!" + printer_.Is(*guard.condition, true);
    const std::string within = Within(guard.within);
    if (!guard.key_decides && !guard.is_identity &&
        guard.purpose != Purpose::kLet)
      body_.Comment(guard.text);
    body_.Line("if (", within, within.empty() ? "" : " && ", fails,
               ") return false;");
  }

  // Gives a Let, or a name that alternatives bind, its variable.
  void Compute(const Expr& input) {
    if (input.kind == Expr::kVariable || !computed_.insert(&input).second)
      return;
    for (const Expr* inner : InputsOf(input.args)) Compute(*inner);
    if (MustFollowBegin(input)) Begin();
    const bool builds = input.kind == Expr::kLet && Builds(*input.args[0]);
    std::string value = builds
                            ? rules_.BuilderOf(rule_, input).CallWith(printer_)
                            : printer_.Print(input);
    const StringRef type = CppType(input.type);
    if (const std::string within = Within(input.within); !within.empty())
      value = Cat(within, " ? ", value, " : Unknown<", type, ">()");
    const std::string name = locals_.TakeLocal(input.name);
    if (input.kind == Expr::kLet)
      body_.Comment(Cat("Let:", input.text, " ", input.args[0]->text));
    body_.Line(type, " ", name, " = ", value, ";");
    printer_.Give(input, name);
  }

  void Begin() {
    if (std::exchange(has_begun_, true)) return;
    std::vector<std::string> ops = roots_;
    ForEachOp(rule_, [&](const PatternOp& op) {
      if (op.depth > 1) ops.push_back(names_[op.variable]);
    });
    Unless(Cat("BeginWithThoseMatched(rw, ", index_, ", {",
               llvm::join(ops, ", "), "})"));
  }

  const Rule& rule_;
  const int index_;
  RuleEmitter& rules_;
  ExprPrinter printer_{rules_.functions(), {}, nullptr, {"rw", "choices"}};
  Names& locals_ = printer_.locals();
  Code body_;
  std::map<const Variable*, std::string> names_;
  llvm::MapVector<StringRef, std::vector<std::string>> declarations_;
  std::vector<std::string> roots_;
  std::vector<const Guard*> waiting_;
  std::set<const Variable*> bound_;
  std::set<const Expr*> computed_;
  Alternative within_;
  bool has_begun_ = false;
};

}  // namespace

std::string KeyOf(const Guard& guard) {
  const Expr& key = *guard.key;
  return key.type == Type::kStr ? Cat("StringKey(", Quote(key.literal), ")")
                                : key.literal;
}

std::string EmitSearch(const Rule& rule, int index, RuleEmitter& rules) {
  return SearchEmitter(rule, index, rules).Emit();
}

}  // namespace graft::tblgen
