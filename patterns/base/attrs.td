// Kinds of attributes, under the names that ODS gives them.
#ifndef GRAFT_BASE_ATTRS_TD
#define GRAFT_BASE_ATTRS_TD

include "base/constraint.td"
include "base/functions/builders.td"
include "base/functions/constants.td"
include "base/mlir_only.td"
include "base/types.td"

class Attr<Pred p, string s = ""> : AttrConstraint<p, s>, CppAttrFields {
  string description = "";
  // The types that it converts to in an expression. Empty if that is not known.
  list<ExprType> readsAs = [];
  // How to make one from a $_self of type `builtFrom`. A rule can then give an
  // op a plain number, list or string for it.
  ExprType builtFrom = AttrT;
  dag build = ?;
  // The strings or the numbers that an enumeration allows.
  list<string> cases = [];
  bit isOptional = 0;
  string defaultValue = ?;
  // How a custom form writes it, as a kind of graft::AttrSyntax, and the type of
  // its numbers.
  string syntax = "Full";
  Type valueType = ?;
  Attr baseAttr = ?;
  // C++ that makes one from a ConstantAttr's `{1, 2}` or `1`, as $0, where that
  // is not what it is built from.
  string fromList = "";
  string fromNumber = "";
}

// Like `base`, with another predicate.
class DerivedFrom<Attr base, Pred p, string s = base.summary> : Attr<p, s> {
  let readsAs = base.readsAs;
  let builtFrom = base.builtFrom;
  let build = base.build;
  let cases = base.cases;
  let isOptional = base.isOptional;
  let defaultValue = base.defaultValue;
  let baseAttr = base;
}

class OptionalAttr<Attr base> : DerivedFrom<base, base.predicate> {
  let isOptional = 1;
}
// Rules read the default where the attribute is absent. It is written as a
// ConstantAttr's value is.
class DefaultValuedAttr<Attr base, string value> : OptionalAttr<base> {
  let defaultValue = value;
}
class DefaultValuedOptionalAttr<Attr base, string value> : DefaultValuedAttr<base, value>;
class DefaultValuedStrAttr<Attr base, string value>
    : DefaultValuedAttr<base, "\"" # value # "\"">;
class DefaultValuedOptionalStrAttr<Attr base, string value> : DefaultValuedStrAttr<base, value>;

class ConfinedAttr<Attr base, list<AttrConstraint> constraints>
    : DerivedFrom<base,
          And<!listconcat([base.predicate], !foreach(c, constraints, c.predicate))>,
          !foldl(base.summary, constraints, text, c, text # " " # c.summary)>;
class AllAttrOf<list<AttrConstraint> constraints>
    : AttrConstraint<And<!foreach(c, constraints, c.predicate)>,
                     !interleave(!foreach(c, constraints, c.summary), " and ")>;
class AnyAttrOf<list<Attr> kinds, string s = "">
    : Attr<Or<!foreach(kind, kinds, kind.predicate)>,
           !if(!empty(s), !interleave(!foreach(kind, kinds, kind.summary), " or "), s)>;

class MadeInCpp<Attr base> : DerivedFrom<base, base.predicate> {
  let builtFrom = AttrT;
}
// Matches this value in a source pattern, and builds it in a result. `value_`
// is a literal ("0.5f", "true", "-1", "\"SAME\"", "{1, 0}"), or else C++ of the
// type that the attribute is built from.
class ConstantAttr<Attr attr_, string value_> : AttrConstraint<TruePred, value_> {
  defvar first = !substr(value_, 0, 1);
  defvar cpp = !if(!eq(first, "{"), attr_.fromList, !if(!ge(!find("-0123456789", first), 0), attr_.fromNumber, ""));
  Attr attr = !if(!empty(cpp), attr_, MadeInCpp<attr_>);
  string value = !if(!empty(cpp), value_, !subst("$0", value_, cpp));
}
class ConstantStrAttr<Attr base, string text> : ConstantAttr<base, "\"" # text # "\"">;

class IsAttrKind<string kind> : Fn<BoolT, (ins AttrT:$attr),
    "$attr.kind() == graft::AttrKind::k" # kind> {
  string kindName = kind;
}
class OfKind<string kind> : Holds<(IsAttrKind<kind> $_self)>;
class OfKindAndType<string kind, Type type>
    : And<[OfKind<kind>, On<(TypeOf $_self), type.predicate>]>;

