// Turns the dags of one record into typed expressions. A null expression stands
// for a mistake that has been reported, and passes through every method.

#ifndef GRAFT_TBLGEN_CHECK_EXPR_CHECKER_H_
#define GRAFT_TBLGEN_CHECK_EXPR_CHECKER_H_

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/model/program.h"

namespace graft::tblgen {

// What each `$name` stands for.
using Scope = std::map<std::string, const Expr*>;
using Exprs = std::vector<const Expr*>;

struct GivenArgument;

// Splits "name__2". The index is -1 if there is none.
std::pair<std::string, int64_t> SplitResultIndex(StringRef name);

class ExprChecker {
 public:
  // Of dags in dags and Defines in Defines, together.
  static constexpr int kMaxDepth = 200;

  ExprChecker(Program& program, Reporter& reporter)
      : program_(program), reporter_(reporter) {}

  // Only the result of a rule may build ops and call NativeCodeCalls.
  void AllowBuilding() { may_build_ = true; }

  // The part of a rule's source pattern to which a dag belongs.
  struct Context {
    const Record* fragment = nullptr;
    Alternative alternative = {};
    bool is_guard = false;  // Only a guard may hold a Let.
  };
  Context& context() { return context_; }

  // expr_checker.cc
  const Expr* Check(const Argument& argument, Scope& scope);
  // `role` is for the message, as in "a guard".
  const Expr* Check(const Argument& argument, Type type,
                    const std::string& role, Scope& scope);
  void Bind(const std::string& name, const Expr* expr, Scope& scope);
  const Expr* Make(Expr expr);
  const Expr* Reference(const Variable* variable,
                        const Record* attr_kind = nullptr,
                        const OpSpec* op = nullptr);
  const Variable* NewVariable(std::string name, Type type);
  const Expr* Literal(Type type, std::string literal);
  const Expr* Alias(const Expr* expr, std::string text);
  std::string Spell(const Argument& argument, const Scope& scope,
                    int depth = 0) const;
  std::nullptr_t Error(const std::string& message);

  // calls.cc
  const Expr* Call(const Record* callable, const Exprs& args,
                   const std::string& text);
  // A function of the base vocabulary.
  const Expr* Call(StringRef name, const Exprs& args);
  const Expr* Convert(const Expr* expr, Type type, const std::string& role);
  // What an op's name stands for: its result if it has just one, else the op.
  const Expr* OpOrResult(const Expr* op);
  // What `$name__N` stands for.
  const Expr* ResultOf(const Expr* named, int64_t group);

  // forms.cc
  // What a name stands for, given what it does in each alternative.
  const Expr* Choose(const Variable* choice, const std::string& name,
                     const Exprs& alternatives);

  // predicates.cc
  // `self` is what `$_self` stands for, and `args` are `$0`, `$1`...
  const Expr* Constrain(const Record* constraint, const Expr* self,
                        const Exprs& args = {});
  const Expr* Predicate(const Record* predicate, const Expr* self,
                        const Exprs& args = {});
  // A NativeCodeCall of a source pattern: whether it matches, or one output.
  const Expr* Match(const Record* call, const Expr* self,
                    const std::vector<Type>& outputs, int output);

  // attributes.cc
  // The value of a ConstantAttr, or the default of an attribute, as the type
  // that `kind` is built from.
  const Expr* AttrValue(const Record* kind, const std::string& value,
                        const Record* owner);
  const Expr* ToAttr(const Expr* expr, const Record* kind,
                     const std::string& role);

  Program& program() const { return program_; }
  Reporter& reporter() const { return reporter_; }

 private:
  // How the CPreds inside SubstLeaves and Concat are changed, outermost first.
  using Edits = std::vector<const Record*>;

