#include "graft/engine/passes/inlining.h"

#include <algorithm>
#include <string>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/tflite/ports.h"
#include "graft/runtime/ir/symbols.h"

namespace graft {
namespace {

class Inliner {
 public:
  Inliner(Graph& graph, Span<Caller> callers)
      : graph_(graph), callers_(callers), symbols_(graph) {}

  absl::Status Run() {
    for (Op function : tflite::EntryFunctions(graph_.body())) Keep(function);
    int64_t total = 0;
    while (!unvisited_.empty()) {
      const Op function = unvisited_.back();
      unvisited_.pop_back();
      const absl::StatusOr<Extent> extent = Measure(function, 0);
      if (!extent.ok()) return extent.status();
      total += extent->num_inlined;
      if (total > kMaxInlinedOps) {
        return ErrorAt(
            graph_, function,
            absl::StrCat("inlining would add more than the limit of ",
                         kMaxInlinedOps, " ops"));
      }
      InlineInto(function);
    }
    return absl::OkStatus();
  }

 private:
  struct Extent {
    int64_t num_own = 0;
    int64_t num_inlined = 0;
    int depth = 0;
    bool is_measured = false;
  };

  void Keep(Op function) {
    if (function && kept_.insert(function.storage()).second) {
      unvisited_.push_back(function);
    }
  }

  const Caller* CallerOf(Op op) const {
    const Caller* found = std::ranges::find(callers_, op.name(), &Caller::op);
    return found != callers_.end() ? found : nullptr;
  }

  static Values ArgumentsFor(const Caller& caller, Op op) {
    const int skipped = caller.kind == Caller::kBranch ? 1 : 0;
    return op.operands().subspan(skipped, op.num_operands() - skipped);
  }

  static bool Fits(const Caller& caller, Op op, Op callee, bool is_condition) {
    if (!callee || (caller.kind == Caller::kBranch && op.num_operands() == 0)) {
      return false;
    }
    const Block& body = *callee.region().front();
    const Values given = ArgumentsFor(caller, op);
    const Values results = body.back().operands();
    if (body.arguments().size() != given.size()) return false;
    if (is_condition) {
      return results.size() == 1 &&
             results[0].type().element_kind() == TypeKind::kI1;
    }
    return results.size() == op.num_results() &&
           (!caller.cast.empty() ||
            (TypesOf(body.arguments()) == TypesOf(given) &&
             TypesOf(results) == TypesOf(op.results())));
  }

  // Empty if the op must stay.
  std::vector<Op> CalleesOf(Op op) const {
    std::vector<Op> callees;
    const Caller* caller = CallerOf(op);
    if (caller == nullptr) return callees;
    bool fits = true;
    for (const std::string_view attr : caller->callees) {
      ForEachSymbol(op.FindAttr(attr), [&](Attr name) {
        const bool is_condition =
            caller->kind == Caller::kLoop && callees.empty();
        callees.push_back(symbols_.FindBody(name));
        fits = fits && Fits(*caller, op, callees.back(), is_condition);
      });
    }
    const bool is_whole = caller->kind == Caller::kCall
                              ? callees.size() == 1
                              : callees.size() >= caller->callees.size() &&
                                    callees.size() <= UINT8_MAX;
    return fits && is_whole ? callees : std::vector<Op>();
  }

  absl::StatusOr<Extent> Measure(Op function, int depth) {
    const auto [known, is_new] = extents_.try_emplace(function.storage());
    if (!is_new && !known->second.is_measured) {
      return ErrorAt(graph_, function,
                     absl::StrCat("@", std::string(tflite::NameOf(function)),
                                  " calls itself, so it cannot be inlined"));
    }
    Extent extent = known->second;
    if (depth + extent.depth > kMaxCallDepth) {
      return ErrorAt(
          graph_, function,
          absl::StrCat("calls are nested past the limit of ", kMaxCallDepth));
    }
    if (!is_new) return extent;
    for (Op op : OpsInside(function)) {
      ++extent.num_own;
      for (Op callee : CalleesOf(op)) {
        const absl::StatusOr<Extent> inner = Measure(callee, depth + 1);
        if (!inner.ok()) return inner;
        extent.depth = std::max(extent.depth, inner->depth + 1);
        extent.num_inlined =
            std::min(extent.num_inlined + inner->num_own + inner->num_inlined,
                     kMaxInlinedOps + 1);
      }
    }
    extent.is_measured = true;
    return extents_[function.storage()] = extent;
  }

