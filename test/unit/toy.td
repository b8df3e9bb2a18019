// Ops on scalars, and rules that between them rest on each thing that the
// driver must watch: operands at any depth, use counts, and sibling results.
include "base/graft.td"
include "base/tensor.td"

def Toy_Dialect : Dialect { let name = "toy"; let cppNamespace = "graft::test::toy"; }

class Toy_Op<string mnemonic, dag operands, list<Trait> more = []>
    : Op<Toy_Dialect, mnemonic, !listconcat([Pure, SameOperandsAndResultType], more)> {
  let arguments = operands;
  let results = (outs AnyTensor:$out);
}
def Toy_CopyOp : Toy_Op<"copy", (ins AnyTensor:$x)>;
def Toy_NegOp : Toy_Op<"neg", (ins AnyTensor:$x)> {
  let kernel = (UnaryKernel<"Neg"> $x);
}
def Toy_AddOp : Toy_Op<"add", (ins AnyTensor:$x, AnyTensor:$y), [Commutative]> {
  let kernel = (AddKernel $x, $y);
}
def Toy_SubOp : Toy_Op<"sub", (ins AnyTensor:$x, AnyTensor:$y)>;
// x, whatever y is.
def Toy_FirstOp : Toy_Op<"first", (ins AnyTensor:$x, AnyTensor:$y)>;
// x and -x.
def Toy_SignsOp : Toy_Op<"signs", (ins AnyTensor:$x)> {
  let results = (outs AnyTensor:$plus, AnyTensor:$minus);
}
// What its region yields.
def Toy_BoxOp : Op<Toy_Dialect, "box", [Pure]> {
  let results = (outs AnyTensor:$out);
  let regions = (region SizedRegion<1>:$body);
}
def Toy_YieldOp : Op<Toy_Dialect, "yield", [Terminator]> {
  let arguments = (ins AnyTensor:$x);
}
def Toy_PrintOp : Op<Toy_Dialect, "print"> {
  let arguments = (ins AnyTensor:$x);
}

def Toy : RuleSet<"toy"> {
  let mergeCommonSubexpressions = 1;
}

def DoubleNeg : Pat<(Toy_NegOp (Toy_NegOp:$mid $x)), (replaceWithValue $x), [(HasOneUse $mid)]>;
def AddNeg : Pat<(Toy_AddOp (either $x, (Toy_NegOp:$mid $y))), (Toy_SubOp $x, $y), [(HasOneUse $mid)]>;
def SubSelf : Pat<(Toy_SubOp $x, $x), (ScalarLike $x, F<"0">)>;
def SubConstant : Pat<(Toy_SubOp $x, $c), (Toy_AddOp $x, (Const (UnaryKernel<"Neg"> $c))),
                      [(IsConstant $c)]>;
def CopyOfShared : Pat<(Toy_CopyOp $x), (replaceWithValue $x), [(Not (HasOneUse $x))]>;
def FirstUsedOnce : Pat<(Toy_FirstOp:$out $x, $_), (replaceWithValue $x), [(HasOneUse $out)]>;
def FirstOfLonely : Pat<(Toy_FirstOp $x, $y), (Toy_CopyOp $x), [(HasOneUse $y)]>;
def DeepLeaf : Pat<(Toy_NegOp (Toy_CopyOp (Toy_SubOp $x, $y))), (Toy_SubOp $y, $x), [(HasOneUse $x)]>;
def IdleSibling : Pat<(Toy_NegOp:$out (Toy_SignsOp:$signs__0 $x)), (Toy_NegOp $x),
                      [(HasNoUse $signs__1)]>;
def SignsOfPopular : Pattern<(Toy_SignsOp $x), [(replaceWithValue $x), (Toy_NegOp $x)],
                             [(Eq (NumUses $x), 3)]>;
