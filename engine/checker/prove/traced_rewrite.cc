#include "graft/engine/checker/prove/traced_rewrite.h"

#include <algorithm>
#include <string>
#include <utility>

#include "graft/engine/checker/generate/domains.h"
#include "graft/engine/checker/judge/valuation.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/tensor/kernels/copy.h"

namespace graft::prover {
namespace {

using checker::Trial;

// Calls `change` on each input and each constant, in one order, and puts what
// it gives in that place.
template <class Change>
void ChangeSources(Trial& trial, const Change& change) {
  for (Dense& input : trial.inputs) {
    if (input && input.size() > 0) input = change(input, /*is_input=*/true);
  }
  for (const Op op : trial.body().ops()) {
    const Dense value =
        op.Has(kConstantLike) ? Dense::Of(op.slots()[0]) : Dense();
    if (!value || value.size() == 0) continue;
    const Dense changed = change(value, /*is_input=*/false);
    if (changed != value) op.set_attr(0, changed.As(op.slots()[0].type()));
  }
}

// Runs the old and the new ops on terms, and leaves the graph as it is.
class TracingHost final : public checker::IdleHost {
 public:
  TracingHost(Trial& trial, TracedRewrite& traced)
      : traced_(traced),
        recorder_(*traced.recorder),
        rewriter_(*trial.graph, *this),
        evaluator_(trial.graph->context()),
        valuation_(evaluator_) {
    for (const Value argument : trial.body().arguments())
      valuation_.Set(argument, trial.inputs[argument.index()]);
  }

  Rewriter& rewriter() { return rewriter_; }
  const absl::Status& status() const { return status_; }
  uint64_t SourcesRead() { return read_ |= recorder_.TakeSourcesRead(); }

  void BeforeApply(Span<Op> /*built*/, Values replacements) override {
    // Whether a kernel has a result may have decided what the rule did.
    for (const Node* condition : recorder_.TakeRequired())
      read_ |= condition->sources;
    SourcesRead();
    status_ = MakeClaims(replacements);
  }

 private:
  absl::Status MakeClaims(Values replacements) {
    std::vector<std::pair<Value, Value>> pairs;
    int next = 0;
    for (const Op root : rewriter_.roots()) {
      for (const Value result : root.results()) {
        const Value replacement = replacements[next++];
        if (result.num_uses() > 0 && result.type().kind() != TypeKind::kNone)
          pairs.emplace_back(result, replacement);
      }
    }
    absl::Status status;
    for (const auto& pair : pairs) status.Update(Run(pair.first));
    traced_.assumptions = recorder_.TakeRequired();
    for (const auto& pair : pairs) status.Update(Run(pair.second));
    if (!status.ok()) return status;

    const Node* truth = recorder_.terms().Constant(int64_t{1});
    for (const Node* condition : recorder_.TakeRequired())
      traced_.claims.push_back({truth, condition});
    for (const auto& [result, replacement] : pairs) {
      const Dense before = valuation_.Find(result);
      const Dense after = valuation_.Find(replacement);
      if (!before || !after || before.type() != after.type())
        return absl::UnimplementedError("its results have no symbolic form");
      const std::vector<const Node*> originals = recorder_.ElementsOf(before);
      const std::vector<const Node*> rewritten = recorder_.ElementsOf(after);
      for (size_t i = 0; i < originals.size(); ++i)
        traced_.claims.push_back({originals[i], rewritten[i]});
    }
    return absl::OkStatus();
  }

  // Op by op, to learn which one looks at numbers.
  absl::Status Run(Value value) {
    const Op op = value.defining_op();
    if (!op || valuation_.Find(value)) return absl::OkStatus();
    for (const Value operand : op.operands()) {
      if (absl::Status status = Run(operand); !status.ok()) return status;
    }
    const absl::Status status = valuation_.Get({value}).status();
    const uint64_t read = recorder_.TakeSourcesRead();
    read_ |= read;
    if (!status.ok() || (read & Inputs() & ~ParametersOf(op)) != 0) {
      return absl::UnimplementedError("'" + std::string(op.name()) +
                                      "' has no symbolic form");
    }
    return absl::OkStatus();
  }

