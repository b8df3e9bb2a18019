#include "graft/runtime/ir/dense.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "absl/container/inlined_vector.h"
#include "graft/runtime/ir/context_storage.h"
#include "graft/runtime/ir/deferred.h"
#include "graft/runtime/ir/element_tracer.h"
#include "graft/runtime/ir/hashing.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

static_assert(std::endian::native == std::endian::little);

size_t ElementSize(Type type) { return ByteWidth(type.storage_kind()); }

bool RepeatsEvery(std::string_view bytes, size_t period) {
  return bytes.size() <= period ||
         bytes.substr(period) == bytes.substr(0, bytes.size() - period);
}

Dense InternBytes(AttrKind kind, Type type, bool splat,
                  std::string_view bytes) {
  return Dense::From(
      Intern(type.context(), {.kind = kind,
                              .splat = splat,
                              .type = type,
                              .number = static_cast<int64_t>(HashBytes(bytes)),
                              .data = bytes}));
}

Dense NewWeights(Type type, std::string_view bytes, std::string_view hex) {
  return Dense::From(Attr(type.context().storage().arena.New(AttrStorage{
      .kind = AttrKind::kDense, .type = type, .data = bytes, .hex = hex})));
}

template <class T>
T Load(const char* bytes, int64_t index) {
  T value;
  std::memcpy(&value, bytes + index * sizeof(T), sizeof(T));
  return value;
}

// Both digits of a pair are decoded at once, without a branch.
void DecodePairs(const char* __restrict digits, size_t count,
                 char* __restrict bytes) {
  for (size_t i = 0; i < count; ++i) {
    const uint16_t pair = Load<uint16_t>(digits, static_cast<int64_t>(i));
    const uint16_t nibbles = (pair & 0x0f0f) + 9 * (pair >> 6 & 0x0101);
    bytes[i] = static_cast<char>(nibbles << 4 | nibbles >> 8);
  }
}

void DecodeHex(std::string_view digits, char* bytes) {
  // A loop of a fixed length becomes vector instructions.
  constexpr size_t kBlock = 128;
  for (; digits.size() >= 2 * kBlock; digits.remove_prefix(2 * kBlock)) {
    DecodePairs(digits.data(), kBlock, bytes);
    bytes += kBlock;
  }
  DecodePairs(digits.data(), digits.size() / 2, bytes);
}

// The bits of an element, widened with zeros or with its sign.
int64_t LoadBits(const char* bytes, int64_t i, TypeKind kind) {
  const bool has_sign = IsInteger(kind) && MinValue(kind) < 0;
  uint64_t bits = 0;
  switch (ByteWidth(kind)) {
    case 1:
      bits = Load<uint8_t>(bytes, i);
      break;
    case 2:
      bits = Load<uint16_t>(bytes, i);
      break;
    case 4:
      bits = Load<uint32_t>(bytes, i);
      break;
    default:
      return Load<int64_t>(bytes, i);
  }
  const int unused = 64 - BitWidth(kind);
  return has_sign ? static_cast<int64_t>(bits << unused) >> unused
                  : static_cast<int64_t>(bits);
}

bool Fits(int64_t number, int64_t min, int64_t max) {
  return IsKnown(number) && number >= min && number <= max;
}

bool Fits(double number, int64_t min, int64_t max) {
  return number == std::floor(number) && std::abs(number) < 0x1p63 &&
         Fits(static_cast<int64_t>(number), min, max);
}

template <class Number>
Dense FromNumbers(Type type, Span<Number> numbers) {
  if (!type || !type.has_static_shape() ||
      (numbers.size() != 1 && numbers.size() != type.num_elements())) {
    return {};
  }
  const TypeKind kind = type.element_kind();
  if (!IsInteger(kind) && !IsFloat(kind)) return {};
  const size_t width = ByteWidth(kind);
  const int64_t min = IsFloat(kind) ? INT64_MIN : MinValue(kind);
  const int64_t max = IsFloat(kind) ? INT64_MAX : MaxValue(kind);
  // Each element is written as eight bytes, of which the next keeps `width`.
  absl::InlinedVector<char, 80> bytes(numbers.size() * width + 8);
  for (int i = 0; i < numbers.size(); ++i) {
    const bool any = IsFloat(kind) && std::is_floating_point_v<Number>;
    if (!any && !Fits(numbers[i], min, max)) return {};
    const uint64_t bits =
        IsFloat(kind) ? FloatToBits(kind, static_cast<double>(numbers[i]))
                      : static_cast<int64_t>(numbers[i]);
    std::memcpy(&bytes[i * width], &bits, sizeof bits);
  }
  return Dense::Get(type, {bytes.data(), numbers.size() * width});
}

// Most shapes, axes and permutations are stored so.
// They are interned, so in an arena, where it is safe to read past their end.
Ints WidenFewInt32s(Dense tensor) {
  const char* bytes = tensor.storage()->data.data();
  Ints list = Ints::Filled(static_cast<int>(tensor.size()), 0);
  int32_t narrow[Ints::kInline];
  std::memcpy(narrow, bytes, sizeof narrow);
  std::ranges::copy(narrow, list.begin());
  return list;
}

