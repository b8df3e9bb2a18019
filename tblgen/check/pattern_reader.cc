// Ops, their arguments, and leaves.
#include "graft/tblgen/check/pattern_reader.h"

#include "graft/tblgen/records/text.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

constexpr int kMaxPatternDepth = 64;
// With its fragments expanded.
constexpr int kMaxPatternParts = 20000;
constexpr int kMaxNesting = 500;

bool IsSingleOperand(llvm::ArrayRef<GivenArgument> given, size_t place) {
  return place < given.size() &&
         given[place].parameter->kind == OpPart::kOperand &&
         given[place].parameter->arity == Arity::kOne;
}

}  // namespace

std::string NameGiven(const Argument& argument) {
  const auto* dag = llvm::dyn_cast<DagInit>(argument.init);
  return dag != nullptr ? NameOf(dag, argument.name) : argument.name;
}

void PatternReader::CountChoices(int count) {
  rule_.num_choices += count;
  if (rule_.num_choices > kMaxChoices) {
    checker_.reporter().Error(Cat("a pattern can hold at most ", kMaxChoices,
                                  " eithers, oneOfs and other choices"));
  }
}

Rule::Root PatternReader::ReadRoot(const Init* source, const Site& site) {
  const std::string name = NameGiven({source});
  const Variable* op =
      checker_.NewVariable(name.empty() ? "root" : name + "_op", Type::kOp);
  Rule::Root root = {
      Read({source}, {checker_.Reference(op), "the root"}, site)};
  root.spec = GroupOf(checker_.program(), OpsAt(root.binding));
  return root;
}

Binding PatternReader::Refuse(const Argument& argument, const Subject& subject,
                              const Site& site, const std::string& message) {
  checker_.Error(message);
  guards_.BindAsFaulty(site, argument);
  return {subject.value->variable};
}

Binding PatternReader::Read(const Argument& argument, const Subject& subject,
                            const Site& site) {
  const llvm::SaveAndRestore nesting(nesting_, nesting_ + 1);
  const llvm::SaveAndRestore fragment(checker_.context().fragment,
                                      site.renaming->fragment);
  if (nesting_ > kMaxNesting || ++num_parts_ > kMaxPatternParts) {
    // Unwinds at once, with one message.
    num_parts_ = kMaxPatternParts;
    checker_.reporter().Error(Cat("its pattern is nested more than ",
                                  kMaxNesting, " deep or has more than ",
                                  kMaxPatternParts,
                                  " parts; does a Fragment use itself?"));
    return {subject.value->variable};
  }
  if (!llvm::isa<DagInit>(argument.init))
    return ReadLeaf(argument, subject, site);
  return IsPatternForm(OperatorOf(argument.init))
             ? ReadForm(argument, subject, site)
             : ReadStructure(argument, subject, site);
}

Binding PatternReader::ReadLeaf(const Argument& leaf, const Subject& subject,
                                const Site& site) {
  const Expr* value = subject.value;
  const Record* constraint = AsRecord(leaf.init);
  const std::string text = checker_.Spell({leaf.init}, {});
  if (value->type == Type::kAttr && IsA(constraint, "TypeConstraint")) {
    return Refuse(
        leaf, subject, site,
        Cat(subject.role, " is an attribute, but ", text, " matches a value"));
  }
  if ((value->type == Type::kValue || value->type == Type::kValues) &&
      (IsA(constraint, "AttrConstraint") ||
       (constraint == nullptr && !leaf.IsBare()))) {
    return Refuse(leaf, subject, site,
                  Cat(subject.role, " is an operand, but ", text,
                      " matches an attribute; for a constant, write "
                      "(Arith_ConstantOp ...)"));
  }

  Binding binding = {value->variable};
  const auto waiting = waiting_.find((*site.renaming)(leaf.name));
  if (waiting != waiting_.end() && waiting->second.site.frame == site.frame) {
    Waiting given = waiting->second;
    waiting_.erase(waiting);
    given.site.level = site.level;
    binding = Read(given.pattern, subject, given.site);
  } else if (value->type == Type::kOp) {
    return Refuse(
        leaf, subject, site,
        Cat("the root must be an op, but is ", checker_.Spell(leaf, {})));
  }
  if (value->type == Type::kOp) {
    const OpSpec* ops = GroupOf(checker_.program(), OpsAt(binding));
    value = ops != nullptr ? checker_.OpOrResult(checker_.Reference(
                                 value->variable, nullptr, ops))
                           : nullptr;
  }
  if (!leaf.name.empty() && value != nullptr && value->text != "$" + leaf.name)
    value = checker_.Alias(value, "$" + leaf.name);
  if (!leaf.IsBare()) guards_.Constrain(site, leaf.init, [=] { return value; });
  guards_.Bind(site, leaf.name, value);
  return binding;
}

