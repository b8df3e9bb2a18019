#include "graft/runtime/functions/forms.h"

namespace graft {

Ints Join(Span<Ints> parts) {
  Ints joined;
  for (const Ints& part : parts) {
    if (part.conflict() != nullptr) return part;
    if (!part) return Ints::Unknown();
    for (int64_t entry : part) joined.push_back(entry);
  }
  return joined;
}

Values Join(Builder& builder, Span<Values> parts) {
  int size = 0;
  for (Values part : parts) {
    if (!part) return Values::Unknown();
    size += part.size();
  }
  Value* joined = builder.NewValues(size);
  Value* next = joined;
  for (Values part : parts) {
    for (Value value : part) *next++ = value;
  }
  return Span<Value>(joined, size);
}

}  // namespace graft
