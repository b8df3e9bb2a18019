// --verify-diagnostics: compares diagnostics with the comments that expect
// them.
//
//   // expected-error {{part of the message}}
//   // expected-warning-re @+1 {{it has {{[0-9]+}} uses}}

#ifndef GRAFT_ENGINE_TOOLS_EXPECTED_DIAGNOSTICS_H_
#define GRAFT_ENGINE_TOOLS_EXPECTED_DIAGNOSTICS_H_

#include <vector>

#include "graft/runtime/ir/source.h"

namespace graft {

// An error for each diagnostic that was not expected, and for each expectation
// that was not met.
std::vector<Diagnostic> CompareWithExpected(
    const Source& source, const std::vector<Diagnostic>& diagnostics);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_EXPECTED_DIAGNOSTICS_H_
