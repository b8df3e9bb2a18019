// Types and their shapes. A value converts to its type wherever one is wanted.
#ifndef GRAFT_BASE_FUNCTIONS_SHAPES_TD
#define GRAFT_BASE_FUNCTIONS_SHAPES_TD

include "base/expr.td"
include "base/functions/lists.td"
include "base/functions/numbers.td"

def TypeOfValue : Fn<TypeT, (ins ValueT:$value), "$value.type()">, Conversion;
def TypeOfAttr : Fn<TypeT, (ins AttrT:$attr), "$attr.type()">, Conversion;
def TypeOfTensor : Fn<TypeT, (ins TensorT:$tensor), "$tensor.type()">, Conversion;
def TypeOf : Overloaded<[TypeOfValue, TypeOfAttr, TypeOfTensor]> {
  let summary = "The type of a value or a constant, or the one that a type attribute holds.";
}
def TypeText : Fn<StrT, (ins TypeT:$type), "$type.text()"> {
  let summary = "A type as MLIR writes it.";
}

def ShapeOfValue : Fn<IntsT, (ins ValueT:$value), "graft::ShapeOf($value)"> {
  let header = "graft/runtime/functions/shapes.h";
}
def ShapeOfType : Fn<IntsT, (ins TypeT:$type), "$type.shape()">;
def Shape : Overloaded<[ShapeOfValue, ShapeOfType]> {
  let summary = "The sizes. A `?` of a value is known to equal only that same size of that value.";
}
def Dim : Overloaded<[
    Define<(ins ValueT:$x, IntT:$axis), (At (Shape $x), $axis)>,
    Define<(ins TypeT:$x, IntT:$axis), (At (Shape $x), $axis)>]> {
  let summary = "One size. A negative axis counts from the end.";
}
def Rank : Fn<IntT, (ins TypeT:$type), "$type.has_rank() ? $type.rank() : graft::kDynamic"> {
  let summary = "The number of axes.";
}
def NumElements : Fn<IntT, (ins TypeT:$type), "$type.num_elements()"> {
  let summary = "The product of the sizes.";
}
def SameShape : Define<(ins ValueT:$a, ValueT:$b), (Eq (Shape $a), (Shape $b))> {
  let summary = "Whether two values have the same shape when the graph runs.";
}

def ElementType : Fn<TypeT, (ins TypeT:$type), "$type.element()"> {
  let summary = "The element type of a tensor; any other type is its own.";
}
def SameElementType : Define<(ins TypeT:$a, TypeT:$b), (Eq (ElementType $a), (ElementType $b))>,
                      AsConstraint {
  let summary = "Whether the element types are the same, quantization included.";
}
def BitWidth : Fn<IntT, (ins TypeT:$type), "graft::BitWidth($type.storage_kind())"> {
  let summary = "The bits of one stored element.";
}

class TypeTest<code test, string summary_> : Fn<BoolT, (ins TypeT:$type), test> {
  let summary = summary_;
  let failure = (Say "its type is ", $type);
}
def HasRank : TypeTest<"$type.has_rank()", "Whether the rank is known. Never unknown.">;
def HasStaticShape : TypeTest<"$type.has_static_shape()", "Whether every size is known. Never unknown.">;
def IsFloat : TypeTest<"graft::IsFloat($type.element_kind())", "Whether the elements are floats.">;
def IsInteger : TypeTest<"graft::IsInteger($type.element_kind()) && $type.element_kind() != graft::TypeKind::kI1",
                         "Whether the elements are integers, and not booleans.">;
def IsBool : TypeTest<"$type.element_kind() == graft::TypeKind::kI1", "Whether the elements are booleans.">;
def HasOpaqueElements : TypeTest<"$type.element_kind() == graft::TypeKind::kOpaque",
                                 "Whether the elements are of a type that Graft carries as text.">;
def IsNone : TypeTest<"$type.kind() == graft::TypeKind::kNone", "Whether this is an omitted operand.">;

// An unknown shape makes an unranked tensor, so these see it.
let seesUnknown = 1 in {
  def TensorType : Fn<TypeT, (ins IntsT:$shape, TypeT:$element),
                      "graft::Type::Tensor($shape, $element)"> {
    let summary = "A tensor type.";
  }
  def Merge : Fn<IntsT, (ins IntsT:$a, IntsT:$b), "graft::MergeShapes($a, $b)"> {
    let summary = "What two descriptions of one shape say together. A conflict if they disagree.";
  }
}
def WithShape : Define<(ins TypeT:$type, IntsT:$shape), (TensorType $shape, (ElementType $type))> {
  let summary = "A tensor type with another shape.";
}
def WithElement : Fn<TypeT, (ins TypeT:$type, TypeT:$element), "$type.WithElement($element.element())"> {
  let summary = "A tensor type with the element type of another type.";
}

// For `resultShape`: Conflict<"the depths differ">.
class Conflict<string reason> : Fn<IntsT, (ins), "graft::Ints::Conflict(\"" # reason # "\")">;
def UnknownShape : Fn<IntsT, (ins), "graft::Ints::Unknown()"> {
  let summary = "The shape of an unranked tensor.";
}
def UnknownSize : Fn<IntT, (ins), "graft::kDynamic"> {
  let summary = "The `?` of a shape.";
}
def NoShape : Fn<IntsT, (ins), "graft::Ints::Unknown(graft::kNoShape)"> {
  let summary = "The shape of a result that is not a tensor.";
}

#endif // GRAFT_BASE_FUNCTIONS_SHAPES_TD
