// Gathers what an op's records say of its arguments, for graft-check.

#ifndef GRAFT_TBLGEN_EMIT_DOMAINS_H_
#define GRAFT_TBLGEN_EMIT_DOMAINS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/code.h"
#include "graft/tblgen/model/op.h"
#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

// Writes the tables of runtime/ir/domain.h. Ops share those that are equal.
class DomainTables {
 public:
  DomainTables(Sources& sources, Code& out) : sources_(sources), out_(out) {}

  // What initializes OpDef::domains. It comes from the statements of
  // patterns/base/domains.td, and from the arguments' constraints.
  std::string Emit(const OpSpec& op);

 private:
  class Reader;

  std::string Table(StringRef type, const std::vector<std::string>& rows);

  Sources& sources_;
  Code& out_;
  std::map<std::vector<std::string>, std::string> names_;  // By their rows.
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_DOMAINS_H_
