#include "graft/engine/checker/generator.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "graft/engine/checker/draw_shapes.h"
#include "graft/engine/checker/numbers.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/ir/inference.h"

namespace graft::checker {
namespace {

constexpr int kTriesPerOp = 16;
constexpr int kTriesPerFollower = 4;
constexpr int64_t kTrialMemory = int64_t{4} << 20;
// Kernels take about as long for so many elements as it takes to add an op.
constexpr int64_t kElementsPerEffort = 200;

// The type with less of its shape told.
Type Blurred(Random& random, Type type, Vagueness vagueness) {
  if (vagueness == Vagueness::kStatic || !type.has_rank()) return type;
  if (vagueness == Vagueness::kRanks && random.Percent(60))
    return type.WithShape(Ints::Unknown());
  Ints shape = type.shape();
  const int chance = vagueness == Vagueness::kAllSizes ? 90 : 30;
  for (int64_t& size : shape) size = random.Percent(chance) ? kDynamic : size;
  return type.WithShape(shape);
}

}  // namespace

// One call of Generate.
class Generator::Run {
 public:
  Run(Generator& generator, Random& random, Recipe& recipe)
      : generator_(generator),
        builder_(generator.builder_),
        random_(random),
        recipe_(recipe),
        plan_(*recipe.plan),
        draft_(builder_.context()),
        block_(&draft_.body()),
        made_(plan_.nodes.size()) {}

  std::optional<Sample> Build() &&;

 private:
  Random RandomOf(int node, Aspect aspect, uint64_t purpose = 0) const {
    return Random(Mix(recipe_.choices[node].seeds[aspect], purpose));
  }
  bool IsPlain(int node) const {
    return recipe_.choices[node].seeds[kRoleAspect] == 0;
  }
  ArgumentDrawer Drawer(const PartialOp& op) const {
    return {draft_.graph(), builder_, recipe_, precedents_, op};
  }
  bool Fail(int node, std::string_view reason);

  bool AddTop(int node);
  bool AddOp(int node, Expectation expected, int tries);
  std::vector<int> OrderOfArguments(int node) const;
  void Redraw(int node, int attempt);
  bool TryOp(int node, Expectation expected);
  bool AddArguments(int node, PartialOp& op);
  void AddMade(const Plan::Use& use, std::vector<Operand>& group) const;
  bool AddLeaf(int leaf, int argument, const PartialOp& op);
  Value AddInput(int leaf, Dense tensor, const OpInfo& user);
  Op Create(const PartialOp& partial);
  bool FillRegion(int inner, const PartialOp& outer, Region& region);
  const char* InferTypes(Op op, const PartialOp& partial, const Ints& shape);
  bool Evaluate(int node, Op op, const PartialOp& partial);
  Type DeclaredType(int node, Value result, Dense tensor) const;
  void NotePrecedents(const PartialOp& op, int node);
  std::vector<Value> ChooseResults() const;

  Generator& generator_;
  Builder& builder_;
  Random& random_;
  Recipe& recipe_;
  const Plan& plan_;
  Draft draft_;
  Block* block_;                            // Where ops go.
  std::vector<std::vector<Operand>> made_;  // By node. Empty until it is made.
  std::vector<int> order_;                  // The nodes that are made.
  std::vector<int> drawn_;  // The leaves of the op that is being tried.
  Precedents precedents_;
  Operand latest_;
};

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
  const OpInfo& info = *plan_.nodes[node].op;
  const Plan::Node user = {.kind = Plan::Node::kOp,
                           .op = &info,
                           .domains = &generator_.catalog_.DomainsOf(info)};
  const PartialOp partial = {user, recipe_.choices[node], expected, {{}}, {}};
  return !made_[node].empty() || AddLeaf(node, 0, partial) ||
         Fail(node, "no constant fits");
}

// By place in the op, the argument of the plan that stands there.
std::vector<int> Generator::Run::OrderOfArguments(int node) const {
  std::vector<int> order(plan_.nodes[node].arguments.size());
  std::iota(order.begin(), order.end(), 0);
  Random random = RandomOf(node, kContentsAspect);
  for (const int first : plan_.nodes[node].swappable) {
    if (random.Percent(50)) std::swap(order[first], order[first + 1]);
  }
  return order;
}

