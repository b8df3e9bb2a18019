#include "graft/engine/passes/control_flow.h"

#include <algorithm>

#include "absl/container/flat_hash_set.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/dense.h"

namespace graft {
namespace {

// Whether it is one block with so many arguments, that gives so many values.
bool HasForm(const Region& region, int num_arguments, int num_results) {
  const Block* block = region.front();
  return block != nullptr && block->next() == nullptr && block->back() &&
         block->arguments().size() == num_arguments &&
         block->back().num_results() == 0 &&
         block->back().num_operands() == num_results;
}

bool IsOne(Value value, TypeKind kind) {
  return value.type().element_kind() == kind &&
         !(value.type().has_static_shape() && value.type().num_elements() != 1);
}

bool IsBranch(Op op, const ControlFlowOps& names) {
  if (op.num_operands() != 1) return false;
  for (int i = 0; i < op.num_regions(); ++i) {
    if (!HasForm(op.region(i), 0, op.num_results())) return false;
  }
  return IsOne(op.operand(0), TypeKind::kI1)
             ? op.num_regions() == 2 &&
                   std::ranges::count(names.branches, op.name()) != 0
             : IsOne(op.operand(0), TypeKind::kI32) &&
                   std::ranges::count(names.switches, op.name()) != 0;
}

Value ArgumentOf(Op op, int region, int index) {
  return op.region(region).front()->arguments()[index];
}

Op EndOf(Op op, int region) { return op.region(region).front()->back(); }

bool IsInvariant(Op loop, int slot, const ControlFlowOps& names) {
  Value next = EndOf(loop, 1).operand(slot);
  while (next.defining_op() && next.defining_op().name() == names.identity) {
    next = next.defining_op().operand(0);
  }
  return next == ArgumentOf(loop, 1, slot) || next == loop.operand(slot);
}

void ForwardSlot(Graph& graph, Op loop, int slot, const ControlFlowOps& names) {
  const Value outer = loop.operand(slot);
  for (const Value inner : {ArgumentOf(loop, 0, slot),
                            ArgumentOf(loop, 1, slot), loop.result(slot)}) {
    if (inner.num_uses() == 0) continue;
    Value same = outer;
    if (inner.type() != outer.type()) {
      const Op cast =
          graph.Create(graph.context().GetOp(names.identity), {outer},
                       {inner.type()}, {}, loop.location());
      loop.block()->InsertBefore(loop, cast);
      same = cast.result();
    }
    inner.ReplaceAllUsesWith(same);
  }
}

// Cuts a slot off if it only feeds itself, as the outputs that a scan stacks do
// where nothing reads them.
bool DropIfUnread(Graph& graph, Op loop, int slot) {
  const Value argument = ArgumentOf(loop, 1, slot);
  if (loop.result(slot).num_uses() + ArgumentOf(loop, 0, slot).num_uses() > 0)
    return false;
  if (argument.num_uses() == 0) return true;
  const Value next = EndOf(loop, 1).operand(slot);
  const Op update = next.defining_op();
  if (!argument.has_one_use() || !next.has_one_use() ||
      UsersOf(argument)[0] != update || !update.Has(kPure) ||
      update.num_results() != 1 || update.num_regions() > 0) {
    return false;
  }
  EndOf(loop, 1).set_operand(slot, loop.operand(slot));
  graph.Erase(update);
  return true;
}

// Moves the regions of a loop to a new one that has only some of its slots.
void KeepSlots(Graph& graph, Op loop, Span<int> slots) {
  const auto pick = [&](Values values) {
    std::vector<Value> picked;
    for (const int slot : slots) picked.push_back(values[slot]);
    return picked;
  };
  const Op end = EndOf(loop, 1);
  end.block()->Append(
      graph.Create(end.info(), pick(end.operands()), {}, {}, end.location()));
  graph.Erase(end);
  const std::vector<Value> results = pick(loop.results());
  const Op smaller =
      graph.Create(loop.info(), pick(loop.operands()), TypesOf(results),
                   loop.slots(), loop.location(), 2);
  smaller.set_discardable(loop.discardable());
  for (int i = 0; i < 2; ++i) {
    SetArguments(graph, loop.region(i),
                 pick(loop.region(i).front()->arguments()));
    smaller.region(i).TakeBlocks(loop.region(i));
  }
  for (int i = 0; i < slots.size(); ++i) {
    results[i].ReplaceAllUsesWith(smaller.result(i));
  }
  loop.block()->InsertBefore(loop, smaller);
  graph.Erase(loop);
}

// Inner ops come first.
template <class Test>
std::vector<Op> FindOps(const Graph& graph, const Test& test) {
  std::vector<Op> found;
  Walk(graph.module(), [&](Op op) {
    if (op.num_regions() > 0 && test(op)) found.push_back(op);
  });
  std::ranges::reverse(found);
  return found;
}

class Outliner {
 public:
  Outliner(Graph& graph, const ControlFlowOps& names)
      : graph_(graph),
        context_(graph.context()),
        names_(names),
        symbols_(graph) {}