  uint64_t Inputs() const {
    uint64_t inputs = 0;
    for (size_t i = 0; i < traced_.sources.size(); ++i)
      inputs |= uint64_t{traced_.sources[i].is_input} << i;
    return inputs;
  }

  // The sources of its sizes, axes and indices. Those are part of a shape.
  uint64_t ParametersOf(Op op) const {
    if (op.def() == nullptr) return 0;
    const checker::OpDomains domains(*op.def());
    uint64_t sources = 0;
    for (int i = 0; i < op.def()->operands.size(); ++i) {
      for (const Value operand : op.operand_group(i)) {
        if (!domains.arguments[i].IsData() &&
            IsInteger(operand.type().element_kind()))
          sources |= Recorder::SourcesOf(valuation_.Find(operand));
      }
    }
    return sources;
  }

  TracedRewrite& traced_;
  Recorder& recorder_;
  Rewriter rewriter_;
  Evaluator evaluator_;
  checker::Valuation valuation_;
  uint64_t read_ = 0;
  absl::Status status_;
};

// Takes some freedom from these sources. False if they had none.
bool Restrict(std::vector<Source>& sources, uint64_t which) {
  bool changed = false;
  for (size_t i = 0; i < sources.size(); ++i) {
    Source& source = sources[i];
    if ((which >> i & 1) == 0 || source.freedom == Source::kAsDrawn) continue;
    const bool may_be_uniform = source.freedom == Source::kFree &&
                                !source.is_input && source.drawn.is_splat();
    source.freedom = may_be_uniform ? Source::kUniform : Source::kAsDrawn;
    changed = true;
  }
  return changed;
}

}  // namespace

absl::StatusOr<TracedRewrite> TracedRewrite::Of(checker::Referee& referee,
                                                const Trial& trial) {
  std::vector<Source> sources;
  uint64_t constants = 0;
  Trial listed = trial.Clone();
  ChangeSources(listed, [&](Dense drawn, bool is_input) {
    constants |= uint64_t{!is_input} << sources.size() % Recorder::kMaxSources;
    sources.push_back({drawn, is_input});
    return drawn;
  });
  if (sources.size() > Recorder::kMaxSources)
    return absl::ResourceExhaustedError("");

  while (true) {
    TracedRewrite traced = {std::make_unique<Recorder>(trial.graph->context()),
                            sources};
    Trial copy = trial.Clone();
    int next = 0;
    ChangeSources(copy, [&](Dense drawn, bool /*is_input*/) {
      const Source::Freedom freedom = sources[next++].freedom;
      return freedom == Source::kAsDrawn
                 ? drawn
                 : traced.recorder->MakeVariables(drawn, next - 1,
                                                  freedom == Source::kUniform);
    });
    TracingHost host(copy, traced);
    const bool fired = referee.Apply(host.rewriter(), copy.root);
    if (traced.recorder->is_full()) return absl::ResourceExhaustedError("");
    if (!host.status().ok()) return host.status();
    if (Restrict(sources, host.SourcesRead())) continue;
    if (fired) return traced;
    // A pattern may know a constant by its address, without a look at it.
    if (!Restrict(sources, constants))
      return absl::UnimplementedError("it does not fire on symbolic inputs");
  }
}

Trial WithElements(const Trial& trial, const std::vector<Source>& sources,
                   const std::vector<Element>& elements) {
  Trial changed = trial.Clone();
  Builder builder(trial.graph->context());
  int next = 0;
  ChangeSources(changed, [&](Dense drawn, bool /*is_input*/) {
    const int source = next++;
    const kernels::Result result =
        kernels::StartFrom(builder, drawn, drawn.type().shape());
    for (auto [place, value] : elements) {
      if (place.source != source) continue;
      if (const Quantization* quantization = drawn.type().quantization())
        value = kernels::Clamp(value, quantization->min, quantization->max);
      if (sources[source].freedom == Source::kUniform) result.Fill(value);
      result.Set(place.index, value);
    }
    return Keep(result.tensor());
  });
  return changed;
}

}  // namespace graft::prover
