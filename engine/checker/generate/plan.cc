#include "graft/engine/checker/generate/plan.h"

#include <algorithm>
#include <map>
#include <utility>

namespace graft::checker {
namespace {

using PlanNode = Plan::Node;

constexpr int kMaxVariadicOperands = 4;

int AddNode(Plan& plan, PlanNode node) {
  plan.nodes.push_back(std::move(node));
  return static_cast<int>(plan.nodes.size()) - 1;
}

int AddOpNode(Plan& plan, OpCatalog& catalog, const OpInfo& op) {
  return AddNode(
      plan,
      {.kind = PlanNode::kOp, .op = &op, .domains = &catalog.DomainsOf(op)});
}

// An argument of which nothing is asked.
Plan::Argument AddFreeArgument(Plan& plan, const OpDef& def, int index) {
  if (index >= def.operands.size())
    return {{{AddNode(plan, {PlanNode::kAttr})}}};
  const Arity arity = def.operands[index].arity;
  Plan::Argument argument = {.is_open = arity != Arity::kOne};
  for (int i = arity == Arity::kVariadic ? kMaxVariadicOperands : 1; i > 0;
       --i) {
    argument.uses.push_back({AddNode(plan, {PlanNode::kValue})});
  }
  return argument;
}

int AddFreeOp(Plan& plan, OpCatalog& catalog, const OpInfo& op) {
  const int node = AddOpNode(plan, catalog, op);
  for (int i = 0; i < op.def->operands.size() + op.def->attrs.size(); ++i) {
    Plan::Argument argument = AddFreeArgument(plan, *op.def, i);
    plan.nodes[node].arguments.push_back(std::move(argument));
  }
  return node;
}

class RulePlanner {
 public:
  RulePlanner(OpCatalog& catalog, Random& random, Plan& plan)
      : catalog_(catalog), random_(random), plan_(plan) {}

  int AddOp(const Term& pattern) {
    const OpInfo& op = catalog_.context().GetOp(pattern.def->name);
    if ((op.traits & kConstantLike) != 0) {
      const int leaf = AddNode(plan_, {.kind = PlanNode::kValue, .op = &op});
      return nodes_[pattern.slot] = nodes_[pattern.children[0].slot] = leaf;
    }
    const int node = AddOpNode(plan_, catalog_, op);
    for (const Term& child : pattern.children) {
      if (child.kind == Node::kEither) {
        plan_.nodes[node].swappable.push_back(
            static_cast<int>(plan_.nodes[node].arguments.size()));
        for (const Term& bind : child.children) AddArgument(node, bind);
      } else if (child.type == ExprType::kRegion) {
        AddRegion(node, child);
      } else {
        AddArgument(node, child);
      }
    }
    return nodes_[pattern.slot] = node;
  }

  // A further root. The names that it shares join it to the others.
  void AddRoot(const Term& bind) { plan_.tops.push_back(AddUse(bind).node); }

  // Makes one node of two values or constants that the guard wants to be equal.
  void Identify(const Term& guard) {
    if (guard.kind != Node::kCall ||
        (guard.text != "EqValue" && guard.text != "EqAttr"))
      return;
    const int a = NodeOf(guard.children[0]);
    const int b = NodeOf(guard.children[1]);
    if (a == Plan::kNoNode || b == Plan::kNoNode) return;
    if (plan_.nodes[a].kind != PlanNode::kAttr &&
        plan_.nodes[b].kind != PlanNode::kAttr)
      Merge(a, b);
  }

 private:
  // The node that an expression only names. The name of an op stands for its
  // result.
  int NodeOf(const Term& term) const {
    const bool of_op = term.kind == Node::kCall && term.children.size() == 1 &&
                       term.children[0].type == ExprType::kOp;
    const Term& name = of_op ? term.children[0] : term;
    const auto found = nodes_.find(name.slot);
    return name.kind == Node::kVariable && found != nodes_.end()
               ? found->second
               : Plan::kNoNode;
  }

  void AddArgument(int node, const Term& bind) {
    Plan::Argument argument;
    if (bind.children.empty()) {
      const PlanNode& op = plan_.nodes[node];
      argument = AddFreeArgument(plan_, *op.op->def,
                                 static_cast<int>(op.arguments.size()));
      nodes_[bind.slot] = argument.uses[0].node;
    } else if (bind.children[0].kind == Node::kOp) {
      argument.uses = {AddUse(bind)};
    } else {
      for (const Term& each : bind.children[0].children)
        argument.uses.push_back(AddUse(each));
    }
    plan_.nodes[node].arguments.push_back(std::move(argument));
  }

  Plan::Use AddUse(const Term& bind) {
    const int node = bind.children.empty() ? AddNode(plan_, {PlanNode::kValue})
                                           : AddOp(bind.children[0]);
    nodes_[bind.slot] = node;
    return {node, bind.type == ExprType::kValues ? Plan::Use::kAllResults
                                                 : Plan::Use::kAnyResult};
  }

  // A region of which nothing is asked combines two numbers, as a reducer does.
  void AddRegion(int node, const Term& bind) {
    int inner = Plan::kNoNode;
    if (!bind.children.empty()) {
      inner = AddOp(bind.children[0]);
    } else if (const auto ops =
                   catalog_.ElementwiseOps(*plan_.nodes[node].op, 2);
               !ops.empty()) {
      inner = AddFreeOp(plan_, catalog_, *random_.Pick(ops));
    }
    plan_.nodes[node].regions.push_back(inner);
  }

