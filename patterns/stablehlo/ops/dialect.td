// The dialects, and what their ops share.
#ifndef GRAFT_STABLEHLO_OPS_DIALECT_TD
#define GRAFT_STABLEHLO_OPS_DIALECT_TD

include "base/graft.td"
include "base/tensor.td"
include "base/tensor/encodings.td"
include "base/tensor/places.td"
include "base/tensor/segments.td"

def HLO_Dialect : Dialect { let name = "stablehlo"; let cppNamespace = "graft::stablehlo"; }
def CHLO_Dialect : Dialect { let name = "chlo"; let cppNamespace = "graft::stablehlo"; }
def Sdy_Dialect : Dialect { let name = "sdy"; let cppNamespace = "graft::stablehlo"; }
def HLO_Ops : OpLibrary<"graft::stablehlo">;

let header = "graft/patterns/stablehlo/forms.h" in {
  foreach name = ["ResultType", "SliceRanges", "DotDimensions", "ConvNumbers", "Window", "Reduce", "While",
                  "FloatFormat"] in
    def : Directive<name, "graft::stablehlo::Read" # name>;
  def : Directive<"ConvLayout", "graft::stablehlo::ReadConvLayout"> { let write = "graft::stablehlo::WriteConvLayout"; }
}

class HLO_Op<string mnemonic, string summary_, list<Trait> traits = [Pure], Dialect dialect = HLO_Dialect>
    : Op<dialect, mnemonic, traits> {
  let library = HLO_Ops;
  let summary = summary_;
  let results = (outs AnyTensor:$result);
}

class HLO_Attr<string name, dag parts, string format = "`<` struct(params) `>`"> : AttrDef<HLO_Dialect, name> {
  let mnemonic = name;
  let parameters = parts;
  let assemblyFormat = format;
}
class HLO_Enum<string name, list<string> names>
    : EnumAttr<HLO_Dialect, I32EnumAttr<name, "", !foreach(i, !range(names), I32EnumAttrCase<names[i], i>)>, name>;

def HLO_Axes : DefaultValuedAttr<DenseI64ArrayAttr, "{}">;
def HLO_Scalar : 0DTensorOf<[AnyType]>;
def HLO_Indices : TensorOf<[I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;
def HLO_IndexScalar : 0DTensorOf<[I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;

defvar HLO_Signature = " attr-dict `:` functional-type(operands, results)";
// A signature, or just the types that differ, of which the last is the result's.
defvar HLO_ShortSignature = " attr-dict `:` custom<ResultType>(type(operands), type(results))";

class HLO_CountsFromZero<dag axes> : Requires<"no axis is negative", (Every $axis, axes, (Ge $axis, 0))>;

def HLO_OrAll : Define<(ins AttrT:$list, IntT:$absent, IntT:$count),
    (If (IsKnown $list), (IntsOf $list), (Repeat $absent, $count))> {
  let summary = "The integers of an attribute, or so many times one number if it is absent.";
}
def HLO_OtherAxes : Define<(ins TypeT:$x, IntsT:$axes), (Without (Range 0, (Rank $x)), $axes)> {
  let summary = "The axes of a tensor that are not listed.";
}

#endif // GRAFT_STABLEHLO_OPS_DIALECT_TD
