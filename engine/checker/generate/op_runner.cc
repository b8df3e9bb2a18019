#include "graft/engine/checker/generate/op_runner.h"

#include <algorithm>
#include <set>
#include <utility>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/engine/checker/generate/role.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/quantization.h"
#include "graft/runtime/ir/inference.h"

namespace graft::checker {
namespace {

// For the steps of a kernel and its results: so much, and more for each element
// that a result may have.
constexpr int64_t kTrialMemory = int64_t{4} << 20;
constexpr int64_t kMemoryPerElement = 32;

bool AreOfOneKind(Type a, Type b) {
  return a.element() == b.element() ||
         (a.quantization() != nullptr && b.quantization() != nullptr);
}

// Kernels read a list from a tensor of any rank, and convert elements as they
// need. Runtimes do neither, so no rule has to be right on such ops.
const char* FindIllFormedOperand(const PartialOp& op) {
  const OpInfo& info = *op.planned().op;
  const Op example = op.planned().example_op;
  for (int i = 0; i < std::ssize(op.operands); ++i) {
    const Dense tensor = op.FirstOf(i);
    const Statement& shape = op.DomainOf(i).shape;
    if (tensor && (!op.DomainOf(i).AllowsRank(tensor.type().rank()) ||
                   (shape.pick == Pick::kShapeLike &&
                    tensor.type().rank() != op.Given(shape, 0).shape.size()))) {
      return "an operand has the wrong rank";
    }
    const bool is_shown =
        example && !example.operand_group(i).empty() && tensor &&
        AreOfOneKind(tensor.type(), example.operand_group(i)[0].type());
    if (tensor && !is_shown &&
        !op.DomainOf(i).AllowsSortOf(tensor.type().element_kind()))
      return "an operand has elements of the wrong sort";
    for (int j = 0; tensor && j < i; ++j) {
      const Dense other = op.FirstOf(j);
      if (!other || AreOfOneKind(tensor.type(), other.type()) ||
          !op.DomainOf(i).SharesElementsWith(op.DomainOf(j)))
        continue;
      // A layer can apply quantized weights to floats.
      const bool is_hybrid = (info.traits & (kMovesData | kElementwise)) == 0 &&
                             tensor.type().quantization() != nullptr;
      const bool is_mixed_in_example =
          example && !AreOfOneKind(example.operand_group(i)[0].type(),
                                   example.operand_group(j)[0].type());
      if (!is_hybrid && !is_mixed_in_example)
        return "its operands differ in their element types";
    }
  }
  return nullptr;
}

// Whether the quantized ones among them differ in their types.
bool HaveOtherScales(const std::vector<Dense>& tensors) {
  std::set<const Quantization*> scales;
  for (const Dense tensor : tensors)
    scales.insert(tensor ? tensor.type().element().quantization() : nullptr);
  return scales.size() - scales.count(nullptr) > 1;
}

// That of its first operand, if it can be.
Container ContainerOfResult(const PartialOp& op, int index) {
  const std::vector<Domain>& results = op.domains.results;
  const Domain& domain = results[std::min<size_t>(index, results.size() - 1)];
  const std::vector<Operand> operands = op.AllOperands();
  if (operands.empty()) return op.ContainerOf(domain);
  const Type first = operands[0].value.type();
  if (first.kind() == TypeKind::kVector)
    return domain.ContainerFor(Container::kVector);
  return domain.ContainerFor(first.is_tensor() ? Container::kTensor
                                               : Container::kScalar);
}

// For an op that takes its shape from its result's type.
Ints DrawResultShape(const PartialOp& op) {
  if (op.choices().shape) return *op.choices().shape;
  const uint32_t seed = op.choices().seeds[kShapeAspect];
  if (seed == 0 && op.planned().example_op)
    return op.planned().example_op.result().type().shape();
  Random random(seed);
  for (int i = 0; i < std::ssize(op.domains.arguments); ++i) {
    if (op.DomainOf(i).contents.pick != Pick::kPlaces) continue;
    return DrawAround(
        random, op.DataShape(),
        op.Given({Pick::kPlaces, {Statement::Word{i}}}, 0).numbers);
  }
  const Pick pick = op.FirstData()
                        ? random.Pick({Pick::kReshape, Pick::kBroadcast})
                        : Pick::kSizes;
  const Ints shape =
      DrawStructure(random, pick, {op.DataShape(), {}}, {}, op.precedents)
          .numbers;
  return std::ranges::count(shape, -1) == 0 ? shape : op.DataShape();
}

// Whether made-up numbers may serve for what the op's kernel cannot give. The
// graph is never judged, but shows whether the rule fires in that case.
bool MayStandIn(const PartialOp& op, Op made) {
  const Type type = made.result().type();
  return op.recipe.scope.admits_gaps && made.num_results() == 1 &&
         type.is_tensor() && type.has_static_shape() &&
         type.element_kind() != TypeKind::kOpaque &&
         HasAtMost(type.shape(), kMaxTrialElements) &&
         Random(op.choices().seeds[kContentsAspect]).Rarely();
}

}  // namespace

OpRunner::OpRunner(Context& context) : builder_(context), evaluator_(context) {}

Op OpRunner::Create(const PartialOp& partial, Block& block) {
  const OpInfo& info = *partial.planned().op;
  std::vector<Attr> attrs = partial.attrs;
  for (int i = 0; i < info.num_slots; ++i) {
    const AttrDef& attr = info.def->attrs[i];
    if (std::string_view(attr.name) == "operandSegmentSizes") {
      std::vector<int32_t> sizes;
      for (const std::vector<Operand>& group : partial.operands)
        sizes.push_back(static_cast<int32_t>(group.size()));
      attrs[i] = builder_.SizesAttr(sizes);
    }
    if (attr.required && !attrs[i])
      return Fail<Op>(std::string("nothing is known to fit its attribute ") +
                      attr.name);
  }
  if (const char* fault = FindIllFormedOperand(partial)) return Fail<Op>(fault);
  std::vector<Value> operands;
  for (const Operand& operand : partial.AllOperands())
    operands.push_back(operand.value);
  const auto create = [&](int64_t num_results) {
    return partial.graph.Create(info, operands, std::vector<Type>(num_results),
                                attrs, Location::kUnknown,
                                info.def->num_regions);
  };
  int64_t count = info.def->results.size();
  if (info.def->result_count != nullptr) {
    const Op probe = create(0);
    count = info.def->result_count(builder_, probe);
    partial.graph.Erase(probe);
  }
  if (count < 1 || count > kMaxTrialElements)
    return Fail<Op>("it has no results");
  block.Append(create(count));
  return block.back();
}

// Mostly the one that inference gives. Some ops can be declared with another,
// as a quantized one can with its own scale.
Type OpRunner::ElementOf(const PartialOp& partial, Op op, int index) {
  const auto infer = op.def()->result_element;
  Type inferred = infer != nullptr ? infer(builder_, op, index) : Type();
  if (infer != nullptr &&
      (op.Has(kMovesData) || (inferred && op.Has(kNeverFold))))
    return inferred;
  if (!inferred && op.num_regions() > 0) {
    const Op yield = op.region().front()->back();
    if (index < yield.num_operands())
      return yield.operand(index).type().element();
  }

  const uint32_t seed = partial.choices().seeds[kElementAspect];
  const Op example = partial.planned().example_op;
  if (!inferred && partial.choices().element) return partial.choices().element;
  if (seed == 0 && example && index < example.num_results() &&
      (!inferred || partial.recipe.style.element == TypeKind::kF32)) {
    return example.result(index).type().element();
  }
  Random random(Mix(seed, index));
  if (inferred &&
      (inferred.quantization() != nullptr ? random.Evenly() : random.Usually()))
    return inferred;
  const Domain& domain =
      partial.domains.results[std::min(index, op.def()->results.size() - 1)];
  TypeKind preferred = !inferred && random.Evenly() ? partial.expected.element
                                                    : Expectation::kAnyElement;
  if (inferred && inferred.quantization() != nullptr)
    preferred = TypeKind::kQuantized;
  const Type drawn =
      partial.DrawElement(random, domain, preferred, partial.DataShape());
  const bool is_alike = !inferred || (drawn.quantization() != nullptr) ==
                                         (inferred.quantization() != nullptr);
  return is_alike ? drawn : inferred;
}

// `shape` is what the results are declared to have.
const char* OpRunner::SetTypes(const PartialOp& partial, Op op,
                               const Ints& shape) {
  for (const Value result : op.results()) {
    result.set_type({});
    const Type element = ElementOf(partial, op, result.index());
    if (!element) return "its element type is not known";
    const Container container = ContainerOfResult(partial, result.index());
    // The ops of vectors keep their shapes.
    const Type tensor = Type::Tensor(
        container == Container::kTensor ? shape : partial.DataShape(), element);
    result.set_type(element.kind() == TypeKind::kNone
                        ? element
                        : InContainer(container, tensor));
    if (!result.type()) return "its result is too large";
    const Inferred inferred = InferResult(builder_, op, result.index());
    if (inferred.conflict != nullptr) return inferred.conflict;
    result.set_type(inferred.type);
  }
  return op.def()->verify(builder_, op);
}

// Only weights have per-axis scales: no runtime computes such a tensor. An op
// that moves one can part the elements from their scales.
bool OpRunner::KeepsNumbers(Op op, std::vector<Dense> operands,
                            const std::vector<Evaluator::Held>& results) {
  const Value result = op.result();
  const Type type = result.type();
  if (!IsKnown(QuantizedAxis(type)) || op.Has(kNeverFold)) return true;
  if (!op.Has(kMovesData) || HaveOtherScales(operands)) return false;
  if (op.num_results() > 1) return true;
  for (Dense& operand : operands) operand = Dequantized(operand);
  result.set_type(type.WithElement(type.quantization()->expressed));
  const Evaluator::Tensors reals =
      evaluator_.EvaluateOp(op, std::move(operands));
  result.set_type(type);
  return reals.ok() && NumbersOf((*reals)[0].tensor) ==
                           NumbersOf(Dequantized(results[0].tensor));
}

std::vector<Operand> OpRunner::Run(const PartialOp& partial, Op op) {
  using Results = std::vector<Operand>;
  const int64_t max_elements = partial.recipe.MaxElements();
  evaluator_.set_memory_limit(kTrialMemory + kMemoryPerElement * max_elements);
  std::vector<Dense> operands;
  for (const Operand& operand : partial.AllOperands())
    operands.push_back(operand.tensor);
  const auto evaluate = [&](const Ints& shape) -> Evaluator::Tensors {
    if (const char* fault = SetTypes(partial, op, shape))
      return absl::InvalidArgumentError(fault);
    return evaluator_.EvaluateOp(op, operands);
  };
  Evaluator::Tensors tensors = evaluate(Ints::Unknown());
  const bool needs_shape = !tensors.ok() && op.result().type() &&
                           op.result().type().is_tensor() &&
                           !op.result().type().has_rank();
  if (needs_shape) tensors = evaluate(DrawResultShape(partial));
  if (tensors.ok()) have_run_.insert(&op.info());
  if (absl::IsUnimplemented(tensors.status()) &&
      have_run_.contains(&op.info()) && MayStandIn(partial, op))
    return {{op.result(), Keep(TensorOf(op.result().type(), {1}))}};
  if (!tensors.ok())
    return Fail<Results>(std::string(tensors.status().message()));

  Results results;
  for (const Value result : op.results()) {
    const Dense tensor = (*tensors)[result.index()].tensor;
    results.push_back({result, tensor ? Keep(tensor) : tensor});
    if (!tensor) continue;
    if (!HasAtMost(tensor.type().shape(), max_elements))
      return Fail<Results>("its result is too large");
    if (!ScalesFit(tensor.type()))
      return Fail<Results>("its scales do not fit its result");
    // Empty tensors hide what a rule does to elements, so few are let through.
    if (tensor.size() == 0 && partial.recipe.style.odd_size != 0 &&
        Random(partial.choices().seeds[kShapeAspect]).Usually())
      return Fail<Results>("its result is empty");
    if (!needs_shape && result.type().is_tensor())
      result.set_type(
          Role(partial.recipe, partial.node).ResultType(result, tensor.type()));
  }
  if (!KeepsNumbers(op, std::move(operands), *tensors))
    return Fail<Results>("it parts elements from their scales");
  if (const char* fault = op.def()->verify(builder_, op))
    return Fail<Results>(fault);
  return results;
}

}  // namespace graft::checker
