#include "graft/tblgen/emit/rule_set.h"

#include "graft/tblgen/emit/expr_printer.h"
#include "graft/tblgen/emit/matchers.h"
#include "graft/tblgen/emit/rule_model.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"

namespace graft::tblgen {
namespace {

std::string FlagsOf(const Rule& rule) {
  std::vector<std::string> flags;
  if (rule.keeps_quantization) flags.emplace_back("Rule::kKeepsQuantization");
  if (rule.sees_users) flags.emplace_back("Rule::kSeesUsers");
  if (rule.renames) flags.emplace_back("Rule::kRenames");
  if (rule.has_cpp) flags.emplace_back("Rule::kHasCpp");
  if (rule.finds_values || rule.roots.size() > 1)
    flags.emplace_back("Rule::kIsIntricate");
  return flags.empty() ? "0" : llvm::join(flags, " | ");
}

// Adds a row for each op of the rule's patterns, and gives how many.
size_t ListPatternOps(const Rule& rule, const SetOps& ops,
                      std::vector<std::string>& rows) {
  // By op, and by 0 for the first root or else 1.
  llvm::MapVector<std::pair<const OpSpec*, int>, int> depths;
  for (const OpSpec* op : OpsAt(rule.roots[0].binding)) depths[{op, 0}] = 0;
  ForEachOp(rule, [&](const PatternOp& op) {
    if (op.variable == rule.roots[0].binding.variable) return;
    for (const OpSpec* member : MembersOf(*op.spec)) {
      int& depth = depths[{member, 1}];
      depth = std::max({depth, op.depth - 1, 1});
    }
  });
  for (const auto& [op, depth] : depths)
    rows.push_back(Cat("{", ops.names.at(op.first), ", ", depth, "}"));
  return depths.size();
}

void EmitLookups(const Program& program, const SetOps& ops,
                 FunctionPool& functions) {
  for (const Lookup& lookup : program.lookups) {
    std::vector<std::pair<const OpSpec*, std::string>> answers;
    for (const auto& [op, index] : lookup.indices)
      answers.emplace_back(op, Cat(index));
    Code& out = functions.code();
    out.Open("int ", functions.names().Take(lookup.name),
             "(Rewriter& rw, Op op)");
    out.Append(ops.SwitchOnOp(answers));
    out.Close();
    out.Line();
  }
}

std::vector<std::string> EmitRules(const Program& program, RuleEmitter& rules,
                                   ModelEncoder& model, Code& out) {
  std::vector<std::string> pattern_ops;
  std::vector<std::string> rows;
  std::map<std::string, size_t> callables;
  for (const auto [i, rule] : llvm::enumerate(program.rules)) {
    const std::string& rewrite = rules.RewriteOf(rule).name;
    const auto [callable, is_new] = callables.emplace(rewrite, i);
    if (is_new)
      out.Line("constexpr CallableOf kRewrite", i, "(", rewrite, ");");
    const size_t name = model.AddString(rule.name);
    const size_t summary = model.AddString(rule.summary);
    const size_t place =
        model.AddString(Cat(llvm::sys::path::filename(rule.position.file), ":",
                            rule.position.line));
    const size_t first_op = pattern_ops.size();
    const size_t num_ops = ListPatternOps(rule, rules.ops(), pattern_ops);
    rows.push_back(Cat("{", name, ", ", summary, ", ", place, ", ",
                       model.Encode(rule), ", ", rule.benefit, ", ", first_op,
                       ", ", num_ops, ", ", rule.roots.size(), ", ", rule.depth,
                       ", ", rule.reach, ", Fidelity::k", rule.fidelity, ", ",
                       FlagsOf(rule), ", &kRewrite", callable->second, "}"));
  }
  return {".rules = " + out.Table("Rule", "kSetRules", rows),
          ".pattern_ops = " +
              out.PackedTable("PatternOp", "kPatternOps", pattern_ops)};
}

std::string EmitRemovesWhere(const Program& program, FunctionPool& functions) {
  if (program.removes_where == nullptr) return "nullptr";
  ExprPrinter printer(functions, {{&program.any_op, "op"}});
  Code body;
  body.Line("return ", printer.Is(*program.removes_where, true), ";");
  return functions.Define("bool", "RemovesWhere", "Builder& rw, Op op", body);
}

std::vector<std::string> SettingsOf(const Program& program,
                                    const std::string& default_name,
                                    FunctionPool& functions) {
  const Record* set = program.rule_set;
  const auto flag = [&](StringRef field, bool otherwise) {
    return (set != nullptr ? BitField(set, field) : otherwise) ? "true"
                                                               : "false";
  };
  const bool protects_by_default = !IsSet(set, "protectQuantized");
  return {
      ".name = " +
          Quote(set != nullptr ? StringField(set, "setName") : default_name),
      ".summary = " + Quote(OneLine(StringField(set, "summary"))),
      ".removes = " + Quote(llvm::join(StringsField(set, "removes"), " ")),
      ".removes_where = " + EmitRemovesWhere(program, functions),
      ".failure = " + Quote(OneLine(StringField(set, "failure"))),
      Cat(".fold_constants = ", flag("foldConstants", true)),
      Cat(".infer_shapes = ", flag("inferShapes", false)),
      Cat(".merge_common_subexpressions = ",
          flag("mergeCommonSubexpressions", false)),
      Cat(".users_first = ", flag("usersFirst", false)),
      Cat(".protect_quantized = ",
          protects_by_default ? "true" : flag("protectQuantized", true)),
      Cat(".notes_protection = ",
          protects_by_default && !BitField(set, "quiet") ? "true" : "false"),
      Cat(".quiet = ", flag("quiet", false))};
}

}  // namespace

std::string NamespaceOfLibrary(const Record* library,
                               const std::string& own_namespace) {
  return library != nullptr
             ? StringRef(StringField(library, "cppNamespace")).ltrim(':').str()
             : own_namespace;
}

EmittedRuleSet EmitRuleSet(const Program& program,
                           const std::vector<MatchTree>& trees,
                           const std::string& default_name,
                           const std::string& own_namespace,
                           FunctionPool& functions, Code& file) {
  const SetOps ops(program.rules, functions.names());
  Code& early = functions.code();
  if (!ops.ops.empty()) {
    early.Open("enum : int");
    for (const OpSpec* op : ops.ops) early.Line(ops.names.at(op), ",");
    early.Close(";");
    early.Line();
  }

  EmitLookups(program, ops, functions);

  SharedFunctions shared;
  RuleEmitter rules(ops, functions, shared);
  MatcherEmitter matchers(rules);
  std::vector<std::string> roots;
  roots.reserve(trees.size());
  for (const MatchTree& tree : trees) {
    roots.push_back(Cat("{", ops.names.at(tree.root), ", ",
                        IsAnyConstant(*tree.root) ? "true" : "false", ", ",
                        matchers.Emit(tree), "}"));
  }

  // A file's own ops and targets are loaded with its rules.
  std::vector<std::string> libraries;
  const auto is_own = [](const Record* record) {
    return RecordField(record, "library") == nullptr;
  };
  const llvm::RecordKeeper& records = program.sources.records();
  if (llvm::any_of(DefinitionsOf(records, "Op"), is_own) ||
      llvm::any_of(DefinitionsOf(records, "Target"), is_own))
    libraries.push_back(own_namespace);
  std::vector<std::string> set_ops;
  for (const OpSpec* op : ops.ops) {
    const std::string library = NamespaceOfLibrary(op->library, own_namespace);
    if (!llvm::is_contained(libraries, library)) libraries.push_back(library);
    set_ops.push_back(Cat("{",
                          llvm::find(libraries, library) - libraries.begin(),
                          ", ", op->index, "}"));
  }
  std::vector<std::string> addresses;
  addresses.reserve(libraries.size());
  for (const std::string& library : libraries)
    addresses.push_back(Cat("&::", library, "::kOps"));

  Code out;
  out.Comment("The model of each rule, for --explain and graft-check.");
  ModelEncoder model(rules);
  std::vector<std::string> fields =
      SettingsOf(program, default_name, functions);
  fields.push_back(".libraries = " +
                   out.Table("const OpLibrary*", "kLibraries", addresses));
  fields.push_back(".ops = " +
                   out.PackedTable("RuleSet::SetOp", "kSetOps", set_ops));
  fields.push_back(".constant_op = " + (ops.constant != nullptr
                                            ? ops.names.at(ops.constant)
                                            : "RuleSet::kNoOp"));
  fields.push_back(".roots = " + out.Table("RuleSet::Root", "kRoots", roots));
  llvm::append_range(fields, EmitRules(program, rules, model, out));
  llvm::append_range(fields, model.Emit(out));
  shared.Emit(out, functions.names(), file);
  return {Cat("{\n    ", llvm::join(fields, ",\n    "), "}"), libraries};
}

}  // namespace graft::tblgen
