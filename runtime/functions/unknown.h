// The C++ types of expressions, each of which can hold "unknown".
#ifndef GRAFT_RUNTIME_FUNCTIONS_UNKNOWN_H_
#define GRAFT_RUNTIME_FUNCTIONS_UNKNOWN_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/ints.h"
#include "graft/runtime/ir/op.h"

namespace graft {

// True, false or unknown, combined by Kleene's logic.
class Truth {
 public:
  constexpr Truth() = default;
  constexpr Truth(bool value) : state_(value ? kTrue : kFalse) {}

  friend constexpr bool operator==(Truth a, Truth b) = default;
  friend constexpr Truth operator!(Truth a) {
    return Truth(static_cast<State>(kTrue - a.state_));
  }
  friend constexpr Truth operator&(Truth a, Truth b) {
    return a.state_ < b.state_ ? a : b;
  }
  friend constexpr Truth operator|(Truth a, Truth b) {
    return a.state_ > b.state_ ? a : b;
  }

 private:
  enum State : uint8_t { kFalse, kUnknown, kTrue };
  constexpr explicit Truth(State state) : state_(state) {}

  State state_ = kUnknown;
};

constexpr bool Holds(Truth truth) { return truth == Truth(true); }
constexpr bool Fails(Truth truth) { return truth == Truth(false); }

// A float that remembers its type, so that an f32 constant equals the literal
// that it was written as.
class Real {
 public:
  constexpr Real() = default;
  constexpr Real(double value, TypeKind precision = TypeKind::kF64)
      : value_(value), precision_(precision) {}

  constexpr bool known() const { return precision_ != TypeKind::kNone; }
  constexpr double value() const { return value_; }
  constexpr operator double() const { return value_; }
  // The value at the lower of the two precisions.
  double Beside(Real other) const {
    const TypeKind kind = other.precision_;
    return FloatFromBits(kind, FloatToBits(kind, value_));
  }

 private:
  double value_ = 0;
  TypeKind precision_ = TypeKind::kNone;
};

constexpr bool IsKnown(Truth truth) { return truth != Truth(); }
constexpr bool IsKnown(Real real) { return real.known(); }
constexpr bool IsKnown(std::string_view text) { return text.data() != nullptr; }
inline bool IsKnown(const Ints& list) { return static_cast<bool>(list); }
inline bool IsKnown(Type type) { return static_cast<bool>(type); }
inline bool IsKnown(Attr attr) { return static_cast<bool>(attr); }
inline bool IsKnown(Value value) { return static_cast<bool>(value); }
inline bool IsKnown(Values values) { return static_cast<bool>(values); }
inline bool IsKnown(Op op) { return static_cast<bool>(op); }
inline bool IsKnown(const Region* region) { return region != nullptr; }

template <class T>
T Unknown() {
  return T();
}
template <>
inline int64_t Unknown() {
  return kDynamic;
}
template <>
inline Ints Unknown() {
  return Ints::Unknown();
}
template <>
inline Values Unknown() {
  return Values::Unknown();
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_UNKNOWN_H_
