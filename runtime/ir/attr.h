// Attributes. They are interned in a Context, so equal attributes are one
// pointer. Weights are the exception: see Dense.
#ifndef GRAFT_RUNTIME_IR_ATTR_H_
#define GRAFT_RUNTIME_IR_ATTR_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/span.h"
#include "graft/runtime/ir/type.h"

namespace graft {

struct AttrStorage;
struct DialectAttrDef;
struct NamedAttr;

enum class AttrKind : uint8_t {
  kUnit,
  kInt,  // A boolean is an integer of type i1.
  kFloat,
  kString,
  kType,
  kArray,
  kDict,
  kDense,       // dense<[1, 2]> : tensor<2xi32>
  kDenseArray,  // array<i32: 1, 2>. Read through Dense, as a rank-1 tensor.
  kSymbol,      // @name
  kOpaque,      // Anything else, elided constants too, carried as its text.
  kDialect,     // #my.window<size = 3>, if an AttrDef gives its parts.
};

// A handle, passed by value. The null attribute stands for "absent".
class Attr {
 public:
  Attr() = default;
  explicit Attr(const AttrStorage* storage) : storage_(storage) {}

  static Attr Unit(Context& context);
  static Attr Bool(Context& context, bool value);
  static Attr Int(Type type, int64_t value);
  // Rounds `value` to the type.
  static Attr Float(Type type, double value);
  static Attr FloatFromBits(Type type, uint64_t bits);
  static Attr String(Context& context, std::string_view value);
  static Attr OfType(Type type);
  static Attr Array(Context& context, Span<Attr> elements);
  // Keeps the order of `entries`, whose names must differ.
  static Attr Dict(Context& context, Span<NamedAttr> entries);
  static Attr Symbol(Context& context, std::string_view name);
  // `text` leaves out the ` : type` suffix, and `type` is null without one.
  // Texts that differ only in spaces give one attribute, which keeps the first.
  static Attr Opaque(Context& context, std::string_view text, Type type = {});
  // `parts` has an entry for each parameter, and null for an absent one. See
  // graft/runtime/forms/dialect_attr.h, which fills in defaults.
  static Attr Dialect(Context& context, const DialectAttrDef& def,
                      Span<Attr> parts);

  explicit operator bool() const { return storage_ != nullptr; }
  friend bool operator==(Attr a, Attr b) = default;
  const AttrStorage* storage() const { return storage_; }

  AttrKind kind() const;
  // False for the null attribute.
  bool Is(AttrKind expected) const { return *this && kind() == expected; }
  // The type of a number, a tensor or an opaque attribute; the value of a kType
  // attribute; null otherwise.
  Type type() const;
  int64_t int_value() const;
  double float_value() const;
  uint64_t float_bits() const { return int_value(); }
  // Of a string, a symbol or an opaque attribute.
  std::string_view string() const;
  // Of an array, or the parts of a dialect's attribute.
  Span<Attr> elements() const;
  // The part of a dialect's attribute that has just one, such as the case of an
  // enumeration. Any other attribute gives itself.
  Attr Unwrapped() const {
    return Is(AttrKind::kDialect) && elements().size() == 1 ? elements()[0]
                                                            : *this;
  }
  // A null dictionary is an empty one for these two.
  Span<NamedAttr> entries() const;
  Attr Find(std::string_view name) const;

 private:
  const AttrStorage* storage_ = nullptr;
};

struct NamedAttr {
  Attr name;  // A string.
  Attr value;
};

// `dict` with `name` set to `value`, or removed if that is null. A dictionary
// with no entries is null, here and on ops.
Attr WithEntry(Context& context, Attr dict, std::string_view name, Attr value);

// Conversions between a float kind's bits and double.
double FloatFromBits(TypeKind kind, uint64_t bits);
uint64_t FloatToBits(TypeKind kind, double value);

struct AttrStorage {
  AttrKind kind;
  // Of a Dense: one element stands for all.
  bool splat = false;
  // Whether it lives as long as its context. A kernel's tensors do not.
  bool permanent = true;
  // Counts the context's interned attributes from 1, so that a cache can be an
  // array. It is 0 for what is not interned.
  uint32_t id = 0;
  Type type = {};
  // An integer, a float's bits, a string's StringKey, or that of an only part.
  int64_t number = 0;
  // The characters, elements, entries or bytes. Empty for a Dense that has not
  // been decoded yet, whose digits are then at `hex`.
  mutable std::string_view data = {};
  std::string_view hex = {};
  const DialectAttrDef* def = nullptr;
};

// A hash that is the same in every run, so a matcher can `switch` on strings.
constexpr int64_t StringKey(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (char c : text) hash = (hash ^ static_cast<uint8_t>(c)) * 0x100000001b3;
  return static_cast<int64_t>(hash);
}

inline AttrKind Attr::kind() const { return storage_->kind; }
inline Type Attr::type() const { return storage_->type; }
inline int64_t Attr::int_value() const { return storage_->number; }
inline double Attr::float_value() const {
  return graft::FloatFromBits(type().kind(), float_bits());
}
inline std::string_view Attr::string() const { return storage_->data; }
inline Span<Attr> Attr::elements() const {
  return {reinterpret_cast<const Attr*>(storage_->data.data()),
          static_cast<int>(storage_->data.size() / sizeof(Attr))};
}
inline Span<NamedAttr> Attr::entries() const {
  if (storage_ == nullptr) return {};
  return {reinterpret_cast<const NamedAttr*>(storage_->data.data()),
          static_cast<int>(storage_->data.size() / sizeof(NamedAttr))};
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_ATTR_H_
