// The versions of operators, and the releases of the runtime that have them.
#ifndef GRAFT_ENGINE_TFLITE_VERSIONS_H_
#define GRAFT_ENGINE_TFLITE_VERSIONS_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/record.h"

namespace graft::tflite {

// What a version depends on. An omitted tensor is null.
struct Usage {
  std::vector<Attr> inputs;
  std::vector<Attr> outputs;
  Attr options;
};

// The lowest version whose kernel handles this use of the builtin.
int LowestVersion(const Encoding& encoding, const Builtin& builtin,
                  const Usage& usage);

// An operator's record holds its `version` only if that is not the lowest. Old
// files give versions that are too low; `covers_version` then says how far such
// an operator is known to reach, so that it is raised only if it changes.
void RecordVersion(int64_t version, int lowest, Record& record);
// Removes those two entries, and gives the version to write.
int64_t TakeVersion(int lowest, Record& record);

// The first release that runs the version, as far as the encoding knows.
std::string_view FirstRuntime(const Encoding& encoding, const Builtin& builtin,
                              int64_t version);

// Whether the text is like "2.4" or "1.14.0".
bool IsRelease(std::string_view text);
// Compares releases such as "1.14.0".
bool IsEarlierRuntime(std::string_view a, std::string_view b);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_VERSIONS_H_
