// Op definitions, in the shape of MLIR's ODS.
#ifndef GRAFT_BASE_OP_TD
#define GRAFT_BASE_OP_TD

include "base/axes.td"
include "base/constraint.td"
include "base/domains.td"
include "base/functions/broadcast.td"
include "base/functions/values.td"

class Dialect {
  string name = ?;
  string summary = "";
  string description = "";
  // Where the ops' C++ classes go. By default, in a namespace of `name`.
  string cppNamespace = "";
}

// Ops that are compiled on their own, into `cppNamespace_::kOps`. Ops that name
// no library are compiled along with the rules that use them.
class OpLibrary<string cppNamespace_> {
  string cppNamespace = cppNamespace_;
}

class Trait;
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
def BinarySyntax : NativeTrait<"It is also read as `name %a, %b : type`.">;
def ConstantSyntax : NativeTrait<"It is also read as `name dense<...> : type`.">;
def NoMemoryEffect : TraitList<[Pure]>;

// An op has it if it declares `axisFacts`.
def HasAxes : Trait;

// Needed with more than one variadic operand: they share the operands evenly.
def SameVariadicOperandSize : Trait;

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

// A trait can give these expressions to an op that does not set them.
class GivesShape<dag shape> {
  dag resultShape = shape;
}
class GivesElement<dag element> {
  dag resultElement = element;
}
def SameOperandsAndResultShape : Trait, GivesShape<(CommonShapeOf (Operands $_op))>;
def ResultsBroadcastableShape : Trait, GivesShape<(BroadcastShapeOf (Operands $_op))>;
// A dialect's own types, such as references, are not known to differ.
def SameOperandsAndResultElementType
    : Requires<"its operands and results have one element type",
               (Every $value, (List (Operands $_op), $_op),
                   (Any (SameElementType $value, (At (Operands $_op), 0)),
                        (HasOpaqueElements $value), (HasOpaqueElements (At (Operands $_op), 0))))>,
      GivesElement<(ElementType (At (Operands $_op), 0))>;
def SameOperandsAndResultType
    : TraitList<[SameOperandsAndResultShape, SameOperandsAndResultElementType]>;

// In an op's `regions`. In a pattern, `(region (SomeOp ...))` matches a region
// that applies that one op to its arguments, in order, and yields its results.
def region;
class Region<Pred p, string s = ""> : RegionConstraint<p, s>;
def AnyRegion : Region<TruePred, "any region">;
class SizedRegion<int n>
    : Region<Holds<(Eq (NumBlocks $_self), n)>, "region with " # n # " blocks">;

class OpOrGroup;
class Op<Dialect dialect, string mnemonic, list<Trait> traits_ = []> : OpOrGroup {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  // What each axis means: see base/axes.td.
  list<dag> axisFacts = [];
  list<Trait> traits = !listconcat(traits_, !if(!empty(axisFacts), []<Trait>, [HasAxes]));
  OpLibrary library = ?;
  string summary = "";
  string description = "";

  // Operands and attributes, in the order in which patterns list them.
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);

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

  // What graft-check should draw for its arguments, beyond what the functions
  // above say of theirs: see base/domains.td.
  list<dag> domains = [];
}

#endif // GRAFT_BASE_OP_TD
