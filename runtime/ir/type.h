// Types. They are interned in a Context, so equal types are one pointer.
#ifndef GRAFT_RUNTIME_IR_TYPE_H_
#define GRAFT_RUNTIME_IR_TYPE_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/ints.h"
#include "graft/runtime/ir/span.h"

namespace graft {

class Context;
struct AttrStorage;
struct Quantization;
struct TypeStorage;

// The kinds up to kNone have no parameters. Signless integers are signed.
enum class TypeKind : uint8_t {
  // clang-format off
  kI1, kI2, kI4, kI8, kI16, kI32, kI64, kIndex,
  kS8, kS16, kS32, kS64,
  kU4, kU8, kU16, kU32, kU64,
  kF16, kBF16, kF32, kF64,
  kComplex64, kComplex128,
  // clang-format on
  kNone,
  kQuantized,
  kTensor,
  kVector,
  kMemRef,
  kFunction,
  kOpaque,  // Any other type, carried as its text.
};

inline constexpr int kNumSimpleTypes = static_cast<int>(TypeKind::kNone) + 1;

// Booleans (i1) count as integers.
constexpr bool IsInteger(TypeKind kind) { return kind <= TypeKind::kU64; }
constexpr bool IsUnsigned(TypeKind kind) {
  return kind >= TypeKind::kU4 && kind <= TypeKind::kU64;
}
constexpr bool IsFloat(TypeKind kind) {
  return kind >= TypeKind::kF16 && kind <= TypeKind::kF64;
}
constexpr bool IsComplex(TypeKind kind) {
  return kind == TypeKind::kComplex64 || kind == TypeKind::kComplex128;
}
inline constexpr uint8_t kBitWidths[kNumSimpleTypes] = {
    1, 2, 4,  8,  16, 32, 64, 64, 8,  16, 32,  64,
    4, 8, 16, 32, 64, 16, 16, 32, 64, 64, 128, 0};
// Both are 0 for what is not a number. A narrow integer takes a whole byte.
constexpr int BitWidth(TypeKind kind) {
  return kind < TypeKind::kNone ? kBitWidths[static_cast<int>(kind)] : 0;
}
constexpr int ByteWidth(TypeKind kind) { return (BitWidth(kind) + 7) / 8; }
// The text of a kind up to kNone, such as "ui8" or "complex<f32>".
std::string_view Spelling(TypeKind kind);

// A handle, passed by value. The null type stands for "unknown".
class Type {
 public:
  Type() = default;
  explicit Type(const TypeStorage* storage) : storage_(storage) {}

  // `kind` is at most kNone.
  static Type Get(Context& context, TypeKind kind);
  // Unknown sizes become `?`, and a list of unknown length gives an unranked
  // tensor. Null for a conflict, a negative size, or a shape past the limits.
  // The shape of what is not a tensor gives `element` itself.
  static Type Tensor(const Ints& shape, Type element);
  // A vector, a memref, or a tensor with more to it than a shape and numbers.
  // Its text is `head`, that of `element`, and `tail`.
  static Type Spelled(TypeKind kind, const Ints& shape, std::string_view head,
                      Type element, std::string_view tail);
  // Null unless the shape is static.
  static Type Vector(const Ints& shape, Type element);
  static Type Quantized(const Quantization& quantization);
  static Type Function(Context& context, Span<Type> inputs, Span<Type> results);
  // Texts that differ only in spaces give one type, which keeps the first.
  static Type Opaque(Context& context, std::string_view text);
  // Such as "i32" or "!my.token": a simple type, or else an opaque one.
  static Type Named(Context& context, std::string_view text);

  explicit operator bool() const { return storage_ != nullptr; }
  friend bool operator==(Type a, Type b) = default;
  const TypeStorage* storage() const { return storage_; }

  Context& context() const;
  TypeKind kind() const;
  // As MLIR writes it. Computed once.
  std::string_view text() const;

