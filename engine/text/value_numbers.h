// Where the printer keeps the number in a value's name: in the scratch field of
// its op or block argument.

#ifndef GRAFT_ENGINE_TEXT_VALUE_NUMBERS_H_
#define GRAFT_ENGINE_TEXT_VALUE_NUMBERS_H_

#include <cstddef>
#include <cstdint>

#include "graft/runtime/ir/op.h"

namespace graft::text {

// Set in the number of an op with several results, whose uses end in `#i`.
inline constexpr uint32_t kGroupBit = uint32_t{1} << 31;

inline uint32_t& NumberOf(Value value) {
  // Chosen by arithmetic: which kind of value comes next cannot be foreseen.
  constexpr size_t kInArgument = offsetof(ArgumentStorage, number);
  const size_t in_op =
      (value.index() + 1) * sizeof(ValueStorage) + offsetof(OpStorage, number);
  const size_t offset = in_op + value.is_argument() * (kInArgument - in_op);
  return *reinterpret_cast<uint32_t*>(reinterpret_cast<char*>(value.storage()) +
                                      offset);
}

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_VALUE_NUMBERS_H_
