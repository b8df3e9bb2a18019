// Checks that every part of a file's FlatBuffer can be read.
#ifndef GRAFT_ENGINE_TFLITE_VERIFY_H_
#define GRAFT_ENGINE_TFLITE_VERIFY_H_

#include <cstddef>
#include <string_view>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/encoding.h"

namespace graft::tflite {

// Gives the place just past the last byte that the model reaches. Refuses
// tables and slots that the encoding lacks, as they cannot be copied.
absl::StatusOr<size_t> VerifyTables(const Encoding& encoding,
                                    std::string_view file);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_VERIFY_H_
