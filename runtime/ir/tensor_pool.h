// Owns the tensors that kernels compute, until they are kept or dropped.
#ifndef GRAFT_RUNTIME_IR_TENSOR_POOL_H_
#define GRAFT_RUNTIME_IR_TENSOR_POOL_H_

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

  // `type` has a static shape and a numeric element. A splat has room for one.
  Tensor Allocate(Type type, bool splat = false);
  // The bytes of `source` under another type of that size, without a copy.
  Dense View(Type type, Dense source);
  // Drops all tensors that nobody shares.
  void Clear() { entries_.clear(); }

  // Keeps a tensor of any pool alive. Null for one that its context owns.
  static std::shared_ptr<const void> Share(Dense tensor);

  // In bytes, for all of the pool's living tensors together.
  void set_limit(int64_t limit) { limit_ = limit; }
  int64_t available() const { return limit_ - *used_; }

 private:
  struct Entry;

  Entry& Add(Type type, bool splat);

  std::vector<std::shared_ptr<Entry>> entries_;
  // Shared with the entries, which can outlive the pool.
  std::shared_ptr<int64_t> used_ = std::make_shared<int64_t>(0);
  int64_t limit_ = int64_t{1} << 30;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_TENSOR_POOL_H_
