// The forms that stand wherever a pattern does: oneOf, where and fragments.
#include "graft/tblgen/check/pattern_reader.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

bool IsPattern(const Argument& argument) {
  const Record* head = OperatorOf(argument.init);
  return IsPatternForm(head) || IsA(head, "OpOrGroup") ||
         IsA(head, "NativeCodeCall") || IsDef(head, "variadic");
}

// What a Let builds is not in the graph, so no pattern matches it.
const Expr* WithoutBuilds(const Expr* expr, ExprChecker& checker) {
  const Expr& plain = expr->Unwrapped();
  if (plain.kind == Expr::kChoose) {
    Expr chosen = plain;
    for (const Expr*& arg : chosen.args) arg = WithoutBuilds(arg, checker);
    return chosen.args == plain.args ? expr : checker.Make(std::move(chosen));
  }
  bool builds = false;
  ForEachPart(*expr, [&](const Expr& part) { builds |= part.IsBuild(); });
  return builds ? checker.Call("NoValue", {}) : expr;
}

}  // namespace

bool IsPatternForm(const Record* head) {
  return IsDef(head, "oneOf") || IsDef(head, "where") || IsA(head, "Fragment");
}

Binding PatternReader::ReadForm(const Argument& argument,
                                const Subject& subject, const Site& site) {
  const auto* dag = llvm::cast<DagInit>(argument.init);
  const Record* head = OperatorOf(dag);
  const std::vector<Argument> arguments = ArgumentsOf(dag);
  const size_t wanted = ArgumentsOf(DagField(head, "params")).size();
  if (IsA(head, "Fragment") && arguments.size() != wanted) {
    return Refuse(
        argument, subject, site,
        Cat(checker_.program().sources.Spell(head), " takes ",
            Count(wanted, "argument"), ", but has ", arguments.size()));
  }
  if (!IsA(head, "Fragment") && arguments.empty())
    return Refuse(argument, subject, site,
                  Cat(head->getName(), " needs a pattern"));

  Binding binding;
  if (IsDef(head, "where")) {
    binding = Read(arguments[0], subject, site);
    guards_.AddWhere(site, llvm::ArrayRef(arguments).drop_front());
  } else {
    binding = IsDef(head, "oneOf") ? ReadOneOf(dag, subject, site)
                                   : ReadFragment(dag, subject, site);
  }

  const Expr* named = subject.value;
  const OpSpec* ops = GroupOf(checker_.program(), OpsAt(binding));
  if (named->type == Type::kOp) {
    named = ops != nullptr ? checker_.OpOrResult(checker_.Reference(
                                 named->variable, nullptr, ops))
                           : nullptr;
  } else if (named->type == Type::kValue && ops != nullptr &&
             ops->HasOneResult()) {
    named = checker_.Reference(named->variable, nullptr, ops);
  }
  const std::string name = NameGiven(argument);
  guards_.Bind(site, name, checker_.Alias(named, "$" + name));
  return binding;
}

Binding PatternReader::ReadOneOf(const DagInit* dag, const Subject& subject,
                                 const Site& site) {
  CountChoices(1);
  const Record* fragment = site.renaming->fragment;
  const std::string name = fragment != nullptr
                               ? checker_.program().sources.Spell(fragment)
                               : "oneOf";
  Binding binding = {subject.value->variable};
  binding.one_of = std::make_unique<OneOf>(OneOf{
      checker_.NewVariable(
          llvm::convertToSnakeFromCamelCase(StringRef(name).split('<').first),
          Type::kInt),
      name});
  OneOf& one_of = *binding.one_of;
  Fork& fork = names_.AddFork(*site.frame, {one_of.choice, name, site.root});
  for (const Argument& alternative : ArgumentsOf(dag)) {
    Site inside = site;
    inside.frame = &names_.AddAlternative(*site.frame, fork);
    one_of.alternatives.push_back(Read(alternative, subject, inside));
    // The guards of a where are quoted when they fail.
    const auto* inner = llvm::dyn_cast<DagInit>(alternative.init);
    const bool is_where =
        IsDef(OperatorOf(inner), "where") && !inner->arg_empty();
    one_of.texts.push_back(
        checker_.Spell(is_where ? ArgumentsOf(inner)[0] : alternative, {}));
  }
  return binding;
}