bool Generator::Run::AddOp(int node, Expectation expected, int tries) {
  if (!made_[node].empty()) return true;
  const Plan::Node& op = plan_.nodes[node];
  // What its user expects says nothing of the operands of a comparison or a
  // cast.
  Expectation inherited = expected;
  Random random = RandomOf(node, kElementAspect, 1);
  if (op.domains->results.size() == 1 &&
      op.domains->results[0].elements.size() == 1) {
    inherited.element = recipe_.style.element;
  }
  if (op.op->def->result_element == nullptr && random.Percent(50))
    inherited.element = TypeKind::kOpaque;

  for (size_t i = 0; i < op.arguments.size(); ++i) {
    for (const Plan::Use& use : op.arguments[i].uses) {
      if (plan_.nodes[use.node].kind != Plan::Node::kOp) continue;
      if (!AddOp(use.node, inherited.Of(random, op.domains->arguments[i]),
                 kTriesPerOp))
        return false;
    }
  }
  const Op last = block_->back();
  const size_t num_made = order_.size();
  for (int attempt = 0; attempt < tries; ++attempt) {
    drawn_ = {node};
    if (TryOp(node, inherited)) return true;
    while (block_->back() != last) draft_.graph().Erase(block_->back());
    for (; order_.size() > num_made; order_.pop_back())
      made_[order_.back()].clear();
    for (const int leaf : drawn_) Redraw(leaf, attempt);
  }
  return false;
}

// Early attempts change little, and keep what guards have asked for.
void Generator::Run::Redraw(int node, int attempt) {
  if (!random_.Percent(attempt < 3 ? 40 : 70)) return;
  Choices& choices = recipe_.choices[node];
  Choices redrawn = choices;
  redrawn.Redraw(random_, kShapeAspect);
  redrawn.Redraw(random_, kContentsAspect);
  if (random_.Percent(30)) redrawn.Redraw(random_, kElementAspect);
  choices.seeds = redrawn.seeds;
  if (attempt >= kTriesPerOp / 2 && random_.Percent(20))
    choices = std::move(redrawn);
}

void Generator::Run::AddMade(const Plan::Use& use,
                             std::vector<Operand>& group) const {
  const std::vector<Operand>& results = made_[use.node];
  if (use.result == Plan::Use::kAllResults) {
    group.insert(group.end(), results.begin(), results.end());
    return;
  }
  Random random = RandomOf(use.node, kContentsAspect, 1);
  const int any = random.Percent(50) ? 0 : random.Below(std::ssize(results));
  group.push_back(
      results[use.result >= 0 && use.result < std::ssize(results) ? use.result
                                                                  : any]);
}

bool Generator::Run::AddArguments(int node, PartialOp& op) {
  const std::vector<int> order = OrderOfArguments(node);
  const int num_groups = static_cast<int>(op.operands.size());
  const auto argument_at = [&](int place) -> const Plan::Argument& {
    return op.node.arguments[order[place]];
  };
  for (int place = 0; place < num_groups; ++place) {
    for (const Plan::Use& use : argument_at(place).uses) {
      if (plan_.nodes[use.node].kind == Plan::Node::kLatest)
        made_[use.node] = {latest_};
    }
  }
  // What is there already comes first, so that the rest is drawn to fit it.
  std::vector<int> places = op.node.domains->order;
  std::ranges::stable_partition(places, [&](int place) {
    return !argument_at(place).uses.empty() &&
           !made_[argument_at(place).uses[0].node].empty();
  });
  for (const int place : places) {
    const Plan::Argument& argument = argument_at(place);
    if (place >= num_groups) {
      drawn_.push_back(argument.uses[0].node);
      op.attrs[place - num_groups] =
          Drawer(op).DrawAttr(argument.uses[0].node, place);
      continue;
    }
    int count = static_cast<int>(argument.uses.size());
    if (argument.is_open) {
      Random random = RandomOf(node, kShapeAspect, 1);
      count = count > 1 ? random.Pick({1, 2, 2, 2, 3, count}) : random.Below(2);
    }
    for (const Plan::Use& use : Span(argument.uses.data(), count)) {
      if (made_[use.node].empty() && !AddLeaf(use.node, place, op))
        return false;
      AddMade(use, op.operands[place]);
      // Kernels read any tensor as a list, but runtimes do not.
      const Dense tensor = op.operands[place].back().tensor;
      if (op.node.domains->arguments[place].IsVector() &&
          (!tensor || tensor.type().rank() != 1))
        return false;
    }
  }
  return true;
}

