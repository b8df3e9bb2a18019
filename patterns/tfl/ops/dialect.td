// The tfl dialect, its types and enumerations, and the classes of its ops.
#ifndef GRAFT_TFL_OPS_DIALECT_TD
#define GRAFT_TFL_OPS_DIALECT_TD

include "base/graft.td"
include "base/tensor.td"
include "tfl/encoding/builtin.td"

def TFL_Dialect : Dialect { let name = "tfl"; let cppNamespace = "graft::tfl"; }
def TFL_Ops : OpLibrary<"graft::tfl">;

class TFL_Op<string mnemonic, list<Trait> traits_ = []> : Op<TFL_Dialect, mnemonic, traits_> {
  // An elementwise op has only batch axes.
  let axisFacts = !foreach(trait, !filter(trait, traits, !eq(trait, Elementwise)), (DataAxes));
}

class TFL_QuantizedAs<Type storage>
    : Type<And<[AnyQuantized.predicate, On<(StorageType $_self), storage.predicate>]>,
           "quantized " # storage.summary>;
foreach storage = [I2, I4, I8, I16, I32, I64, UI4, UI8, UI16, UI32] in
  def Q # !cast<string>(storage) : TFL_QuantizedAs<storage>;
def TFL_Str : OpaqueType<"!tf_type.string">;
def TFL_Quint8 : OpaqueType<"!tf_type.quint8">;
def TFL_Int32Or64 : AnyTypeOf<[I32, I64]>;
def TFL_Q : AnyTypeOf<[AnyQuantized, TFL_Quint8, OpaqueType<"f8E4M3FN">, OpaqueType<"f8E5M2">],
                      "quantized">;

// The elements on which an op means something. tfl/targets/ says which a runtime takes.
defvar TFL_Floats = [F32, F16]<Type>;
defvar TFL_Reals = TFL_Floats # [TFL_Q]<Type>;
defvar TFL_Numbers = TFL_Reals # [I8, I16, I32, I64]<Type>;
defvar TFL_Bits = [I8, UI8, I16, UI16, I32, UI32]<Type>;
defvar TFL_Anything = TFL_Numbers # [I1, UI8, UI32]<Type>;

// Any tensor, as for TensorFlow's converter. graft-check draws these elements,
// and if there is just one, a new result has it.
class TFL_TensorOf<list<Type> elements> : TensorOf<[Type<Holds<(All true)>>]<Type> # elements> {
  let summary = "tensor";
  let buildElement = TensorOf<elements>.buildElement;
}
class TFL_TensorOfOrNone<list<Type> elements> : AnyTypeOf<[TFL_TensorOf<elements>, NoneType]>;
def TFL_BoolTensor : TFL_TensorOf<[I1]>;
def TFL_FpTensor : TFL_TensorOf<[F32]>;
def TFL_I32Tensor : TFL_TensorOf<[I32]>;
def TFL_I64Tensor : TFL_TensorOf<[I64]>;
def TFL_I32OrI64Tensor : TFL_TensorOf<[I32, I64]>;

def TFL_AFAttr : AnyStrAttrOf<["NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT"]>;
def TFL_AF_None : ConstantStrAttr<TFL_AFAttr, "NONE">;
def TFL_AF_Relu : ConstantStrAttr<TFL_AFAttr, "RELU">;
def TFL_AF_Relu1 : ConstantStrAttr<TFL_AFAttr, "RELU_N1_TO_1">;
def TFL_AF_Relu6 : ConstantStrAttr<TFL_AFAttr, "RELU6">;
def TFL_AF_Tanh : ConstantStrAttr<TFL_AFAttr, "TANH">;
def TFL_AF_Sign : ConstantStrAttr<TFL_AFAttr, "SIGN_BIT">;
def TFL_Activate : KernelFn<"elementwise", "A tensor after a fused activation function.",
    (ins TensorT:$x, StrT:$function), "Activate", "$x, $function">;

def TFL_PaddingAttr : AnyStrAttrOf<["SAME", "VALID"]>;
def TFL_PAD_Same : ConstantStrAttr<TFL_PaddingAttr, "SAME">;
def TFL_PAD_Valid : ConstantStrAttr<TFL_PaddingAttr, "VALID">;

def TFL_PositiveAttr : ConfinedAttr<I32Attr, [IntPositive]>;
def TFL_FlagAttr : DefaultValuedOptionalAttr<BoolAttr, "false">;

// Quantized tensors may differ in their scales, and upstream's converter mixes
// them with floats until it has quantized the whole graph.
def TFL_Alike : Define<(ins TypeT:$a, TypeT:$b),
    (Any (SameElementType $a, $b), (IsQuantized $a), (IsQuantized $b), (HasOpaqueElements $a))> {
  let summary = "Whether two tensors may be data of one op.";
}
class TFL_AllAlike<list<string> names> {
  dag holds = !dag(All, !foreach(name, !tail(names), !dag(TFL_Alike, ?, [!head(names), name])), ?);
}

// A pure op whose data are of type T, a tensor of `elements`. Until it says
// otherwise, it has the one operand `input`, and the one result `output` of the
// same type.
class TFL_PureOp<string mnemonic, string summary_, list<Type> elements, string input = "input",
                 string output = "output", list<Trait> more = []>
    : TFL_Op<mnemonic> {
  dag alike = TFL_AllAlike<[input, output]>.holds;
  let traits = [Pure, Requires<"its data have one element type", alike>]<Trait> # more;
  Type T = TFL_TensorOf<elements>;
  let summary = summary_;
  let arguments = !dag(ins, [T], [input]);
  let results = !dag(outs, [T], [output]);
  let resultShape = !dag(Shape, ?, [input]);
  let resultElement = !dag(ElementType, ?, [input]);
}
class TFL_MoveOp<string mnemonic, string summary, list<Type> elements, string input = "input",
                 string output = "output", list<Trait> traits = []>
    : TFL_PureOp<mnemonic, summary, elements, input, output, !listconcat([MovesData], traits)>;

// An op of which only the arguments and results are known.
class TFL_PlainOp<string mnemonic, string summary_, dag arguments_, dag results_,
                  list<Trait> traits = [Pure]> : TFL_Op<mnemonic, traits> {
  let summary = summary_;
  let arguments = arguments_;
  let results = results_;
}

#endif // GRAFT_TFL_OPS_DIALECT_TD
