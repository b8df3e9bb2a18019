// Weights whose bytes are in memory only while they are needed, so that a large
// model passes through one tensor at a time.
#ifndef GRAFT_RUNTIME_IR_DEFERRED_H_
#define GRAFT_RUNTIME_IR_DEFERRED_H_

#include <memory>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/dense.h"

namespace graft {

// Smaller tensors are not worth deferring.
inline constexpr int64_t kMinDeferredBytes = int64_t{16} << 10;

// It is a Dense like any other, whose elements are not all equal. Whoever asks
// that for its bytes keeps them in memory for good.
class DeferredTensor : public AttrStorage {
 public:
  // The bytes are valid while `owner` lives.
  struct Lease {
    std::string_view bytes;
    std::shared_ptr<const void> owner;
  };

  // The context of its type keeps it alive.
  static Dense Adopt(std::shared_ptr<const DeferredTensor> deferred) {
    const Dense tensor = Dense::From(Attr(deferred.get()));
    tensor.type().context().Retain(std::move(deferred));
    return tensor;
  }
  // Null for any other attribute.
  static const DeferredTensor* Of(Attr attr) {
    const bool is_one = attr.Is(AttrKind::kDense) && attr.storage()->id == 0 &&
                        attr.storage()->number == kMark;
    return is_one ? static_cast<const DeferredTensor*>(attr.storage())
                  : nullptr;
  }

  virtual Lease Load() const = 0;
  // Gives `consume` all the bytes, in one or more parts.
  virtual void Stream(absl::FunctionRef<void(std::string_view)> consume) const {
    consume(Load().bytes);
  }
  // How many deferred tensors it is computed from, one from the other.
  virtual int depth() const { return 0; }

 protected:
  explicit DeferredTensor(Type tensor_type)
      : AttrStorage{
            .kind = AttrKind::kDense, .type = tensor_type, .number = kMark} {}
  ~DeferredTensor() = default;

 private:
  // Of the tensors that are not interned, only traced ones have a number too.
  static constexpr int64_t kMark = 1;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_DEFERRED_H_
