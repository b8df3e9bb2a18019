#include "graft/engine/checker/generate/generator.h"

#include <algorithm>
#include <utility>

#include "graft/engine/checker/generate/draw_attributes.h"
#include "graft/engine/checker/generate/draw_operands.h"
#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/engine/checker/generate/role.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/permutation.h"

namespace graft::checker {
namespace {

constexpr int kTriesPerOp = 16;
constexpr int kTriesPerFollower = 4;
// Kernels take about as long for so many elements as it takes to add an op.
constexpr int64_t kElementsPerEffort = 200;

// An op's seeds each serve several choices.
enum OpPurpose : uint8_t {
  kForOrder = 1,
  kForResult,
  kForCount,
  kForExpectation,
  kForRegion
};

void NotePrecedents(const PartialOp& op, Dense result, Precedents& precedents) {
  for (int i = 0; i < std::ssize(op.domains.arguments); ++i) {
    const Dense tensor = op.FirstOf(i);
    if (tensor && i < std::ssize(op.operands) && op.DomainOf(i).IsData())
      precedents.shapes.push_back(tensor.type().shape());
    if (tensor && op.DomainOf(i).contents.pick == Pick::kPermutation) {
      precedents.permutations.push_back(Axes(tensor.ToInts(), tensor.size()));
    }
  }
  if (!result) return;
  // The data that come next are to fit a shape that was computed.
  if (op.expected.is_list && result.type().rank() == 1 &&
      IsSmallShape(result.ToInts())) {
    precedents.shapes = {result.ToInts()};
  } else {
    precedents.shapes.push_back(result.type().shape());
  }
}

}  // namespace

// One call of Generate.
class Generator::Run {
 public:
  Run(Generator& generator, Random& random, Recipe& recipe)
      : generator_(generator),
        context_(generator.catalog_.context()),
        random_(random),
        recipe_(recipe),
        plan_(*recipe.plan),
        draft_(context_),
        block_(&draft_.body()),
        made_(plan_.nodes.size()) {}

  std::optional<Sample> Build() &&;

 private:
  Random RandomOf(int node, Aspect aspect, OpPurpose purpose) const {
    return Random(Mix(recipe_.choices[node].seeds[aspect], purpose));
  }
  PartialOp Begin(int node, Expectation expected) const;
  bool Fail(int node, std::string_view reason);

  bool AddTop(int node);
  bool AddOp(int node, Expectation expected, int tries);
  void Redraw(int node, int attempt);
  bool TryOp(int node, Expectation expected);
  bool AddArguments(PartialOp& op);
  bool AddOperands(PartialOp& op, int place, const Plan::Argument& argument);
  bool AddLeaf(const PartialOp& op, int place, int leaf);
  Value AddOmitted(const OpInfo& user);
  bool FillRegion(const PartialOp& outer, int inner, Region& region);
  std::vector<Value> ChooseResults() const;

