#include "graft/engine/passes/needed_ops.h"

#include <algorithm>
#include <set>

#include "absl/container/flat_hash_set.h"
#include "graft/engine/passes/ends.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/symbols.h"

namespace graft {
namespace {

// Variables and tables, each by the options of the op that gives its handle.
using Resources = absl::flat_hash_set<const AttrStorage*>;

class NeedFinder {
 public:
  NeedFinder(Graph& graph, Op function, Span<Value> given)
      : symbols_(graph), body_(*function.region().front()) {
    for (Value value : given) reached_.insert(value.storage());
    for (Op other : tflite::EntryFunctions(graph.body())) {
      if (other != function) AddResources(other, used_);
    }
    for (const tflite::Side& side : tflite::kSides) {
      for (const End& end : EndsOf(function, side)) NoteScales(end.remainder());
    }
  }

  Needs Run(Span<Value> wanted) {
    unvisited_.assign(wanted.begin(), wanted.end());
    do {
      Drain();
      for (Op op : body_.ops()) {
        if (!ops_.contains(op.storage()) && IsNeededUnseen(op)) Need(op);
      }
    } while (!unvisited_.empty() || std::exchange(has_grown_, false));

    Needs needs = {.idle = {}, .arguments = arguments_};
    std::ranges::sort(needs.arguments, {}, &Value::index);
    for (Op op = body_.back().previous(); op; op = op.previous()) {
      if (!ops_.contains(op.storage())) needs.idle.push_back(op);
    }
    return needs;
  }

 private:
  void Drain() {
    while (!unvisited_.empty()) {
      const Value value = unvisited_.back();
      unvisited_.pop_back();
      if (value.block() != &body_ || !reached_.insert(value.storage()).second) {
        continue;
      }
      if (value.is_argument()) {
        arguments_.push_back(value);
      } else {
        Need(value.defining_op());
      }
    }
  }

  void Need(Op op) {
    if (!ops_.insert(op.storage()).second) return;
    has_grown_ = true;
    const auto need_operands = [&](Op user) {
      for (Value operand : user.operands()) unvisited_.push_back(operand);
    };
    need_operands(op);
    Walk(op, need_operands);
    AddResources(op, used_);
    for (Attr tensor : tflite::ElementsOf(op.FindAttr(tflite::kTensorsAttr))) {
      NoteScales(tensor);
    }
    for (int64_t index :
         tflite::GetInts(op.FindAttr(tflite::kOperatorAttr), "intermediates")) {
      file_indices_.insert(index);
    }
  }

  // Blockwise scales are tensors, which go by their numbers.
  void NoteScales(Attr tensor) {
    const Attr details =
        tflite::Get(tflite::Get(tensor, "quantization"), "details");
    if (!details) return;
    file_indices_.insert(tflite::GetInt(details, "scales"));
    file_indices_.insert(tflite::GetInt(details, "zero_points"));
  }

  // Whether it is needed, though no operand says so.
  bool IsNeededUnseen(Op op) const {
    if (op == body_.back()) return false;
    for (Attr tensor : tflite::ElementsOf(op.FindAttr(tflite::kTensorsAttr))) {
      if (file_indices_.contains(tflite::GetInt(tensor, "index", -2))) {
        return true;
      }
    }
    bool may_write = op.num_results() == 0 || op.num_regions() > 0;
    ForEachSymbol(op, [&](Attr /*callee*/) { may_write = true; });
    if (!may_write) return false;
    Resources touched;
    AddResources(op, touched);
    return std::ranges::any_of(
        touched, [&](const AttrStorage* each) { return used_.contains(each); });
  }

  // Those that the op uses, or what is inside it, or what either calls.
  void AddResources(Op root, Resources& resources) const {
    std::vector<Op> unvisited = {root};
    absl::flat_hash_set<const OpStorage*> called;
    const auto add = [&](Op op) {
      for (Value operand : op.operands()) {
        const Op handle = operand.defining_op();
        if (handle && operand.type().element_kind() == TypeKind::kOpaque &&
            operand.type().element().text().starts_with("!tf_type.resource")) {
          resources.insert(tflite::Get(handle.FindAttr(tflite::kOperatorAttr),
                                       "builtin_options")
                               .storage());
        }
      }
      ForEachSymbol(op, [&](Attr name) {
        const Op callee = symbols_.Find(name);
        if (callee && called.insert(callee.storage()).second) {
          unvisited.push_back(callee);
        }
      });
    };
    while (!unvisited.empty()) {
      const Op op = unvisited.back();
      unvisited.pop_back();
      add(op);
      Walk(op, add);
    }
  }

  const Symbols symbols_;
  const Block& body_;
  std::vector<Value> unvisited_;
  absl::flat_hash_set<const ValueStorage*> reached_;
  absl::flat_hash_set<const OpStorage*> ops_;
  std::vector<Value> arguments_;
  Resources used_;
  std::set<int64_t> file_indices_;
  bool has_grown_ = false;
};

}  // namespace

Needs FindNeeds(Graph& graph, Op function, Span<Value> given,
                Span<Value> wanted) {
  return NeedFinder(graph, function, given).Run(wanted);
}

}  // namespace graft