Value Generator::Run::AddInput(int leaf, Dense tensor, const OpInfo& user) {
  const Type none = builder_.GetType(TypeKind::kNone);
  if (const OpInfo* omitted =
          tensor ? nullptr : generator_.catalog_.NoneOp(user)) {
    const std::vector<Attr> flags(omitted->num_slots,
                                  Attr::Unit(builder_.context()));
    block_->Append(draft_.graph().Create(*omitted, {}, {none}, flags));
    return block_->back().result();
  }
  if (!tensor) return draft_.AddInput(none, tensor);
  const Value example = plan_.nodes[leaf].example_value;
  if (example && IsPlain(leaf) &&
      recipe_.style.vagueness == Vagueness::kStatic &&
      Refines(tensor.type(), example.type())) {
    return draft_.AddInput(example.type(), tensor);
  }
  Random random = RandomOf(leaf, kRoleAspect, 1);
  return draft_.AddInput(
      IsPlain(leaf) && !example
          ? tensor.type()
          : Blurred(random, tensor.type(), recipe_.style.vagueness),
      tensor);
}

bool Generator::Run::AddLeaf(int leaf, int argument, const PartialOp& op) {
  drawn_.push_back(leaf);
  const Plan::Node& node = plan_.nodes[leaf];
  const Choices& choices = recipe_.choices[leaf];
  const bool is_data = op.node.domains->arguments[argument].IsData();
  Random random = RandomOf(leaf, kRoleAspect);
  bool constant = IsPlain(leaf) ? !is_data && !node.has_example
                                : random.Percent(is_data ? 15 : 85);
  constant = node.op != nullptr || choices.is_constant.value_or(constant);

  // A value that the pattern names once may be any other, too.
  if (is_data && !constant && !IsPlain(leaf) && !order_.empty() &&
      !choices.shape && random.Percent(plan_.alias_chance)) {
    made_[leaf] = {made_[random.Pick(order_)][0]};
  } else {
    const std::optional<Dense> tensor =
        Drawer(op).DrawTensor(leaf, argument, constant);
    if (!tensor) return false;
    if (constant && *tensor && tensor->type().quantization() == nullptr) {
      const OpInfo& spelling = node.op != nullptr
                                   ? *node.op
                                   : builder_.context().GetOp("arith.constant");
      block_->Append(
          draft_.graph().Create(spelling, {}, {tensor->type()}, {*tensor}));
      made_[leaf] = {{block_->back().result(), *tensor}};
    } else if (node.op == nullptr) {
      made_[leaf] = {{AddInput(leaf, *tensor, *op.node.op), *tensor}};
    } else {
      return false;
    }
  }
  order_.push_back(leaf);
  return true;
}

Op Generator::Run::Create(const PartialOp& partial) {
  const OpInfo& info = *partial.node.op;
  std::vector<Value> operands;
  for (const std::vector<Operand>& group : partial.operands) {
    for (const Operand& operand : group) operands.push_back(operand.value);
  }
  Graph& graph = draft_.graph();
  int64_t count = info.def->results.size();
  if (info.def->result_count != nullptr) {
    const Op probe = graph.Create(info, operands, {}, partial.attrs,
                                  Location::kUnknown, info.def->num_regions);
    count = info.def->result_count(builder_, probe);
    graph.Erase(probe);
  }
  if (count < 1 || count > kMaxTrialElements) return {};
  const Op op =
      graph.Create(info, operands, std::vector<Type>(count), partial.attrs,
                   Location::kUnknown, info.def->num_regions);
  block_->Append(op);
  return op;
}

// A region takes either the op's operands, or one element of each.
bool Generator::Run::FillRegion(int inner, const PartialOp& outer,
                                Region& region) {
  std::vector<Operand> given;
  for (const std::vector<Operand>& group : outer.operands)
    given.insert(given.end(), group.begin(), group.end());
  if (inner == Plan::kNoNode || given.empty() ||
      !std::ranges::all_of(given, [](Operand each) { return !!each.tensor; }))
    return false;
  const Plan::Node& node = plan_.nodes[inner];
  const bool of_elements =
      Random(outer.choices.seeds[kContentsAspect]).Percent(50);
  std::vector<Type> types;
  given.resize(node.op->def->operands.size(), given[0]);
  for (Operand& operand : given) {
    if (of_elements) operand.tensor = FirstElement(operand.tensor);
    if (!operand.tensor) return false;
    types.push_back(of_elements ? operand.tensor.type() : operand.value.type());
  }
  Block* outer_block =
      std::exchange(block_, draft_.graph().AddBlock(region, types));
  const size_t num_made = order_.size();
  for (int i = 0; i < std::ssize(given); ++i) {
    if (node.arguments[i].uses.empty()) continue;
    made_[node.arguments[i].uses[0].node] = {
        {block_->arguments()[i], given[i].tensor}};
  }
  const bool fits = TryOp(inner, outer.expected);
  if (fits) {
    const Op op = block_->back();
    block_->Append(draft_.graph().Create(
        generator_.catalog_.Terminator(*outer.node.op), op.results(), {}));
  }
  // Nothing outside the region can use its values.
  order_.resize(num_made);
  block_ = outer_block;
  return fits;
}

