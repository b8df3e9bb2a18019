// Turns a FlatBuffer into rows and records.
#ifndef GRAFT_ENGINE_TFLITE_UNPACK_H_
#define GRAFT_ENGINE_TFLITE_UNPACK_H_

#include <string_view>

#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/tables.h"

namespace graft::tflite {

// The file passes VerifyTables. Scalars that hold their defaults are left out.
// Rows and bytes refer to the file. If bytes lie outside the FlatBuffer, their
// record keeps its size field.
ModelTables Unpack(Context& context, const Encoding& encoding,
                   std::string_view file);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_UNPACK_H_
