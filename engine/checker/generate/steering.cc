#include "graft/engine/checker/generate/steering.h"

#include <algorithm>
#include <string_view>

#include "graft/engine/checker/generate/draw_attributes.h"
#include "graft/engine/checker/generate/guesses.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

bool ReadsVariables(const Term& term) {
  return term.kind == Node::kVariable ||
         std::ranges::any_of(term.children, ReadsVariables);
}

bool ReadsConstant(const Term& call) {
  return call.kind == Node::kCall && call.children.size() == 1 &&
         call.children[0].type == ExprType::kValue &&
         (call.type == ExprType::kTensor || call.text == "IntsOfValue");
}

}  // namespace

// A tensor must outlast the rewriter's pool, which a later Let may clear. One
// that is too large to guess at counts as unknown.
Datum Steering::Evaluate(const Term& term) const {
  Datum value = interpreter_.Evaluate(term, bindings_);
  if (term.type != ExprType::kTensor) return value;
  const auto tensor = value.As<Dense>();
  return tensor && tensor.size() <= recipe_.MaxElements() ? Keep(tensor)
                                                          : Dense();
}

void Steering::Steer(const Term& guard, bool wanted) {
  if (!IsKnown(Evaluate(guard).As<Truth>())) {
    AskForConstants(guard);
    if (random_.Rarely()) recipe_.style.vagueness = Vagueness::kStatic;
  }
  if (random_.Rarely() || !Want(guard, Truth(wanted))) Shake(guard);
}

bool Steering::Want(const Term& term, const Datum& target) {
  switch (term.kind) {
    case Node::kNot:
      return Want(term.children[0], !target.As<Truth>());
    case Node::kAll:
    case Node::kAny:
      return WantAllOrAny(term, Holds(target.As<Truth>()));
    case Node::kEvery:
      return WantEvery(term, Holds(target.As<Truth>()));
    case Node::kIf:
      return Want(term.children[Is(term.children[0], false) ? 2 : 1], target);
    case Node::kList:
      return term.type == ExprType::kInts && WantList(term, target.As<Ints>());
    case Node::kCall:
      return WantCall(term, target);
    case Node::kVariable:
      return term.type == ExprType::kAttr &&
             WantContents(NodeOf(term), term.type, target);
    default:
      return false;
  }
}

bool Steering::WantAllOrAny(const Term& term, bool wanted) {
  if (term.children.empty()) return false;
  if ((term.kind == Node::kAll) != wanted) {
    return Want(term.children[random_.Below(std::ssize(term.children))],
                Truth(wanted));
  }
  bool found = true;
  for (const Term& child : term.children) {
    if (!Is(child, wanted)) found &= Want(child, Truth(wanted));
  }
  return found;
}

bool Steering::WantEvery(const Term& loop, bool wanted) {
  const Datum list = Evaluate(loop.children[0]);
  std::vector<Datum> entries;
  if (loop.children[0].type == ExprType::kInts) {
    for (const int64_t entry : list.As<Ints>()) entries.emplace_back(entry);
  } else {
    for (const Value entry : list.As<Values>()) entries.emplace_back(entry);
  }
  random_.Shuffle(entries);
  for (const Datum& entry : entries) {
    bindings_[loop.slot] = entry;
    if (!Is(loop.children[1], wanted))
      return Want(loop.children[1], Truth(wanted));
  }
  return false;
}

bool Steering::WantList(const Term& list, const Ints& target) {
  int start = 0;
  bool found = false;
  for (const Term& part : list.children) {
    const Datum current = Evaluate(part);
    const int size =
        part.type == ExprType::kInt ? 1 : current.As<Ints>().size();
    if (start + size > target.size()) return false;
    const Datum wanted = part.type == ExprType::kInt
                             ? Datum(target[start])
                             : Datum(Drop(Take(target, start + size), start));
    if (!AreSame({part.type, current}, wanted)) found |= Want(part, wanted);
    start += size;
  }
  return found;
}