Binding PatternReader::ReadStructure(const Argument& argument,
                                     const Subject& subject, const Site& site) {
  const auto* dag = llvm::cast<DagInit>(argument.init);
  const Record* head = OperatorOf(dag);
  const Expr* value = subject.value;
  const auto refuse = [&](const std::string& message) {
    return Refuse(argument, subject, site, subject.role + message);
  };
  Binding binding = {value->variable};
  if (value->type == Type::kAttr) {
    return refuse(Cat(" is an attribute, but ", checker_.Spell({dag}, {}),
                      " matches a value"));
  }
  if (value->type == Type::kRegion) {
    if (!IsDef(head, "region") || dag->getNumArgs() != 1) {
      return refuse(
          " is a region: match it with a name, or with (region (SomeOp ...))");
    }
    guards_.Bind(site, NameGiven(argument), value);
    binding.op = ReadOp(ArgumentsOf(dag)[0], value, site);
  } else if (value->type == Type::kValues && IsA(head, "OpOrGroup")) {
    binding.op = ReadOp(argument, value, site);
    if (binding.op == nullptr) return binding;
    const Expr* results =
        checker_.Call("Results", {checker_.Reference(binding.op->variable)});
    guards_.Require(
        site,
        checker_.Call("Eq", {checker_.Alias(value, "the operands"),
                             checker_.Alias(results, "the results")}),
        Cat(subject.role, " is all the results of ", TitleOf(*binding.op->spec),
            ", in order"));
  } else if (value->type == Type::kValues) {
    if (!IsDef(head, "variadic"))
      return refuse(" is variadic, so match its operands with (variadic ...)");
    guards_.Bind(site, NameGiven(argument), value);
    binding.elements.emplace();
    for (const Argument& element : ArgumentsOf(dag)) {
      const Variable* variable =
          checker_.NewVariable(NameGiven(element), Type::kValue);
      binding.elements->push_back(
          Read(element, {checker_.Reference(variable), subject.role}, site));
    }
  } else if (value->type == Type::kValue && IsDef(head, "variadic")) {
    return refuse(" is one operand, so (variadic ...) cannot match it");
  } else if (value->type == Type::kValue && IsA(head, "NativeCodeCall")) {
    guards_.Bind(site, NameGiven(argument), value);
    ReadNative(dag, value, site);
  } else {
    binding.op = ReadOp(argument, value, site);
  }
  return binding;
}

const OpSpec* PatternReader::ReadKind(const Record* record,
                                      const WrittenArguments& written,
                                      const Site& site) {
  Program& program = checker_.program();
  const std::string name = program.sources.Spell(record);
  std::vector<const OpSpec*> ops = OpsOf(record, checker_);
  if (IsA(record, "OpsWith") && !ops.empty()) {
    ops = OpsThatTake(std::move(ops), written);
    if (ops.empty())
      checker_.Error(Cat("no op of ", name, " takes these arguments"));
  }
  // Below a root, one spelling of a constant stands for all.
  const OpSpec* constant =
      program.FindOp(record->getRecords().getDef("Arith_ConstantOp"));
  for (const OpSpec*& op : ops) {
    if (site.level > 0 && constant != nullptr && op->Has("ConstantLike") &&
        op->arguments.size() == 1)
      op = constant;
  }
  return GroupOf(program, std::move(ops), name);
}

PatternReader::Unfolded PatternReader::UnfoldChoices(const DagInit* op) {
  Unfolded unfolded;
  for (const Argument& each : ArgumentsOf(op)) {
    const bool is_either = IsDef(OperatorOf(each.init), "either");
    if (!is_either && !IsDef(OperatorOf(each.init), "anyOperand")) {
      unfolded.arguments.push_back(each);
      continue;
    }
    const std::vector<Argument> inner =
        ArgumentsOf(llvm::cast<DagInit>(each.init));
    CountChoices(1);
    if (!is_either) {
      if (inner.size() != 1)
        checker_.Error(
            Cat("anyOperand takes 1 pattern, but has ", inner.size()));
      llvm::append_range(unfolded.any_operands, inner);
      continue;
    }
    if (inner.size() != 2)
      checker_.Error(Cat("either takes 2 operands, but has ", inner.size()));
    else
      unfolded.either_starts.insert(unfolded.arguments.size());
    ++rule_.num_eithers;
    llvm::append_range(unfolded.arguments, inner);
  }
  return unfolded;
}

