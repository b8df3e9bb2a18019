// The tf dialect, its types, and the classes of its ops.
#ifndef GRAFT_TF_OPS_DIALECT_TD
#define GRAFT_TF_OPS_DIALECT_TD

include "base/graft.td"
include "base/tensor.td"
include "base/tensor/draws.td"
include "base/tensor/encodings.td"
include "base/tensor/searches.td"
include "base/tensor/segments.td"

def TF_Dialect : Dialect { let name = "tf"; let cppNamespace = "graft::tf"; }
def TF_Ops : OpLibrary<"graft::tf">;

class TF_Op<string mnemonic, list<Trait> traits = []> : Op<TF_Dialect, mnemonic, traits>;

// Strings, references, variants and the like, which Graft carries as text.
def TF_OwnType : Type<Holds<(IsKind<"Opaque"> $_self)>, "a type of TensorFlow's own">;
class TF_TensorOf<list<Type> elements> : TensorOf<!listconcat(elements, [TF_OwnType])> {
  let buildElement = TensorOf<elements>.buildElement;
}
def TF_Tensor : TensorOf<[AnyType]> { let summary = "tensor"; }
def TF_UnquantizedTensor : TF_TensorOf<[AnyFloat, AnyComplex, AnyInteger]>;
def TF_BoolTensor : TF_TensorOf<[I1]>;
def TF_Int32Tensor : TF_TensorOf<[I32]>;
def TF_Int64Tensor : TF_TensorOf<[I64]>;
def TF_I32OrI64Tensor : TF_TensorOf<[I32, I64]>;
def TF_IntTensor : TF_TensorOf<[AnyInteger]>;
def TF_Float32Tensor : TF_TensorOf<[F32]>;
def TF_FloatTensor : TF_TensorOf<[AnyFloat]>;
def TF_FpOrComplexTensor : TF_TensorOf<[AnyFloat, AnyComplex]>;
def TF_NumberTensor : TF_TensorOf<[AnyFloat, AnyComplex, I8, I16, I32, I64, UI8, UI16, UI32, UI64]>;

class TF_BoolOr<string value> : DefaultValuedOptionalAttr<BoolAttr, value>;
class TF_IntOr<string value> : DefaultValuedOptionalAttr<I64Attr, value>;
class TF_FloatOr<string value> : DefaultValuedOptionalAttr<F32Attr, value>;
class TF_IntsOr<string value> : DefaultValuedOptionalAttr<I64ArrayAttr, value>;
class TF_StrOr<string value> : DefaultValuedStrAttr<StrAttr, value>;
// One of these strings, by default the first.
class TF_OneOf<list<string> names> : DefaultValuedStrAttr<AnyStrAttrOf<names>, !head(names)>;

// A pure op whose data are of type T. Until it says otherwise, it has the one
// operand `input`, and the one result `output` of the same type.
class TF_PureOp<string mnemonic, string summary_, Type type, string input = "input",
                string output = "output", list<Trait> traits = []>
    : TF_Op<mnemonic, !listconcat([Pure], traits)> {
  Type T = type;
  let summary = summary_;
  let arguments = !dag(ins, [type], [input]);
  let results = !dag(outs, [type], [output]);
  let resultShape = !dag(Shape, ?, [input]);
  let resultElement = !dag(ElementType, ?, [input]);
}
class TF_MoveOp<string mnemonic, string summary, string input = "input",
                string output = "output", list<Trait> traits = []>
    : TF_PureOp<mnemonic, summary, TF_Tensor, input, output, !listconcat([MovesData], traits)>;

// An op of which only the arguments and results are known.
class TF_PlainOp<string mnemonic, string summary_, dag arguments_, dag results_,
                 list<Trait> traits = [Pure]> : TF_Op<mnemonic, traits> {
  let summary = summary_;
  let arguments = arguments_;
  let results = results_;
}

#endif // GRAFT_TF_OPS_DIALECT_TD
