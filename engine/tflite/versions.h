// The versions of operators, and the releases of the runtime that have them.
#ifndef GRAFT_ENGINE_TFLITE_VERSIONS_H_
#define GRAFT_ENGINE_TFLITE_VERSIONS_H_

#include <cstdint>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/record.h"

namespace graft::tflite {

// What a version depends on.
struct TensorFacts {
  TensorFacts(const Encoding& encoding, Attr record);
  // As for the record that the type implies.
  TensorFacts(const Encoding& encoding, Type type);

  uint32_t type_bit;  // As in a Condition.
  Ints shape;
  bool has_fixed_depth;  // Its last size is known.
  int64_t num_scales = 0;
  double first_scale = 0;
};

// An omitted tensor is null.
struct Usage {
  using Tensors = absl::InlinedVector<const TensorFacts*, 4>;

  Tensors inputs;
  Tensors outputs;
  // Gives the record of its options, which few versions depend on.
  absl::FunctionRef<Attr()> options;
};

// The lowest version from `least` on whose kernel handles this use of the
// builtin.
int LowestVersion(const Encoding& encoding, const Builtin& builtin,
                  const Usage& usage, int least = 1);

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
