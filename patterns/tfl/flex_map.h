// The FlexBuffers maps in which custom ops and composites keep their options.

#ifndef GRAFT_PATTERNS_TFL_FLEX_MAP_H_
#define GRAFT_PATTERNS_TFL_FLEX_MAP_H_

#include <string>
#include <string_view>

#include "graft/runtime/ir/attr.h"

namespace graft::tfl {

// The entries of a dictionary attribute. A constant of one element is that
// number, and another a vector. Empty if an entry has no such form.
std::string WriteFlexMap(Attr entries);

// One entry as a number, a string or an array of those. Null if there is none,
// or if the bytes are no map.
Attr ReadFlexEntry(Context& context, std::string_view bytes, const char* key);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_FLEX_MAP_H_
