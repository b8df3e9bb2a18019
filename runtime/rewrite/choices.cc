#include "graft/runtime/rewrite/choices.h"

#include <cassert>
#include <cstddef>

namespace graft {
namespace {

// A list of uses starts with the latest. These two go the other way, which is
// mostly the order of the program.
const Use* Earliest(Value value) {
  const Use* use = *value.uses();
  while (use->next != nullptr) use = use->next;
  return use;
}
const Use* Following(const Use* use) {
  if (use == *use->value.uses()) return nullptr;
  return reinterpret_cast<const Use*>(reinterpret_cast<const char*>(use->link) -
                                      offsetof(Use, next));
}

}  // namespace

Op Choices::NextOpAround(Value value, int min_level, int max_level) {
  if (!value) return {};
  const int level = min_level + Next(max_level - min_level + 1);
  Op op = value.defining_op();
  for (int i = 0; i < level; ++i) {
    if (i > 0) {
      if (op.num_results() == 0) return {};
      value = op.result(Next(op.num_results()));
    }
    if (value.num_uses() == 0) return {};
    if (depth_ == size_) forks_[size_++] = {0, 0, Earliest(value)};
    op = forks_[depth_++].use->user;
  }
  return op;
}

bool Choices::Advance() {
  assert(size_ <= kMax);
  depth_ = 0;
  for (; size_ > 0; --size_) {
    Fork& fork = forks_[size_ - 1];
    if (fork.use != nullptr) fork.use = Following(fork.use);
    if (fork.use != nullptr || ++fork.taken < fork.count) return true;
  }
  return false;
}

bool Search(Rewriter& rewriter, Op root,
            bool (*match)(Rewriter&, Choices&, Op)) {
  Choices choices;
  do {
    if (match(rewriter, choices, root)) return true;
  } while (choices.Advance());
  return false;
}

}  // namespace graft
