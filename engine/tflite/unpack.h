// Turns a FlatBuffer into records, verifying each part before it is read.
#ifndef GRAFT_ENGINE_TFLITE_UNPACK_H_
#define GRAFT_ENGINE_TFLITE_UNPACK_H_

#include <cstddef>
#include <string_view>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/runtime/ir/attr.h"

namespace graft::tflite {

struct Unpacked {
  // Scalars that hold their defaults are left out. Bytes refer to the file. If
  // they lie outside the FlatBuffer, their record keeps its size field.
  Attr model;
  // Just past the last byte that the model reaches.
  size_t end;
};

// Refuses tables and slots that the encoding lacks, as they cannot be copied.
absl::StatusOr<Unpacked> Unpack(Context& context, const Encoding& encoding,
                                std::string_view file);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_UNPACK_H_
