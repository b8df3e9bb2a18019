#include "graft/tblgen/check/op_groups.h"

#include <set>

#include "graft/tblgen/records/text.h"
#include "llvm/ADT/SetVector.h"

namespace graft::tblgen {
namespace {

using Ops = std::vector<const OpSpec*>;

std::vector<std::string> NamesOfParts(const OpSpec& op) {
  std::vector<std::string> names;
  while (const OpPart* part = PartAt(op, names.size()))
    names.push_back(part->variable.name);
  return names;
}

const OpPart* PartNamed(const OpSpec& op, const std::string& name) {
  const std::vector<std::string> names = NamesOfParts(op);
  return PartAt(op, llvm::find(names, name) - names.begin());
}

bool HasTrait(const OpSpec& op, const Record* trait) {
  if (!IsA(trait, "TraitList")) return llvm::is_contained(op.traits, trait);
  return llvm::all_of(RecordsField(trait, "traits"),
                      [&](const Record* each) { return HasTrait(op, each); });
}

bool CollectOps(const Record* record, ExprChecker& checker, int depth,
                llvm::SetVector<const OpSpec*>& ops) {
  const Program& program = checker.program();
  std::vector<const Record*> members = RecordsField(record, "members");
  if (IsA(record, "Op")) {
    const OpSpec* op = program.FindOp(record);
    if (op == nullptr)
      checker.Error(
          Cat("the definition of ", record->getName(), " has a mistake"));
    else
      ops.insert(op);
    return op != nullptr;
  }
  if (IsA(record, "OpsWith")) {
    const Record* dialect = RecordField(record, "dialect");
    for (const OpSpec& op : program.ops) {
      if (HasTrait(op, RecordField(record, "trait")) &&
          (IsDef(dialect, "AnyDialect") ||
           dialect == RecordField(op.record, "opDialect")))
        ops.insert(&op);
    }
  }
  for (const Init* row : ListField(record, "pairs")) {
    const auto* pair = llvm::dyn_cast<llvm::ListInit>(row);
    if (pair == nullptr || pair->size() != 2) {
      checker.Error(Cat("each row of ", program.sources.Spell(record),
                        " must hold 2 ops, but one is ", row->getAsString()));
      return false;
    }
    members.push_back(AsRecord(pair->getElement(0)));
  }
  if (depth > ExprChecker::kMaxDepth) {
    checker.Error(Cat(program.sources.Spell(record), " holds itself"));
    return false;
  }
  return llvm::all_of(members, [&](const Record* member) {
    return CollectOps(member, checker, depth + 1, ops);
  });
}

// How many of the arguments by place are operands of `op`, or -1 if it cannot
// take them.
int CountOperandsTaken(const OpSpec& op, const WrittenArguments& written) {
  int operands = 0;
  for (const auto [place, argument] : llvm::enumerate(written.by_place)) {
    const OpPart* part = PartAt(op, place);
    if (part == nullptr) return -1;
    const Record* head = OperatorOf(argument.init);
    const Record* leaf = AsRecord(argument.init);
    const bool wants_attr =
        IsA(leaf, "AttrConstraint") ||
        (head == nullptr && leaf == nullptr && !argument.IsBare());
    const bool wants_operand =
        IsA(head, "OpOrGroup") || IsA(leaf, "TypeConstraint");
    if (part->kind != OpPart::kOperand) {
      if (wants_operand) return -1;
    } else if (wants_attr ||
               (part->arity == Arity::kVariadic) != IsDef(head, "variadic")) {
      return -1;
    } else {
      ++operands;
    }
  }
  for (const auto& [name, argument] : written.by_name) {
    if (PartNamed(op, name) == nullptr) return -1;
  }
  const bool leaves_operands = !written.has_with && !written.by_place.empty() &&
                               operands < std::ssize(op.operands);
  return leaves_operands ? -1 : operands;
}

const Lookup* LookupOf(Program& program, const std::string& argument,
                       std::vector<std::pair<const OpSpec*, int>> indices) {
  const std::string stem =
      "IndexOf" + llvm::convertToCamelFromSnakeCase(argument, true);
  int namesakes = 0;
  for (const Lookup& lookup : program.lookups) {
    if (!StringRef(lookup.name).starts_with(stem)) continue;
    if (lookup.indices == indices) return &lookup;
    ++namesakes;
  }
  return &program.lookups.emplace_back(
      Lookup{namesakes == 0 ? stem : Cat(stem, "_", namesakes + 1),
             std::move(indices)});
}

// `parts` has one for each op of the group.
const Parameter* Unite(const OpSpec& group, llvm::ArrayRef<const OpPart*> parts,
                       ExprChecker& checker) {
  const Ops ops = MembersOf(group);
  const OpPart& first = *parts[0];
  Parameter parameter = {.kind = first.kind,
                         .name = first.variable.name,
                         .type = first.variable.type,
                         .arity = first.arity,
                         .constraint = first.constraint,
                         .index = first.index};
  std::vector<std::pair<const OpSpec*, int>> indices;
  std::vector<const Record*> constraints;
  for (const auto [op, part] : llvm::zip_equal(ops, parts)) {
    if (part->variable.type != parameter.type) {
      return checker.Error(Cat(
          "the ops of ", group.name, " differ: '", parameter.name, "' of ",
          TitleOf(*ops[0]), " is ", Describe(parameter.type), ", but '",
          part->variable.name, "' of ", TitleOf(*op), " is ",
          Describe(part->variable.type), "; give it by name, in (with ...)"));
    }
    parameter.arity = std::max(parameter.arity, part->arity);
    parameter.is_uniform &= part->constraint == first.constraint;
    parameter.is_plain &= op->HasFixedOperands();
    indices.emplace_back(op, part->index);
    constraints.push_back(part->constraint);
  }
  Program& program = checker.program();
  if (parameter.kind == OpPart::kAttr) {
    const Record* common = CommonAttrKind(constraints);
    parameter.constraint = common != nullptr
                               ? common
                               : program.sources.records().getDef("AnyAttr");
  }
  if (!llvm::all_equal(llvm::make_second_range(indices))) {
    if (parameter.kind == OpPart::kRegion) {
      return checker.Error(Cat("the ops of ", group.name, " have the region '",
                               parameter.name, "' in different places"));
    }
    parameter.lookup = LookupOf(program, parameter.name, std::move(indices));
  }
  return &program.parameters.emplace_back(std::move(parameter));
}

std::string WrongCount(const OpSpec& op, size_t count) {
  const std::vector<std::string> names = NamesOfParts(op);
  return Cat(TitleOf(op), " takes ", Count(names.size(), "argument"), " (",
             llvm::join(names, ", "), "), but has ", count);
}

std::string NoSuchName(const OpSpec& op, const std::string& name) {
  const std::vector<std::string> names = NamesOfParts(op);
  const StringRef nearest = Nearest(name, names);
  return Cat(TitleOf(op), " has no argument '", name, "'; ",
             nearest.empty() ? "it has " + llvm::join(names, ", ")
                             : Cat("did you mean '", nearest, "'?"));
}

}  // namespace

WrittenArguments SplitArguments(llvm::ArrayRef<Argument> arguments,
                                ExprChecker& checker) {
  WrittenArguments written;
  for (const Argument& argument : arguments) {
    if (written.has_with) checker.Error("(with ...) must be the last argument");
    if (!IsDef(OperatorOf(argument.init), "with")) {
      written.by_place.push_back(argument);
      continue;
    }
    written.has_with = true;
    const std::vector<Argument> words =
        ArgumentsOf(llvm::cast<DagInit>(argument.init));
    for (size_t i = 0; i < words.size(); i += 2) {
      const auto* name = llvm::dyn_cast<llvm::StringInit>(words[i].init);
      if (name == nullptr || i + 1 == words.size()) {
        checker.Error(
            "with takes pairs of a name in quotes and an argument, as in (with "
            "\"padding\", $padding)");
        break;
      }
      written.by_name.emplace_back(name->getValue().str(), words[i + 1]);
    }
  }
  return written;
}

Ops OpsOf(const Record* record, ExprChecker& checker) {
  llvm::SetVector<const OpSpec*> ops;
  if (!CollectOps(record, checker, 0, ops)) return {};
  if (ops.empty())
    checker.Error(Cat(checker.program().sources.Spell(record), " holds no op"));
  return {ops.begin(), ops.end()};
}

Ops OpsThatTake(Ops ops, const WrittenArguments& written) {
  // A bare name is taken for an operand, and an op for its result, if any op
  // allows that.
  const auto fit = [&](const OpSpec* op) {
    return std::pair(CountOperandsTaken(*op, written), op->HasOneResult());
  };
  std::pair best(0, false);
  for (const OpSpec* op : ops) best = std::max(best, fit(op));
  std::erase_if(ops, [&](const OpSpec* op) { return fit(op) != best; });
  return ops;
}

const OpSpec* GroupOf(Program& program, Ops ops, std::string name) {
  std::set<const OpSpec*> seen;
  std::erase_if(ops, [&](const OpSpec* op) { return !seen.insert(op).second; });
  if (ops.size() <= 1) return ops.empty() ? nullptr : ops[0];
  if (name.empty())
    name = Join(ops, " or ", [](const OpSpec* op) { return TitleOf(*op); });
  for (const OpSpec& group : program.groups) {
    if (group.members == ops && group.name == name) return &group;
  }
  OpSpec group = {.record = ops[0]->record,
                  .name = std::move(name),
                  .library = nullptr,
                  .traits = ops[0]->traits,
                  .results = ops[0]->results,
                  .members = ops};
  for (const OpSpec* op : ops) {
    std::erase_if(group.traits,
                  [&](const Record* trait) { return !HasTrait(*op, trait); });
    if (!std::ranges::equal(op->results, ops[0]->results, {}, &OpPart::arity,
                            &OpPart::arity)) {
      group.results = {{OpPart::kResult, 0, nullptr, Arity::kVariadic,
                        Variable{"results", Type::kValues}}};
    }
  }
  return &program.groups.emplace_back(std::move(group));
}

const OpPart* PartAt(const OpSpec& op, size_t place) {
  if (place < op.arguments.size()) return op.arguments[place];
  place -= op.arguments.size();
  return place < op.regions.size() ? &op.regions[place] : nullptr;
}

const Parameter* ParameterAt(const OpSpec& op, size_t place,
                             ExprChecker& checker) {
  std::vector<const OpPart*> parts;
  for (const OpSpec* member : MembersOf(op))
    parts.push_back(PartAt(*member, place));
  return Unite(op, parts, checker);
}

std::optional<std::vector<GivenArgument>> AssignArguments(
    const OpSpec& op, const WrittenArguments& written, bool may_be_partial,
    ExprChecker& checker) {
  const Ops members = MembersOf(op);
  const size_t count = written.by_place.size();
  for (const OpSpec* member : members) {
    const size_t all = member->arguments.size() + member->regions.size();
    if (count > all || (count < all && !may_be_partial && !written.has_with)) {
      checker.Error(WrongCount(*member, count));
      return std::nullopt;
    }
  }
  std::vector<GivenArgument> given;
  std::set<const OpPart*> taken;
  for (const auto [place, argument] : llvm::enumerate(written.by_place)) {
    given.push_back({ParameterAt(op, place, checker), argument});
    for (const OpSpec* member : members) taken.insert(PartAt(*member, place));
  }
  for (const auto& [name, argument] : written.by_name) {
    std::vector<const OpPart*> parts;
    for (const OpSpec* member : members) {
      const OpPart* part = parts.emplace_back(PartNamed(*member, name));
      if (part != nullptr && taken.insert(part).second) continue;
      checker.Error(part == nullptr ? NoSuchName(*member, name)
                                    : Cat("'", name, "' of ", TitleOf(*member),
                                          " is given twice"));
      return std::nullopt;
    }
    given.push_back({Unite(op, parts, checker), argument});
  }
  const bool is_faulty = llvm::any_of(given, [](const GivenArgument& each) {
    return each.parameter == nullptr;
  });
  return is_faulty ? std::nullopt : std::optional(std::move(given));
}

const Record* CommonAttrKind(llvm::ArrayRef<const Record*> kinds) {
  const bool are_alike = llvm::all_of(kinds, [&](const Record* kind) {
    return InitField(kind, "build") == InitField(kinds[0], "build") &&
           InitField(kind, "readsAs") == InitField(kinds[0], "readsAs");
  });
  return are_alike ? kinds[0] : nullptr;
}

}  // namespace graft::tblgen
