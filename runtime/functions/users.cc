#include "graft/runtime/functions/users.h"

namespace graft {

bool UsesAreAlike(Value value) {
  // Past this, asking each user about all the others would take too long.
  constexpr int kMaxAlikeUses = 64;
  if (value.num_uses() > kMaxAlikeUses) return false;
  const Use* first = *value.uses();
  bool all = true;
  for (const Use* use : value.uses()) {
    all &= use->index() == first->index() &&
           use->user.opcode() == first->user.opcode();
  }
  return all;
}

int64_t NumPartsTaken(Value whole, Type part) {
  int64_t count = 0;
  for (const Use* use : whole.uses()) {
    if (!use->user.Has(kMovesData)) continue;
    for (Value result : use->user.results()) count += result.type() == part;
  }
  return count;
}

}  // namespace graft
