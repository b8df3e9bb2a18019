// The contents of constants and attributes. All are unknown for a value that is
// not a constant, and for an elided constant.
#ifndef GRAFT_BASE_FUNCTIONS_CONSTANTS_TD
#define GRAFT_BASE_FUNCTIONS_CONSTANTS_TD

include "base/expr.td"
include "base/functions/numbers.td"

def IsConstant : Fn<BoolT, (ins ValueT:$value), "static_cast<bool>($value.constant())"> {
  let summary = "Whether a constant op defines the value. Never unknown.";
  let failure = (Say "it is not a constant");
}
def ConstantOf : Fn<TensorT, (ins ValueT:$value), "graft::Dense::Of($value.constant())">, Conversion {
  let summary = "The elements of a constant. A scalar is a tensor of rank 0.";
}
def TensorOfAttr : Fn<TensorT, (ins AttrT:$attr), "graft::Dense::Of($attr)">, Conversion {
  let summary = "The elements of a `dense` attribute, or a number as a tensor of rank 0.";
}

let header = "graft/runtime/functions/constants.h" in {

def IntsOfAttr : Fn<IntsT, (ins AttrT:$attr), "graft::IntsOf($attr)">, Conversion;
def IntsOfValue : Fn<IntsT, (ins ValueT:$value), "graft::IntsOf($value)">, Conversion;
def IntsOfTensor : Fn<IntsT, (ins TensorT:$tensor), "$tensor.ToInts()">, Conversion;
def IntsOf : Overloaded<[IntsOfAttr, IntsOfValue, IntsOfTensor]> {
  let summary = "The integers of a constant or an array, in order. For another value of static shape, as many unknowns.";
}

def IntOfAttr : Fn<IntT, (ins AttrT:$attr), "graft::IntOf($attr)">, Conversion;
def IntOfTensor : Fn<IntT, (ins TensorT:$tensor), "graft::IntOf($tensor)">;
def IntOf : Overloaded<[IntOfAttr, IntOfTensor]> {
  let summary = "The integer of an attribute, or the one that all elements of a constant equal.";
}
def FloatOfAttr : Fn<FloatT, (ins AttrT:$attr), "graft::FloatOf($attr)">, Conversion;
def FloatOfTensor : Fn<FloatT, (ins TensorT:$tensor), "graft::FloatOf($tensor)">;
def FloatOf : Overloaded<[FloatOfAttr, FloatOfTensor]> {
  let summary = "The number of an attribute, or the one that all elements of a constant equal.";
}
def BoolOf : Fn<BoolT, (ins AttrT:$attr), "graft::BoolOf($attr)">, Conversion {
  let summary = "The value of a bool attribute. A unit attribute is true, and an absent one false.";
  let seesUnknown = 1;
}
def StrOf : Fn<StrT, (ins AttrT:$attr), "graft::StrOf($attr)">, Conversion {
  let summary = "The text of a string or a symbol attribute.";
}

def IsSplat : Fn<BoolT, (ins TensorT:$tensor), "$tensor.size() > 0 && $tensor.AllEqual()"> {
  let summary = "Whether there are elements, and all are the same.";
}
def IsAll : Define<(ins TensorT:$tensor, FloatT:$number),
    (All (IsSplat $tensor), (Eq (FloatOf $tensor), $number))> {
  let summary = "Whether every element is this number.";
}
def ElementAt : Fn<FloatT, (ins TensorT:$tensor, IntT:$index), "graft::ElementAt($tensor, $index)"> {
  let summary = "One element, counted in row-major order.";
}
def JoinedInts : Fn<IntsT, (ins ValuesT:$parts), "graft::JoinedInts($parts)"> {
  let summary = "The integers of several vectors, with unknowns for those that are not constants.";
}
def LargestMagnitude : Fn<FloatT, (ins TensorT:$tensor), "graft::LargestMagnitude($tensor)"> {
  let summary = "The largest absolute value, or 0 with no elements. NaN if there is one.";
}
def MinElement : Fn<FloatT, (ins TensorT:$tensor), "graft::RangeOf($tensor).min"> {
  let summary = "The smallest element. NaN if there is one.";
}
def MaxElement : Fn<FloatT, (ins TensorT:$tensor), "graft::RangeOf($tensor).max"> {
  let summary = "The largest element. NaN if there is one.";
}

}

def IsFinite : Define<(ins TensorT:$tensor),
    (All (Gt (MinElement $tensor), F<"-inf">), (Lt (MaxElement $tensor), F<"inf">))> {
  let summary = "Whether no element is infinite or NaN.";
}

#endif // GRAFT_BASE_FUNCTIONS_CONSTANTS_TD
