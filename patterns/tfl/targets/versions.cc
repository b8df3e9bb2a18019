#include "graft/patterns/tfl/targets/versions.h"

#include "graft/engine/tflite/op_versions.h"
#include "graft/patterns/tfl/encoding.h"

namespace graft::tfl {

bool NeedsVersionAbove(Op op, int64_t version) {
  return tflite::NeedsVersionAbove(kEncoding, op, version);
}

bool NeedsReleaseAfter(Op op, std::string_view release) {
  return tflite::NeedsReleaseAfter(kEncoding, op, release);
}

}  // namespace graft::tfl
