// The ops that every context has.
#ifndef GRAFT_BASE_CORE_OPS_TD
#define GRAFT_BASE_CORE_OPS_TD

include "base/attrs.td"
include "base/op.td"

def Builtin_Dialect : Dialect { let name = "builtin"; let cppNamespace = "graft::core"; }
def Func_Dialect : Dialect { let name = "func"; let cppNamespace = "graft::core"; }
def Builtin_ArithDialect : Dialect { let name = "arith"; let cppNamespace = "graft::core"; }
// A `def` of such a name, as in an import of MLIR's arith, takes its place.
defvar Arith_Dialect = Builtin_ArithDialect;
def CoreOps : OpLibrary<"graft::core">;

// A spelling of the constant op. Rules match them all as Arith_ConstantOp.
class ConstantSpelling<Dialect dialect, string mnemonic, list<Trait> more = []>
    : Op<dialect, mnemonic, !listconcat([Pure, ConstantLike, CostsNothing], more)> {
  let summary = "A constant.";
  let arguments = (ins AnyAttr:$value);
  let results = (outs AnyType:$output);
  let resultShape = (Shape (TypeOf $value));
  let resultElement = (ElementType (TypeOf $value));
  let kernel = (TensorOfAttr $value);
}

let library = CoreOps in {

def Builtin_ModuleOp : Op<Builtin_Dialect, "module", [IsolatedFromAbove]> {
  let summary = "Holds functions.";
  let arguments = (ins OptionalAttr<StrAttr>:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$body);
}

def Func_FuncOp : Op<Func_Dialect, "func", [IsolatedFromAbove]> {
  let summary = "A function, or with no body its declaration.";
  let arguments = (ins StrAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<ArrayAttr>:$arg_attrs,
                       OptionalAttr<ArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
}

def Func_ReturnOp : Op<Func_Dialect, "return", [Terminator, PinsOperandTypes, CostsNothing]> {
  let summary = "Gives a function's results.";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def Func_CallOp : Op<Func_Dialect, "call", [CallsFunction, PinsOperandTypes]> {
  let summary = "Calls a function.";
  let arguments = (ins SymbolRefAttr:$callee, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
}

def Arith_ConstantOp : ConstantSpelling<Arith_Dialect, "constant", [ConstantSyntax]>;

def Builtin_AddFOp : Op<Arith_Dialect, "addf",
    [Pure, SameOperandsAndResultType, PinsOperandTypes, BinarySyntax]> {
  let summary = "Adds floats of one type.";
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs AnyType:$sum);
}

}

defvar Arith_AddFOp = Builtin_AddFOp;

def Const : Define<(ins TensorT:$tensor), (Arith_ConstantOp $tensor)> {
  let summary = "Builds a constant op.";
}
def ValueAs : Fn<AttrT, (ins TypeT:$type, TensorT:$tensor), "$tensor.As($type)">;
def ConstAs : Define<(ins TypeT:$type, TensorT:$tensor), (Arith_ConstantOp (ValueAs $type, $tensor))> {
  let summary = "Builds a constant op of this type, which may be a scalar or a vector that holds the tensor's numbers.";
}
def AsTensorType : Fn<TypeT, (ins TypeT:$type), "$type.AsTensor()"> {
  let summary = "The tensor type that holds the same numbers: `tensor<f32>` for `f32`.";
}
def FilledLike : Define<(ins TypeT:$type, FloatT:$number), (ConstAs $type, (Splat (AsTensorType $type), $number))> {
  let summary = "Builds a constant of this static type, be it a scalar, a vector or a tensor, that holds only this number.";
}
def ConstI32 : Define<(ins IntsT:$list), (Const (Vector $list, I32))> {
  let summary = "Builds a rank-1 i32 constant, such as a permutation or a shape.";
}
def ConstI64 : Define<(ins IntsT:$list), (Const (Vector $list, I64))> {
  let summary = "Builds a rank-1 i64 constant.";
}
def ScalarI32 : Define<(ins IntT:$number), (Const (Splat (TensorType (List), I32), $number))> {
  let summary = "Builds a scalar i32 constant, such as an axis.";
}
def ScalarLike : Define<(ins TypeT:$like, FloatT:$number),
    (Const (Splat (WithShape $like, (List)), $number))> {
  let summary = "Builds a scalar constant with the element type of `like`.";
}

#endif // GRAFT_BASE_CORE_OPS_TD
