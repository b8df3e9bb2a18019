// The elements of a tensor that is stored without its zeros.

#ifndef GRAFT_ENGINE_TFLITE_SPARSITY_H_
#define GRAFT_ENGINE_TFLITE_SPARSITY_H_

#include <string>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/attr.h"

namespace graft::tflite {

// Every element of a tensor of `type`, as bytes. `sparsity` is its
// SparsityParameters record, and `stored` is what its buffer holds.
absl::StatusOr<std::string> Densify(Type type, Attr sparsity, Attr stored);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_SPARSITY_H_