  const Expr* Lookup(const std::string& name, Scope& scope);
  const Expr* CheckLeaf(const Argument& argument, Scope& scope);
  const Expr* CheckDag(const DagInit* dag, const std::string& name,
                       Scope& scope);
  const Expr* CheckOperation(const DagInit* dag, Scope& scope);
  const Expr* Name(const Expr* expr, const std::string& name, Scope& scope);
  Exprs CheckEach(llvm::ArrayRef<Argument> arguments, Scope& scope);
  // Checks a dag that another record holds, and names that in messages.
  const Expr* Expand(const Record* owner, const DagInit* body, Scope scope);

  const Function* FunctionOf(const Record* record, StringRef name = "");
  std::optional<std::vector<Variable>> ParamsOf(const Record* callable);
  const Record* ChooseOverload(const Record* overloaded, const Exprs& args);
  const Expr* Apply(const Record* callable, const Record* choice, Exprs args,
                    const std::string& text);
  // Null, with no message, if there is no conversion.
  const Expr* TryConvert(const Expr* expr, Type type);
  const Function* FindConversion(const Expr& expr, Type type);

  // forms.cc
  const Expr* CheckForm(const Record* form, const DagInit* dag, Scope& scope);
  const Expr* CheckLogic(Expr::Kind kind, llvm::ArrayRef<Argument> arguments,
                         Scope& scope);
  const Expr* CheckIf(llvm::ArrayRef<Argument> arguments, Scope& scope);
  const Expr* CheckList(llvm::ArrayRef<Argument> arguments, Scope& scope,
                        bool of_values);
  const Expr* CheckLoop(Expr::Kind kind, llvm::ArrayRef<Argument> arguments,
                        Scope& scope, bool negates = false);
  const Expr* Negate(const Expr* condition);
  const Expr* CheckBecause(llvm::ArrayRef<Argument> arguments, Scope& scope);
  const Expr* CheckLet(const DagInit* dag, const std::string& name,
                       Scope& scope);
  const Expr* CheckEntries(const DagInit* dag, Scope& scope);
  const Expr* CheckIsOp(llvm::ArrayRef<Argument> arguments, Scope& scope);

  // builds.cc
  const Expr* CheckBuild(const DagInit* dag, Scope& scope);
  const OpSpec* CheckKindToBuild(const Record* head,
                                 std::vector<Argument>& arguments,
                                 OpRecipe& recipe, Scope& scope);
  // Nothing for an attribute that is left out.
  std::optional<const Expr*> CheckGiven(const GivenArgument& given,
                                        const OpSpec& op, Scope& scope);
  const Expr* CheckOperand(const Argument& argument, Arity arity,
                           const std::string& role, Scope& scope);
  bool LayOutArguments(const OpSpec& op, OpRecipe& recipe);
  void CheckDirective(const DagInit* directive, OpRecipe& recipe, Scope& scope);
  const Expr* CheckNativeCall(const Record* call,
                              std::vector<Argument> arguments, Scope& scope);
  const Expr* CheckNative(const Record* owner, const std::string& cpp,
                          int64_t num_returns, Exprs args);

  const Expr* Predicate(const Record* predicate, const Expr* self,
                        const Exprs& args, Edits edits);
  const Expr* CallCpp(const Record* predicate, const Expr* self,
                      const Exprs& args, const Edits& edits);
  const Expr* MatchConstantAttr(const Record* constant, const Expr* attr);
  const Expr* BuildAttr(const Expr* value, const Record* kind);

  Program& program_;
  Reporter& reporter_;
  Context context_;
  bool may_build_ = false;
  // In a constraint that is not one on attributes alone.
  bool self_may_be_absent_ = false;
  int loop_depth_ = 0;
  int depth_ = 0;
  int steps_ = 0;
  // The records whose dags are being expanded, outermost first.
  std::vector<const Record*> expanding_;
};

// What a function or a constraint says of the guards that it makes.
Purpose PurposeOf(const Record* guard);

// Whether an attribute of this kind converts to the type. Any does, if its kind
// is null or does not say.
bool ReadsAs(const Record* kind, Type type);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_EXPR_CHECKER_H_
