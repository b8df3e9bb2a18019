// How kernels read and write elements. They compute on numbers of two kinds, so
// that no kernel is a template.
//
// A kernel gives a null tensor where it has no result, and tells its builder
// why. Those that others build on pass on a null operand.
#ifndef GRAFT_RUNTIME_KERNELS_ELEMENTS_H_
#define GRAFT_RUNTIME_KERNELS_ELEMENTS_H_

#include <cstring>

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/kernels/refusals.h"
#include "graft/runtime/tensor/kernels/scalar.h"
#include "graft/runtime/tensor/kernels/strided_loop.h"

namespace graft::kernels {

inline Ints Dims(Dense x) { return x.type().shape(); }
inline Type ElementOf(Dense x) { return x.type().element(); }

// Whether the tensors have one element type, whose values Number holds. If not,
// the builder is told.
bool AreNumbers(Builder& builder, Span<Dense> tensors);

// Reads the stored elements of a tensor, of a splat too. A kernel that reads so
// has no symbolic form.
class Reader {
 public:
  explicit Reader(Dense tensor)
      : tensor_(tensor),
        kind_(tensor.type().storage_kind()),
        bytes_(tensor.bytes().data()),
        step_(tensor.is_splat() ? 0 : ByteWidth(kind_)) {}

  // The bytes from one element to the next.
  int64_t step() const { return step_; }
  const char* address(int64_t i) const { return bytes_ + i * step_; }
  template <class T>
  T Load(int64_t i) const {
    T element;
    std::memcpy(&element, address(i), sizeof element);
    return element;
  }
  Number operator[](int64_t i) const {
    if (kind_ == TypeKind::kF32) return double{Load<float>(i)};
    if (kind_ == TypeKind::kF64) return Load<double>(i);
    if (IsFloat(kind_)) return tensor_.FloatAt(i);
    return tensor_.IntAt(i);
  }

 private:
  Dense tensor_;
  TypeKind kind_;
  const char* bytes_;
  int64_t step_;
};

// Reads elements for a kernel that does nothing with them but the arithmetic of
// scalar.h. In a proof they are terms.
class TermReader {
 public:
  explicit TermReader(Dense tensor)
      : tracer_(ElementTracer::Of(tensor.type().context())),
        traced_(TracedTensor::From(tensor)),
        drawn_(traced_ != nullptr ? traced_->drawn : tensor) {}

  Number operator[](int64_t i) const {
    return tracer_ == nullptr ? drawn_[i] : TermAt(i);
  }

 private:
  friend class Result;

  // Null where the element is just its number.
  const Term* StoredTerm(int64_t i) const;
  Number TermAt(int64_t i) const;

  ElementTracer* tracer_;
  const TracedTensor* traced_;
  Reader drawn_;
};

// A new tensor in the builder's pool, for a kernel to fill.
class Result {
 public:
  // False if the shape is a conflict or too large, and the builder is told.
  Result(Builder& builder, const Ints& shape, Type element, bool splat = false);

  explicit operator bool() const { return static_cast<bool>(tensor_); }
  Dense tensor() const { return tensor_; }
  // How many elements are stored.
  int64_t size() const { return size_; }
  int width() const { return width_; }
  // Whether it takes terms, so that it is to be filled by Set and Copy alone.
  bool is_traced() const { return traced_ != nullptr; }
  char* address(int64_t i) const {
    if (is_traced()) DropTerms();
    return bytes_ + i * width_;
  }

  // Floats round and integers wrap. A float for an integer must fit it.
  void Set(int64_t i, Number number) const;
  void Fill(Number number) const;
  // Elements that follow one another, of any type that is as wide as its own.
  void Copy(int64_t to, const TermReader& source, int64_t from,
            int64_t count = 1) const;

 private:
  void DropTerms() const;

  Dense tensor_;
  TypeKind kind_ = TypeKind::kNone;
  int width_ = 0;
  int64_t size_ = 0;
  char* bytes_ = nullptr;
  const TracedTensor* traced_ = nullptr;
};

// The tensor whose element `i` is `number(i)`.
template <class Function>
Dense Tabulate(Builder& builder, const Ints& shape, Type element,
               const Function& number) {
  const Result result(builder, shape, element);
  for (int64_t i = 0; i < result.size(); ++i) result.Set(i, number(i));
  return result.tensor();
}

// The type in which sums of such elements are formed: f64 or i64.
Type Widened(Type element);

// The tensor type of a result, or null and a refusal.
Type ResultType(Builder& builder, const Ints& shape, Type element);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_KERNELS_ELEMENTS_H_
