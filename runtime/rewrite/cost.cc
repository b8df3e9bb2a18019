#include "graft/runtime/rewrite/cost.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "graft/runtime/rewrite/target_gate.h"
#include "graft/runtime/rewrite/target_queries.h"

namespace graft {
namespace {

// Rounded from XNNPACK on one core: docs/optimization.md has the measurements.
constexpr double kMultiplyAddsPerNs = 100;
constexpr double kBytesPerNs = 128;
constexpr double kNsPerInnerLoop = 5;
constexpr double kNsPerOp = 100;
// Of an op that an accelerator leaves.
constexpr double kSlowdownOfMoves = 2;
constexpr double kSlowdownOfArithmetic = 8;
// The model cannot tell a smaller gain from a loss.
constexpr double kLeastGainNs = 50;
// Bounds the work of one guard, however much of a graph would go.
constexpr size_t kMaxCountedOps = 32;

using OpList = absl::InlinedVector<Op, 8>;

double BytesOf(Values values) {
  double total = 0;
  for (Value value : values) {
    double bytes = ByteWidth(value.type().storage_kind());
    for (int64_t size : value.type().dims()) {
      if (IsKnown(size)) bytes *= static_cast<double>(size);
    }
    total += bytes;
  }
  return total;
}

double Count(int64_t (*count)(Builder&, Op, int), Builder& builder, Op op) {
  const int64_t number = count != nullptr ? count(builder, op, 0) : 0;
  return IsKnown(number) ? static_cast<double>(number) : 0;
}

bool IsSource(Op op) { return op && op.num_operands() == 0; }

bool IsAmong(const OpList& ops, Op op) {
  return std::ranges::find(ops, op) != ops.end();
}

// The ops of the rewrite in hand that lead to the value.
OpList BuiltFor(Value value) {
  OpList built;
  const auto add = [&](Op op) {
    if (op && op.block() == nullptr && !IsAmong(built, op)) built.push_back(op);
  };
  add(value.defining_op());
  for (size_t i = 0; i < built.size(); ++i) {
    for (Value operand : built[i].operands()) add(operand.defining_op());
  }
  return built;
}

// Whether nothing needs the value once `going` have gone and `built` have come.
bool Goes(Value value, const OpList& going, const OpList& built) {
  for (const Use* use : value.uses()) {
    if (!IsAmong(going, use->user)) return false;
  }
  for (Op op : built) {
    for (Value operand : op.operands()) {
      if (operand == value) return false;
    }
  }
  return true;
}

}  // namespace

Cost CostOf(Builder& builder, Op op) {
  if (op.Has(kCostsNothing) || op.Has(kTerminator)) return {};
  const double read = BytesOf(op.operands());
  const double written = BytesOf(op.results());
  return {op.def() != nullptr ? Count(op.def()->multiply_adds, builder, op) : 0,
          (op.Has(kMovesData) ? std::min(read, written) : read) + written};
}

double TimeOf(Builder& builder, Op op) {
  if (!op || op.def() == nullptr || IsSource(op)) return 0;
  if (op.block() == nullptr && WillFold(op)) return 0;
  const Cost cost = CostOf(builder, op);
  const double work =
      cost.multiply_adds / kMultiplyAddsPerNs + cost.bytes / kBytesPerNs;
  TargetGate* gate = builder.target_gate();
  if (gate == nullptr || !gate->HasAccelerator()) return kNsPerOp + work;

  const double loops =
      Count(op.def()->inner_loops, builder, op) * kNsPerInnerLoop;
  if (gate->IsLeftByAccelerator(op)) {
    return kNsPerOp +
           (work + loops) *
               (op.Has(kMovesData) ? kSlowdownOfMoves : kSlowdownOfArithmetic);
  }
  // An accelerator decodes stored weights once, as it loads the model.
  const bool decodes =
      op.num_operands() == 1 && IsSource(op.operand(0).defining_op());
  return decodes ? 0 : kNsPerOp + work + loops;
}

bool Pays(Builder& builder, Value replacement, Value replaced) {
  const TargetGate* gate = builder.target_gate();
  if (gate == nullptr || !gate->is_in_run()) return true;
  const OpList built = BuiltFor(replacement);
  OpList going = {replaced.defining_op()};
  for (size_t i = 0; i < going.size() && i < kMaxCountedOps; ++i) {
    for (Value operand : going[i].operands()) {
      const Op op = operand.defining_op();
      if (op && op.Has(kPure) && op.num_results() == 1 && !IsSource(op) &&
          operand != replacement && !IsAmong(going, op) &&
          Goes(operand, going, built)) {
        going.push_back(op);
      }
    }
  }
  double gain = 0;
  for (Op op : going) gain += TimeOf(builder, op);
  for (Op op : built) gain -= TimeOf(builder, op);
  return gain >= kLeastGainNs;
}

}  // namespace graft
