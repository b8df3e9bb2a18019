// Backtracking for a rule whose pattern can match in several ways. Its matcher
// asks which way to go at each fork, and is run again from the top until it
// fires or every way has been taken.

#ifndef GRAFT_RUNTIME_REWRITE_CHOICES_H_
#define GRAFT_RUNTIME_REWRITE_CHOICES_H_

#include "graft/runtime/rewrite/rewriter.h"

namespace graft {

class Choices {
 public:
  // graft-tblgen refuses a rule that could make more.
  static constexpr int kMax = 256;

  // A number below `count`, which is not 0.
  int Next(int count) {
    if (depth_ == size_) forks_[size_++] = {0, count, nullptr};
    return forks_[depth_++].taken;
  }
  // The place of an entry that is true, or -1 if none is.
  template <int N>
  int NextOf(const bool (&is_open)[N]) {
    int count = 0;
    for (const bool open : is_open) count += open ? 1 : 0;
    int skip = count > 1 ? Next(count) : 0;
    for (int i = 0; i < N; ++i) {
      if (is_open[i] && skip-- == 0) return i;
    }
    return -1;
  }
  // Null if it has none.
  Value NextOperand(Op op) {
    return op.num_operands() > 0 ? op.operand(Next(op.num_operands()))
                                 : Value();
  }
  // An op that lies so many levels of users above the value, or null. At level
  // 0 it is the one that defines it.
  Op NextOpAround(Value value, int min_level, int max_level);

  // Goes on to the next way, by turning at the last fork that has one left.
  bool Advance();

 private:
  struct Fork {
    int taken;
    int count;
    const Use* use;  // In place of those two, for a choice among users.
  };

  int depth_ = 0;
  int size_ = 0;
  Fork forks_[kMax];
};

// Whether `match` fires for some of its choices.
bool Search(Rewriter& rewriter, Op root,
            bool (*match)(Rewriter&, Choices&, Op));

// Rewriter::Begin, given null for the ops of alternatives that were not taken.
template <int N>
bool BeginWithThoseMatched(Rewriter& rewriter, int rule, const Op (&ops)[N]) {
  Op matched[N];
  int count = 0;
  for (const Op op : ops) {
    if (op) matched[count++] = op;
  }
  return rewriter.Begin(rule, {matched, count});
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_CHOICES_H_
