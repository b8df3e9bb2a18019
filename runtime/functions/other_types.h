// The C++ of patterns/base/types.td and op.td, for the types that Graft carries
// as text.
#ifndef GRAFT_RUNTIME_FUNCTIONS_OTHER_TYPES_H_
#define GRAFT_RUNTIME_FUNCTIONS_OTHER_TYPES_H_

#include <string_view>

#include "graft/runtime/ir/op.h"

namespace graft {

// Whether it is the type that `text` names, whatever the spaces.
bool IsSpelled(Type type, std::string_view text);
// Whether the type is an integer that Graft carries as text, such as i128, and
// its name starts with `prefix`: "i", "si" or "ui".
bool IsOtherInteger(Type type, std::string_view prefix);
// Likewise for a float, such as f8E5M2.
bool IsOtherFloat(Type type);
// Such a type is not known to differ from any other.
bool HasOneElementType(Op op);
// f32 for complex<f32>. Null for what is not complex.
Type ComplexPartOf(Type type);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_OTHER_TYPES_H_