// `shape` is what the results are declared to have.
const char* Generator::Run::InferTypes(Op op, const PartialOp& partial,
                                       const Ints& shape) {
  for (int i = 0; i < op.num_results(); ++i) {
    const Value result = op.result(i);
    result.set_type({});
    Type element = op.def()->result_element != nullptr
                       ? op.def()->result_element(builder_, op, i)
                       : Type();
    if (!element && op.num_regions() > 0 &&
        i < op.region().front()->back().num_operands()) {
      element = op.region().front()->back().operand(i).type().element();
    }
    if (!element && op.def()->result_element != nullptr && op.Has(kMovesData))
      return "its element type is not known";
    if (!element) element = Drawer(partial).DrawResultElement(i);
    result.set_type(element.kind() == TypeKind::kNone
                        ? element
                        : Type::Tensor(shape, element));
    if (!result.type()) return "its result is too large";
    const Inferred inferred = InferResult(builder_, op, i);
    if (inferred.conflict != nullptr) return inferred.conflict;
    result.set_type(inferred.type);
  }
  return op.def()->verify(builder_, op);
}

// A type may tell more than inference can, or less.
Type Generator::Run::DeclaredType(int node, Value result, Dense tensor) const {
  const Op example = plan_.nodes[node].example_op;
  if (IsPlain(node)) {
    const bool has_one = example && result.index() < example.num_results();
    const Type type = has_one ? example.result(result.index()).type() : Type();
    return type && Refines(tensor.type(), type) ? type : result.type();
  }
  Random random = RandomOf(node, kRoleAspect, 1);
  const Vagueness vagueness = recipe_.style.vagueness;
  if (random.Percent(15)) return tensor.type();
  if (vagueness == Vagueness::kStatic)
    return random.Percent(3)
               ? Blurred(random, result.type(), Vagueness::kAllSizes)
               : result.type();
  return random.Percent(35) ? Blurred(random, result.type(), vagueness)
                            : result.type();
}

bool Generator::Run::Evaluate(int node, Op op, const PartialOp& partial) {
  std::vector<Dense> operands;
  for (const std::vector<Operand>& group : partial.operands) {
    for (const Operand& operand : group) operands.push_back(operand.tensor);
  }
  if (const char* fault = InferTypes(op, partial, Ints::Unknown()))
    return Fail(node, fault);
  Evaluator::Tensors results = generator_.evaluator_.EvaluateOp(op, operands);
  // Some ops take their shape from their result's type.
  const bool needs_shape = !results.ok() && !op.result().type().has_rank() &&
                           !absl::IsOutOfRange(results.status());
  if (needs_shape) {
    if (const char* fault =
            InferTypes(op, partial, Drawer(partial).DrawResultShape()))
      return Fail(node, fault);
    results = generator_.evaluator_.EvaluateOp(op, operands);
  }
  if (!results.ok()) return Fail(node, std::string(results.status().message()));

  std::vector<Operand> made;
  for (int i = 0; i < op.num_results(); ++i) {
    const Dense tensor = (*results)[i].tensor;
    if (tensor) {
      generator_.effort_ += tensor.size() / kElementsPerEffort;
      if (tensor.size() > kMaxTrialElements)
        return Fail(node, "its result is too large");
      if (!ScalesFit(tensor.type()))
        return Fail(node, "its scales do not fit its result");
      // Empty tensors hide what a rule does to elements.
      if (tensor.size() == 0 && RandomOf(node, kShapeAspect, 2).Percent(80))
        return Fail(node, "its result is empty");
      if (!needs_shape)
        op.result(i).set_type(DeclaredType(node, op.result(i), tensor));
    }
    made.push_back({op.result(i), tensor ? Keep(tensor) : tensor});
  }
  if (const char* fault = op.def()->verify(builder_, op))
    return Fail(node, fault);
  made_[node] = std::move(made);
  order_.push_back(node);
  return true;
}

