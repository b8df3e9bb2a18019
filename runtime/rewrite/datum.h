// Calls generated functions without knowing their types. This is how a rule's
// model is interpreted, off the path that ordinary rewriting takes.
#ifndef GRAFT_RUNTIME_REWRITE_DATUM_H_
#define GRAFT_RUNTIME_REWRITE_DATUM_H_

#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "graft/runtime/functions/unknown.h"

namespace graft {

// The types of patterns/base/expr.td.
enum class ExprType : uint8_t {
  kBool,
  kInt,
  kFloat,
  kInts,
  kStr,
  kType,
  kValue,
  kValues,
  kAttr,
  kTensor,
  kRegion,
  kOp,
};

// The value of an expression. Whoever reads it knows its type from the model.
class Datum {
 public:
  Datum() = default;
  Datum(Ints list) : list_(std::move(list)) {}
  template <class T>
    requires std::is_trivially_copyable_v<T>
  Datum(T value) {
    static_assert(sizeof(T) <= sizeof(bytes_));
    std::memcpy(bytes_, static_cast<const void*>(&value), sizeof(T));
  }

  // A reference other than `const Ints&` is held as a pointer.
  template <class T>
  T As() const {
    if constexpr (std::is_same_v<std::remove_cvref_t<T>, Ints>) {
      return list_;
    } else if constexpr (std::is_reference_v<T>) {
      return *As<std::remove_reference_t<T>*>();
    } else {
      T value;
      std::memcpy(static_cast<void*>(&value), bytes_, sizeof(T));
      return value;
    }
  }

 private:
  char bytes_[16] = {};
  Ints list_;
};

struct Callable {
  Datum operator()(const Datum* arguments) const {
    return call(*this, arguments);
  }

  Datum (*call)(const Callable&, const Datum*);
};

// Its code is shared by all functions of one signature.
template <class Result, class... Params>
struct CallableOf : Callable {
  constexpr explicit CallableOf(Result (*function)(Params...))
      : Callable{Call}, function(function) {}

  static Datum Call(const Callable& self, const Datum* arguments) {
    return [&]<size_t... I>(std::index_sequence<I...>) {
      return Datum(static_cast<const CallableOf&>(self).function(
          arguments[I].As<Params>()...));
    }(std::index_sequence_for<Params...>());
  }

  Result (*function)(Params...);
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_DATUM_H_