bool Steering::WantCall(const Term& call, const Datum& target) {
  if (call.children.size() == 1 && call.children[0].type == ExprType::kValue)
    return WantOfValue(call, target);
  if (call.children.size() == 1 && call.children[0].type == ExprType::kAttr &&
      call.children[0].kind == Node::kVariable) {
    const bool is_test = call.type == ExprType::kBool && call.text != "BoolOf";
    return !is_test &&
           WantContents(NodeOf(call.children[0]), call.type, target);
  }
  const int first = call.function->takes != RuleSet::Function::kNothing ? 1 : 0;
  std::vector<Datum> arguments(
      first, call.function->takes == RuleSet::Function::kRewriter
                 ? Datum(&rewriter_)
                 : Datum(static_cast<Builder*>(&rewriter_)));
  std::vector<int> open;
  for (const Term& child : call.children) {
    if (ReadsVariables(child))
      open.push_back(static_cast<int>(arguments.size()) - first);
    arguments.push_back(Evaluate(child));
  }
  // Guards mostly name their subject first.
  if (random_.Evenly()) random_.Shuffle(open);
  for (const int i : open) {
    std::vector<TypedDatum> clues = {{call.type, target}};
    for (int j = 0; j < std::ssize(call.children); ++j) {
      if (j != i)
        clues.push_back({call.children[j].type, arguments[first + j]});
    }
    const Term& child = call.children[i];
    std::vector<Datum> guesses =
        Guess(random_, {child.type, arguments[first + i]}, clues);
    random_.Shuffle(guesses);
    std::vector<Datum> tried = arguments;
    for (const Datum& guess : guesses) {
      tried[first + i] = guess;
      if (!AreSame({call.type, target},
                   (*call.function->callable)(tried.data())))
        continue;
      if (Want(child, guess)) return true;
      break;
    }
  }
  return false;
}

bool Steering::WantOfValue(const Term& call, const Datum& target) {
  const auto value = Evaluate(call.children[0]).As<Value>();
  const int node = sample_.NodeOf(value);
  if (node == Plan::kNoNode) return false;
  if (call.type == ExprType::kType) return WantType(value, target.As<Type>());
  if (ReadsConstant(call)) return WantContents(node, call.type, target);
  if (call.type == ExprType::kInts)
    return WantType(value, value.type().WithShape(target.As<Ints>()));
  // What else is asked of a value is whether it is a constant, or who uses it.
  Choices& choices = recipe_.choices[node];
  if (recipe_.plan->nodes[node].kind == Plan::Node::kValue &&
      random_.Usually()) {
    choices.is_constant = !value.constant();
  } else {
    choices.is_returned = !IsReturned(value);
  }
  return true;
}

bool Steering::WantContents(int node, ExprType type, const Datum& target) {
  if (node == Plan::kNoNode ||
      recipe_.plan->nodes[node].kind == Plan::Node::kOp)
    return false;
  Choices& choices = recipe_.choices[node];
  const Value value = sample_.values[node];
  if (type == ExprType::kType && value)
    return WantType(value, target.As<Type>());
  choices.is_constant = true;
  choices.attr.reset();
  if (type == ExprType::kBool) {
    choices.numbers = {Holds(target.As<Truth>()) ? 1.0 : 0.0};
  } else if (type == ExprType::kInt) {
    choices.numbers = {static_cast<double>(target.As<int64_t>())};
  } else if (type == ExprType::kFloat) {
    choices.numbers = {target.As<Real>().value()};
  } else if (type == ExprType::kInts) {
    const Ints list = target.As<Ints>();
    choices.numbers = AsDoubles(list);
    if (value)
      choices.shape = value.type().num_elements() == list.size()
                          ? value.type().shape()
                          : Ints{list.size()};
  } else if (type == ExprType::kTensor && value) {
    const auto tensor = target.As<Dense>();
    choices.numbers = tensor.is_splat() ? std::vector{NumbersOf(tensor)[0]}
                                        : NumbersOf(tensor);
    if (tensor.type() != value.type()) WantType(value, tensor.type());
  } else if (type == ExprType::kStr) {
    choices.attr =
        TextAsAttr(rewriter_.context(), target.As<std::string_view>());
  } else if (type == ExprType::kType) {
    choices.attr = Attr::OfType(target.As<Type>());
  } else if (type == ExprType::kAttr || type == ExprType::kTensor) {
    choices.attr = target.As<Attr>();
  } else {
    return false;
  }
  return true;
}

bool Steering::WantType(Value value, Type type) {
  const int node = sample_.NodeOf(value);
  if (!type || node == Plan::kNoNode) return false;
  const Type current = value.type();
  if (type.element() != current.element()) {
    const TypeKind kind = type.element_kind();
    recipe_.choices[node].element = type.element();
    // The values around it mostly have to follow.
    if (kind != TypeKind::kNone &&
        current.element_kind() == recipe_.style.element && random_.Usually()) {
      for (Choices& choices : recipe_.choices) {
        if (choices.element == current.element()) choices.element = {};
      }
      recipe_.style.element = kind;
    } else if (!value.is_argument() && !value.constant()) {
      recipe_.choices[random_.Pick(recipe_.plan->NodesBehind(node))].element =
          type.element();
    }
  }
  if (type.is_tensor() && type.has_static_shape() &&
      type.shape() != current.shape()) {
    if (!current.has_static_shape() &&
        Refines(type.WithElement(current.element()), current)) {
      recipe_.style.vagueness = Vagueness::kStatic;
      recipe_.choices[node].seeds[kRoleAspect] = 0;
    }
    WantShape(node, type.shape());
  }
  return true;
}

