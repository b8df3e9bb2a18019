// Reads NumPy's .npy format.

#ifndef GRAFT_ENGINE_CHECKER_TENSORS_NPY_H_
#define GRAFT_ENGINE_CHECKER_TENSORS_NPY_H_

#include <memory>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/source.h"

namespace graft::checker {

// An array of numbers in C order, little-endian. The context keeps the source.
absl::StatusOr<Dense> ReadNpy(Context& context,
                              const std::shared_ptr<const Source>& source);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_TENSORS_NPY_H_
