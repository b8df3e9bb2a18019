#include "graft/tblgen/check/rules.h"

#include "graft/tblgen/check/equation.h"
#include "graft/tblgen/check/guards.h"
#include "graft/tblgen/check/results.h"
#include "graft/tblgen/check/source_pattern.h"
#include "graft/tblgen/records/text.h"
#include "llvm/Support/Path.h"

namespace graft::tblgen {
namespace {

constexpr int64_t kMaxBenefit = 1000000;

std::string NameOfRule(const Record* record, const Position& position) {
  const std::string given = StringField(record, "ruleName");
  if (!given.empty()) return OneLine(given);
  if (!record->isAnonymous() && !record->getName().starts_with("anonymous_"))
    return record->getName().str();
  return Cat(llvm::sys::path::stem(position.file), "_", position.line);
}

// A oneOf counts as its largest alternative.
int64_t CountOps(const Binding& binding) {
  int64_t count = 0;
  if (binding.one_of != nullptr) {
    for (const Binding& alternative : binding.one_of->alternatives)
      count = std::max(count, CountOps(alternative));
  }
  if (binding.op != nullptr) {
    ++count;
    for (const Binding& inner : binding.op->arguments) count += CountOps(inner);
    for (const Binding& inner : binding.op->any_operands)
      count += CountOps(inner);
  }
  if (binding.elements) {
    for (const Binding& inner : *binding.elements) count += CountOps(inner);
  }
  for (const auto& next : binding.continuations)
    count += CountOps(next->binding);
  return count;
}

int64_t BenefitOf(const Rule& rule, Reporter& reporter) {
  const DagInit* delta = DagField(rule.record, "benefitDelta");
  const std::vector<Argument> arguments = ArgumentsOf(delta);
  int64_t benefit = AsInt(arguments.size() == 1 ? arguments[0].init : nullptr)
                        .value_or(INT64_MAX);
  if (!IsDef(OperatorOf(delta), "addBenefit") || benefit > kMaxBenefit ||
      benefit < -kMaxBenefit) {
    reporter.Error(Cat("its benefit must be (addBenefit N), with N within ",
                       kMaxBenefit, " of 0"));
    return 0;
  }
  for (const Rule::Root& root : rule.roots) benefit += CountOps(root.binding);
  return benefit;
}

// Whether it gives one op's operands, in order, to one op of another dialect.
bool Renames(const Rule& rule) {
  if (rule.depth != 1 || rule.replaces.size() != 1 ||
      rule.replacements.size() != 1 || !rule.auxiliaries.empty())
    return false;
  const Expr& build = *rule.replaces.begin()->first;
  const PatternOp* root = rule.roots[0].binding.op.get();
  // Of a group, the pattern may give only some of the operands.
  if (root == nullptr || !root->spec->members.empty() ||
      rule.replacements[0]->Unwrapped().kind == Expr::kIf ||
      RecordField(build.op->record, "opDialect") ==
          RecordField(root->spec->record, "opDialect")) {
    return false;
  }
  auto operands =
      llvm::make_filter_range(root->arguments, [](const Binding& each) {
        return each.parameter->kind == OpPart::kOperand;
      });
  const Exprs& given = build.recipe->operands;
  return std::equal(given.begin(), given.end(), operands.begin(),
                    operands.end(),
                    [](const Expr* operand, const Binding& binding) {
                      return operand->Unwrapped().variable == binding.variable;
                    });
}

// Whether C++ gives a value that may be defined anywhere, even below the root.
bool MayFindValue(const Expr& part) {
  if (part.kind == Expr::kNative) return true;
  return part.function != nullptr &&
         llvm::is_contained({Type::kValue, Type::kValues, Type::kOp},
                            part.type) &&
         (part.function->sees_users ||
          !StringRef(part.function->snippet.position.file)
               .starts_with("base/"));
}

// What the driver and the checker need to know of a rule.
void Summarize(Rule& rule) {
  const auto note = [&](const Expr& part) {
    const Function* function = part.function;
    rule.has_cpp |=
        part.kind == Expr::kNative ||
        (function != nullptr && function->origin != Function::Origin::kFn);
    rule.searches |= part.kind == Expr::kLet;
    rule.finds_values |= MayFindValue(part);
    if (function == nullptr) return;
    rule.reach = std::max(rule.reach, function->reach);
    rule.sees_users |= function->sees_users;
  };
  for (const Expr* expr : rule.Exprs()) ForEachPart(*expr, note);
  ForEachBinding(rule, [&](const Binding& binding) {
    rule.searches |= !binding.continuations.empty();
  });
  rule.searches |= rule.num_choices > std::min(rule.num_eithers, 1);
  // Another root may appear anywhere among the users.
  rule.sees_users |= rule.roots.size() > 1;
  // To erase an op with no results is to rename it to nothing.
  rule.renames = rule.replacements.empty() || Renames(rule);
}

std::optional<Rule> ReadRule(Program& program, const Record* record) {
  const Position position = program.sources.PositionOf(record);
  Rule rule = {.record = record,
               .name = NameOfRule(record, position),
               .summary = OneLine(StringField(record, "summary")),
               .position = position,
               .fidelity = "Exact",
               .keeps_quantization = BitField(record, "keepsQuantization")};
  Reporter reporter(program.sources, record, Cat("rule '", rule.name, "'"));
  const Record* fidelity = RecordField(record, "fidelity");
  if (IsDef(fidelity, "Rounding") || IsDef(fidelity, "FastMath"))
    rule.fidelity = fidelity->getName().str();
  else if (!IsDef(fidelity, "Exact"))
    reporter.Error("its fidelity must be Exact, Rounding or FastMath");
  std::vector<const Init*> sources = ListField(record, "otherRoots");
  sources.insert(sources.begin(), InitField(record, "sourcePattern"));
  if (llvm::any_of(sources, [](const Init* source) {
        return OperatorOf(source) == nullptr ||
               IsDef(OperatorOf(source), "ins");
      })) {
    reporter.Error("it has no source pattern");
    return std::nullopt;
  }

  ExprChecker checker(program, reporter);
  Scope scope = ReadSourcePatterns(sources, checker, rule);
  checker.context() = {.is_guard = true};
  for (const Init* guard : ListField(record, "constraints")) {
    AddGuards(checker.Check({guard}, Type::kBool, "a guard", scope), checker,
              rule.guards);
  }
  checker.context() = {};
  ReadResults(checker, scope, rule);
  rule.benefit = BenefitOf(rule, reporter);
  if (reporter.failed()) return std::nullopt;
  Summarize(rule);
  if (rule.summary.empty()) {
    rule.summary =
        WriteEquation(sources, ListField(record, "resultPatterns"), checker);
  }
  return rule;
}

void ReadRuleSet(Program& program, const Record* set) {
  program.rule_set = set;
  const DagInit* guard = DagField(set, "removesWhere");
  if (guard == nullptr) return;
  Reporter reporter(program.sources, set,
                    Cat("rule set '", StringField(set, "setName"), "'"));
  ExprChecker checker(program, reporter);
  Scope scope = {{"_op", checker.Reference(&program.any_op)}};
  program.removes_where =
      checker.Check({guard}, Type::kBool, "removesWhere", scope);
}

}  // namespace

void ReadRules(Program& program) {
  const llvm::RecordKeeper& records = program.sources.records();
  for (const Record* record : DefinitionsOf(records, "Pattern")) {
    if (std::optional<Rule> rule = ReadRule(program, record))
      program.rules.push_back(std::move(*rule));
  }
  llvm::stable_sort(program.rules, [](const Rule& a, const Rule& b) {
    return a.benefit > b.benefit;
  });
  // A file that includes another set describes them both.
  const std::vector<const Record*> sets = DefinitionsOf(records, "RuleSet");
  if (!sets.empty()) ReadRuleSet(program, sets.back());
}

}  // namespace graft::tblgen
