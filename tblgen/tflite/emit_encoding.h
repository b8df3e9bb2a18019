// -gen-tflite: turns the records of patterns/tfl/encoding.td into the tables of
// graft/engine/tflite/encoding.h.

#ifndef GRAFT_TBLGEN_TFLITE_EMIT_ENCODING_H_
#define GRAFT_TBLGEN_TFLITE_EMIT_ENCODING_H_

#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

// False if there is a mistake. `sources` reports each.
bool EmitTfliteEncoding(Sources& sources, const Record& encoding,
                        llvm::raw_ostream& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_TFLITE_EMIT_ENCODING_H_
