// Gathers what an op's records say of its arguments, for graft-check.

#ifndef GRAFT_TBLGEN_EMIT_DOMAINS_H_
#define GRAFT_TBLGEN_EMIT_DOMAINS_H_

#include <string>

#include "graft/tblgen/model/op.h"
#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

// The text of OpDef::domains, unescaped. Besides the statements of
// patterns/base/domains.td, it has these from the arguments' constraints:
//
//   Elements $x F32 I32    The kinds that a value's or an attribute's elements
//                          can have, unless any will do.
//   Attribute $a Int       The kinds of an attribute, likewise.
//
// A name that stands for none of the op's arguments is written `?`.
std::string DomainsOf(const OpSpec& op, Sources& sources);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_DOMAINS_H_