Ints WidenIntegers(Dense tensor) {
  Ints list = Ints::Filled(static_cast<int>(tensor.size()), 0);
  for (int i = 0; i < list.size(); ++i) {
    // The most negative numbers would read as symbols. As an index or a bound,
    // any number so far below zero means the same.
    list[i] = std::max(tensor.IntAt(i), kLastSymbol + 1);
  }
  return list;
}

}  // namespace

Dense Dense::OfOther(Attr attr) {
  if (!attr.Is(AttrKind::kInt) && !attr.Is(AttrKind::kFloat)) return From(attr);
  return Get(attr.type().AsTensor(),
             {reinterpret_cast<const char*>(&attr.storage()->number),
              ElementSize(attr.type())});
}

Attr Dense::As(Type type) const {
  if (type.AsTensor() != this->type().AsTensor()) return {};
  // Kernels take it as it is, and nothing prints it.
  if (TracedTensor::From(*this) != nullptr) return *this;
  if (type.has_rank()) return Get(type, bytes());
  if (IsFloat(type.kind())) return FloatFromBits(type, IntAt(0));
  return IsInteger(type.kind()) ? Int(type, IntAt(0)) : Attr();
}

Dense Dense::Get(Type type, std::string_view bytes) {
  if (type.num_elements() == 0) {
    return InternBytes(AttrKind::kDense, type, false, {});
  }
  const size_t width = ElementSize(type);
  const bool splat = RepeatsEvery(bytes, width);
  return InternBytes(AttrKind::kDense, type, splat,
                     splat ? bytes.substr(0, width) : bytes);
}

Dense Dense::Refer(Type type, std::string_view bytes) {
  if (bytes.size() <= kMaxSmallConstantBytes) return Get(type, bytes);
  return NewWeights(type, bytes, {});
}

Dense Dense::ReferToHex(Type type, std::string_view digits) {
  if (digits.size() / 2 > kMaxSmallConstantBytes) {
    return NewWeights(type, {}, digits);
  }
  char bytes[kMaxSmallConstantBytes];
  DecodeHex(digits, bytes);
  return Get(type, {bytes, digits.size() / 2});
}

Dense Dense::Array(Type element, std::string_view bytes) {
  const auto size = static_cast<int64_t>(bytes.size() / ElementSize(element));
  return InternBytes(AttrKind::kDenseArray, Type::Tensor({size}, element),
                     false, bytes);
}

Dense Dense::FromInts(Type type, Span<int64_t> values) {
  return FromNumbers(type, values);
}

Dense Dense::FromFloats(Type type, Span<double> values) {
  return FromNumbers(type, values);
}

bool Dense::AllEqual() const {
  if (is_splat()) return true;
  if (DeferredTensor::Of(*this) != nullptr) return false;
  const size_t width = ElementSize(type());
  // Most weights differ in their first elements, so those are not decoded.
  if (hex().size() >= 4 * width) {
    char first[32];
    DecodeHex(hex().substr(0, 4 * width), first);
    if (!RepeatsEvery({first, 2 * width}, width)) return false;
  }
  return RepeatsEvery(bytes(), width);
}

std::string_view Dense::Decode() const {
  if (const DeferredTensor* deferred = DeferredTensor::Of(*this)) {
    DeferredTensor::Lease lease = deferred->Load();
    type().context().Retain(std::move(lease.owner));
    return storage()->data = lease.bytes;
  }
  if (const TracedTensor* traced = TracedTensor::From(*this)) {
    ElementTracer::Of(type().context())->NoteRead(*traced);
    return traced->drawn.bytes();
  }
  const size_t size = hex().size() / 2;
  if (size == 0) return storage()->data;
  auto* bytes =
      static_cast<char*>(type().context().storage().arena.Allocate(size));
  DecodeHex(hex(), bytes);
  return storage()->data = {bytes, size};
}

const char* Dense::AlignedBytes(size_t alignment) const {
  if (reinterpret_cast<uintptr_t>(bytes().data()) % alignment != 0) {
    storage()->data = type().context().storage().arena.Copy(bytes());
  }
  return bytes().data();
}

int64_t Dense::IntAt(int64_t i) const {
  return LoadBits(bytes().data(), is_splat() ? 0 : i, type().storage_kind());
}

double Dense::FloatAt(int64_t i) const {
  const TypeKind kind = type().storage_kind();
  if (IsFloat(kind)) return graft::FloatFromBits(kind, IntAt(i));
  return kind == TypeKind::kU64
             ? static_cast<double>(static_cast<uint64_t>(IntAt(i)))
             : static_cast<double>(IntAt(i));
}

Ints Dense::ToInts() const {
  const TypeKind kind = type().element_kind();
  if (!IsInteger(kind) || size() > kMaxListLength) return Ints::Unknown();
  const bool is_plain = kind == TypeKind::kI32 && !is_splat() &&
                        storage()->id != 0 && size() > 0 &&
                        size() <= Ints::kInline;
  return is_plain ? WidenFewInt32s(*this) : WidenIntegers(*this);
}

}  // namespace graft
