// Regions, calls, and annotations for other tools. `if` and `case` need no
// definition, as they are printed in the generic form.
#ifndef GRAFT_STABLEHLO_OPS_CONTROL_TD
#define GRAFT_STABLEHLO_OPS_CONTROL_TD

include "stablehlo/ops/dialect.td"

def HLO_ReturnOp : HLO_Op<"return", "Gives the results of a region.", [Terminator, PinsOperandTypes, CostsNothing]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let results = (outs);
  let assemblyFormat = "$values attr-dict (`:` type($values)^)?";
}

let results = (outs Variadic<AnyType>:$results) in {

def HLO_WhileOp : HLO_Op<"while", "Runs `body` for as long as `cond` holds.", [Pure, PinsOperandTypes]> {
  let arguments = (ins Variadic<AnyType>:$initial);
  let regions = (region SizedRegion<1>:$cond, SizedRegion<1>:$body);
  let assemblyFormat = "custom<While>($initial, type($initial), type($results), attr-dict, $cond, $body)";
}

// These two are not Pure, since what they call may not be.
def HLO_CompositeOp : HLO_Op<"composite", "A named op, which the function `decomposition` spells out.",
                             [PinsOperandTypes, CallsFunction]> {
  let arguments = (ins Variadic<AnyType>:$inputs, StrAttr:$name, SymbolRefAttr:$decomposition,
                       OptionalAttr<DictionaryAttr>:$composite_attributes,
                       DefaultValuedOptionalAttr<I32Attr, "0">:$version);
  let assemblyFormat = !strconcat("$name $inputs", HLO_Signature);
}

def HLO_CustomCallOp : HLO_Op<"custom_call", "Calls a function of the runtime.", []> {
  let arguments = (ins Variadic<AnyType>:$inputs, SymbolNameAttr:$call_target_name);
  let kernel = (If (Eq $call_target_name, "Sharding"), (ConstantOf (At $inputs, $_index)), (NoKernel));
  let assemblyFormat = !strconcat("$call_target_name `(` $inputs `)`", HLO_Signature);
  let domains = [(PickOneOf $call_target_name, "Sharding", "shape_assertion")];
}

def HLO_OptimizationBarrierOp : HLO_Op<"optimization_barrier", "Its operands.", [Pure, MovesData]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let resultCount = (Length $inputs);
  let resultShape = (Shape (At $inputs, $_index));
  let resultElement = (ElementType (At $inputs, $_index));
  let kernel = (ConstantOf (At $inputs, $_index));
  let assemblyFormat = "attr-dict $inputs `:` type($results)";
}

}

class Sdy_Text<string name> : AttrDef<Sdy_Dialect, name> {
  let mnemonic = name;
  let hasCustomAssemblyFormat = 1;
}
def Sdy_MeshAttr : Sdy_Text<"mesh">;
def Sdy_ShardingAttr : Sdy_Text<"sharding">;

def Sdy_MeshOp : HLO_Op<"mesh", "Names an arrangement of devices.", [], Sdy_Dialect> {
  let arguments = (ins SymbolNameAttr:$sym_name, Sdy_MeshAttr:$mesh);
  let results = (outs);
  let assemblyFormat = "$sym_name `=` $mesh attr-dict";
}
def Sdy_ShardingConstraintOp : HLO_Op<"sharding_constraint", "Its operand, to be spread over devices.",
                                      [Pure, MovesData, SameOperandsAndResultType], Sdy_Dialect> {
  let arguments = (ins AnyTensor:$input, OptionalAttr<Sdy_ShardingAttr>:$sharding);
  let kernel = (ConstantOf $input);
  let assemblyFormat = "$input $sharding attr-dict `:` type($result)";
}

#endif // GRAFT_STABLEHLO_OPS_CONTROL_TD
