// Prints expressions as C++, in which `rw` is the builder.

#ifndef GRAFT_TBLGEN_EMIT_EXPR_PRINTER_H_
#define GRAFT_TBLGEN_EMIT_EXPR_PRINTER_H_

#include <map>
#include <string>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/emit/outline.h"
#include "graft/tblgen/emit/set_ops.h"
#include "graft/tblgen/model/rule.h"

namespace graft::tblgen {

class ExprPrinter {
 public:
  // `variables` has the C++ for each. Given `statements`, whatever is named, is
  // costly or has effects is computed there first, once, and in order.
  ExprPrinter(FunctionPool& functions,
              std::map<const Variable*, std::string> variables,
              Code* statements = nullptr, Names locals = {"rw", "op", "index"})
      : functions_(functions),
        variables_(std::move(variables)),
        statements_(statements),
        locals_(std::move(locals)) {}

  // Needed to print the ops that a rule builds.
  void SetRule(const Rule& rule, const SetOps& ops) {
    rule_ = &rule;
    ops_ = &ops;
  }
  Names& locals() { return locals_; }
  // From now on, `name` is the C++ for an expression that IsBound.
  void Give(const Expr& input, const std::string& name) {
    (input.kind == Expr::kVariable ? variables_[input.variable]
                                   : computed_[&input]) = name;
  }

  std::string Print(const Expr& expr) { return Print(expr, ""); }
  // A bool: whether a condition is known to be `wanted`. It stops early.
  std::string Is(const Expr& expr, bool wanted);
  // A Values, good for one statement, of several that are a Value or Values.
  std::string PrintValues(llvm::ArrayRef<const Expr*> parts);

 private:
  std::string Print(const Expr& expr, const std::string& name);
  std::string PrintOutlined(const Expr& expansion, const Outline& outline);
  std::string PrintInline(const Expr& expr);
  std::string PrintEach(llvm::ArrayRef<const Expr*> exprs,
                        StringRef separator = ", ");
  std::string IsEvery(const Expr& loop, bool wanted);
  std::string PrintList(const Expr& list);
  std::string PrintLoop(const Expr& loop);
  std::string PrintLocation(const OpRecipe& recipe);
  std::string PrintBuild(const Expr& build);
  std::string PrintChoose(const Expr& chosen);
  std::string PrintLike(const OpRecipe& recipe);
  std::string PrintKind(const Expr& build);
  std::string PrintReplaced(const Expr& build) const;
  void EmitIf(const Expr& choice, const std::string& name);
  void EmitLogic(const Expr& logic, const std::string& name);
  void EmitNative(const Expr& native, const std::string& name);
  // Runs `emit` in a C++ block of its own.
  void InBlock(llvm::function_ref<void()> emit);

  FunctionPool& functions_;
  std::map<const Variable*, std::string> variables_;
  Code* statements_;
  Names locals_;
  std::map<const Expr*, std::string> computed_;
  const Rule* rule_ = nullptr;
  const SetOps* ops_ = nullptr;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_EXPR_PRINTER_H_