  void Merge(int kept, int dropped) {
    const auto detail = [&](int node) {
      return std::pair(plan_.nodes[node].kind == PlanNode::kOp,
                       plan_.nodes[node].op != nullptr);
    };
    if (kept == dropped) return;
    if (detail(kept) < detail(dropped)) std::swap(kept, dropped);
    // A value cannot be computed from itself.
    if (std::ranges::count(plan_.NodesBehind(kept), dropped) > 0 ||
        std::ranges::count(plan_.NodesBehind(dropped), kept) > 0) {
      return;
    }
    for (auto& [slot, node] : nodes_) node = node == dropped ? kept : node;
    std::ranges::replace(plan_.tops, dropped, kept);
    plan_.root = plan_.tops[0];
    for (PlanNode& node : plan_.nodes) {
      for (Plan::Argument& argument : node.arguments) {
        for (Plan::Use& use : argument.uses)
          use.node = use.node == dropped ? kept : use.node;
      }
    }
    const PlanNode& into = plan_.nodes[kept];
    const PlanNode& from = plan_.nodes[dropped];
    if (into.op != from.op) return;
    for (size_t i = 0; i < from.arguments.size(); ++i) {
      const std::vector<Plan::Use>& uses = from.arguments[i].uses;
      for (size_t j = 0;
           j < std::min(uses.size(), into.arguments[i].uses.size()); ++j) {
        Merge(into.arguments[i].uses[j].node, uses[j].node);
      }
    }
  }

  OpCatalog& catalog_;
  Random& random_;
  Plan& plan_;
  std::map<int, int> nodes_;  // By slot.
};

class ExamplePlanner {
 public:
  ExamplePlanner(OpCatalog& catalog, Plan& plan)
      : catalog_(catalog), plan_(plan) {}

  int AddOp(Op op) {
    const int node = AddOpNode(plan_, catalog_, op.info());
    std::vector<Plan::Argument> arguments(op.def()->operands.size());
    for (int i = 0; i < op.def()->operands.size(); ++i) {
      for (const Value operand : op.operand_group(i))
        arguments[i].uses.push_back(UseOf(operand));
    }
    for (const Attr attr : op.slots()) {
      arguments.push_back({{{AddNode(plan_, {.kind = PlanNode::kAttr,
                                             .has_example = true,
                                             .example_attr = attr})}}});
    }
    for (const Value result : op.results())
      uses_[result.storage()] = {node, result.index()};
    plan_.nodes[node].arguments = std::move(arguments);
    plan_.nodes[node].has_example = true;
    plan_.nodes[node].example_op = op;
    return node;
  }

  Plan::Use UseOf(Value value) {
    const auto [entry, is_new] = uses_.try_emplace(value.storage());
    if (is_new) {
      entry->second.node = AddNode(
          plan_,
          {.kind = PlanNode::kValue,
           .op = value.constant() ? &value.defining_op().info() : nullptr,
           .has_example = true,
           .example_value = value});
    }
    return entry->second;
  }

 private:
  OpCatalog& catalog_;
  Plan& plan_;
  std::map<const ValueStorage*, Plan::Use> uses_;
};

}  // namespace

Plan Plan::OfRule(OpCatalog& catalog, Random& random, const RuleModel& model,
                  int dropped_guard) {
  Plan plan;
  RulePlanner planner(catalog, random, plan);
  plan.root = planner.AddOp(model.pattern);
  plan.tops = {plan.root};
  for (const Term& further : model.further) {
    if (further.kind == graft::Node::kAround)
      planner.AddRoot(further.children[1]);
  }
  for (int i = 0; i < std::ssize(model.guards); ++i) {
    if (i != dropped_guard) planner.Identify(model.guards[i].condition);
  }
  return plan;
}

Plan Plan::OfOp(OpCatalog& catalog, const OpInfo& op) {
  Plan plan;
  plan.root = AddFreeOp(plan, catalog, op);
  plan.tops = {plan.root};
  return plan;
}

Plan Plan::OfExample(OpCatalog& catalog, Op root) {
  Plan plan;
  ExamplePlanner planner(catalog, plan);
  for (const Op op : root.block()->ops()) {
    const bool is_leaf = op.Has(kConstantLike);
    if (op.Has(kTerminator) || (is_leaf && op != root)) continue;
    plan.tops.push_back(is_leaf ? planner.UseOf(op.result()).node
                                : planner.AddOp(op));
    if (op == root) plan.root = plan.tops.back();
  }
  return plan;
}

void Plan::AddFollower(OpCatalog& catalog, const OpInfo& op) {
  const std::vector<Domain>& domains = catalog.DomainsOf(op).arguments;
  const auto data =
      std::ranges::find_if(domains, &Domain::IsData) - domains.begin();
  if (data >= op.def->operands.size() || op.def->num_regions > 0) return;
  const int node = AddFreeOp(*this, catalog, op);
  nodes[nodes[node].arguments[data].uses[0].node].kind = Node::kLatest;
  followers.push_back(node);
}

std::vector<int> Plan::NodesBehind(int node) const {
  std::vector<int> found = {node};
  const auto add = [&](int other) {
    if (other != kNoNode && std::ranges::count(found, other) == 0)
      found.push_back(other);
  };
  for (size_t i = 0; i < found.size(); ++i) {
    const Node& next = nodes[found[i]];
    for (const Argument& argument : next.arguments) {
      for (const Use& use : argument.uses) add(use.node);
    }
    for (const int inner : next.regions) add(inner);
  }
  return found;
}

}  // namespace graft::checker
