#include "graft/engine/checker/prove/recorder.h"

#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/kernels/elements.h"

namespace graft::prover {
namespace {

// Kernels must see an integer that is known, as it may be an index.
Number NumberOf(const Node* node) {
  return node->is_constant() && !node->is_real() ? node->drawn : Number(*node);
}

}  // namespace

const Node* Recorder::NodeOf(Number number) {
  return number.is_term ? static_cast<const Node*>(number.term)
                        : terms_.Constant(number);
}

Dense Recorder::MakeVariables(Dense drawn, int source, bool uniform) {
  const Type type = drawn.type();
  Builder builder(type.context());
  const kernels::Result result(builder, type.shape(), type.element(), uniform);
  const kernels::Reader numbers(drawn);
  for (int64_t i = 0; i < result.size(); ++i) {
    Number element(*terms_.Variable(std::ssize(places_), type.storage_kind(),
                                    numbers[i], uint64_t{1} << source));
    places_.push_back({source, i});
    if (const Quantization* quantization = type.quantization())
      element = kernels::Clamp(element, quantization->min, quantization->max);
    result.Set(i, element);
  }
  return result.tensor();
}

std::vector<const Node*> Recorder::ElementsOf(Dense tensor) {
  const kernels::TermReader reader(tensor);
  std::vector<const Node*> elements(tensor.size());
  for (int64_t i = 0; i < tensor.size(); ++i) elements[i] = NodeOf(reader[i]);
  return elements;
}

uint64_t Recorder::SourcesOf(Dense tensor) {
  const TracedTensor* traced = tensor ? TracedTensor::From(tensor) : nullptr;
  if (traced == nullptr) return 0;
  uint64_t sources = 0;
  for (int64_t i = 0; i < (tensor.is_splat() ? 1 : tensor.size()); ++i) {
    if (const kernels::Term* term = traced->terms[i])
      sources |= static_cast<const Node*>(term)->sources;
  }
  return sources;
}

Dense Recorder::Trace(Dense drawn, const kernels::Term** terms) {
  Tensor& tensor = tensors_.emplace_back();
  if (terms == nullptr)
    tensor.terms.resize(drawn.is_splat() ? 1 : drawn.size());
  tensor.drawn_owner = TensorPool::Share(drawn);
  tensor.traced = {{.kind = AttrKind::kDense,
                    .splat = drawn.is_splat(),
                    .type = drawn.type(),
                    .number = TracedTensor::kMark},
                   drawn,
                   terms != nullptr ? terms : tensor.terms.data()};
  return Dense::From(Attr(&tensor.traced));
}

void Recorder::NoteRead(const TracedTensor& tensor) {
  sources_read_ |= SourcesOf(Dense::From(Attr(&tensor)));
}

Number Recorder::Constant(double value) {
  return NumberOf(terms_.Constant(value));
}

Number Recorder::Make(Primitive primitive, Span<Number> operands,
                      TypeKind kind) {
  if (is_full()) return Evaluate(primitive, operands, kind);
  Nodes nodes;
  for (const Number operand : operands) nodes.push_back(NodeOf(operand));
  return NumberOf(terms_.Make(primitive, std::move(nodes), kind));
}

Number Recorder::Perform(Primitive primitive, Span<Number> operands) {
  return Make(primitive, operands, TypeKind::kNone);
}

Number Recorder::Convert(Number x, TypeKind kind) {
  return Make(Primitive::kConvert, {x}, kind);
}

void Recorder::NoteRequired(const kernels::Term& condition) {
  required_.push_back(static_cast<const Node*>(&condition));
}

}  // namespace graft::prover
