// Rewrite rules, as in MLIR's DRR.
#ifndef GRAFT_BASE_RULE_TD
#define GRAFT_BASE_RULE_TD

include "base/functions/builders.td"
include "base/op.td"
include "base/types.td"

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
  list<dag> otherRoots = [];
  list<dag> resultPatterns = results;
  list<dag> constraints = guards;
  list<dag> supplementalPatterns = supplemental;
  dag benefitDelta = benefit;

  // The name that users see, if not the record's. Rules may share one.
  string ruleName = "";
  // An equation, for --list-rules and the catalogue. By default it is read off
  // the patterns.
  string summary = "";
  Fidelity fidelity = Exact;
  // It is bit-exact on quantized tensors: see RuleSet.
  bit keepsQuantization = 0;
}

class Pat<dag source, dag result, list<dag> guards = [],
          list<dag> supplemental = [], dag benefit = (addBenefit 0)>
    : Pattern<source, [result], guards, supplemental, benefit>;

// Several roots, joined by the names of values that they share. The last results
// replace theirs, in order. It declines where that would make a cycle.
class MultiPattern<list<dag> roots, list<dag> results, list<dag> guards = [],
                   list<dag> supplemental = [], dag benefit = (addBenefit 0)>
    : Pattern<!head(roots # [(ins)]), results, guards, supplemental, benefit> {
  let otherRoots = !foreach(i, !range(1, !size(roots)), roots[i]);
}

// Stands for any of these ops in a source pattern.
class OpGroup<list<OpOrGroup> members_> : OpOrGroup {
  list<OpOrGroup> members = members_;
}
def AnyDialect : Dialect { let name = "any"; }
// The ops with a trait that take the arguments which the pattern gives.
class OpsWith<Trait trait_, Dialect dialect_ = AnyDialect> : OpOrGroup {
  Trait trait = trait_;
  Dialect dialect = dialect_;
}
// Pairs of ops. In a source pattern it is the group of the first of each. In a
// result, `(Table $op, arguments...)` builds the one that is paired with `$op`.
class OpTable<list<list<Op>> pairs_> : OpOrGroup {
  list<list<Op>> pairs = pairs_;
}

// A named pattern. Its names, but for its parameters, are private.
class Fragment<dag params_, dag pattern_> {
  dag params = params_;
  dag pattern = pattern_;
  string summary = "";
}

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
  // Visit an op before those that give its operands, as MLIR does by default, so
  // that a long pattern is seen before a short one destroys it.
  bit usersFirst = 0;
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
def oneOf;
def where;
def with;
def like;
def anyOperand;
def allOperands;
def variadic;
def replaceWithValue;
def returnType;
def location;

// What graft-tblgen calls for the forms above.
def MatchedOp : Fn<OpT, (ins ValueT:$value), "$value.defining_op()">;
def NoEntries : Fn<AttrT, (ins), "graft::Attr::Dict($_builder.context(), {})">;
def WithEntry : Fn<AttrT, (ins AttrT:$entries, StrT:$key, AttrT:$value),
                   "graft::WithEntry($_builder.context(), $entries, $key, $value)">;
def AsEntry : Overloaded<[
    Keep, Fn<AttrT, (ins AttrT:$x), "$x">, MakeBoolAttr, MakeStrAttr,
    Define<(ins IntT:$x), (MakeIntAttr $x, I64)>, Define<(ins FloatT:$x), (MakeFloatAttr $x, F32)>,
    Define<(ins IntsT:$x), (MakeArrayAttr $x, I64)>]>;
def NoValue : Fn<ValueT, (ins), "graft::Value()">;
def IsComputed : Overloaded<!foreach(type, [BoolT, ValuesT, RegionT, OpT], IsKnownOf<type>)>;

#endif // GRAFT_BASE_RULE_TD
