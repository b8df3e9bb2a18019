// Constraints on types, under the names that ODS gives them.
#ifndef GRAFT_BASE_TYPES_TD
#define GRAFT_BASE_TYPES_TD

include "base/constraint.td"
include "base/functions/lists.td"
include "base/functions/numbers.td"
include "base/functions/shapes.td"

class Type<Pred p, string s = "", string cppType = ""> : TypeConstraint<p, s> {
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
  string kindName = kind;
}

class I<int width> : SimpleType<"I" # width, "i" # width>;
class SI<int width> : SimpleType<"S" # width, "si" # width>;
class UI<int width> : SimpleType<"U" # width, "ui" # width>;
foreach width = [1, 2, 4, 8, 16, 32, 64] in def I # width : I<width>;
foreach width = [8, 16, 32, 64] in def SI # width : SI<width>;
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
class AnyTypeOf<list<Type> types, string s = "", string cppType = "">
    : Type<Or<!foreach(t, types, t.predicate)>,
           !if(!empty(s), !interleave(!foreach(t, types, t.summary), " or "), s)>;
class AllOfType<list<Type> types, string s = "", string cppType = "">
    : Type<And<!foreach(t, types, t.predicate)>,
           !if(!empty(s), !interleave(!foreach(t, types, t.summary), " and "), s)>;
class ConfinedType<Type type, list<Pred> preds, string s = type.summary, string cppType = "">
    : Type<And<!listconcat([type.predicate], preds)>, s>;
class TypeAlias<Type type, string s = type.summary> : Type<type.predicate, s> {
  let build = type.build;
  let buildElement = type.buildElement;
}

let header = "graft/runtime/functions/other_types.h" in {
  def IsSpelled : Fn<BoolT, (ins TypeT:$type, StrT:$text), "graft::IsSpelled($type, $text)">;
  class IsOtherInteger<string prefix>
      : Fn<BoolT, (ins TypeT:$type), "graft::IsOtherInteger($type, \"" # prefix # "\")">;
  def IsOtherFloat : Fn<BoolT, (ins TypeT:$type), "graft::IsOtherFloat($type)">;
  def ComplexPart : Fn<TypeT, (ins TypeT:$type), "graft::ComplexPartOf($type)"> {
    let summary = "The type of the real and the imaginary part of a complex type.";
  }
}
def TypeWithText : Fn<TypeT, (ins StrT:$text), "graft::Type::Named($_builder.context(), $text)">;
class TypeNamed<string text> : Define<(ins), (TypeWithText text)>;
// A type that Graft carries as text, such as OpaqueType<"!tf_type.string">.
class OpaqueType<string text> : Type<Holds<(IsSpelled $_self, text)>, text> {
  // Only the parser knows what is between brackets.
  let build = !if(!lt(!find(text, "<"), 0), (TypeNamed<text>), ?);
}
// Integers of the widths that it carries so, such as i128.
class OtherInteger<string prefix> : Type<Holds<(IsOtherInteger<prefix> $_self)>>;

def AnySignlessInteger : AnyTypeOf<[I32, I64, I1, I8, I16, I2, I4, OtherInteger<"i">], "signless integer">;
def AnySignedInteger : AnyTypeOf<[SI8, SI16, SI32, SI64, OtherInteger<"si">], "signed integer">;
def AnyUnsignedInteger : AnyTypeOf<[UI4, UI8, UI16, UI32, UI64, OtherInteger<"ui">], "unsigned integer">;
def AnyInteger : AnyTypeOf<[AnySignlessInteger, AnyUnsignedInteger, AnySignedInteger], "integer">;
def AnySignlessIntegerOrIndex : AnyTypeOf<[AnySignlessInteger, Index]>;
foreach width = [8, 16, 32, 64] in
  def AnyI # width : AnyTypeOf<!foreach(sign, ["I", "SI", "UI"], !cast<Type>(sign # width)), width # "-bit integer">;
class SignlessIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(width, widths, I<width>)>;
class SignedIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(width, widths, SI<width>)>;
class UnsignedIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(width, widths, UI<width>)>;
def AnyFloat : AnyTypeOf<[F32, F16, BF16, F64, Type<Holds<(IsOtherFloat $_self)>>], "float">;
class Complex<Type part> : Type<And<[Holds<(IsKnown (ComplexPart $_self))>, On<(ComplexPart $_self), part.predicate>]>,
                                "complex of " # part.summary>;
def AnyComplex : AnyTypeOf<[Complex64, Complex128, Type<Holds<(IsKnown (ComplexPart $_self))>>], "complex">;
def AnyQuantized : Type<Holds<(IsKind<"Quantized"> $_self)>, "quantized">;
// Graft carries the rarer quantized types as text.
def AnyQuantizedOrOpaque : AnyTypeOf<[AnyQuantized, Type<Holds<(HasOpaqueElements $_self)>>], "quantized">;
def FunctionType : Type<Holds<(IsKind<"Function"> $_self)>, "function type">;

// One of the kinds "Tensor", "Vector" and "MemRef", of one of the element
// types, for which `preds` hold too.
class ShapedOf<list<string> kinds, list<Type> elements, list<Pred> preds = [], string s = "shaped type">
    : Type<And<!listconcat(
               [!if(!eq(!size(kinds), 1), !cast<Pred>(Holds<(IsKind<!head(kinds)> $_self)>),
                    !cast<Pred>(Or<!foreach(kind, kinds, Holds<(IsKind<kind> $_self)>)>)),
                On<(ElementType $_self), AnyTypeOf<elements>.predicate>], preds)>,
           s # " of " # AnyTypeOf<elements>.summary> {
  let buildElement = !if(!eq(!size(elements), 1), !head(elements).build, ?);
}
class TensorOf<list<Type> elements, list<Pred> preds = [], string s = "tensor">
    : ShapedOf<["Tensor"], elements, preds, s>;

def HasRankPred : Holds<(HasRank $_self)>;
def HasStaticShapePred : Holds<(HasStaticShape $_self)>;
class HasAnyRankOfPred<list<int> ranks> : Holds<(Contains ranks, (Rank $_self))>;

class RankedTensorOf<list<Type> elements, list<Pred> preds = [], string s = "ranked tensor">
    : TensorOf<elements, !listconcat([HasRankPred], preds), s>;
class UnrankedTensorOf<list<Type> elements, list<Pred> preds = [], string s = "unranked tensor">
    : TensorOf<elements, !listconcat([Neg<HasRankPred>], preds), s>;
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

class VectorOfAnyRankOf<list<Type> elements> : ShapedOf<["Vector"], elements, [], "vector">;
class MemRefOf<list<Type> elements> : ShapedOf<["MemRef"], elements, [HasRankPred], "memref">;
def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]> { let summary = "vector"; }
def AnyMemRef : MemRefOf<[AnyType]> { let summary = "memref"; }
def AnyShaped : ShapedOf<["Tensor", "Vector", "MemRef"], [AnyType]> { let summary = "shaped type"; }

// A scalar of the type, or a tensor or a vector of it.
class TypeOrValueSemanticsContainer<Type type, string s>
    : AnyTypeOf<[type, ShapedOf<["Tensor", "Vector"], [type]>], s>;
def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "float-like">;
def SignlessIntegerLike : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer-like">;
def SignlessIntegerOrIndexLike : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer-or-index-like">;

// Guards, as in `[(HasRank<2> $x)]`.
class HasRank<int n> : TypeConstraint<Holds<(Eq (Rank $_self), n)>, "of rank " # n>;
class HasRankAtMost<int n>
    : TypeConstraint<Holds<(Le (Rank $_self), n)>, "of rank at most " # n>;
class HasRankAtLeast<int n>
    : TypeConstraint<Holds<(Ge (Rank $_self), n)>, "of rank at least " # n>;

#endif // GRAFT_BASE_TYPES_TD
