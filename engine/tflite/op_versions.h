// The versions that the ops of a graph need, before it is written.
#ifndef GRAFT_ENGINE_TFLITE_OP_VERSIONS_H_
#define GRAFT_ENGINE_TFLITE_OP_VERSIONS_H_

#include <cstdint>
#include <string_view>

#include "graft/engine/tflite/encoding.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

// Both are false for an op that is no builtin.
bool NeedsVersionAbove(const Encoding& encoding, Op op, int64_t version);
bool NeedsReleaseAfter(const Encoding& encoding, Op op,
                       std::string_view release);

// TensorFlow gives all operators of a kind the version of the highest, and that
// stays when the highest goes. This leaves each op the lowest that is right.
void LowerStaleVersions(const Encoding& encoding, Graph& graph);

// The version with which an op of that builtin is written.
int64_t VersionOf(const Encoding& encoding, const Builtin& builtin, Op op);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_OP_VERSIONS_H_
