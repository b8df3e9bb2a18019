// Builders of constants and attributes. A number that does not fit its type
// gives an unknown result, so the rule declines.
#ifndef GRAFT_BASE_FUNCTIONS_BUILDERS_TD
#define GRAFT_BASE_FUNCTIONS_BUILDERS_TD

include "base/expr.td"

let header = "graft/runtime/functions/builders.h" in {

def Keep : Fn<AttrT, (ins TensorT:$tensor), "graft::Keep($tensor)">, Conversion {
  let summary = "A tensor as an attribute.";
}
def Vector : Fn<TensorT, (ins IntsT:$list, TypeT:$element), "graft::Vector($list, $element)"> {
  let summary = "A rank-1 tensor of these numbers.";
}
def TensorOfInts : Fn<TensorT, (ins TypeT:$type, IntsT:$list), "graft::Dense::FromInts($type, $list)"> {
  let summary = "A tensor of this type and these numbers.";
}
def SplatInt : Fn<TensorT, (ins TypeT:$type, IntT:$number), "graft::Dense::FromInts($type, {$number})">;
def SplatFloat : Fn<TensorT, (ins TypeT:$type, FloatT:$number),
                    "graft::Dense::FromFloats($type, {$number.value()})">;
def Splat : Overloaded<[SplatInt, SplatFloat]> {
  let summary = "A tensor of this type whose elements are all this number.";
}
def FirstElement : Fn<TensorT, (ins TensorT:$tensor), "graft::FirstElement($tensor)"> {
  let summary = "The first element, bit for bit, as a scalar tensor.";
}

def MakeArrayAttr : Fn<AttrT, (ins IntsT:$list, TypeT:$element), "graft::MakeArrayAttr($list, $element)"> {
  let summary = "An attribute such as `[1, 2]`.";
}
def MakeDenseArrayAttr : Fn<AttrT, (ins IntsT:$list, TypeT:$element), "graft::MakeDenseArrayAttr($list, $element)"> {
  let summary = "An attribute such as `array<i64: 1, 2>`.";
}

}

// Keeps an optional attribute that could not be computed from counting as absent.
def RequiredAttr : Fn<AttrT, (ins AttrT:$attr), "graft::Rewriter::Required($attr)"> {
  let seesUnknown = 1;
}
def MakeUnitAttr : Fn<AttrT, (ins BoolT:$present),
                      "$present ? graft::Attr::Unit($_builder.context()) : graft::Attr()"> {
  let summary = "A unit attribute, or none.";
}
def MakeBoolAttr : Fn<AttrT, (ins BoolT:$value), "$_builder.BoolAttr($value)"> {
  let summary = "A bool attribute.";
}
def MakeIntAttr : Fn<AttrT, (ins IntT:$value, TypeT:$type), "$_builder.IntAttr($type.kind(), $value)"> {
  let summary = "An integer attribute.";
}
def MakeFloatAttr : Fn<AttrT, (ins FloatT:$value, TypeT:$type), "graft::Attr::Float($type, $value)"> {
  let summary = "A float attribute.";
}
def MakeStrAttr : Fn<AttrT, (ins StrT:$value), "$_builder.StringAttr($value)"> {
  let summary = "A string attribute.";
}
def MakeSymbolAttr : Fn<AttrT, (ins StrT:$name), "graft::Attr::Symbol($_builder.context(), $name)"> {
  let summary = "A symbol attribute.";
}
def MakeTypeAttr : Fn<AttrT, (ins TypeT:$type), "graft::Attr::OfType($type)"> {
  let summary = "A type attribute.";
}

#endif // GRAFT_BASE_FUNCTIONS_BUILDERS_TD
