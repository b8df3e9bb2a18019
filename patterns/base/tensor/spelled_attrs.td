// Attributes of other dialects, which Graft carries as their text.
#ifndef GRAFT_BASE_TENSOR_SPELLED_ATTRS_TD
#define GRAFT_BASE_TENSOR_SPELLED_ATTRS_TD

include "base/tensor/function.td"

def OpaqueAttr : Attr<OfKind<"Opaque">, "dialect attribute">;

def AttrText : Fn<StrT, (ins AttrT:$attr),
    "$attr.Is(graft::AttrKind::kOpaque) ? $attr.string() : std::string_view()"> {
  let summary = "The text of a dialect's attribute, such as `#my<mode FAST>`.";
}
def MakeOpaqueAttr : Fn<AttrT, (ins StrT:$text), "graft::Attr::Opaque($_builder.context(), $text)"> {
  let summary = "A dialect's attribute with this text.";
}
def SpelledShape : ShapeFn<"layout", "The shape in a text such as `#my.shape<2x?x3>`.",
    (ins StrT:$text), "SpelledShape($text)">;

#endif // GRAFT_BASE_TENSOR_SPELLED_ATTRS_TD
