// Reads the safetensors format: the length of a header, that header in JSON,
// and the bytes of the tensors that it lists.

#ifndef GRAFT_ENGINE_PASSES_SAFETENSORS_H_
#define GRAFT_ENGINE_PASSES_SAFETENSORS_H_

#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/source.h"

namespace graft {

// Enough for about 40,000 tensors, and quickly read whatever it holds.
inline constexpr uint64_t kMaxSafetensorsHeader = 4 << 20;

struct StoredTensor {
  // Null if Graft has no such element type.
  Type type;
  std::string dtype;
  std::string_view bytes;  // In the file.
};

// By key. It reads only the header.
absl::StatusOr<std::map<std::string, StoredTensor>> ReadSafetensors(
    Context& context, const Source& file);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_SAFETENSORS_H_
