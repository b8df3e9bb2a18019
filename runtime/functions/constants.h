// The C++ of patterns/base/functions/constants.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_CONSTANTS_H_
#define GRAFT_RUNTIME_FUNCTIONS_CONSTANTS_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

Ints IntsOf(Attr attr);
Ints IntsOf(Value value);
// Of an array or a constant.
int64_t LengthOf(Attr attr);
Ints JoinedInts(Values parts);
int64_t IntOf(Attr attr);
Real FloatOf(Attr attr);
Truth BoolOf(Attr attr);
inline std::string_view StrOf(Attr attr) {
  attr = attr.Unwrapped();
  const bool text = attr.Is(AttrKind::kString) || attr.Is(AttrKind::kSymbol);
  return text ? attr.string() : std::string_view();
}

Real ElementAt(Dense tensor, int64_t index);

struct ElementRange {
  Real min;
  Real max;
};
ElementRange RangeOf(Dense tensor);
Real LargestMagnitude(Dense tensor);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_CONSTANTS_H_
