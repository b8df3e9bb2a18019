// The tracer of a proof: it makes tensors of variables, and keeps the terms
// that kernels compute from them.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_RECORDER_H_
#define GRAFT_ENGINE_CHECKER_PROVE_RECORDER_H_

#include <cstdint>
#include <deque>
#include <memory>
#include <utility>
#include <vector>

#include "graft/engine/checker/prove/terms.h"

namespace graft::prover {

class Recorder final : public ElementTracer {
 public:
  // One for each bit of Node::sources.
  static constexpr int kMaxSources = 64;

  // The element that a variable stands for.
  struct Place {
    int source;
    int64_t index;
  };

  explicit Recorder(Context& context) : ElementTracer(context), terms_(this) {}

  Terms& terms() { return terms_; }
  // From then on it gives numbers in place of terms, which prove nothing.
  bool is_full() const { return terms_.size() >= kMostTerms; }

  // Like `drawn`, with a variable for each element, or with one for all.
  Dense MakeVariables(Dense drawn, int source, bool uniform);
  Place PlaceOf(const Node& variable) const { return places_[variable.number]; }
  // Of any tensor.
  std::vector<const Node*> ElementsOf(Dense tensor);
  static uint64_t SourcesOf(Dense tensor);

  // These give what has been noted since the last call.
  uint64_t TakeSourcesRead() { return std::exchange(sources_read_, 0); }
  std::vector<const Node*> TakeRequired() {
    return std::exchange(required_, {});
  }

  Dense Trace(Dense drawn, const kernels::Term** terms) override;
  void NoteRead(const TracedTensor& tensor) override;
  Number Constant(double value) override;
  Number Perform(Primitive primitive, Span<Number> operands) override;
  Number Convert(Number x, TypeKind kind) override;
  void NoteRequired(const kernels::Term& condition) override;

 private:
  static constexpr int64_t kMostTerms = 500'000;

  struct Tensor {
    TracedTensor traced;
    std::shared_ptr<const void> drawn_owner;
    std::vector<const kernels::Term*> terms;
  };

  const Node* NodeOf(Number number);
  Number Make(Primitive primitive, Span<Number> operands, TypeKind kind);

  Terms terms_;
  std::deque<Tensor> tensors_;
  std::vector<Place> places_;
  uint64_t sources_read_ = 0;
  std::vector<const Node*> required_;
};

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_RECORDER_H_
