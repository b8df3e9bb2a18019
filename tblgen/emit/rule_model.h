// Writes rules as the tables from which engine/interpreter reads them back.

#ifndef GRAFT_TBLGEN_EMIT_RULE_MODEL_H_
#define GRAFT_TBLGEN_EMIT_RULE_MODEL_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/rule_functions.h"

namespace graft::tblgen {

class ModelEncoder {
 public:
  explicit ModelEncoder(RuleEmitter& rules) : rules_(rules) {}

  // Gives the index of the rule's first node.
  size_t Encode(const Rule& rule);
  // Gives its offset in the set's strings.
  size_t AddString(const std::string& text);
  // Writes the tables, and gives the fields of graft::RuleSet that name them.
  std::vector<std::string> Emit(Code& out);

 private:
  // A node with all below it. Equal ones are the same object.
  struct Tree {
    std::string head;
    std::vector<Tree*> children = {};
    // Where in the table it was first written, or -1.
    int64_t index = -1;
  };
  using Trees = std::vector<Tree*>;

  Tree* Make(StringRef kind, Type type, const std::string& payload,
             const Trees& children = {});
  void Write(Tree& tree);
  Tree* EncodeOp(const PatternOp& op);
  Tree* EncodeBinding(const Binding& binding);
  Trees EncodePatterns(const Binding& binding);
  Tree* EncodeGuard(const Guard& guard);
  Tree* EncodeExpr(const Expr& aliased);
  Trees EncodeEach(llvm::ArrayRef<const Expr*> exprs);
  Tree* EncodeNumbers();
  std::string StringAt(const std::string& text) { return Cat(AddString(text)); }
  std::string AddFunction(const std::string& name, const std::string& cpp_name,
                          StringRef takes);

  RuleEmitter& rules_;
  const Rule* rule_ = nullptr;
  std::map<const Variable*, size_t> slots_;
  std::map<std::pair<std::string, Trees>, Tree> trees_;
  std::vector<std::string> nodes_;
  std::vector<std::string> callables_;
  std::vector<std::string> functions_;
  std::map<std::pair<std::string, std::string>, size_t> function_indices_;
  std::vector<std::string> strings_;
  std::map<std::string, size_t> offsets_;
  size_t strings_size_ = 0;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_RULE_MODEL_H_
