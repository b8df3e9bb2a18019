// Typed expressions, such as `(Le (Rank $x), 4)`. Guards, builders, result
// types and kernels are all written in them.
#ifndef GRAFT_BASE_EXPR_TD
#define GRAFT_BASE_EXPR_TD

def ins;
def outs;

// The types of expressions. A value of any of them may be unknown.
class ExprType<string typeName_> {
  string typeName = typeName_;
}
def BoolT : ExprType<"Bool">;      // graft::Truth
def IntT : ExprType<"Int">;        // int64_t
def FloatT : ExprType<"Float">;    // graft::Real
def IntsT : ExprType<"Ints">;      // graft::Ints: a shape, axes, a permutation
def StrT : ExprType<"Str">;        // std::string_view
def TypeT : ExprType<"Type">;      // graft::Type
def ValueT : ExprType<"Value">;    // graft::Value
def ValuesT : ExprType<"Values">;  // graft::Values
def AttrT : ExprType<"Attr">;      // graft::Attr
def TensorT : ExprType<"Tensor">;  // graft::Dense: a constant's elements
def RegionT : ExprType<"Region">;  // graft::Region*
def OpT : ExprType<"Op">;          // graft::Op

// A float literal, which TableGen lacks: F<"0.5">, F<"-inf">.
class F<string text_> {
  string text = text_;
}

// What a constraint tests: see base/constraint.td.
class Pred;

// One that gives a BoolT can stand in And, Or and Neg.
class Callable : Pred {
  string summary = "";
  // As a guard it protects only speed or a kernel's limits, so a rule computes
  // the same without it.
  bit advisory = 0;
  // What --explain says when it is false, as `(Say "it has ", (NumUses $v))`.
  dag failure = ?;
  // The header that declares what its C++ calls.
  string header = "";
  // What graft-check should draw for its parameters: see base/domains.td.
  list<dag> domains = [];
}

// A function, computed by a C++ expression. In that, parameters go by their
// names or as $0, $1..., and $_builder is a graft::Builder.
class Fn<ExprType result_, dag params_, code cpp_> : Callable {
  ExprType result = result_;
  dag params = params_;
  code cpp = cpp_;
  // Unless this is set, an unknown argument gives an unknown result and `cpp`
  // is not run. A list of known length is known, even with `?` entries.
  bit seesUnknown = 0;
  // How many ops deep it looks behind a value, past its type, its number of
  // uses and its constant. The driver revisits that much more after a change.
  int reach = 0;
  // It tells apart use counts above one, or looks at a value's users.
  bit seesUsers = 0;
  // $_builder is a graft::Rewriter. It can then stand only where an op can.
  bit buildsOps = 0;
}

// A function made of others. Its body may build ops.
class Define<dag params_, dag body_> : Callable {
  dag params = params_;
  dag body = body_;
}

// One name for several functions. The first that needs the fewest conversions
// of its arguments is called.
class Overloaded<list<Callable> choices_> : Callable {
  list<Callable> choices = choices_;
}

// A function of one parameter that is also applied wherever its result's type
// is wanted and its parameter's type is given.
class Conversion;

// A function that MLIR has as a constraint, whose `predicate` rules may take.
class AsConstraint {
  Pred predicate = !cast<Pred>(NAME);
}

// The forms that graft-tblgen implements itself.
class Form<string summary_> {
  string summary = summary_;
}
def All : Form<"`(All a, b...)` is false if one is false, else unknown if one is unknown.">;
def Any : Form<"`(Any a, b...)` is true if one is true, else unknown if one is unknown.">;
def Not : Form<"`(Not a)` is unknown if `a` is.">;
def If : Form<"`(If condition, a, b)` computes only one of `a` and `b`, which may build ops.">;
def List : Form<"`(List a, b...)` joins integers and lists of them into one list.">;
def Every : Form<"`(Every $x, list, guard)`: whether the guard holds for each value or integer `$x`.">;
def Map : Form<"`(Map $x, list, expression)`: a value or an integer for each `$x`.">;
def Some : Form<"`(Some $x, list, guard)`: whether the guard holds for some value or integer `$x`.">;
def Filter : Form<"`(Filter $x, list, guard)`: the entries `$x` for which the guard is true.">;
def Find : Form<"`(Find $x, list, guard)`: the first entry for which the guard is true. Unknown if there is none.">;
def Let : Form<"`(Let:$x expression)`, among guards, names a value and holds if that is known. It may build ops.">;
def IsOp : Form<"`(IsOp $value, SomeOp)`: whether that op, or one of that group, defines the value. Never unknown.">;
def Because : Form<"`(Because guard, parts...)` is the guard, with its own words for `--explain`.">;
def Say : Form<"`(Say parts...)` is a message, for a function's `failure`.">;

// `(Name "key", value, ...)` calls `function` on a dictionary attribute of these
// entries. A value is a number, a string, a list, a constant or an attribute.
class OfEntries<Callable function_> : Form<""> {
  Callable function = function_;
}

let advisory = 1 in {
  def Profitable : Define<(ins BoolT:$guard), (All $guard)> {
    let summary = "Marks a guard without which the rule is right, but no gain.";
  }
  def Supported : Define<(ins BoolT:$guard), (All $guard)> {
    let summary = "Marks a guard that keeps to the limits of a runtime's kernel.";
  }
  def Terminating : Define<(ins BoolT:$guard), (All $guard)> {
    let summary = "Marks a guard that only keeps rules from looping.";
  }
}

// C++ for the top of the generated file: a header, or helper functions.
class CppInclude<string header_> {
  string header = header_;
}
class CppCode<code cpp_> {
  code cpp = cpp_;
}

#endif // GRAFT_BASE_EXPR_TD
