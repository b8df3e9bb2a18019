#include "graft/runtime/ir/type.h"

#include <algorithm>
#include <vector>

#include "absl/hash/hash.h"
#include "absl/types/span.h"
#include "graft/runtime/ir/context_storage.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

template <class T>
std::string_view Bytes(Span<T> items) {
  return {reinterpret_cast<const char*>(items.data()),
          items.size() * sizeof(T)};
}

// What tells two types of one kind apart, besides their element types.
std::string_view Parameters(const TypeStorage& type) {
  switch (type.kind) {
    case TypeKind::kTensor:
      return Bytes(Type(&type).dims());
    case TypeKind::kQuantized:
      return Bytes(type.quantization->scales);
    case TypeKind::kFunction:
      return Bytes(type.signature);
    default:
      return type.text;
  }
}

bool SameQuantization(const Quantization& a, const Quantization& b) {
  return a.storage == b.storage && a.expressed == b.expressed &&
         a.min == b.min && a.max == b.max && a.axis == b.axis &&
         a.zero_points == b.zero_points;
}

TypeStorage* Copy(ContextStorage& context, const TypeStorage& key) {
  Arena& arena = context.arena;
  TypeStorage* type = arena.New(key);
  type->id = context.num_types++;
  if (key.kind == TypeKind::kTensor) {
    type->dims = arena.Copy(Type(&key).dims()).data();
    return type;
  }
  type->element = type;
  type->element_kind = type->kind;
  type->text = arena.Copy(key.text);
  type->signature = arena.Copy(key.signature);
  if (key.kind == TypeKind::kQuantized) {
    Quantization* quantization = arena.New(*key.quantization);
    quantization->scales = arena.Copy(quantization->scales);
    quantization->zero_points = arena.Copy(quantization->zero_points);
    type->quantization = quantization;
  }
  return type;
}

TypeStorage Key(Context& context, TypeKind kind) {
  return {.kind = kind, .element_kind = kind, .context = &context};
}

Type Intern(const TypeStorage& key) {
  ContextStorage& context = key.context->storage();
  return Type(*context.types.lazy_emplace(
      &key, [&](const auto& insert) { insert(Copy(context, key)); }));
}

}  // namespace

template <>
size_t ByContents<TypeStorage>::operator()(const TypeStorage* type) const {
  if (type->kind == TypeKind::kTensor) {
    return absl::HashOf(type->element, Parameters(*type));
  }
  const Quantization* quantization = type->quantization;
  return absl::HashOf(Parameters(*type), quantization != nullptr
                                             ? Bytes(quantization->zero_points)
                                             : std::string_view());
}

template <>
bool ByContents<TypeStorage>::operator()(const TypeStorage* a,
                                         const TypeStorage* b) const {
  if (a->kind != b->kind || Parameters(*a) != Parameters(*b)) return false;
  if (a->kind == TypeKind::kTensor) {
    return a->element == b->element && a->rank == b->rank;
  }
  return a->kind == TypeKind::kQuantized
             ? SameQuantization(*a->quantization, *b->quantization)
             : a->num_inputs == b->num_inputs;
}

int BitWidth(TypeKind kind) {
  static constexpr uint8_t kWidths[kNumSimpleTypes] = {
      1, 2, 4, 8, 16, 32, 64, 64, 4, 8, 16, 32, 64, 16, 16, 32, 64, 64, 128, 0};
  return kind < TypeKind::kNone ? kWidths[static_cast<int>(kind)] : 0;
}

int64_t MinValue(TypeKind kind) {
  return IsUnsigned(kind) || kind == TypeKind::kI1 ? 0 : -MaxValue(kind) - 1;
}

int64_t MaxValue(TypeKind kind) {
  const bool has_sign = !IsUnsigned(kind) && kind != TypeKind::kI1;
  return INT64_MAX >> std::max(0, 63 - BitWidth(kind) + (has_sign ? 1 : 0));
}

Type Type::Get(Context& context, TypeKind kind) {
  Type& type = context.storage().simple_types[static_cast<int>(kind)];
  if (!type) type = Type(Copy(context.storage(), Key(context, kind)));
  return type;
}

Type Type::Tensor(const Ints& shape, Type element) {
  if (!element || shape.conflict() != nullptr || shape.size() > kMaxRank) {
    return {};
  }
  if (shape.symbol() == kNoShape) return element;
  int64_t dims[kMaxRank];
  // Sizes of 0 are left out, so that no partial product can overflow either.
  int64_t bound = 1;
  int64_t num_elements = shape ? 1 : kDynamic;
  for (int i = 0; i < shape.size(); ++i) {
    dims[i] = IsKnown(shape[i]) ? shape[i] : kDynamic;
    if (dims[i] == kDynamic) {
      num_elements = kDynamic;
    } else if (dims[i] == 0) {
      num_elements = std::min<int64_t>(num_elements, 0);
    } else if (dims[i] < 0 || __builtin_mul_overflow(bound, dims[i], &bound) ||
               bound > kMaxElements) {
      return {};
    }
  }
  element = element.element();
  return Intern({.kind = TypeKind::kTensor,
                 .element_kind = element.kind(),
                 .rank = shape ? shape.size() : -1,
                 .element = element.storage(),
                 .dims = dims,
                 .num_elements = num_elements == 1 ? bound : num_elements,
                 .quantization = element.quantization(),
                 .context = &element.context()});
}

Type Type::Quantized(const Quantization& quantization) {
  TypeStorage key = Key(quantization.expressed.context(), TypeKind::kQuantized);
  key.quantization = &quantization;
  return Intern(key);
}

Type Type::Function(Context& context, Span<Type> inputs, Span<Type> results) {
  std::vector<Type> signature(inputs.begin(), inputs.end());
  signature.insert(signature.end(), results.begin(), results.end());
  TypeStorage key = Key(context, TypeKind::kFunction);
  key.num_inputs = inputs.size();
  key.signature = signature;
  return Intern(key);
}

Type Type::Opaque(Context& context, std::string_view text) {
  TypeStorage key = Key(context, TypeKind::kOpaque);
  key.text = text;
  return Intern(key);
}

Type Type::WithElement(Type element) const {
  return element == this->element() ? *this : Tensor(shape(), element);
}

Ints MergeShapes(const Ints& a, const Ints& b) {
  if (a.conflict() != nullptr) return a;
  if (b.conflict() != nullptr || !a) return b;
  if (!b) return a;
  if (a.size() != b.size()) return Ints::Conflict("the ranks differ");
  Ints merged = a;
  for (int i = 0; i < a.size(); ++i) {
    if (IsKnown(a[i]) && IsKnown(b[i]) && a[i] != b[i]) {
      return Ints::Conflict("the sizes differ");
    }
    merged[i] = std::max(a[i], b[i]);  // A size, else a symbol, else `?`.
  }
  return merged;
}

bool Refines(Type type, Type other) {
  if (type == other) return true;
  return type.is_tensor() && other.is_tensor() &&
         type.element() == other.element() &&
         MergeShapes(type.shape(), other.shape()) == type.shape();
}

}  // namespace graft
