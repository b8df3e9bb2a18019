// Checks ops against their definitions. Shapes are not checked here: files in
// the wild declare wrong ones, so inference warns about those instead.
#ifndef GRAFT_RUNTIME_IR_VERIFIER_H_
#define GRAFT_RUNTIME_IR_VERIFIER_H_

#include <optional>
#include <string>

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// Checks one op's operands, attributes and results against ops.td, and says
// what is wrong. An unknown op is always right. This is the check for ops that
// are read. What rules build must pass OpDef::verify, which may ask for more,
// such as element types that a runtime has kernels for.
std::optional<std::string> VerifyOp(Builder& builder, Op op);

// Checks what depends on an op's regions: that terminators come last, that a
// function agrees with its signature, and that a module's symbols differ and
// are called as declared. Ops without regions need no such check.
std::optional<Diagnostic> VerifyRegions(const Graph& graph, Op op);

// Both of the above on every op. Readers call those as they go instead.
std::optional<Diagnostic> Verify(const Graph& graph);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_VERIFIER_H_
