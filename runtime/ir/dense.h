// Constant tensors: row-major and little-endian, in the type's storage_kind(),
// with a whole byte for each element that is narrower.
#ifndef GRAFT_RUNTIME_IR_DENSE_H_
#define GRAFT_RUNTIME_IR_DENSE_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/ints.h"

namespace graft {

// Larger constants from a file are weights: they stay where they are, and are
// never hashed, so two equal ones are different attributes.
inline constexpr size_t kMaxSmallConstantBytes = 256;

class Dense : public Attr {
 public:
  Dense() = default;
  // Null unless `attr` is a kDense or a kDenseArray.
  static Dense From(Attr attr) {
    const bool dense =
        attr.Is(AttrKind::kDense) || attr.Is(AttrKind::kDenseArray);
    return dense ? Dense(attr) : Dense();
  }

  // As From, but a number is a tensor of rank 0.
  static Dense Of(Attr attr) {
    return !attr || attr.Is(AttrKind::kDense) ? Dense(attr) : OfOther(attr);
  }
  // The reverse: the value of a constant of `type`, which is a scalar or a
  // vector that holds these numbers. Null if it cannot.
  Attr As(Type type) const;

  // In all of these `type` has a static shape, and `bytes` holds either every
  // element or a single one, which is then a splat.
  //
  // Copies and interns. Equal elements are stored as a splat.
  static Dense Get(Type type, std::string_view bytes);
  // For readers: refers to weights, which must outlive their use (see
  // Context::Retain), and copies what is small. `bytes` need not be aligned.
  static Dense Refer(Type type, std::string_view bytes);
  // Likewise for valid hex digits, which are decoded on first use.
  static Dense ReferToHex(Type type, std::string_view digits);
  // array<element: ...>
  static Dense Array(Type element, std::string_view bytes);
  // Converts to the element type, an integer or a float. Null if a value is
  // unknown or does not fit, or if their number is neither 1 nor the type's.
  static Dense FromInts(Type type, Span<int64_t> values);
  static Dense FromFloats(Type type, Span<double> values);

  int64_t size() const { return type().num_elements(); }
  // Whether one element is stored for all. Weights can have equal elements and
  // not be stored so: AllEqual() looks.
  bool is_splat() const { return storage()->splat; }
  bool AllEqual() const;

  // The stored elements, perhaps unaligned.
  std::string_view bytes() const {
    return storage()->data.empty() ? Decode() : storage()->data;
  }
  // The digits that the constant was read from, or nothing.
  std::string_view hex() const { return storage()->hex; }
  // The stored elements, aligned for T.
  template <class T>
  const T* data() const {
    return reinterpret_cast<const T*>(AlignedBytes(alignof(T)));
  }

  // Element `i`, of a splat too. IntAt needs integer storage; FloatAt takes
  // integers and floats. Neither dequantizes.
  int64_t IntAt(int64_t i) const;
  double FloatAt(int64_t i) const;
  // Unknown unless the elements are integers, and few enough for a list.
  Ints ToInts() const;

 private:
  explicit Dense(Attr attr) : Attr(attr) {}

  static Dense OfOther(Attr attr);
  std::string_view Decode() const;
  const char* AlignedBytes(size_t alignment) const;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_DENSE_H_
