// DRR's predicates and constraints. Unlike expressions they are never unknown.
#ifndef GRAFT_BASE_CONSTRAINT_TD
#define GRAFT_BASE_CONSTRAINT_TD

include "base/expr.td"

// C++, over $_self, or over $0, $1... in a constraint on several things.
class CPred<code cpp_> : Pred {
  code cpp = cpp_;
}
// Whether an expression over $_self is true.
class Holds<dag expr_> : Pred {
  dag expr = expr_;
}
class And<list<Pred> children_> : Pred {
  list<Pred> children = children_;
}
class Or<list<Pred> children_> : Pred {
  list<Pred> children = children_;
}
class Neg<Pred child_> : Pred {
  Pred child = child_;
}
// `child`, with $_self standing for an expression over the outer $_self.
class On<dag self_, Pred child_> : Pred {
  dag self = self_;
  Pred child = child_;
}
// `child`, with text replaced in, or put around, the C++ of its CPreds.
class SubstLeaves<string pattern_, string replacement_, Pred child_> : Pred {
  string pattern = pattern_;
  string replacement = replacement_;
  Pred child = child_;
}
class Concat<string prefix_, Pred child_, string suffix_> : Pred {
  string prefix = prefix_;
  Pred child = child_;
  string suffix = suffix_;
}

def TruePred : And<[]>;
def FalsePred : Or<[]>;

class Constraint<Pred predicate_, string summary_ = ""> {
  Pred predicate = predicate_;
  string summary = summary_;
  bit advisory = 0;  // As for a function.
}

// Its $_self is the type of a value.
class TypeConstraint<Pred p, string s = ""> : Constraint<p, s>;
class AttrConstraint<Pred p, string s = ""> : Constraint<p, s>;
class RegionConstraint<Pred p, string s = ""> : Constraint<p, s>;

// Something that is true of an op: see base/op.td.
class Trait;

#endif // GRAFT_BASE_CONSTRAINT_TD
