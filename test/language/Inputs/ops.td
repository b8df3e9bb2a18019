// Ops that mean nothing, with each form that an op's definition can take.
#ifndef TEST_OPS_TD
#define TEST_OPS_TD

include "base/graft.td"

def Test_Dialect : Dialect { let name = "t"; let cppNamespace = "t"; }

class Test_Op<string mnemonic, dag inputs, dag outputs = (outs AnyType:$out), list<Trait> more = []>
    : Op<Test_Dialect, mnemonic, !listconcat([Pure], more)> {
  let arguments = inputs;
  let results = outputs;
}
class Inferring_Op<string mnemonic, dag inputs>
    : Test_Op<mnemonic, inputs, (outs AnyType:$out), [SameOperandsAndResultType]>;

def AOp : Inferring_Op<"a", (ins AnyType:$x)>;
def BOp : Inferring_Op<"b", (ins AnyType:$x)>;
def COp : Inferring_Op<"c", (ins AnyType:$x)>;
def PairOp : Inferring_Op<"pair", (ins AnyType:$x, AnyType:$y)>;
// Its result type cannot be inferred.
def CastOp : Test_Op<"cast", (ins AnyType:$x)>;
// What the tests rewrite to, with a label to tell which rule it was.
def HitOp : Test_Op<"hit", (ins StrAttr:$by, Variadic<AnyType>:$values)>;
def HoldOp : Test_Op<"hold", (ins AnyAttr:$value)>;

def TwoOp : Test_Op<"two", (ins AnyType:$x), (outs AnyType:$first, AnyType:$second),
                    [SameOperandsAndResultType]>;
def ThreeOp : Test_Op<"three", (ins AnyType:$x), (outs AnyType:$a, AnyType:$b, AnyType:$c)>;
def ManyOp : Test_Op<"many", (ins AnyType:$head, Variadic<AnyType>:$middle, AnyType:$tail)>;
def SplitOp : Test_Op<"split", (ins AnyType:$x), (outs AnyType:$head, Variadic<AnyType>:$rest)>;
def MaybeOp : Test_Op<"maybe", (ins AnyType:$x, Optional<AnyType>:$y)>;

def Red : I32EnumAttrCase<"Red", 1>;
def Green : I32EnumAttrCase<"Green", 2>;
def Color : I32EnumAttr<"Color", "a color", [Red, Green]>;
def PaintOp : Test_Op<"paint", (ins Color:$color, AnyType:$x, AnyStrAttrOf<["matt", "gloss"]>:$finish)>;
def TuneOp : Test_Op<"tune", (ins OptionalAttr<I32Attr>:$level, DefaultValuedAttr<F32Attr, "0.5f">:$gain,
                                  UnitAttr:$loud)>;

// These have effects.
def StoreOp : Op<Test_Dialect, "store"> {
  let arguments = (ins AnyType:$x);
}
def LoadOp : Op<Test_Dialect, "load"> {
  let results = (outs AnyType:$out);
}

class Region_Op<string mnemonic> : Inferring_Op<mnemonic, (ins AnyType:$x)> {
  let regions = (region SizedRegion<1>:$body);
}
def ReduceOp : Region_Op<"reduce">;
def ScanOp : Region_Op<"scan">;
def YieldOp : Op<Test_Dialect, "yield", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
}

#endif // TEST_OPS_TD