def AnyAttr : Attr<TruePred, "any attribute">;
def UnitAttr : Attr<OfKind<"Unit">, "unit attribute"> {
  let readsAs = [BoolT];
  let builtFrom = BoolT;
  let build = (MakeUnitAttr $_self);
  let isOptional = 1;
}
def BoolAttr : Attr<OfKindAndType<"Int", I1>, "bool attribute"> {
  let readsAs = [BoolT];
  let builtFrom = BoolT;
  let build = (MakeBoolAttr $_self);
  let syntax = "Number";
  let valueType = I1;
}
class IntegerAttrOf<Type type>
    : Attr<OfKindAndType<"Int", type>, type.summary # " attribute"> {
  let readsAs = [IntT, FloatT];
  let builtFrom = IntT;
  let build = (MakeIntAttr $_self, type);
  let syntax = "Number";
  let valueType = type;
}
// Of several types, so that its text must say which.
class AnyIntegerAttrOf<Type type>
    : Attr<OfKindAndType<"Int", type>, type.summary # " attribute"> {
  let readsAs = [IntT, FloatT];
}
class FloatAttrOf<Type type>
    : Attr<OfKindAndType<"Float", type>, type.summary # " attribute"> {
  let readsAs = [FloatT];
  let builtFrom = FloatT;
  let build = (MakeFloatAttr $_self, type);
  let syntax = "Number";
  let valueType = type;
}
foreach type = [I1, I8, I16, I32, I64, SI8, SI16, SI32, SI64, UI8, UI16, UI32, UI64, Index] in
  def !cast<string>(type) # Attr : IntegerAttrOf<type>;
foreach width = [8, 16, 32, 64] in
  def AnyI # width # Attr : AnyIntegerAttrOf<!cast<Type>("AnyI" # width)>;
def APIntAttr : Attr<OfKind<"Int">, "integer attribute"> {
  let readsAs = [IntT, FloatT, TensorT, TypeT];
}
def AnyFloatAttr : Attr<OfKind<"Float">, "float attribute"> {
  let readsAs = [FloatT, TensorT, TypeT];
}
def TypedAttrInterface
    : Attr<And<[Neg<OfKind<"Type">>, Holds<(IsKnown (TypeOf $_self))>]>, "attribute with a type">;
def F32Attr : FloatAttrOf<F32>;
def F64Attr : FloatAttrOf<F64>;

def StrAttr : Attr<OfKind<"String">, "string attribute"> {
  let readsAs = [StrT];
  let builtFrom = StrT;
  let build = (MakeStrAttr $_self);
  let syntax = "String";
}
def SymbolNameAttr : DerivedFrom<StrAttr, StrAttr.predicate> {
  let syntax = "SymbolName";
}
def SymbolRefAttr : Attr<OfKind<"Symbol">, "symbol attribute"> {
  let readsAs = [StrT];
  let builtFrom = StrT;
  let build = (MakeSymbolAttr $_self);
}
def FlatSymbolRefAttr : DerivedFrom<SymbolRefAttr, SymbolRefAttr.predicate>;
// Also `@module::@function`, which is carried as text.
def AnySymbolRefAttr : DerivedFrom<SymbolRefAttr, Or<[SymbolRefAttr.predicate, OfKind<"Opaque">]>>;
class TypeAttrOf<Type type>
    : Attr<OfKindAndType<"Type", type>, "attribute that holds " # type.summary> {
  let readsAs = [TypeT];
  let builtFrom = TypeT;
  let build = (MakeTypeAttr $_self);
}
def TypeAttr : TypeAttrOf<AnyType> { let summary = "type attribute"; }
def DictionaryAttr : Attr<OfKind<"Dict">, "dictionary attribute">;