  void OutlineLoop(Op loop) {
    const std::vector<Value> captured =
        Capture({&loop.region(0), &loop.region(1)});
    // What a loop reads from outside goes round with the rest.
    const Values body = loop.region(1).front()->arguments();
    Return(loop.region(0), {});
    Return(loop.region(1),
           body.subspan(loop.num_operands(), std::ssize(captured)));
    std::vector<Value> operands = Joined(loop.operands(), captured);
    std::vector<Type> types = TypesOf(Joined(loop.results(), captured));
    tflite::Record options(context_);
    options.Set("cond_subgraph_index",
                Function("while_cond", loop, loop.region(0)));
    options.Set("body_subgraph_index",
                Function("while_body", loop, loop.region(1)));
    Replace(loop, Operator("tflite.WHILE", "WhileOptions", options, operands,
                           types, loop)
                      .results());
  }

  // `first` is the index that chooses the first region of a switch.
  void OutlineBranch(Op branch, int64_t first = 0) {
    if (branch.num_regions() == 1) return Splice(branch);
    Value condition = branch.operand(0);
    Region others;
    Region* otherwise = &branch.region(1);
    if (condition.type().element_kind() != TypeKind::kI1) {
      condition = Equals(condition, first, branch);
      if (branch.num_regions() > 2) {
        OutlineLaterCases(branch, first + 1, others);
        otherwise = &others;
      }
    }
    const std::vector<Value> captured = Capture({&branch.region(0), otherwise});
    Return(branch.region(0), {});
    Return(*otherwise, {});
    tflite::Record options(context_);
    options.Set("then_subgraph_index",
                Function("if_then", branch, branch.region(0)));
    options.Set("else_subgraph_index", Function("if_else", branch, *otherwise));
    Replace(branch, Operator("tflite.IF", "IfOptions", options,
                             Joined({condition}, captured),
                             TypesOf(branch.results()), branch)
                        .results());
  }

 private:
  static std::vector<Value> Joined(Values first, Values second) {
    std::vector<Value> values;
    for (const Values part : {first, second}) {
      for (Value value : part) values.push_back(value);
    }
    return values;
  }

  // Fills `into` with a branch over all the regions but the first.
  void OutlineLaterCases(Op branch, int64_t first, Region& into) {
    Block& block = *graph_.AddBlock(into);
    const Op rest = graph_.Create(branch.info(), branch.operands(),
                                  TypesOf(branch.results()), {},
                                  branch.location(), branch.num_regions() - 1);
    for (int i = 0; i < rest.num_regions(); ++i) {
      rest.region(i).TakeBlocks(branch.region(i + 1));
    }
    block.Append(rest);
    block.Append(
        graph_.Create(context_.GetOp("func.return"), rest.results(), {}));
    OutlineBranch(rest, first);
  }

  void Splice(Op branch) {
    Block& body = *branch.region().front();
    while (body.front() != body.back()) {
      const Op op = body.front();
      body.Remove(op);
      branch.block()->InsertBefore(branch, op);
    }
    Replace(branch, Joined(body.back().operands(), {}));
  }

  Value Equals(Value index, int64_t number, Op before) {
    const Dense scalar =
        Dense::FromInts(Type::Tensor({}, index.type().element()), {number});
    const Op constant = graph_.Create(context_.GetOp("arith.constant"), {},
                                      {scalar.type()}, {scalar});
    const Op equal = graph_.Create(
        context_.GetOp(names_.equal), {index, constant.result()},
        {index.type().WithElement(Type::Get(context_, TypeKind::kI1))}, {},
        before.location());
    for (Op op : {constant, equal}) before.block()->InsertBefore(before, op);
    return equal.result();
  }