std::unique_ptr<PatternOp> PatternReader::ReadOp(const Argument& argument,
                                                 const Expr* subject,
                                                 Site site) {
  const auto fail = [&](const std::string& message) {
    if (!message.empty()) checker_.Error(message);
    guards_.BindAsFaulty(site, argument);
    return nullptr;
  };
  const Record* record = OperatorOf(argument.init);
  if (!IsA(record, "OpOrGroup")) {
    return fail(
        Cat(checker_.Spell(argument, {}),
            " cannot stand there in a source pattern: it is not an op"));
  }
  if (site.level >= kMaxPatternDepth)
    return fail(
        Cat("its pattern is more than ", kMaxPatternDepth, " ops deep"));

  const auto [flat, either_starts, any_operands] =
      UnfoldChoices(llvm::cast<DagInit>(argument.init));
  WrittenArguments written = SplitArguments(flat, checker_);
  written.has_with |= !any_operands.empty();
  const OpSpec* spec = ReadKind(record, written, site);
  if (spec == nullptr) return fail("");
  const bool is_operand = subject->type == Type::kValue;
  for (const OpSpec* member : MembersOf(*spec)) {
    if (is_operand && member->results.empty())
      checker_.Error(Cat(TitleOf(*member), " has no result to be an operand"));
  }

  const std::string name = NameGiven(argument);
  auto op = std::make_unique<PatternOp>(PatternOp{
      spec,
      subject->type == Type::kOp
          ? subject->variable
          : checker_.NewVariable(
                name.empty() || !spec->HasOneResult() ? name : name + "_op",
                Type::kOp),
      site.level + 1});
  rule_.depth = std::max(rule_.depth, op->depth);
  guards_.BindOp(site, name, checker_.Reference(op->variable, nullptr, spec),
                 is_operand ? subject : nullptr);

  // An op's regions may be left out.
  const bool may_be_partial =
      !IsA(record, "Op") || written.by_place.size() == spec->arguments.size();
  ++site.level;
  if (auto given = AssignArguments(*spec, written, may_be_partial, checker_)) {
    ReadArguments(std::move(*given), either_starts, *op, site);
  } else {
    for (const Argument& each : flat) guards_.BindAsFaulty(site, each);
  }
  for (const Argument& each : any_operands) {
    const Variable* operand =
        checker_.NewVariable(NameGiven(each), Type::kValue);
    op->any_operands.push_back(
        Read(each, {checker_.Reference(operand), "anyOperand"}, site));
  }
  return op;
}

void PatternReader::ReadArguments(std::vector<GivenArgument> given,
                                  const std::set<size_t>& either_starts,
                                  PatternOp& op, const Site& site) {
  const OpSpec& spec = *op.spec;
  for (const size_t start : either_starts) {
    if (IsSingleOperand(given, start) && IsSingleOperand(given, start + 1))
      continue;
    checker_.Error(Cat("either in ", TitleOf(spec),
                       " must stand for two single operands"));
  }
  // One op has a binding for each argument, so that its model needs no places.
  const Argument blank = {llvm::UnsetInit::get(spec.record->getRecords())};
  for (size_t i = 0; const OpPart* part = PartAt(spec, i); ++i) {
    const bool is_given = llvm::any_of(given, [&](const GivenArgument& each) {
      return each.parameter->kind == part->kind &&
             each.parameter->index == part->index;
    });
    if (!is_given) given.push_back({ParameterAt(spec, i, checker_), blank});
  }
  for (const auto [place, each] : llvm::enumerate(given)) {
    op.arguments.push_back(ReadAt(each.argument, *each.parameter, site));
    op.arguments.back().starts_either = either_starts.contains(place);
  }
  llvm::stable_sort(op.arguments, [&](const Binding& a, const Binding& b) {
    const auto key = [&](const Parameter& parameter) {
      return std::pair(parameter.kind,
                       spec.members.empty() ? parameter.index : 0);
    };
    return key(*a.parameter) < key(*b.parameter);
  });
}

Binding PatternReader::ReadAt(const Argument& argument,
                              const Parameter& parameter, const Site& site) {
  std::string name = NameGiven(argument);
  const Record* kind = nullptr;
  if (parameter.kind == OpPart::kAttr) {
    if (name.empty()) name = parameter.name;
    kind = AsRecord(argument.init);
    if (!IsA(kind, "Attr")) kind = parameter.constraint;
  }
  const Variable* variable = checker_.NewVariable(name, parameter.type);
  guards_.Declare(variable, &parameter);
  Binding binding =
      Read(argument,
           {checker_.Reference(variable, kind), Cat("'", parameter.name, "'")},
           site);
  binding.parameter = &parameter;
  return binding;
}

void PatternReader::ReadNative(const DagInit* call, const Expr* value,
                               const Site& site) {
  const Record* record = OperatorOf(call);
  const std::vector<Argument> leaves = ArgumentsOf(call);
  std::vector<Type> outputs;
  outputs.reserve(leaves.size());
  for (const Argument& leaf : leaves) {
    if (llvm::isa<DagInit>(leaf.init))
      checker_.Error(
          "a NativeCodeCall in a source pattern takes only names and "
          "constraints");
    outputs.push_back(IsA(AsRecord(leaf.init), "AttrConstraint")
                          ? Type::kAttr
                          : Type::kValue);
  }
  guards_.Require(site, checker_.Match(record, value, outputs, -1),
                  checker_.Spell({call}, {}));
  for (const auto [i, leaf] : llvm::enumerate(leaves)) {
    const Expr* output = checker_.Alias(
        checker_.Match(record, value, outputs, static_cast<int>(i)),
        "$" + leaf.name);
    if (llvm::isa<DagInit>(leaf.init) || output == nullptr) {
      guards_.BindAsFaulty(site, leaf);
      continue;
    }
    if (!leaf.IsBare())
      guards_.Constrain(site, leaf.init, [=] { return output; });
    guards_.Bind(site, leaf.name, output);
  }
}

}  // namespace graft::tblgen
