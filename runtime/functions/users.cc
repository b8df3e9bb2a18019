#include "graft/runtime/functions/users.h"

namespace graft {
namespace {

// Past this, asking each user about all the others would take too long.
constexpr int kMaxComparedUses = 64;

}  // namespace

bool UsesAreAlike(Value value) {
  if (value.num_uses() > kMaxComparedUses) return false;
  const Use* first = *value.uses();
  bool all = true;
  for (const Use* use : value.uses()) {
    all &= use->index() == first->index() &&
           use->user.opcode() == first->user.opcode();
  }
  return all;
}

Values ReadersOf(Builder& builder, Value value) {
  if (value.num_uses() > kMaxComparedUses) return Values::Unknown();
  Value* readers = builder.NewValues(value.num_uses());
  int count = 0;
  for (const Use* use : value.uses()) {
    const Op user = use->user;
    readers[count++] = user.num_results() > 0 ? user.result() : value;
  }
  return Span<Value>(readers, count);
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