  Generator& generator_;
  Context& context_;
  Random& random_;
  Recipe& recipe_;
  const Plan& plan_;
  Draft draft_;
  Block* block_;                            // Where ops go.
  std::vector<std::vector<Operand>> made_;  // By node. Empty until it is made.
  std::vector<int> order_;                  // The nodes that are made.
  std::vector<int> drawn_;  // The op that is being tried, and its own leaves.
  std::vector<int> data_;   // The leaves that may hold any numbers.
  Precedents precedents_;
  Operand latest_;
};

PartialOp Generator::Run::Begin(int node, Expectation expected) const {
  const OpInfo& info = *plan_.nodes[node].op;
  const OpDomains* domains = plan_.nodes[node].domains;
  return {draft_.graph(),
          recipe_,
          precedents_,
          node,
          domains != nullptr ? *domains : generator_.catalog_.DomainsOf(info),
          expected,
          std::vector<std::vector<Operand>>(info.def->operands.size()),
          std::vector<Attr>(info.num_slots)};
}

bool Generator::Run::Fail(int node, std::string_view reason) {
  generator_.failed_node_ = node;
  generator_.failure_ = reason;
  return false;
}

bool Generator::Run::AddTop(int node) {
  const Expectation expected = {recipe_.style.element};
  if (plan_.nodes[node].kind == Plan::Node::kOp)
    return AddOp(node, expected, kTriesPerOp);
  // A constant at the root is drawn as the data of an op would be.
  return !made_[node].empty() || AddLeaf(Begin(node, expected), 0, node) ||
         Fail(node, "no constant fits");
}

bool Generator::Run::AddOp(int node, Expectation expected, int tries) {
  if (!made_[node].empty()) return true;
  const Plan::Node& op = plan_.nodes[node];
  // The result of a comparison or a cast says nothing of its operands.
  Random random = RandomOf(node, kElementAspect, kForExpectation);
  const std::vector<Domain>& results = op.domains->results;
  if (results.size() == 1 && results[0].elements.size() == 1)
    expected.element = recipe_.style.element;
  if (op.op->def->result_element == nullptr && random.Evenly())
    expected.element = Expectation::kAnyElement;

  for (size_t i = 0; i < op.arguments.size(); ++i) {
    for (const Plan::Use& use : op.arguments[i].uses) {
      if (plan_.nodes[use.node].kind != Plan::Node::kOp) continue;
      if (!AddOp(use.node, expected.Of(random, op.domains->arguments[i]),
                 kTriesPerOp))
        return false;
    }
  }
  const Op last = block_->back();
  const size_t num_made = order_.size();
  for (int attempt = 0; attempt < tries; ++attempt) {
    drawn_ = {node};
    if (TryOp(node, expected)) return true;
    while (block_->back() != last) draft_.graph().Erase(block_->back());
    for (; order_.size() > num_made; order_.pop_back())
      made_[order_.back()].clear();
    for (const int each : drawn_) Redraw(each, attempt);
  }
  return false;
}

// Early attempts change little, and keep what guards have asked for.
void Generator::Run::Redraw(int node, int attempt) {
  if (attempt < 3 ? random_.Evenly() : random_.Rarely()) return;
  const bool forgets = attempt >= kTriesPerOp / 2 && random_.Rarely();
  Choices& choices = recipe_.choices[node];
  for (const Aspect aspect : {kShapeAspect, kContentsAspect, kElementAspect}) {
    if (aspect == kElementAspect && random_.Evenly()) continue;
    choices.Reseed(random_, aspect);
    if (forgets) choices.Forget(aspect);
  }
}

bool Generator::Run::TryOp(int node, Expectation expected) {
  ++generator_.effort_;
  OpRunner& runner = generator_.runner_;
  PartialOp partial = Begin(node, expected);
  if (!AddArguments(partial)) return Fail(node, "no operand fits it");
  const Op op = runner.Create(partial, *block_);
  if (!op) return Fail(node, runner.failure());
  for (int i = 0; i < op.num_regions(); ++i) {
    if (const Op example = plan_.nodes[node].example_op) {
      draft_.graph().CloneInto(example.region(i), op.region(i));
    } else if (!FillRegion(partial, plan_.nodes[node].regions[i],
                           op.region(i))) {
      return Fail(node, "no region fits it");
    }
  }
  made_[node] = runner.Run(partial, op);
  if (made_[node].empty()) return Fail(node, runner.failure());
  order_.push_back(node);
  const Dense result = made_[node][0].tensor;
  generator_.effort_ +=
      result && !result.is_splat() ? result.size() / kElementsPerEffort : 0;
  NotePrecedents(partial, result, precedents_);
  return true;
}

bool Generator::Run::AddArguments(PartialOp& op) {
  // By place in the op.
  std::vector<const Plan::Argument*> arguments;
  for (const Plan::Argument& argument : op.planned().arguments)
    arguments.push_back(&argument);
  Random random = RandomOf(op.node, kContentsAspect, kForOrder);
  for (const int first : op.planned().swappable) {
    if (random.Evenly()) std::swap(arguments[first], arguments[first + 1]);
  }
  for (const Plan::Argument* argument : arguments) {
    for (const Plan::Use& use : argument->uses) {
      if (plan_.nodes[use.node].kind == Plan::Node::kLatest)
        made_[use.node] = {latest_};
    }
  }
  // What is there already comes first, so that the rest is drawn to fit it.
  std::vector<int> places = op.domains.order;
  std::ranges::stable_partition(places, [&](int place) {
    return !arguments[place]->uses.empty() &&
           !made_[arguments[place]->uses[0].node].empty();
  });
  for (const int place : places) {
    if (place < std::ssize(op.operands)) {
      if (!AddOperands(op, place, *arguments[place])) return false;
    } else {
      const int leaf = drawn_.emplace_back(arguments[place]->uses[0].node);
      op.attrs[place - op.operands.size()] = DrawAttribute(op, place, leaf);
    }
  }
  return true;
}

bool Generator::Run::AddOperands(PartialOp& op, int place,
                                 const Plan::Argument& argument) {
  int count = static_cast<int>(argument.uses.size());
  if (argument.is_open) {
    Random random = RandomOf(op.node, kShapeAspect, kForCount);
    count = count > 1 ? random.Pick({1, 2, 2, 2, 3, count}) : random.Below(2);
  }
  std::vector<Operand>& group = op.operands[place];
  for (const Plan::Use& use : Span(argument.uses.data(), count)) {
    if (made_[use.node].empty() && !AddLeaf(op, place, use.node)) return false;
    const std::vector<Operand>& results = made_[use.node];
    if (use.result == Plan::Use::kAllResults) {
      group.insert(group.end(), results.begin(), results.end());
    } else if (use.result >= 0 && use.result < std::ssize(results)) {
      group.push_back(results[use.result]);
    } else {
      Random random = RandomOf(use.node, kContentsAspect, kForResult);
      group.push_back(random.Evenly() ? results[0] : random.Pick(results));
    }
  }
  return true;
}

Value Generator::Run::AddOmitted(const OpInfo& user) {
  const Type none = Type::Get(context_, TypeKind::kNone);
  const OpInfo* omitted = generator_.catalog_.NoneOp(user);
  if (omitted == nullptr) return draft_.AddInput(none, {});
  const std::vector<Attr> flags(omitted->num_slots, Attr::Unit(context_));
  block_->Append(draft_.graph().Create(*omitted, {}, {none}, flags));
  return block_->back().result();
}

bool Generator::Run::AddLeaf(const PartialOp& op, int place, int leaf) {
  drawn_.push_back(leaf);
  const Role role(recipe_, leaf);
  const bool is_data = op.DomainOf(place).IsData();
  const bool constant = role.IsConstant(is_data);
  // A value that the pattern names once may be any other, too.
  if (const int alias = role.Alias(static_cast<int>(order_.size()));
      alias >= 0 && is_data && !constant) {
    made_[leaf] = {made_[order_[alias]][0]};
    order_.push_back(leaf);
    return true;
  }
  const std::optional<Dense> drawn = DrawOperand(op, place, leaf, constant);
  if (!drawn) return false;
  const Dense tensor = *drawn;
  const OpInfo* spelling = plan_.nodes[leaf].op;
  const Type type =
      tensor ? InContainer(op.ContainerOf(op.DomainOf(place)), tensor.type())
             : Type();
  if (tensor && !type) return false;
  Value value;
  if (constant && tensor && type.quantization() == nullptr) {
    const OpInfo& info =
        spelling != nullptr ? *spelling : context_.GetOp("arith.constant");
    block_->Append(
        draft_.graph().Create(info, {}, {type}, {AsValueOf(type, tensor)}));
    value = block_->back().result();
  } else if (spelling == nullptr) {
    value = tensor ? draft_.AddInput(role.InputType(type), tensor)
                   : AddOmitted(*op.planned().op);
    if (op.DomainOf(place).contents.pick == Pick::kAnything &&
        !op.expected.is_list)
      data_.push_back(leaf);
  } else {
    return false;
  }
  made_[leaf] = {{value, tensor}};
  order_.push_back(leaf);
  return true;
}

// A region takes either the op's operands, or one element of each.
bool Generator::Run::FillRegion(const PartialOp& outer, int inner,
                                Region& region) {
  std::vector<Operand> given = outer.AllOperands();
  if (inner == Plan::kNoNode || given.empty()) return false;
  const Plan::Node& node = plan_.nodes[inner];
  const bool of_elements =
      RandomOf(outer.node, kContentsAspect, kForRegion).Evenly();
  given.resize(node.op->def->operands.size(), given[0]);
  std::vector<Type> types;
  for (Operand& operand : given) {
    if (operand.tensor && of_elements)
      operand.tensor = FirstElement(operand.tensor);
    if (!operand.tensor) return false;
    types.push_back(of_elements ? operand.tensor.type() : operand.value.type());
  }
  Block* outer_block =
      std::exchange(block_, draft_.graph().AddBlock(region, types));
  for (const Value argument : block_->arguments()) {
    const std::vector<Plan::Use>& uses = node.arguments[argument.index()].uses;
    if (!uses.empty())
      made_[uses[0].node] = {{argument, given[argument.index()].tensor}};
  }
  const size_t num_made = order_.size();
  const bool fits = TryOp(inner, outer.expected);
  if (fits) {
    const OpInfo& terminator =
        generator_.catalog_.Terminator(*outer.planned().op);
    block_->Append(
        draft_.graph().Create(terminator, block_->back().results(), {}));
  }
  // Nothing outside the region can use its values.
  order_.resize(num_made);
  block_ = outer_block;
  return fits;
}

std::vector<Value> Generator::Run::ChooseResults() const {
  std::vector<Value> results;
  for (const int node : order_) {
    const bool is_dead = std::ranges::none_of(
        made_[node], [](Operand each) { return each.value.num_uses() > 0; });
    for (const auto& [value, tensor] : made_[node]) {
      if (tensor && ((is_dead && value.index() == 0) ||
                     Role(recipe_, node).Returns(value)))
        results.push_back(value);
    }
  }
  return results;
}

std::optional<Sample> Generator::Run::Build() && {
  for (const int node : plan_.tops) {
    if (!AddTop(node)) return std::nullopt;
  }
  latest_ = made_[plan_.root][0];
  for (const int node : plan_.followers) {
    if (!latest_.tensor || !Role(recipe_, node).IsFollowing()) continue;
    if (AddOp(node, {latest_.tensor.type().element_kind()}, kTriesPerFollower))
      latest_ = made_[node][0];
  }
  Sample sample = {.values = std::vector<Value>(made_.size())};
  for (const int node : order_) {
    sample.values[node] = made_[node][0].value;
    for (const auto& [value, tensor] : made_[node])
      sample.num_elements += tensor ? tensor.size() : 0;
  }
  const Op root = sample.values[plan_.root].defining_op();
  sample.trial = std::move(draft_).Finish(root, ChooseResults(), sample.values);
  for (const int leaf : data_) {
    const Value value = sample.values[leaf];
    if (value && value.is_argument() && sample.trial.inputs[value.index()])
      sample.trial.data_inputs.insert(value.index());
  }
  return sample;
}

int Sample::NodeOf(Value value) const {
  if (!value) return Plan::kNoNode;
  const auto found = std::ranges::find(
      values, value.is_argument() ? value : value.defining_op().result());
  return found != values.end() ? static_cast<int>(found - values.begin())
                               : Plan::kNoNode;
}

std::optional<Sample> Generator::Generate(Random& random, Recipe& recipe) {
  ++effort_;
  return Run(*this, random, recipe).Build();
}

}  // namespace graft::checker