// The shape of a result comes from an operand that gives it, or else from the
// op's data.
void Steering::WantShape(int node, const Ints& shape) {
  const Plan::Node& planned = recipe_.plan->nodes[node];
  recipe_.choices[node].shape = shape;
  std::vector<int> data;
  for (size_t i = 0; i < planned.arguments.size(); ++i) {
    if (planned.arguments[i].uses.empty()) continue;
    const int argument = planned.arguments[i].uses[0].node;
    const Domain& domain = planned.domains->arguments[i];
    const Pick pick = domain.contents.pick;
    if (pick == Pick::kReshape || pick == Pick::kBroadcast ||
        pick == Pick::kSizes) {
      recipe_.choices[argument].numbers = AsDoubles(shape);
      recipe_.choices[argument].shape = {shape.size()};
      if (random_.Evenly()) return;
    } else if (domain.IsData() &&
               recipe_.plan->nodes[argument].kind != Plan::Node::kAttr) {
      data.push_back(argument);
    }
  }
  if (!data.empty())
    WantShape(random_.Usually() ? data[0] : random_.Pick(data), shape);
}

void Steering::Shake(const Term& term) {
  std::vector<int> nodes;
  CollectNodes(term, nodes);
  if (nodes.empty() || random_.Rarely()) return recipe_.Vary(random_);
  int node = random_.Pick(nodes);
  if (random_.Usually()) node = random_.Pick(recipe_.plan->NodesBehind(node));
  const bool is_attr = recipe_.plan->nodes[node].kind == Plan::Node::kAttr;
  const Aspect aspect =
      random_.Pick({kShapeAspect, kShapeAspect, kContentsAspect,
                    kContentsAspect, kElementAspect, kRoleAspect});
  recipe_.choices[node].Redraw(random_, is_attr ? kContentsAspect : aspect);
  if (!is_attr && random_.Evenly()) recipe_.RedrawStyle(random_, aspect);
}

void Steering::CollectNodes(const Term& term, std::vector<int>& nodes) const {
  if (term.kind == Node::kVariable && term.type == ExprType::kValues) {
    for (const Value value : bindings_[term.slot].As<Values>())
      nodes.push_back(sample_.NodeOf(value));
  } else if (term.kind == Node::kVariable) {
    nodes.push_back(NodeOf(term));
  }
  std::erase(nodes, Plan::kNoNode);
  // The body of a loop reads a variable that has no value here.
  const bool is_loop = term.kind == Node::kEvery || term.kind == Node::kMap;
  if (is_loop && term.children[0].type == ExprType::kValues)
    bindings_[term.slot] = Value();
  for (const Term& child : term.children) CollectNodes(child, nodes);
}

void Steering::AskForConstants(const Term& term) {
  if (ReadsConstant(term)) {
    std::vector<int> nodes;
    CollectNodes(term, nodes);
    for (const int node : nodes) recipe_.choices[node].is_constant = true;
  }
  if (term.kind == Node::kEvery || term.kind == Node::kMap)
    bindings_[term.slot] = {};
  for (const Term& child : term.children) AskForConstants(child);
}

int Steering::NodeOf(const Term& variable) const {
  const Datum& bound = bindings_[variable.slot];
  if (variable.type == ExprType::kValue)
    return sample_.NodeOf(bound.As<Value>());
  if (variable.type == ExprType::kOp)
    return sample_.NodeOf(bound.As<Op>().result());
  if (variable.type != ExprType::kAttr) return Plan::kNoNode;
  int node = NodeOfAttr(model_.pattern, variable.slot);
  for (const Term& further : model_.further) {
    if (node == Plan::kNoNode) node = NodeOfAttr(further, variable.slot);
  }
  return node;
}

int Steering::NodeOfAttr(const Term& pattern, int slot) const {
  const int count = static_cast<int>(pattern.children.size());
  for (int i = 0; i < count; ++i) {
    const Term& child = pattern.children[i];
    if (pattern.kind == Node::kOp && child.kind == Node::kBind &&
        child.slot == slot) {
      const int node =
          sample_.NodeOf(bindings_[pattern.slot].As<Op>().result());
      if (node == Plan::kNoNode ||
          recipe_.plan->nodes[node].kind != Plan::Node::kOp)
        return node;
      // Counted from the end, as an either is one child for two operands.
      const std::vector<Plan::Argument>& arguments =
          recipe_.plan->nodes[node].arguments;
      return arguments[std::ssize(arguments) -
                       (count - pattern.def->num_regions - i)]
          .uses[0]
          .node;
    }
    if (const int node = NodeOfAttr(child, slot); node != Plan::kNoNode)
      return node;
  }
  return Plan::kNoNode;
}

}  // namespace graft::checker