Binding PatternReader::ReadFragment(const DagInit* use, const Subject& subject,
                                    const Site& site) {
  const Record* fragment = OperatorOf(use);
  const std::vector<Argument> parameters =
      ArgumentsOf(DagField(fragment, "params"));
  const std::vector<Argument> arguments = ArgumentsOf(use);
  const DagInit* pattern = DagField(fragment, "pattern");
  std::set<std::string> distinct = {""};
  const bool is_faulty =
      pattern == nullptr || llvm::any_of(parameters, [&](const Argument& each) {
        return !distinct.insert(each.name).second;
      });
  if (is_faulty) {
    return Refuse({use}, subject, site,
                  Cat(checker_.program().sources.Spell(fragment),
                      " needs a pattern, and a name of its own for each "
                      "parameter, as in (ins $x, $y)"));
  }

  Renaming& renaming = renamings_.emplace_back(
      Renaming{fragment, {}, Cat(" ", renamings_.size())});
  for (const auto [parameter, argument] : llvm::zip(parameters, arguments)) {
    if (IsPattern(argument)) {
      waiting_.emplace(renaming(parameter.name), Waiting{argument, site});
    } else if (!llvm::isa<DagInit>(argument.init) && !argument.name.empty()) {
      renaming.parameters[parameter.name] = (*site.renaming)(argument.name);
    }
  }
  Site inside = site;
  inside.renaming = &renaming;
  Binding binding = Read({pattern}, subject, inside);
  for (const auto [parameter, argument] : llvm::zip(parameters, arguments))
    PassArgument(parameter, argument, inside, site, binding);
  return binding;
}

// Runs once the fragment's own pattern is read.
void PatternReader::PassArgument(const Argument& parameter,
                                 const Argument& argument, const Site& inside,
                                 const Site& outside, Binding& binding) {
  const std::string name = (*inside.renaming)(parameter.name);
  Frame& frame = *outside.frame;
  const auto resolve = [this, &frame, name] {
    return names_.Resolve(frame, name);
  };
  const Record* declared = AsRecord(parameter.init);
  const bool is_named =
      !llvm::isa<DagInit>(argument.init) && !argument.name.empty();
  if (IsPattern(argument)) {
    if (waiting_.erase(name) != 0) Continue(name, argument, outside, binding);
  } else if (argument.IsBare()) {
    // It is only another name for the parameter.
  } else if (is_named || PatternNames::MayBind(frame, name)) {
    guards_.Constrain(outside, argument.init, resolve);
  } else {
    guards_.BindToExpression(outside, name, argument, TypeOfRecord(declared));
  }
  if (IsA(declared, "Constraint") || IsA(declared, "Callable"))
    guards_.Constrain(inside, parameter.init, resolve);
}

void PatternReader::Continue(const std::string& name, const Argument& pattern,
                             const Site& site, Binding& binding) {
  // The deepest place at which the name is bound, and what it is there.
  Site deepest = site;
  const Expr* sample = nullptr;
  for (const Definition& definition : names_.definitions()) {
    if (definition.name != name) continue;
    const bool is_computed = definition.kind == Definition::kComputed;
    deepest.level =
        std::max(deepest.level, is_computed ? rule_.depth : definition.level);
    if (!is_computed) sample = definition.compute();
  }
  const Type type = sample != nullptr ? sample->type : Type::kValue;
  const Subject subject = {
      checker_.Reference(checker_.NewVariable(WrittenName(name), type),
                         sample != nullptr ? sample->attr_kind : nullptr),
      Cat("'$", WrittenName(name), "'")};
  if (type != Type::kValue && type != Type::kValues && type != Type::kAttr) {
    Refuse(pattern, subject, site,
           Cat(subject.role, " is ", Describe(type),
               ", so it cannot be given a pattern"));
    return;
  }
  Continuation& next =
      *binding.continuations.emplace_back(std::make_unique<Continuation>(
          Continuation{nullptr, Read(pattern, subject, deepest)}));
  guards_.Later(site, [=, this, &next] {
    const Expr* value =
        checker_.Convert(names_.Resolve(*site.frame, name), type, subject.role);
    if (value != nullptr) next.subject = WithoutBuilds(value, checker_);
  });
}

}  // namespace graft::tblgen
