// Writes rules as the tables from which engine/model reads them back.

#ifndef GRAFT_TBLGEN_EMIT_RULE_MODEL_H_
#define GRAFT_TBLGEN_EMIT_RULE_MODEL_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/emit/set_ops.h"

namespace graft::tblgen {

class ModelEncoder {
 public:
  ModelEncoder(const SetOps& ops, FunctionPool& functions)
      : ops_(ops), functions_(functions) {}

  // Gives the index of the rule's first node.
  size_t Encode(const Rule& rule);
  // Gives its offset in the set's strings.
  size_t AddString(const std::string& text);
  // Writes the tables, and gives the fields of graft::RuleSet that name them.
  std::vector<std::string> Emit(Code& out);

 private:
  void AddNode(StringRef kind, Type type, size_t num_children,
               const std::string& payload);
  void EncodeOp(const PatternOp& op);
  void EncodeBinding(const Binding& binding);
  void EncodeGuard(const Guard& guard);
  void EncodeExpr(const Expr& aliased);
  size_t AddFunction(const Function& function);

  const SetOps& ops_;
  FunctionPool& functions_;
  std::vector<std::string> nodes_;
  std::map<const Variable*, size_t> slots_;
  std::vector<const Function*> called_;
  std::map<const Function*, size_t> function_indices_;
  std::vector<std::string> strings_;
  std::map<std::string, size_t> offsets_;
  size_t strings_size_ = 0;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_RULE_MODEL_H_