  // Gives all the regions an argument for each outer value that one of them
  // uses, and returns those values. Constants are copied in instead.
  std::vector<Value> Capture(std::initializer_list<Region*> regions) {
    std::vector<Value> captured;
    absl::flat_hash_map<const ValueStorage*, int> places;
    std::vector<std::vector<Use*>> outer_uses;
    for (const Region* region : regions) {
      for (Use* use : outer_uses.emplace_back(OuterUses(*region))) {
        if (!IsCopied(use->value) &&
            places.emplace(use->value.storage(), captured.size()).second) {
          captured.push_back(use->value);
        }
      }
    }
    const std::vector<Use*>* uses = outer_uses.data();
    for (Region* region : regions) {
      const std::vector<Value> own = Joined(region->front()->arguments(), {});
      SetArguments(graph_, *region, own, TypesOf(captured));
      Block& block = *region->front();
      absl::flat_hash_map<const ValueStorage*, Value> copies;
      for (const Use* use : *uses++) {
        const Value outer = use->value;
        Value& inner = copies[outer.storage()];
        if (!inner) {
          inner =
              IsCopied(outer)
                  ? CopyInto(block, outer.defining_op())
                  : block
                        .arguments()[std::ssize(own) + places[outer.storage()]];
        }
        use->user.set_operand(use->index(), inner);
      }
    }
    return captured;
  }

  static std::vector<Use*> OuterUses(const Region& region) {
    std::vector<Use*> uses;
    absl::flat_hash_set<const Block*> blocks = {region.front()};
    const auto visit = [&](Op op) {
      blocks.insert(op.block());
      for (int i = 0; i < op.num_operands(); ++i) {
        if (!blocks.contains(op.operand(i).block())) uses.push_back(&op.use(i));
      }
    };
    for (Op op : region.front()->ops()) {
      visit(op);
      Walk(op, visit);
    }
    return uses;
  }

  static bool IsCopied(Value value) {
    const Op op = value.defining_op();
    return op && op.Has(kPure) && op.num_operands() == 0 &&
           op.num_regions() == 0 && op.num_results() == 1;
  }

  Value CopyInto(Block& block, Op op) {
    const Op copy = graph_.Create(op.info(), {}, {op.result().type()},
                                  op.slots(), op.location());
    block.InsertBefore(block.front(), copy);
    return copy.result();
  }

  // Ends the region as a function does, with some more results.
  void Return(Region& region, Values more) {
    const Op end = region.front()->back();
    region.front()->Append(graph_.Create(context_.GetOp("func.return"),
                                         Joined(end.operands(), more), {}, {},
                                         end.location()));
    graph_.Erase(end);
  }

  Attr Function(std::string_view stem, Op op, Region& region) {
    return symbols_.AddFunction(stem, region, op.location());
  }

  Op Operator(std::string_view name, std::string_view table,
              const tflite::Record& options, Values operands, Span<Type> types,
              Op before) {
    const Op op = graph_.Create(context_.GetOp(name), operands, types, {},
                                before.location());
    op.SetAttr(tflite::kOperatorAttr,
               tflite::Record(context_)
                   .SetString("builtin_options_type", table)
                   .Set("builtin_options", options.ToAttr())
                   .ToAttr());
    before.block()->InsertBefore(before, op);
    return op;
  }

  void Replace(Op op, Values values) {
    for (int i = 0; i < op.num_results(); ++i) {
      op.result(i).ReplaceAllUsesWith(values[i]);
    }
    graph_.Erase(op);
  }

  Graph& graph_;
  Context& context_;
  const ControlFlowOps& names_;
  Symbols symbols_;
};

}  // namespace

bool IsLoop(Op op, const ControlFlowOps& names) {
  const int count = op.num_operands();
  return op.num_regions() == 2 && op.num_results() == count &&
         std::ranges::count(names.loops, op.name()) != 0 &&
         HasForm(op.region(0), count, 1) &&
         HasForm(op.region(1), count, count) &&
         IsOne(EndOf(op, 0).operand(0), TypeKind::kI1);
}

void ForwardLoopInvariants(Graph& graph, const ControlFlowOps& names) {
  // What an inner loop leaves alone, the outer one may leave alone too.
  for (Op loop : FindOps(graph, [&](Op op) { return IsLoop(op, names); })) {
    std::vector<int> changing;
    for (int slot = 0; slot < loop.num_operands(); ++slot) {
      if (IsInvariant(loop, slot, names)) {
        ForwardSlot(graph, loop, slot, names);
      } else if (!DropIfUnread(graph, loop, slot)) {
        changing.push_back(slot);
      }
    }
    if (std::ssize(changing) < loop.num_operands()) {
      KeepSlots(graph, loop, changing);
    }
  }
}

void OutlineControlFlow(Graph& graph, const ControlFlowOps& names) {
  const std::vector<Op> ops = FindOps(
      graph, [&](Op op) { return IsLoop(op, names) || IsBranch(op, names); });
  if (ops.empty()) return;
  Outliner outliner(graph, names);
  for (Op op : ops) {
    if (IsLoop(op, names)) {
      outliner.OutlineLoop(op);
    } else {
      outliner.OutlineBranch(op);
    }
  }
}

}  // namespace graft
