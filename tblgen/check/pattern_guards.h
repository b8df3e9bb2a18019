// Collects the names and the conditions of source patterns while those are
// read, and then turns them into the rule's first guards, in the same order.

#ifndef GRAFT_TBLGEN_CHECK_PATTERN_GUARDS_H_
#define GRAFT_TBLGEN_CHECK_PATTERN_GUARDS_H_

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/check/pattern_names.h"

namespace graft::tblgen {

// Where in a rule's patterns something is written.
struct Site {
  Frame* frame;
  const Renaming* renaming;
  int root = 0;
  int level = 0;  // How many ops lie above it.
};

class PatternGuards {
 public:
  PatternGuards(ExprChecker& checker, PatternNames& names, Rule& rule)
      : checker_(checker), names_(names), rule_(rule) {}

  // Each of these takes names as they are written at the site.
  void Bind(const Site& site, const std::string& name, const Expr* value);
  // `value` is the operand at which the op stands, or null.
  void BindOp(const Site& site, const std::string& name, const Expr* op,
              const Expr* value);
  // Binds the names in a faulty part, so that their uses raise no more errors.
  void BindAsFaulty(const Site& site, const Argument& argument);
  // Defines a name that is renamed already, by an expression.
  void BindToExpression(const Site& site, const std::string& renamed,
                        const Argument& expression, std::optional<Type> type);

  void Require(const Site& site, const Expr* condition,
               const std::string& text);
  // Applies a constraint, or asks for equality with a literal or an expression.
  void Constrain(const Site& site, const Init* constraint,
                 const std::function<const Expr*()>& subject);
  void AddWhere(const Site& site, llvm::ArrayRef<Argument> guards);
  // Says which argument of an op a variable holds.
  void Declare(const Variable* variable, const Parameter* parameter) {
    parameters_[variable] = parameter;
  }

  // Has `step` run along with the above, once all patterns are read.
  void Later(const Site& site, std::function<void()> step);
  void Finish();

 private:
  struct Where;

  Definition& Define(const Site& site, const std::string& renamed,
                     Definition::Kind kind, std::function<const Expr*()> value);
  void RequireSame(const Site& site, Definition& definition);
  void RequireResult(const Expr* named, const std::string& name,
                     const Expr* value);
  void Add(const Expr* condition, const std::string& text);
  void AddKey(const Init* leaf, const Expr* attr, const Parameter& parameter);
  const Expr* Equals(const Expr* subject, const Expr* wanted);
  const Expr* CheckAt(const Site& site, const Argument& expression);
  void CheckWhere(const Site& site, Where& where);

  ExprChecker& checker_;
  PatternNames& names_;
  Rule& rule_;
  std::vector<std::function<void()>> steps_;
  std::map<const Variable*, const Parameter*> parameters_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_PATTERN_GUARDS_H_
