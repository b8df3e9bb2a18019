#include "graft/tblgen/backend.h"

#include "graft/tblgen/check/ops.h"
#include "graft/tblgen/check/rules.h"
#include "graft/tblgen/check/targets.h"
#include "graft/tblgen/emit/cpp_file.h"
#include "graft/tblgen/emit/docs.h"
#include "graft/tblgen/emit/rule_set.h"
#include "graft/tblgen/tree/shadowing.h"

namespace graft::tblgen {
namespace {

std::vector<OpBehavior> CheckOpsOf(const Record* library, Program& program) {
  std::vector<OpBehavior> behaviors;
  for (const OpSpec& op : program.ops) {
    if (op.library != library) continue;
    if (std::optional<OpBehavior> behavior = CheckBehavior(program, op))
      behaviors.push_back(std::move(*behavior));
  }
  return behaviors;
}

}  // namespace

bool RunBackend(Sources& sources, const Request& request,
                llvm::raw_ostream& out) {
  const Record* library = sources.records().getDef(request.library);
  CppFile file = {NamespaceOfLibrary(library, request.cpp_namespace),
                  request.input_name, request.output_name};
  for (const Record* each : DefinitionsOf(sources.records(), "OpLibrary")) {
    if (!IsNamespace(NamespaceOfLibrary(each, "")))
      sources.Error(each, "an OpLibrary needs the name of a C++ namespace");
  }

  Program program(sources);
  ReadOps(program);
  if (request.ops) {
    file.ops = CheckOpsOf(library, program);
    file.attrs = CheckAttrDefs(program, library);
    file.is_built_in = IsBuiltIn(library);
    file.targets = ReadTargets(library, program);
  }
  if (request.rewriters || request.rule_docs || request.tree)
    ReadRules(program);
  const std::vector<RootRows> roots = FlattenRules(program.rules);
  for (const RootRows& root : roots) WarnAboutShadowedRules(root, program);
  if (sources.num_errors() > 0) return false;

  std::vector<MatchTree> trees;
  trees.reserve(roots.size());
  for (const RootRows& root : roots) trees.push_back(BuildMatchTree(root));
  if (request.tree) {
    for (const MatchTree& tree : trees) DumpMatchTree(tree, out);
  }
  if (request.rule_docs) PrintRuleDocs(program, out);
  if (request.op_docs) PrintOpDocs(program, out);
  if (request.function_docs) PrintFunctionDocs(program, out);
  if (request.rewriters) file.trees = std::move(trees);
  if (request.ops || request.rewriters) PrintCppFile(file, program, out);
  return sources.num_errors() == 0;
}

}  // namespace graft::tblgen