// One of some strings. base/enums.td has the other enumerations.
class AnyStrAttrOf<list<string> names>
    : DerivedFrom<StrAttr,
          And<[StrAttr.predicate,
               Or<!foreach(case, names, Holds<(Eq (StrOf $_self), case)>)>]>,
          "string attribute whose value is " # !interleave(names, " or ")> {
  let cases = names;
}

// Arrays: `[1, 2]` and `array<i64: 1, 2>`.
def ArrayAttr : Attr<OfKind<"Array">, "array attribute">;
class IntArrayAttrOf<Type type>
    : Attr<And<[OfKind<"Array">, Holds<(IsKnown (IntsOf $_self))>]>,
           "array of integers"> {
  let readsAs = [IntsT];
  let builtFrom = IntsT;
  let build = (MakeArrayAttr $_self, type);
}
def I32ArrayAttr : IntArrayAttrOf<I32>;
def I64ArrayAttr : IntArrayAttrOf<I64>;
def BoolArrayAttr : IntArrayAttrOf<I1>;
// The kind of its elements is not checked.
class TypedArrayAttrBase<Attr element, string s> : DerivedFrom<ArrayAttr, ArrayAttr.predicate, s>;
foreach element = ["F32", "F64", "Str", "Type", "Dict", "SymbolRef", "FlatSymbolRef", "IndexList"] in
  def element # ArrayAttr : DerivedFrom<ArrayAttr, ArrayAttr.predicate>;
class DenseArrayAttrOf<Type type>
    : Attr<OfKindAndType<"DenseArray", TensorOf<[type]>>, "array<" # type.summary # ">"> {
  let readsAs = [IntsT, TensorT];
  let builtFrom = IntsT;
  let build = (MakeDenseArrayAttr $_self, type);
  let syntax = "Numbers";
  let valueType = type;
}
foreach type = [I8, I16, I32, I64, F32, F64] in
  def Dense # !cast<string>(type) # ArrayAttr : DenseArrayAttrOf<type>;
def DenseBoolArrayAttr : DenseArrayAttrOf<I1>;

// Constant tensors. An elided one fits too, and has no known values.
class ElementsAttrOf<Type tensor>
    : Attr<And<[Neg<OfKind<"Type">>, On<(TypeOf $_self), tensor.predicate>]>,
           "constant " # tensor.summary> {
  let readsAs = [TensorT, TypeT, IntsT, IntT, FloatT, BoolT];
}
def ElementsAttr : ElementsAttrOf<AnyTypeOf<[AnyTensor, AnyVectorOfAnyRank], "tensor">>;
def AnyIntElementsAttr : ElementsAttrOf<ShapedOf<["Tensor", "Vector"], [AnyInteger, Index], [], "tensor">>;
def IndexElementsAttr : ElementsAttrOf<TensorOf<[Index]>>;
foreach width = [32, 64] in
  def AnyI # width # ElementsAttr : ElementsAttrOf<TensorOf<[!cast<Type>("AnyI" # width)]>>;
