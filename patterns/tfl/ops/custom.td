// tfl ops that stand for what is not a builtin.
#ifndef GRAFT_TFL_OPS_CUSTOM_TD
#define GRAFT_TFL_OPS_CUSTOM_TD

include "tfl/ops/dialect.td"

// Written `#tfl<const_bytes : "0x0102">`.
def TFL_ConstBytesAttr : DerivedFrom<OpaqueAttr, OpaqueAttr.predicate, "#tfl<const_bytes> attribute">;
defvar TFL_BytesPrefix = "#tfl<const_bytes : \"0x";
defvar TFL_BytesSuffix = "\">";
class TFL_ConstBytes<string hexDigits>
    : Define<(ins), (MakeOpaqueAttr !strconcat(TFL_BytesPrefix, hexDigits, TFL_BytesSuffix))>;

let library = TFL_Ops in {

def TFL_CustomOp : TFL_PlainOp<"custom", "An op that the application registers by name.",
    (ins Variadic<TFL_TensorOfOrNone<[AnyType]>>:$input, StrAttr:$custom_code, TFL_ConstBytesAttr:$custom_option),
    (outs Variadic<AnyTensor>:$output), [PinsOperandTypes]>, TFL_Builtin<32, "1.5">;

// It is not pure, as the op inside may not be.
def TFL_CustomTfOp : TFL_PlainOp<"custom_tf", "Wraps a tf op, so that no pass changes it.",
    (ins Variadic<TFL_TensorOfOrNone<[AnyType]>>:$input), (outs Variadic<AnyTensor>:$output),
    [IsolatedFromAbove, PinsOperandTypes]> {
  let regions = (region SizedRegion<1>:$body);
  let kernel = (CallRegion $body, $input, $_index);
}
def TFL_YieldOp : TFL_PlainOp<"yield", "Gives a region's results.",
    (ins Variadic<AnyType>:$values), (outs), [Terminator, PinsOperandTypes, CostsNothing]>;

}

#endif // GRAFT_TFL_OPS_CUSTOM_TD
