// What follows a model in its file: a zip archive of labels or vocabularies, or
// bytes of unknown use.

#ifndef GRAFT_ENGINE_TFLITE_TRAILER_H_
#define GRAFT_ENGINE_TFLITE_TRAILER_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/pack.h"
#include "graft/engine/tflite/record.h"

namespace graft::tflite {

// The `trailer` for the model's record, or null if only padding follows `end`.
absl::StatusOr<Attr> ReadTrailer(Context& context, std::string_view file,
                                 size_t end);

// Appends it, and corrects the offsets in an archive for its new place.
absl::Status WriteTrailer(Context& context, Attr trailer, PackedFile& file,
                          std::vector<std::string>& warnings);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TRAILER_H_