  // Its callees are copied as they are, so each op is copied only once.
  void InlineInto(Op parent) {
    for (int i = 0; i < parent.num_regions(); ++i) {
      for (Block* block : parent.region(i).blocks()) {
        for (Op op = block->front(); op;) op = Visit(op);
      }
    }
  }

  // Gives the op to visit next.
  Op Visit(Op op) {
    const std::vector<Op> callees = CalleesOf(op);
    if (callees.empty()) {
      ForEachSymbol(op, [&](Attr name) { Keep(symbols_.FindBody(name)); });
      InlineInto(op);
      return op.next();
    }
    const Caller& caller = *CallerOf(op);
    Block& block = *op.block();
    const Op previous = op.previous();
    if (caller.kind == Caller::kCall) {
      Splice(caller, op, callees[0]);
    } else {
      GiveRegions(caller, op, callees);
    }
    graph_.Erase(op);
    return previous ? previous.next() : block.front();
  }

  Value Cast(const Caller& caller, Value value, Type type, Op before) {
    if (value.type() == type) return value;
    const Op cast = graph_.Create(graph_.context().GetOp(caller.cast), {value},
                                  {type}, {}, before.location());
    before.block()->InsertBefore(before, cast);
    return cast.result();
  }

  void Bind(const Caller& caller, Op op, const Block& body, Op before) {
    const Values given = ArgumentsFor(caller, op);
    for (int i = 0; i < given.size(); ++i) {
      const Value argument = body.arguments()[i];
      argument.ReplaceAllUsesWith(
          Cast(caller, given[i], argument.type(), before));
    }
  }

  void Splice(const Caller& caller, Op call, Op callee) {
    Region copy;
    graph_.CloneInto(callee.region(), copy);
    Block& body = *copy.front();
    Bind(caller, call, body, call);
    const Op end = body.back();
    while (body.front() != end) {
      const Op op = body.front();
      body.Remove(op);
      call.block()->InsertBefore(call, op);
    }
    for (int i = 0; i < call.num_results(); ++i) {
      const Value result = call.result(i);
      result.ReplaceAllUsesWith(
          Cast(caller, end.operand(i), result.type(), call));
    }
    graph_.Erase(end);
  }

  void GiveRegions(const Caller& caller, Op op, Span<Op> callees) {
    const bool is_loop = caller.kind == Caller::kLoop;
    const Op whole =
        graph_.Create(graph_.context().GetOp(caller.with_regions),
                      is_loop ? op.operands() : op.operands().subspan(0, 1),
                      TypesOf(op.results()), {}, op.location(), callees.size());
    for (int i = 0; i < callees.size(); ++i) {
      graph_.CloneInto(callees[i].region(), whole.region(i));
      if (is_loop) continue;
      const Block& body = *whole.region(i).front();
      Bind(caller, op, body, body.front());
      SetArguments(graph_, whole.region(i), {});
    }
    op.block()->InsertBefore(op, whole);
    for (int i = 0; i < op.num_results(); ++i) {
      op.result(i).ReplaceAllUsesWith(whole.result(i));
    }
  }

  Graph& graph_;
  Span<Caller> callers_;
  Symbols symbols_;
  absl::flat_hash_map<const OpStorage*, Extent> extents_;
  absl::flat_hash_set<const OpStorage*> kept_;
  std::vector<Op> unvisited_;
};

}  // namespace

absl::Status InlineCalls(Graph& graph, Span<Caller> callers) {
  // A lone function has no other to call.
  if (graph.body().front() == graph.body().back()) return absl::OkStatus();
  absl::Status status = Inliner(graph, callers).Run();
  if (status.ok()) RemoveUnusedFunctions(graph);
  return status;
}

}  // namespace graft
