#include "graft/tblgen/emit/targets.h"

#include "graft/tblgen/emit/op_defs.h"

namespace graft::tblgen {
namespace {

class TargetEmitter {
 public:
  TargetEmitter(FunctionPool& functions, Code& out)
      : functions_(functions), out_(out) {}

  std::string Emit(const Target& target) {
    const Record* record = target.record;
    std::vector<std::string> ops;
    ops.reserve(target.ops.size());
    for (const auto& [name, limits] : target.ops) {
      const uint32_t signature =
          limits.empty() ? 0 : SignatureOf(*limits[0].subject.spec);
      ops.push_back(
          Cat("{", Quote(name), ", ", signature, "U, ", Limits(limits), "}"));
    }
    std::vector<std::string> dialects;
    llvm::transform(target.dialects, std::back_inserter(dialects), Quote);
    const std::vector<std::string> fields = {
        ".name = " + Quote(StringField(record, "targetName")),
        ".summary = " + Quote(OneLine(StringField(record, "summary"))),
        Flag("always", BitField(record, "always")),
        Flag("defines_ops", BitField(record, "definesOps")),
        Flag("takes_setting", BitField(record, "takesSetting")),
        Flag("is_accelerator", BitField(record, "isAccelerator")),
        Flag("lists_all_ops", target.lists_all_ops),
        Flag("is_users", RecordField(record, "library") == nullptr),
        ".dialects = " + Table("const char*", "kDialects", dialects),
        ".ops = " + Table("Target::OpLimits", "kOpLimits", ops),
        ".limits_of_any_op = " + Limits(target.limits_of_any_op)};
    return Cat("{", llvm::join(fields, ",\n "), "}");
  }

 private:
  static std::string Flag(StringRef name, bool value) {
    return Cat(".", name, value ? " = true" : " = false");
  }

  std::string Limits(const std::vector<Limit>& limits) {
    std::vector<std::string> rows;
    rows.reserve(limits.size());
    for (const Limit& limit : limits) {
      const std::string kind = Identifier(StringField(limit.record, "kind"));
      rows.push_back(
          Cat("{Limit::k", kind, ", ",
              DefineOpTest(limit.subject, *limit.condition, kind, functions_),
              ", ", Quote(OneLine(StringField(limit.record, "reason"))), ", ",
              Quote(limit.source), "}"));
    }
    return Table("Limit", "kLimits", rows);
  }

  // Ops that share their limits share one table.
  std::string Table(StringRef type, StringRef name,
                    const std::vector<std::string>& rows) {
    std::string& table = tables_[rows];
    if (table.empty())
      table = out_.Table(type, functions_.names().Take(name), rows);
    return table;
  }

  FunctionPool& functions_;
  Code& out_;
  std::map<std::vector<std::string>, std::string> tables_;
};

}  // namespace

std::string EmitTargets(const std::vector<Target>& targets,
                        FunctionPool& functions, Code& out) {
  TargetEmitter emitter(functions, out);
  std::vector<std::string> rows;
  rows.reserve(targets.size());
  for (const Target& target : targets) rows.push_back(emitter.Emit(target));
  return out.Table("Target", "kTargets", rows);
}

}  // namespace graft::tblgen
