#include "graft/runtime/functions/builders.h"

#include <string>
#include <vector>

namespace graft {

Dense Vector(const Ints& list, Type element) {
  return Dense::FromInts(Type::Tensor({list.size()}, element.element()), list);
}

Dense FirstElement(Dense tensor) {
  if (tensor.size() == 0) return {};
  const int width = ByteWidth(tensor.type().storage_kind());
  return Dense::Get(tensor.type().WithShape({}),
                    tensor.bytes().substr(0, width));
}

Attr MakeArrayAttr(const Ints& list, Type element) {
  if (!Vector(list, element)) return {};
  std::vector<Attr> entries;
  for (int64_t entry : list) entries.push_back(Attr::Int(element, entry));
  return Attr::Array(element.context(), entries);
}

Attr MakeDenseArrayAttr(const Ints& list, Type element) {
  const Dense vector = Vector(list, element);
  if (!vector) return {};
  std::string bytes;
  for (int i = 0; i < (vector.is_splat() ? list.size() : 1); ++i) {
    bytes += vector.bytes();
  }
  return Dense::Array(element, bytes);
}

}  // namespace graft