  // What is no tensor, vector or memref is its own element, and has no rank.
  bool is_tensor() const { return kind() == TypeKind::kTensor; }
  // Whether Spelled made it.
  bool is_spelled() const;
  Type element() const;
  TypeKind element_kind() const;
  // The kind in which elements are stored: element_kind(), unless quantized.
  TypeKind storage_kind() const;
  bool has_rank() const { return rank() >= 0; }
  int rank() const;  // Or -1.
  Span<int64_t> dims() const;
  Ints shape() const {
    if (has_rank()) return Ints::FromPadded(dims());
    return Ints::Unknown(is_tensor() ? kDynamic : kNoShape);
  }
  bool has_static_shape() const { return IsKnown(num_elements()); }
  int64_t num_elements() const;  // Or kDynamic.
  // Always a plain tensor.
  Type WithShape(const Ints& shape) const { return Tensor(shape, element()); }
  Type WithElement(Type element) const;
  // The tensor that holds the same numbers, which is how kernels see a scalar
  // or a vector: tensor<f32> for f32. Any other type gives itself.
  Type AsTensor() const;

  // Of the element type. Null unless that is quantized.
  const Quantization* quantization() const;

  // Of a function type.
  Span<Type> inputs() const;
  Span<Type> results() const;

 private:
  std::string_view ComputeText() const;

  const TypeStorage* storage_ = nullptr;
};

// real = (stored - zero_point) * scale, for the tensor or along one axis.
struct Quantization {
  static constexpr int kPerTensor = -1;

  TypeKind storage;
  Type expressed;
  int64_t min;  // Of the stored values.
  int64_t max;
  int axis = kPerTensor;
  Span<double> scales;
  Span<int64_t> zero_points;  // One for each scale.
};

// The range of an integer kind. That of ui64 is cut to what int64_t holds.
int64_t MinValue(TypeKind kind);
int64_t MaxValue(TypeKind kind);

// What two descriptions of one shape say together: [?, 2] and [2, ?] give
// [2, 2]. A conflict if they disagree.
Ints MergeShapes(const Ints& a, const Ints& b);

// Whether `type` is `other`, or `other` with more of its shape known.
bool Refines(Type type, Type other);

struct TypeStorage {
  TypeKind kind;
  TypeKind element_kind;
  int rank = -1;
  // Counts the context's types from 0, so that a cache can be an array.
  uint32_t id = 0;
  int num_inputs = 0;
  // Where the element is in the text of a spelled type. Otherwise 0.
  uint32_t element_at = 0;
  const TypeStorage* element = nullptr;
  const int64_t* dims = nullptr;  // In an arena, and so padded.
  int64_t num_elements = kDynamic;
  const Quantization* quantization = nullptr;
  Context* context = nullptr;
  mutable std::string_view text = {};
  Span<Type> signature = {};  // Inputs, then results.
  uint64_t hash = 0;
  // What Attr::OfType gives, once it has been asked.
  mutable const AttrStorage* as_attr = nullptr;
};

inline Context& Type::context() const { return *storage_->context; }
inline TypeKind Type::kind() const { return storage_->kind; }
inline std::string_view Type::text() const {
  return storage_->text.empty() ? ComputeText() : storage_->text;
}
inline bool Type::is_spelled() const { return storage_->element_at != 0; }
inline Type Type::element() const { return Type(storage_->element); }
inline TypeKind Type::element_kind() const { return storage_->element_kind; }
inline TypeKind Type::storage_kind() const {
  return quantization() != nullptr ? quantization()->storage : element_kind();
}
inline int Type::rank() const { return storage_->rank; }
inline Span<int64_t> Type::dims() const {
  return {storage_->dims, has_rank() ? rank() : 0};
}
inline int64_t Type::num_elements() const { return storage_->num_elements; }
inline const Quantization* Type::quantization() const {
  return storage_->quantization;
}
inline Span<Type> Type::inputs() const {
  return storage_->signature.subspan(0, storage_->num_inputs);
}
inline Span<Type> Type::results() const {
  const int start = storage_->num_inputs;
  return storage_->signature.subspan(start, storage_->signature.size() - start);
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_TYPE_H_
