// Decides which expansions of Defines become C++ functions, so that a large one
// is compiled once however many rules use it.

#ifndef GRAFT_TBLGEN_EMIT_OUTLINE_H_
#define GRAFT_TBLGEN_EMIT_OUTLINE_H_

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graft/tblgen/model/op.h"

namespace graft::tblgen {

struct Outline {
  // The parameters that it uses, each with its argument.
  std::vector<std::pair<std::string, const Expr*>> inputs = {};
  bool builds = false;
};

// Nothing if `expr` is to be printed in place.
std::optional<Outline> FindOutline(const Expr& expr);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_OUTLINE_H_
