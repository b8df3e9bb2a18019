// Op definitions, in the shape of MLIR's ODS.
#ifndef GRAFT_BASE_OP_TD
#define GRAFT_BASE_OP_TD

include "base/axes.td"
include "base/constraint.td"
include "base/cost.td"
include "base/directives.td"
include "base/domains.td"
include "base/functions/broadcast.td"
include "base/functions/values.td"
include "base/mlir_only.td"

class Dialect : CppDialectFields {
  string name = ?;
  string summary = "";
  string description = "";
  // Where the ops' C++ classes go. By default, in a namespace of `name`.
  string cppNamespace = "";
  // Folding one of its ops gives the first of its ConstantLike ops that can
  // hold the value. Otherwise, and if none can, that gives `arith.constant`.
  bit hasConstantMaterializer = 0;
}

// Ops that are compiled on their own, into `cppNamespace_::kOps`. Ops that name
// no library are compiled along with the rules that use them.
class OpLibrary<string cppNamespace_> {
  string cppNamespace = cppNamespace_;
}

class TraitList<list<Trait> traits_> : Trait {
  list<Trait> traits = traits_;
}

// A trait that C++ can ask for, as `op.Has(graft::kPure)`.
class NativeTrait<string summary_> : Trait {
  string summary = summary_;
}
def Pure : NativeTrait<"No effects and no random results: it may be merged, moved and removed.">;
def ConstantLike : NativeTrait<"A spelling of `arith.constant`. Its first attribute, which is not optional, is its value.">;
def Terminator : NativeTrait<"It ends a block, and gives its operands to the parent op.">;
def IsolatedFromAbove : NativeTrait<"Its regions use no value from outside.">;
def Commutative : NativeTrait<"Its operands may be swapped.">;
def Elementwise : NativeTrait<"Each element comes from the same place in the broadcast operands.">;
def MovesData : NativeTrait<"It only copies elements, so it keeps their quantization.">;
def PinsOperandTypes : NativeTrait<"The types of its operands are part of a signature.">;
def NeverFold : NativeTrait<"Folding it would undo a deliberate encoding, as of quantized weights.">;
def ReadsOnlyShapes : NativeTrait<"Its kernel needs its operands' shapes and not their elements.">;
def CostsNothing : NativeTrait<"A runtime moves no bytes for it.">;
def CallsFunction : NativeTrait<"It gives what the function does that the first symbol among its attributes names.">;
def AttrSizedOperandSegments : NativeTrait<"Its attribute `operandSegmentSizes` says how many values each operand has.">;
def AttrSizedResultSegments : NativeTrait<"Its attribute `resultSegmentSizes` says how many values each result has.">;
def NoMemoryEffect : TraitList<[Pure]>;

// An op has it if it declares `axisFacts`.
def HasAxes : Trait;

// Needed with more than one variadic operand: they share the operands evenly.
def SameVariadicOperandSize : Trait;
def SameVariadicResultSize : Trait;

// The verifier refuses an op for which the expression, over the op's own names,
// is false. Unknown passes.
class Requires<string summary_, dag expr_> : Trait {
  string summary = summary_;
  dag expr = expr_;
}
// Likewise for a predicate, whose $_self is the op.
class PredOpTrait<string summary_, Pred predicate_> : Trait {
  string summary = summary_;
  Pred predicate = predicate_;
}

def GroupOfResult : Fn<IntT, (ins OpT:$op, IntT:$index), "graft::GroupOfResult($op, $index)"> {
  let summary = "Which of an op's declared results holds the value with this number.";
  let header = "graft/runtime/ir/inference.h";
}

// A trait can give these expressions to an op that does not set them.
class GivesShape<dag shape> {
  dag resultShape = shape;
}
class GivesElement<dag element> {
  dag resultElement = element;
}
def SameOperandsAndResultShape : Trait, GivesShape<(CommonShapeOf (Operands $_op))>;
def ResultsBroadcastableShape : Trait, GivesShape<(BroadcastShapeOf (Operands $_op))>;
def HasOneElementType : Fn<BoolT, (ins OpT:$op), "graft::HasOneElementType($op)"> {
  let summary = "Whether an op's operands and results have one element type. A dialect's own types, such as references, are not known to differ.";
  let header = "graft/runtime/functions/other_types.h";
}
def SameOperandsAndResultElementType
    : Requires<"its operands and results have one element type", (HasOneElementType $_op)>,
      GivesElement<(ElementType (At (Operands $_op), 0))>;
def SameOperandsAndResultType
    : TraitList<[SameOperandsAndResultShape, SameOperandsAndResultElementType]>;

