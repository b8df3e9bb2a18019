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

let header = "graft/patterns/tfl/custom_ops.h" in {

def TFL_FlexBytes : Fn<AttrT, (ins AttrT:$entries, StrT:$prefix, StrT:$suffix),
                       "graft::tfl::FlexBytes($_builder, $entries, $prefix, $suffix)">;
def TFL_RunCustom : Fn<TensorT, (ins OpT:$op, StrT:$code, AttrT:$options, IntT:$index),
                       "graft::tfl::RunCustom($_builder, $op, $code, $options, $index)">;
def TFL_WrapMatched : Fn<ValuesT, (ins StrT:$name, ValuesT:$inputs, AttrT:$options),
                         "graft::tfl::WrapMatched($_builder, $name, $inputs, $options)"> {
  let buildsOps = 1;
}

}

def FlexMap : OfEntries<Define<(ins AttrT:$entries), (TFL_FlexBytes $entries, TFL_BytesPrefix, TFL_BytesSuffix)>> {
  let summary = "`(FlexMap \"key\", value, ...)`: the options of a custom op or a composite, as a FlexBuffers map.";
}
def Composite : Overloaded<[TFL_WrapMatched,
                            Define<(ins StrT:$name, ValuesT:$inputs), (TFL_WrapMatched $name, $inputs, (FlexMap))>]> {
  let summary = "`(Composite \"name\", (variadic inputs...), options)` builds a STABLEHLO_COMPOSITE, whose "
                "decomposition is the ops that the rule matched between those inputs and its root.";
}

// Says what the custom op of a code computes, so that it can be run and checked.
// `params` are its operands, and the options in its FlexMap as attributes.
def TFL_CustomCodes : Dialect { let name = "tfl_custom"; }
class TFL_CustomKernel<string customCode, dag params, dag computed> : Op<TFL_CustomCodes, customCode> {
  let arguments = params;
  let results = (outs Variadic<AnyTensor>:$outputs);
  let kernel = computed;
}

// The .tflite reader gives builtins that have no tfl op such names.
def TFL_Sealed : Dialect { let name = "tflite"; let cppNamespace = "graft::tfl"; }

let library = TFL_Ops in {

def TFL_CompositeOp : Op<TFL_Sealed, "STABLEHLO_COMPOSITE", [CallsFunction, PinsOperandTypes]> {
  let summary = "An op that a delegate may know by its name, with a function that computes it otherwise.";
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}

def TFL_CustomOp : TFL_PlainOp<"custom", "An op that the application registers by name.",
    (ins Variadic<TFL_TensorOfOrNone<[AnyType]>>:$input, StrAttr:$custom_code, TFL_ConstBytesAttr:$custom_option),
    (outs Variadic<AnyTensor>:$output), [PinsOperandTypes]>, TFL_Builtin<32, "1.5"> {
  let kernel = (TFL_RunCustom $_op, $custom_code, $custom_option, $_index);
}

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
