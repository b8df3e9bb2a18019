// Owns the tensors that kernels compute, until they are kept or dropped.
#ifndef GRAFT_RUNTIME_KERNELS_TENSOR_POOL_H_
#define GRAFT_RUNTIME_KERNELS_TENSOR_POOL_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "graft/runtime/ir/dense.h"

namespace graft {

class TensorPool {
 public:
  struct Tensor {
    Dense dense;  // Null if the pool would pass its limit.
    char* bytes;  // Uninitialized, for the kernel to fill.
  };

  // `type` has a static shape and a numeric element.
  Tensor Allocate(Type type);
  void Clear();

  // In bytes, for all of the pool's tensors together.
  void set_limit(int64_t limit) { limit_ = limit; }

 private:
  struct Entry {
    AttrStorage storage;
    std::unique_ptr<char[]> bytes;
  };

  std::vector<std::unique_ptr<Entry>> entries_;
  int64_t used_ = 0;
  int64_t limit_ = int64_t{1} << 30;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_KERNELS_TENSOR_POOL_H_
