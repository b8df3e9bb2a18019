// Constraints on types, under the names that ODS gives them.
#ifndef GRAFT_BASE_TYPES_TD
#define GRAFT_BASE_TYPES_TD

include "base/constraint.td"
include "base/functions/lists.td"
include "base/functions/numbers.td"
include "base/functions/shapes.td"

class Type<Pred p, string s = ""> : TypeConstraint<p, s> {
  string description = "";
  // If only one type fits, an expression for it. The constraint can then stand
  // in expressions, as in `(WithElement $x, F32)`.
  dag build = ?;
  // If only one element type fits a tensor, an expression for that.
  dag buildElement = ?;
}

class Variadic<Type type> : TypeConstraint<type.predicate, type.summary> {
  Type baseType = type;
}
class Optional<Type type> : TypeConstraint<type.predicate, type.summary> {
  Type baseType = type;
}

class IsKind<string kind> : Fn<BoolT, (ins TypeT:$type),
    "$type.kind() == graft::TypeKind::k" # kind> {
  string kindName = kind;
}
class TypeOfKind<string kind> : Fn<TypeT, (ins),
    "$_builder.GetType(graft::TypeKind::k" # kind # ")">;
class SimpleType<string kind, string s>
    : Type<Holds<(IsKind<kind> $_self)>, s> {
  let build = (TypeOfKind<kind>);
}

class I<int width> : SimpleType<"I" # width, "i" # width>;
class UI<int width> : SimpleType<"U" # width, "ui" # width>;
foreach width = [1, 2, 4, 8, 16, 32, 64] in def I # width : I<width>;
foreach width = [4, 8, 16, 32, 64] in def UI # width : UI<width>;
def Index : SimpleType<"Index", "index">;
def F16 : SimpleType<"F16", "f16">;
def BF16 : SimpleType<"BF16", "bf16">;
def F32 : SimpleType<"F32", "f32">;
def F64 : SimpleType<"F64", "f64">;
def Complex64 : SimpleType<"Complex64", "complex<f32>">;
def Complex128 : SimpleType<"Complex128", "complex<f64>">;
def NoneType : SimpleType<"None", "none">;

def AnyType : Type<TruePred, "any type">;
class AnyTypeOf<list<Type> types, string s = "">
    : Type<Or<!foreach(t, types, t.predicate)>,
           !if(!empty(s), !interleave(!foreach(t, types, t.summary), " or "), s)>;
class AllOfType<list<Type> types, string s = "">
    : Type<And<!foreach(t, types, t.predicate)>,
           !if(!empty(s), !interleave(!foreach(t, types, t.summary), " and "), s)>;

def AnySignlessInteger : AnyTypeOf<[I1, I2, I4, I8, I16, I32, I64], "signless integer">;
def AnyInteger : AnyTypeOf<[AnySignlessInteger, UI4, UI8, UI16, UI32, UI64], "integer">;
def AnyFloat : AnyTypeOf<[F16, BF16, F32, F64], "float">;
def AnyComplex : AnyTypeOf<[Complex64, Complex128], "complex">;
def AnyQuantized : Type<Holds<(IsKind<"Quantized"> $_self)>, "quantized">;
def FunctionType : Type<Holds<(IsKind<"Function"> $_self)>, "function type">;
// A type that Graft carries as text, such as OpaqueType<"!tf_type.string">.
class OpaqueType<string text>
    : Type<Holds<(Eq (TypeText $_self), text)>, text>;

// A tensor of one of the element types, for which `preds` hold too.
class TensorOf<list<Type> elements, list<Pred> preds = [], string s = "tensor">
    : Type<And<!listconcat(
               [Holds<(IsKind<"Tensor"> $_self)>,
                On<(ElementType $_self), AnyTypeOf<elements>.predicate>], preds)>,
           s # " of " # AnyTypeOf<elements>.summary> {
  let buildElement = !if(!eq(!size(elements), 1), !head(elements).build, ?);
}

def HasRankPred : Holds<(HasRank $_self)>;
def HasStaticShapePred : Holds<(HasStaticShape $_self)>;
class HasAnyRankOfPred<list<int> ranks> : Holds<(Contains ranks, (Rank $_self))>;

class RankedTensorOf<list<Type> elements>
    : TensorOf<elements, [HasRankPred], "ranked tensor">;
class UnrankedTensorOf<list<Type> elements>
    : TensorOf<elements, [Neg<HasRankPred>], "unranked tensor">;
class StaticShapeTensorOf<list<Type> elements>
    : TensorOf<elements, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> elements, list<int> ranks>
    : TensorOf<elements, [HasAnyRankOfPred<ranks>],
               !interleave(ranks, "D or ") # "D tensor">;
class 0DTensorOf<list<Type> elements> : TensorRankOf<elements, [0]>;
class 1DTensorOf<list<Type> elements> : TensorRankOf<elements, [1]>;
class 2DTensorOf<list<Type> elements> : TensorRankOf<elements, [2]>;
class 3DTensorOf<list<Type> elements> : TensorRankOf<elements, [3]>;
class 4DTensorOf<list<Type> elements> : TensorRankOf<elements, [4]>;

def AnyTensor : TensorOf<[AnyType]> { let summary = "tensor"; }
def AnyRankedTensor : RankedTensorOf<[AnyType]> { let summary = "ranked tensor"; }
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]> {
  let summary = "statically shaped tensor";
}
foreach element = [I1, I8, I16, I32, I64, F16, BF16, F32, F64] in
  def !cast<string>(element) # Tensor : TensorOf<[element]>;

// Guards, as in `[(HasRank<2> $x)]`.
class HasRank<int n> : TypeConstraint<Holds<(Eq (Rank $_self), n)>, "of rank " # n>;
class HasRankAtMost<int n>
    : TypeConstraint<Holds<(Le (Rank $_self), n)>, "of rank at most " # n>;
class HasRankAtLeast<int n>
    : TypeConstraint<Holds<(Ge (Rank $_self), n)>, "of rank at least " # n>;

#endif // GRAFT_BASE_TYPES_TD
