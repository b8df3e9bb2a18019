#include "graft/runtime/ir/type.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/hash/hash.h"
#include "graft/runtime/ir/context_storage.h"
#include "graft/runtime/ir/hashing.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/ir/spacing.h"

namespace graft {
namespace {

static_assert(Ints::kInline * sizeof(int64_t) <= Arena::kReadAhead);

template <class T>
std::string_view Bytes(Span<T> items) {
  return {reinterpret_cast<const char*>(items.data()),
          items.size() * sizeof(T)};
}

bool IsItsText(const TypeStorage& type) {
  return type.kind == TypeKind::kOpaque || type.element_at != 0;
}

// What tells apart two quantized types, or two function types.
std::string_view Parameters(const TypeStorage& type) {
  return type.kind == TypeKind::kQuantized ? Bytes(type.quantization->scales)
                                           : Bytes(type.signature);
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
  if (key.element == nullptr) type->element = type;
  if (key.rank >= 0) type->dims = arena.Copy(Type(&key).dims()).data();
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

[[gnu::noinline]] Type AddSimple(Context& context, TypeKind kind, Type& place) {
  return place = Type(Copy(context.storage(), Key(context, kind)));
}

// For what is not a plain tensor.
Type Intern(TypeStorage key) {
  key.hash = IsItsText(key) ? HashBytes(WithoutSpaces(key.text))
                            : HashBytes(Parameters(key));
  if (key.kind == TypeKind::kQuantized) {
    key.hash += HashBytes(Bytes(key.quantization->zero_points));
  }
  ContextStorage& context = key.context->storage();
  return Type(*context.types.lazy_emplace(
      &key, [&](const auto& insert) { insert(Copy(context, key)); }));
}

// Null for a negative size, or a shape past the limits.
[[gnu::noinline]] const TypeStorage* AddTensor(const TensorKey& key) {
  // Sizes of 0 are left out, so that no partial product can overflow either.
  int64_t bound = 1;
  int64_t num_elements = key.rank >= 0 ? 1 : kDynamic;
  for (int i = 0; i < key.rank; ++i) {
    const int64_t size = key.dims[i];
    if (size == kDynamic) {
      num_elements = kDynamic;
    } else if (size == 0) {
      num_elements = std::min<int64_t>(num_elements, 0);
    } else if (size < 0 || __builtin_mul_overflow(bound, size, &bound) ||
               bound > kMaxElements) {
      return nullptr;
    }
  }
  ContextStorage& context = key.element->context->storage();
  const TypeStorage* type = context.arena.New(TypeStorage{
      .kind = TypeKind::kTensor,
      .element_kind = key.element->kind,
      .rank = key.rank,
      .id = context.num_types++,
      .element = key.element,
      .dims = context.arena.Copy(Span(key.dims, std::max(key.rank, 0))).data(),
      .num_elements = num_elements == 1 ? bound : num_elements,
      .quantization = key.element->quantization,
      .context = key.element->context,
      .hash = key.hash});
  MakeRoom(context.types);
  context.types.insert(type);
  return type;
}

}  // namespace

bool ByContents::operator()(const TypeStorage* a, const TypeStorage* b) const {
  if (a->kind != b->kind || IsItsText(*a) != IsItsText(*b)) return false;
  if (IsItsText(*a)) return SameButForSpaces(a->text, b->text);
  // A tensor is looked up by its key, and inserted only if it is new.
  if (a->kind == TypeKind::kTensor) return a == b;
  if (Parameters(*a) != Parameters(*b)) return false;
  return a->kind == TypeKind::kQuantized
             ? SameQuantization(*a->quantization, *b->quantization)
             : a->num_inputs == b->num_inputs;
}

bool ByContents::operator()(const TypeStorage* type,
                            const TensorKey& key) const {
  return type->kind == TypeKind::kTensor && type->element == key.element &&
         type->rank == key.rank && type->element_at == 0 &&
         Type(type).dims() == Span(key.dims, std::max(key.rank, 0));
}

int64_t MinValue(TypeKind kind) {
  return IsUnsigned(kind) || kind == TypeKind::kI1 ? 0 : -MaxValue(kind) - 1;
}

int64_t MaxValue(TypeKind kind) {
  const bool has_sign = !IsUnsigned(kind) && kind != TypeKind::kI1;
  return INT64_MAX >> std::max(0, 63 - BitWidth(kind) + (has_sign ? 1 : 0));
}

Type Type::Get(Context& context, TypeKind kind) {
  if (static_cast<int>(kind) >= kNumSimpleTypes) return {};  // It has parts.
  Type& type = context.storage().simple_types[static_cast<int>(kind)];
  return type ? type : AddSimple(context, kind, type);
}

[[gnu::flatten]] Type Type::Tensor(const Ints& shape, Type element) {
  if (!element || shape.conflict() != nullptr || shape.size() > kMaxRank) {
    return {};
  }
  if (shape.symbol() == kNoShape) return element;
  element = element.element();
  int64_t dims[kMaxRank];
  uint64_t hash = element.storage()->id;
  for (int i = 0; i < shape.size(); ++i) {
    dims[i] = IsKnown(shape[i]) ? shape[i] : kDynamic;
    hash = MixIn(hash, dims[i]);
  }
  const TensorKey key = {element.storage(), dims, shape ? shape.size() : -1,
                         absl::HashOf(hash)};
  const auto& types = element.context().storage().types;
  const auto found = types.find(key);
  return Type(found != types.end() ? *found : AddTensor(key));
}

Type Type::Spelled(TypeKind kind, const Ints& shape, std::string_view head,
                   Type element, std::string_view tail) {
  const Type plain = Tensor(shape, element);
  if (!plain) return {};
  const std::string text =
      std::string(head).append(element.text()).append(tail);
  TypeStorage key = Key(element.context(), kind);
  key.element_kind = element.kind();
  key.rank = plain.rank();
  key.element_at = static_cast<uint32_t>(head.size());
  key.element = element.storage();
  key.dims = plain.storage()->dims;
  key.num_elements = plain.num_elements();
  key.quantization = element.quantization();
  key.text = text;
  return Intern(key);
}

Type Type::Vector(const Ints& shape, Type element) {
  if (!shape.IsStatic()) return {};
  std::string head = "vector<";
  for (int64_t size : shape) head += std::to_string(size) + 'x';
  return Spelled(TypeKind::kVector, shape, head, element, ">");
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

Type Type::Named(Context& context, std::string_view text) {
  for (int i = 0; i < kNumSimpleTypes; ++i) {
    const auto kind = static_cast<TypeKind>(i);
    if (Spelling(kind) == text) return Get(context, kind);
  }
  return Opaque(context, text);
}

Type Type::WithElement(Type element) const {
  if (element == this->element()) return *this;
  if (!is_spelled()) return Tensor(shape(), element);
  const size_t start = storage_->element_at;
  return Spelled(kind(), has_rank() ? shape() : Ints::Unknown(),
                 text().substr(0, start), element,
                 text().substr(start + this->element().text().size()));
}

Type Type::AsTensor() const {
  if (kind() == TypeKind::kVector) return Tensor(shape(), element());
  return BitWidth(kind()) > 0 ? Tensor({}, *this) : *this;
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
  return type.is_tensor() && other.is_tensor() && !type.is_spelled() &&
         !other.is_spelled() && type.element() == other.element() &&
         MergeShapes(type.shape(), other.shape()) == type.shape();
}

}  // namespace graft