// These relate the types of the operands, results and typed attributes that
// they name. A rule or a custom form then needs only one of those types.
class AllTypesMatch<list<string> names> : Trait {
  string summary = "all of {" # !interleave(names, ", ") # "} have one type";
  list<string> values = names;
}
// The type of `rhs_` is an expression over $_self, the type of `lhs_`.
class TypesMatchWith<string summary_, string lhs_, string rhs_, dag transform_> : Trait {
  string summary = summary_;
  string lhs = lhs_;
  string rhs = rhs_;
  dag transform = transform_;
}
def SameTypeOperands
    : Requires<"its operands have one type",
               (Every $_each, (Operands $_op), (Eq (TypeOf $_each), (TypeOf (At (Operands $_op), 0))))>;
// Its result has the type of its first attribute, or the one that this holds.
def FirstAttrDerivedResultType : Trait;

// These only check: `view`, an expression over a type, is the same for all.
class AllMatchIn<list<string> names, string what, dag view_> : Trait {
  string summary = "all of {" # !interleave(names, ", ") # "} have one " # what;
  list<string> values = names;
  dag view = view_;
}
class AllElementTypesMatch<list<string> names> : AllMatchIn<names, "element type", (ElementType $_self)>;
class AllElementCountsMatch<list<string> names> : AllMatchIn<names, "number of elements", (NumElements $_self)>;
class AllRanksMatch<list<string> names> : AllMatchIn<names, "rank", (Rank $_self)>;
class AllShapesMatch<list<string> names> : AllMatchIn<names, "shape", (Shape $_self)>;

// A custom form may leave out this op, such as "my.yield", at the end of a region.
class SingleBlockImplicitTerminator<string op> : Trait {
  string terminator = op;
}

// Two common forms, for an op that sets no `assemblyFormat`.
class GivesFormat<string format> {
  string assemblyFormat = format;
}
// `name %a, %b : type`, or the generic form without its quotes.
def BinarySyntax : Trait, GivesFormat<"custom<BinaryForm>(operands, attr-dict, type(operands), type(results))">;
// `name dense<...> : type`. In a format, `$_attr` is the op's first attribute.
def ConstantSyntax : TraitList<[FirstAttrDerivedResultType]>, GivesFormat<"attr-dict $_attr">;

// In an op's `regions`. In a pattern, `(region (SomeOp ...))` matches a region
// that applies that one op to its arguments, in order, and yields its results.
def region;
class Region<Pred p, string s = ""> : RegionConstraint<p, s>;
def AnyRegion : Region<TruePred, "any region">;
class SizedRegion<int n>
    : Region<Holds<(Eq (NumBlocks $_self), n)>, "region with " # n # " blocks">;
class MinSizedRegion<int n>
    : Region<Holds<(Ge (NumBlocks $_self), n)>, "region with at least " # n # " blocks">;
class MaxSizedRegion<int n>
    : Region<Holds<(Le (NumBlocks $_self), n)>, "region with at most " # n # " blocks">;

class OpOrGroup;
class Op<Dialect dialect, string mnemonic, list<Trait> traits_ = []> : OpOrGroup, CppOpFields {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  // What each axis means: see base/axes.td.
  list<dag> axisFacts = [];
  list<Trait> traits = traits_;
  OpLibrary library = ?;
  string summary = "";
  string description = "";

  // Operands and attributes, in the order in which patterns list them.
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  // How its custom form is read: see docs/dialects.md.
  string assemblyFormat = ?;

  // Expressions over the names above, and $_op. In the last three, $_index is
  // the number of the result in question. A result's own name stands for its
  // declared type, which a rule must then supply; if it is variadic, for the
  // results themselves.
  dag resultCount = ?;    // Int: how many results, if they are variadic.
  dag resultShape = ?;    // Ints. A conflict if the operands do not fit.
  dag resultElement = ?;  // Type.
  // Tensor: what the op computes. Its operands are constants by then, and its
  // results have their inferred, static types.
  dag kernel = ?;
  // Ints: its work, beyond the bytes that it moves. See base/cost.td.
  dag multiplyAdds = ?;
  dag innerLoops = ?;

  // What graft-check should draw for its arguments, beyond what the functions
  // above say of theirs: see base/domains.td.
  list<dag> domains = [];
}

// ODS's other way to set those two fields.
class Arguments<dag arguments_> {
  dag arguments = arguments_;
}
class Results<dag results_> {
  dag results = results_;
}

// Adds to an op that another file defines, as an imported one. Its `traits` join
// the op's, and each other field that it sets counts in place of the op's.
class Extend<Op op_, list<Trait> traits_ = []> {
  Op op = op_;
  list<Trait> traits = traits_;
  string assemblyFormat = ?;
  dag resultCount = ?;
  dag resultShape = ?;
  dag resultElement = ?;
  dag kernel = ?;
  dag multiplyAdds = ?;
  dag innerLoops = ?;
  list<dag> domains = [];
}
class Computes<Op op, dag kernel_, list<Trait> traits = []> : Extend<op, traits> {
  let kernel = kernel_;
}

#endif // GRAFT_BASE_OP_TD
