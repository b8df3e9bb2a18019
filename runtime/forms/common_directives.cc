#include "graft/runtime/forms/common_directives.h"

namespace graft {

void ReadBinaryForm(FormReader& in, FormOperands& operands,
                    FormTypes& operand_types, FormTypes& result_types) {
  const bool parenthesized = in.Accept("(");
  operands.push_back(in.ReadOperand());
  in.Expect(",");
  operands.push_back(in.ReadOperand());
  if (parenthesized) in.Expect(")");
  in.ReadProperties();
  in.ReadAttrDict();
  in.Expect(":");
  if (in.Peek() == '(') {
    in.ReadList("(", ")", [&] { operand_types.push_back(in.ReadType()); });
    in.Expect("->");
    const bool is_list = in.Accept("(");
    result_types.push_back(in.ReadType());
    if (is_list) in.Expect(")");
  } else {
    result_types.push_back(in.ReadType());
    operand_types.assign(2, result_types[0]);
  }
}

void ReadDynamicIndexList(FormReader& in, FormOperands& values, Attr& numbers) {
  std::vector<int64_t> list;
  in.ReadList("[", "]", [&] {
    const bool is_value = in.Peek() == '%';
    if (is_value) values.push_back(in.ReadOperand());
    list.push_back(is_value ? kDynamic : in.ReadInteger());
  });
  numbers = Dense::Array(in.builder().GetType(TypeKind::kI64),
                         {reinterpret_cast<const char*>(list.data()),
                          list.size() * sizeof(int64_t)});
}

}  // namespace graft
