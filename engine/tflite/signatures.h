// A model's signatures. One that names each input and output of its subgraph
// once becomes TensorFlow's `tf_saved_model` attributes on the function. If any
// does not, they all stay in the model's record.

#ifndef GRAFT_ENGINE_TFLITE_SIGNATURES_H_
#define GRAFT_ENGINE_TFLITE_SIGNATURES_H_

#include <vector>

#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/tables.h"
#include "graft/runtime/ir/op.h"

namespace graft::tflite {

// Sets those attributes, or returns false and changes nothing. The subgraph
// indices in `signatures` are in range.
bool ReadSignatures(Span<Attr> signatures, Span<SubgraphTables> subgraphs,
                    Span<Op> functions);

// The signatures that the attributes describe.
std::vector<Attr> WriteSignatures(Span<Op> functions,
                                  Span<SubgraphTables> subgraphs);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_SIGNATURES_H_
