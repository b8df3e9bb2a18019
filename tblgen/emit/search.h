// Writes the matcher of a rule that has choices or Lets. It takes one way
// through the pattern, with early exits, and graft::Search calls it again for
// the next. So each alternative is written once, whatever it can be combined
// with.

#ifndef GRAFT_TBLGEN_EMIT_SEARCH_H_
#define GRAFT_TBLGEN_EMIT_SEARCH_H_

#include <string>

#include "graft/tblgen/emit/rule_functions.h"

namespace graft::tblgen {

// Gives the function's name.
std::string EmitSearch(const Rule& rule, int index, RuleEmitter& rules);

// C++ for the key that an attribute must have.
std::string KeyOf(const Guard& guard);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_SEARCH_H_
