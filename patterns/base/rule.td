// Rewrite rules, as in MLIR's DRR.
#ifndef GRAFT_BASE_RULE_TD
#define GRAFT_BASE_RULE_TD

include "base/constraint.td"

// How closely a rule's result follows the original. graft-check holds the rule
// to its class.
class Fidelity;
def Exact : Fidelity;     // The same values, NaN and infinity included.
def Rounding : Fidelity;  // Equal over the reals.
def FastMath : Fidelity;  // Equal away from edge cases. Runs with --fast-math.

def addBenefit;

class Pattern<dag source, list<dag> results, list<dag> guards = [],
              list<dag> supplemental = [], dag benefit = (addBenefit 0)> {
  dag sourcePattern = source;
  list<dag> resultPatterns = results;
  list<dag> constraints = guards;
  list<dag> supplementalPatterns = supplemental;
  dag benefitDelta = benefit;

  // The name that users see, if not the record's. Rules may share one.
  string ruleName = "";
  // An equation, for --list-rules and the catalogue.
  string summary = "";
  Fidelity fidelity = Exact;
  // It is bit-exact on quantized tensors: see RuleSet.
  bit keepsQuantization = 0;
}

class Pat<dag source, dag result, list<dag> guards = [],
          list<dag> supplemental = [], dag benefit = (addBenefit 0)>
    : Pattern<source, [result], guards, supplemental, benefit>;

// Describes the rules of a file and of all that it includes. A file needs none,
// and has at most one. A set with the name of a Target lowers for it: it asks
// for that target, and runs last.
class RuleSet<string setName_, string summary_ = ""> {
  string setName = setName_;
  string summary = summary_;
  // What the driver does along with the rules.
  bit foldConstants = 1;
  bit inferShapes = 0;
  bit mergeCommonSubexpressions = 0;
  // Only rules that say `keepsQuantization` match ops on quantized tensors.
  // Unless a set says 1 or 0, that is so, and a note says when it mattered.
  bit protectQuantized = ?;
  // No note says that this, or a target, held a rule back.
  bit quiet = 0;
  // The ops that the set is there to remove, by names such as "tf.*". A warning
  // lists those that remain.
  list<string> removes = [];
  // More such ops, by a guard over $_op.
  dag removesWhere = ?;
  // What the warning says of the set.
  string failure = "could not remove";
}

// C++, with $0, $1..., $N..., $_self, $_builder and $_loc.
class NativeCodeCall<code cpp_, int numReturns_ = 1> {
  code cpp = cpp_;
  int numReturns = numReturns_;
}
class NativeCodeCallVoid<code text> : NativeCodeCall<text, 0>;

// Directives.
def either;
def variadic;
def replaceWithValue;
def returnType;
def location;

#endif // GRAFT_BASE_RULE_TD