void Generator::Run::NotePrecedents(const PartialOp& op, int node) {
  for (size_t i = 0; i < op.node.domains->arguments.size(); ++i) {
    const Domain& domain = op.node.domains->arguments[i];
    const bool is_operand = i < op.operands.size();
    const Dense tensor =
        is_operand
            ? (op.operands[i].empty() ? Dense() : op.operands[i][0].tensor)
            : Dense::From(op.attrs[i - op.operands.size()]);
    if (!tensor) continue;
    if (is_operand && domain.IsData())
      precedents_.shapes.push_back(tensor.type().shape());
    if (domain.contents.pick == Pick::kPermutation) {
      const Ints perm = tensor.ToInts();
      precedents_.permutations.push_back(Axes(perm, perm.size()));
    }
  }
  const Dense result = made_[node][0].tensor;
  if (!result) return;
  // A list that is computed to be a shape.
  const Ints list = op.expected.positive && result.type().rank() == 1 &&
                            result.size() <= kMaxDrawnRank
                        ? result.ToInts()
                        : Ints::Unknown();
  if (list && std::ranges::all_of(
                  list, [](int64_t size) { return size > 0 && size <= 64; })) {
    precedents_.shapes = {list};
  } else {
    precedents_.shapes.push_back(result.type().shape());
  }
}

bool Generator::Run::TryOp(int node, Expectation expected) {
  ++generator_.effort_;
  const Plan::Node& planned = plan_.nodes[node];
  const OpDef& def = *planned.op->def;
  PartialOp partial = {planned, recipe_.choices[node], expected,
                       std::vector<std::vector<Operand>>(def.operands.size()),
                       std::vector<Attr>(def.attrs.size())};
  if (!AddArguments(node, partial)) return Fail(node, "no operand fits it");
  for (int i = 0; i < def.attrs.size(); ++i) {
    if (def.attrs[i].required && !partial.attrs[i])
      return Fail(node, std::string("nothing is known to fit its attribute ") +
                            def.attrs[i].name);
  }
  const Op op = Create(partial);
  if (!op) return Fail(node, "it has no results");
  for (int i = 0; i < def.num_regions; ++i) {
    if (!FillRegion(planned.regions[i], partial, op.region(i)))
      return Fail(node, "no region fits it");
  }
  if (!Evaluate(node, op, partial)) return false;
  NotePrecedents(partial, node);
  return true;
}

std::vector<Value> Generator::Run::ChooseResults() const {
  std::vector<Value> results;
  for (const int node : order_) {
    const Plan::Node& planned = plan_.nodes[node];
    const std::optional<bool> wanted = recipe_.choices[node].is_returned;
    Random random = RandomOf(node, kRoleAspect, 2);
    const bool all_or_most = random.Percent(50);
    const bool is_end = std::ranges::none_of(
        made_[node], [](Operand each) { return each.value.num_uses() > 0; });
    for (const auto& [value, tensor] : made_[node]) {
      bool returned = value.num_uses() == 0 ? all_or_most || random.Percent(50)
                                            : planned.kind == Plan::Node::kOp &&
                                                  random.Percent(8);
      if (IsPlain(node)) {
        const Op example = planned.example_op;
        returned = example && value.index() < example.num_results()
                       ? IsReturned(example.result(value.index()))
                       : value.num_uses() == 0;
      }
      if (tensor &&
          (wanted.value_or(returned) || (is_end && value.index() == 0)))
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
    if (IsPlain(node) || !latest_.tensor ||
        !RandomOf(node, kRoleAspect).Percent(plan_.follower_chance))
      continue;
    if (AddOp(node, {latest_.tensor.type().element_kind()}, kTriesPerFollower))
      latest_ = made_[node][0];
  }
  Sample sample = {.values = std::vector<Value>(made_.size())};
  for (const int node : order_) {
    sample.values[node] = made_[node][0].value;
    for (const auto& [value, tensor] : made_[node])
      sample.num_elements += tensor ? tensor.size() : 0;
  }
  sample.trial = std::move(draft_).Finish(
      sample.values[plan_.root].defining_op(), ChooseResults(), sample.values);
  return sample;
}

int Sample::NodeOf(Value value) const {
  if (!value) return Plan::kNoNode;
  const auto found = std::ranges::find(
      values, value.is_argument() ? value : value.defining_op().result());
  return found != values.end() ? static_cast<int>(found - values.begin())
                               : Plan::kNoNode;
}

Generator::Generator(OpCatalog& catalog)
    : catalog_(catalog),
      builder_(catalog.context()),
      evaluator_(catalog.context(), kTrialMemory) {}

std::optional<Sample> Generator::Generate(Random& random, Recipe& recipe) {
  ++effort_;
  return Run(*this, random, recipe).Build();
}

}  // namespace graft::checker
