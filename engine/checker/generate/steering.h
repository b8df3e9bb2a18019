// Changes a Recipe so that a guard comes out as wanted.
//
// It works backwards through the guard's expression. At each call it tries a
// few likely values for one argument on the compiled function itself, so it
// needs to know no function by name, and serves users' own too.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_STEERING_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_STEERING_H_

#include <vector>

#include "graft/engine/checker/generate/generator.h"
#include "graft/engine/interpreter/interpreter.h"

namespace graft::checker {

class Steering {
 public:
  // `sample` is the graph of `recipe`, and `bindings` are the rule's in that.
  Steering(Random& random, const RuleModel& model, Rewriter& rewriter,
           const Sample& sample, Bindings& bindings, Recipe& recipe)
      : random_(random),
        model_(model),
        rewriter_(rewriter),
        interpreter_(rewriter, model),
        sample_(sample),
        bindings_(bindings),
        recipe_(recipe) {}

  void Steer(const Term& guard, bool wanted);

 private:
  Datum Evaluate(const Term& term) const;
  bool Is(const Term& guard, bool wanted) const {
    return Evaluate(guard).As<Truth>() == Truth(wanted);
  }

  // These say whether they found something to ask for.
  bool Want(const Term& term, const Datum& target);
  bool WantAllOrAny(const Term& term, bool wanted);
  bool WantEvery(const Term& loop, bool wanted);
  bool WantList(const Term& list, const Ints& target);
  bool WantCall(const Term& call, const Datum& target);
  bool WantOfValue(const Term& call, const Datum& target);
  bool WantContents(int node, ExprType type, const Datum& target);
  bool WantType(Value value, Type type);
  void WantShape(int node, const Ints& shape);

  // Makes a choice anew on which the expression rests.
  void Shake(const Term& term);
  void CollectNodes(const Term& term, std::vector<int>& nodes) const;
  void AskForConstants(const Term& term);
  // The node that a variable stands for, or Plan::kNoNode.
  int NodeOf(const Term& variable) const;
  int NodeOfAttr(const Term& pattern, int slot) const;

  Random& random_;
  const RuleModel& model_;
  Rewriter& rewriter_;
  const Interpreter interpreter_;
  const Sample& sample_;
  Bindings& bindings_;
  Recipe& recipe_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_STEERING_H_
