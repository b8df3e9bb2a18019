#include "graft/tblgen/check/targets.h"

#include "graft/tblgen/check/ops.h"
#include "graft/tblgen/records/text.h"
#include "llvm/Support/Path.h"

namespace graft::tblgen {
namespace {

void AddLimit(const Record* record, const OpSpec& op, Program& program,
              std::vector<Limit>& limits) {
  Reporter reporter(
      program.sources, record,
      Cat("a limit of ", op.name.empty() ? "any op" : op.record->getName()));
  ExprChecker checker(program, reporter);
  const OpBehavior subject = {&op, checker.NewVariable("_op", Type::kOp),
                              checker.NewVariable("_index", Type::kInt)};
  Scope scope = ScopeOf(subject, checker);
  scope.erase("_index");
  const Argument condition = {InitField(record, "condition")};
  const std::string text = checker.Spell(condition, {});
  const Expr* checked =
      checker.Check(condition, Type::kBool, "its condition", scope);
  if (reporter.failed()) return;
  const Position position = program.sources.PositionOf(record);
  limits.push_back({record, subject, checked,
                    Cat(llvm::sys::path::filename(position.file), ":",
                        position.line, ": ", OneLine(text))});
}

void ReadLimit(const Record* record, Program& program, Target& target) {
  static const OpSpec kAnyOp = {};
  const std::vector<const Record*> ops = RecordsField(record, "ops");
  if (ops.empty()) AddLimit(record, kAnyOp, program, target.limits_of_any_op);
  for (const Record* each : ops) {
    const OpSpec* op = program.FindOp(each);
    if (op == nullptr) continue;
    if (target.lists_all_ops && !target.ops.contains(op->name)) {
      program.sources.Error(record,
                            Cat("this limits ", each->getName(), ", which ",
                                target.record->getName(), " does not have"));
    }
    AddLimit(record, *op, program, target.ops[op->name]);
  }
}

Target ReadTarget(const Record* record, Program& program) {
  Target target = {record};
  for (const Record* each : RecordsField(record, "has")) {
    if (const OpSpec* op = program.FindOp(each)) target.ops[op->name];
  }
  for (const std::string& name : StringsField(record, "hasByName")) {
    target.ops[name];
  }
  target.lists_all_ops = !target.ops.empty();
  for (const Record* limit :
       DefinitionsOf(program.sources.records(), "Limit")) {
    if (RecordField(limit, "target") == record)
      ReadLimit(limit, program, target);
  }
  target.dialects = StringsField(record, "dialects");
  if (!target.dialects.empty()) return target;
  for (const auto& [name, limits] : target.ops) {
    const std::string dialect = name.substr(0, name.find('.'));
    if (!llvm::is_contained(target.dialects, dialect))
      target.dialects.push_back(dialect);
  }
  return target;
}

// Whether the limit's file is in the folder of the target's, or below it.
bool LiesBeside(const Record* limit, const Record* target, Program& program) {
  const Position home = program.sources.PositionOf(target);
  const Position position = program.sources.PositionOf(limit);
  return StringRef(position.file)
      .starts_with(llvm::sys::path::parent_path(home.file));
}

}  // namespace

std::vector<Target> ReadTargets(const Record* library, Program& program) {
  const llvm::RecordKeeper& records = program.sources.records();
  for (const Record* limit : DefinitionsOf(records, "Limit")) {
    const Record* target = RecordField(limit, "target");
    if (target == nullptr) {
      program.sources.Error(
          limit, "a limit needs a target; put it in `let target = ... in`");
    } else if (RecordField(target, "library") != library &&
               !LiesBeside(limit, target, program)) {
      program.sources.Error(limit,
                            Cat(target->getName(),
                                " is compiled already, and takes no "
                                "more limits; define a Target of your own"));
    }
  }
  std::vector<Target> targets;
  for (const Record* record : DefinitionsOf(records, "Target")) {
    if (RecordField(record, "library") == library)
      targets.push_back(ReadTarget(record, program));
  }
  return targets;
}

}  // namespace graft::tblgen
