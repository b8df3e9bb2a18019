// A model's metadata. Most entries are copied blind, but some say things about
// the graph, and those must stay true.

#ifndef GRAFT_ENGINE_TFLITE_METADATA_H_
#define GRAFT_ENGINE_TFLITE_METADATA_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "graft/engine/tflite/buffers.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/record.h"

namespace graft::tflite {

// Whether an entry refers to buffers by their numbers.
bool PinsBuffers(Attr model);

// Puts each entry's bytes in the entry, and notes what they are true of. The
// model's opcode indices are in range.
absl::Status ReadMetadata(Context& context, const Encoding& encoding,
                          Span<SubgraphTables> subgraphs, BufferReader& buffers,
                          Record& model);

// The reverse, once `model` has its operator codes. An entry that
// is no longer true is raised, dropped with a warning, or refused.
absl::Status WriteMetadata(Context& context, const Encoding& encoding,
                           Span<SubgraphTables> subgraphs,
                           BufferWriter& buffers, Record& model,
                           std::vector<std::string>& warnings);

// The entries of a model that does not come from a file. `given` is null, or a
// dictionary from their names to their bytes.
Attr NewMetadata(Context& context, Attr given);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_METADATA_H_
