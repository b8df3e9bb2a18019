// The cost model, from what patterns/base/cost.td has ops say of their work.
#ifndef GRAFT_RUNTIME_REWRITE_COST_H_
#define GRAFT_RUNTIME_REWRITE_COST_H_

#include "graft/runtime/ir/builder.h"

namespace graft {

// Each `?` size counts as 1.
struct Cost {
  Cost& operator+=(const Cost& other) {
    multiply_adds += other.multiply_adds;
    bytes += other.bytes;
    return *this;
  }

  double multiply_adds = 0;
  double bytes = 0;  // Read and written.
};

Cost CostOf(Builder& builder, Op op);

// Each of these is described at its `Fn` in patterns/base/cost.td.
double TimeOf(Builder& builder, Op op);
bool Pays(Builder& builder, Value replacement, Value replaced);

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_COST_H_