class DenseInCpp<string from, list<int> dims, string kind, string numbers> {
  string cpp = "graft::Dense::From" # from # "(graft::Type::Tensor({" # !interleave(dims, ", ") #
               "}, $_builder.GetType(graft::TypeKind::k" # kind # ")), " # numbers # ")";
}
class IntElementsAttr<int width> : ElementsAttrOf<TensorOf<[I<width>]>> {
  let fromNumber = DenseInCpp<"Ints", [], "I" # width, "{$0}">.cpp;
  let builtFrom = IntsT;
  let build = (Keep (Vector $_self, I<width>));
}
def I32ElementsAttr : IntElementsAttr<32>;
def I64ElementsAttr : IntElementsAttr<64>;
class FloatElementsAttr<int width>
    : ElementsAttrOf<TensorOf<[!cast<Type>("F" # width)]>>;
def F32ElementsAttr : FloatElementsAttr<32>;
def F64ElementsAttr : FloatElementsAttr<64>;

// Of one shape. As a ConstantAttr, its value is a list, or that of every element.
class RankedElementsAttr<SimpleType element, list<int> dims, ExprType scalar>
    : ElementsAttrOf<TensorOf<[element], [Holds<(Eq (Shape $_self), dims)>]>> {
  let builtFrom = scalar;
  let fromList = DenseInCpp<!if(!eq(scalar, IntT), "Ints", "Floats"), dims, element.kindName, "$0">.cpp;
  let build = (Keep (Splat (TensorType dims, element), $_self));
}
class RankedF32ElementsAttr<list<int> dims> : RankedElementsAttr<F32, dims, FloatT>;
class RankedF64ElementsAttr<list<int> dims> : RankedElementsAttr<F64, dims, FloatT>;
class RankedI32ElementsAttr<list<int> dims> : RankedElementsAttr<I32, dims, IntT>;
class RankedI64ElementsAttr<list<int> dims> : RankedElementsAttr<I64, dims, IntT>;

class IntMinValue<int n> : AttrConstraint<Holds<(Ge (IntOf $_self), n)>, "at least " # n>;
class IntMaxValue<int n> : AttrConstraint<Holds<(Le (IntOf $_self), n)>, "at most " # n>;
def IntNonNegative : IntMinValue<0>;
def IntPositive : IntMinValue<1>;
class IntNEQValue<int n> : AttrConstraint<Holds<(Ne (IntOf $_self), n)>, "other than " # n>;
class IntIsOneOf<list<int> numbers>
    : AttrConstraint<Holds<(Contains numbers, (IntOf $_self))>, "one of " # !interleave(numbers, ", ")>;

def ArrayLength : Fn<IntT, (ins AttrT:$attr), "graft::LengthOf($attr)"> {
  let summary = "The number of elements of an array attribute, of any kind.";
  let header = "graft/runtime/functions/constants.h";
}
class ArrayCount<int n> : AttrConstraint<Holds<(Eq (ArrayLength $_self), n)>, "with " # n # " elements">;
class ArrayMinCount<int n>
    : AttrConstraint<Holds<(Ge (ArrayLength $_self), n)>, "with at least " # n # " elements">;
class ArrayMaxCount<int n>
    : AttrConstraint<Holds<(Le (ArrayLength $_self), n)>, "with at most " # n # " elements">;
class DenseArrayCount<int n> : ArrayCount<n>;
class DenseArrayMinCt<int n> : ArrayMinCount<n>;
class DenseArrayMaxCt<int n> : ArrayMaxCount<n>;
class IntArrayNthElemEq<int index, int n>
    : AttrConstraint<Holds<(Eq (At (IntsOf $_self), index), n)>, "with " # n # " at " # index>;
class IntArrayNthElemMinValue<int index, int n>
    : AttrConstraint<Holds<(Ge (At (IntsOf $_self), index), n)>, "with at least " # n # " at " # index>;
def IsNullAttr : AttrConstraint<Neg<Holds<(IsKnown $_self)>>, "absent">;

def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstUnitAttr : ConstantAttr<UnitAttr, "true">;
class ConstF32Attr<string v> : ConstantAttr<F32Attr, v>;

// MLIR's properties are the attributes that their generic form shows.
defvar BoolProp = BoolAttr;
defvar I32Prop = I32Attr;
defvar I64Prop = I64Attr;
defvar StringProp = StrAttr;
defvar UnitProp = UnitAttr;
class PropConstraint<Pred p, string s = ""> : AttrConstraint<p, s>;
class ConfinedProp<Attr base, Pred p, string s = base.summary> : DerivedFrom<base, And<[base.predicate, p]>, s>;
class ConstantProp<Attr base, string value> : ConstantAttr<base, value>;
class DefaultValuedProp<Attr base, string value> : DefaultValuedAttr<base, value>;

#endif // GRAFT_BASE_ATTRS_TD
