#include "graft/engine/tools/check_subgraphs.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/sparsity.h"
#include "graft/runtime/rewrite/target_gate.h"

namespace graft {
namespace {

using Tensors = Evaluator::Tensors;

constexpr int64_t kMaxIterations = 1000000;

// An op that runs other bodies. Its attributes or builtin options of these
// names say which, unless they are its regions.
struct CallSite {
  enum Kind : uint8_t { kCall, kCase, kIf, kWhile };

  std::string_view op;
  Kind kind;
  std::string_view bodies[2] = {};
};

constexpr CallSite kCallers[] = {
    {"func.call", CallSite::kCall, {"callee"}},
    {"stablehlo.case", CallSite::kCase},
    {"stablehlo.composite", CallSite::kCall, {"decomposition"}},
    {"stablehlo.if", CallSite::kIf},
    {"stablehlo.while", CallSite::kWhile},
    {"tf.If", CallSite::kIf, {"then_branch", "else_branch"}},
    {"tf.PartitionedCall", CallSite::kCall, {"f"}},
    {"tf.StatefulPartitionedCall", CallSite::kCall, {"f"}},
    {"tf.StatelessIf", CallSite::kIf, {"then_branch", "else_branch"}},
    {"tf.StatelessWhile", CallSite::kWhile, {"cond", "body"}},
    {"tf.While", CallSite::kWhile, {"cond", "body"}},
    {"tflite.IF",
     CallSite::kIf,
     {"then_subgraph_index", "else_subgraph_index"}},
    {"tflite.STABLEHLO_COMPOSITE",
     CallSite::kCall,
     {"decomposition_subgraph_index"}},
    {"tflite.STABLEHLO_WHILE",
     CallSite::kWhile,
     {"cond_subgraph_index", "body_subgraph_index"}},
    {"tflite.WHILE",
     CallSite::kWhile,
     {"cond_subgraph_index", "body_subgraph_index"}},
};

// What the file says of the tensor that the op gives.
Attr TensorRecordOf(Op op) {
  const Span<Attr> records =
      op && op.name() == tflite::kTensorOp
          ? tflite::GetList(op.discardable(), tflite::kTensorsAttr)
          : Span<Attr>();
  return records.empty() ? Attr() : records[0];
}

// Null unless it is one number.
std::optional<bool> TruthOf(Dense condition) {
  if (!condition || condition.size() != 1) return std::nullopt;
  return condition.FloatAt(0) != 0;
}

std::vector<Dense> Unheld(const std::vector<Evaluator::Held>& held) {
  std::vector<Dense> tensors(held.size());
  std::ranges::transform(held, tensors.begin(), &Evaluator::Held::tensor);
  return tensors;
}

class ModelRunner {
 public:
  explicit ModelRunner(Context& context) : gate_(context) {}

  std::optional<Tensors> Run(Evaluator& evaluator, Op op,
                             Span<Dense> operands) {
    const auto unsupported = [&](const std::string& why) {
      return evaluator.Fail(op, {why.c_str(), Refusal::kUnsupported});
    };
    // It has no elements, and what uses it is to say why.
    if (op.name() == tflite::kTensorOp) return std::vector<Evaluator::Held>(1);
    for (const Value operand : op.operands()) {
      if (tflite::Get(TensorRecordOf(operand.defining_op()), "is_variable"))
        return unsupported("it keeps state from one run to the next");
    }
    for (const Value operand : op.operands()) {
      const Op source = operand.defining_op();
      if (TensorRecordOf(source) && !source.FindAttr(tflite::kDataAttr))
        return unsupported(
            "the file holds no elements for one of its operands");
    }
    if (const Objection fault = gate_.FindFault(op))
      return unsupported(fault.ToString());
    const CallSite* caller =
        std::ranges::find(kCallers, op.name(), &CallSite::op);
    if (caller == std::end(kCallers)) return std::nullopt;
    if (caller->kind == CallSite::kCase) return Switch(evaluator, op, operands);

    const auto body = [&](int i) {
      return i < op.num_regions() ? &op.region(i)
                                  : FindBody(op, caller->bodies[i]);
    };
    const Region* first = body(0);
    const Region* second = caller->kind == CallSite::kCall ? first : body(1);
    if (first == nullptr || second == nullptr)
      return unsupported("a function that it calls is not in the graph");
    if (caller->kind == CallSite::kCall)
      return evaluator.Call(op, *first, operands);
    if (caller->kind == CallSite::kWhile)
      return Loop(evaluator, op, *first, *second, operands);
    const std::optional<bool> holds =
        TruthOf(operands.empty() ? Dense() : operands[0]);
    if (!holds) return evaluator.Fail(op, kNoCondition);
    return evaluator.Call(op, *holds ? *first : *second,
                          operands.subspan(1, operands.size() - 1));
  }

 private:
  static constexpr char kNoCondition[] = "its condition is not one boolean";

  // An index that is out of range chooses the last region.
  static Tensors Switch(Evaluator& evaluator, Op op, Span<Dense> operands) {
    if (operands.size() != 1 || !operands[0] || operands[0].size() != 1 ||
        op.num_regions() == 0) {
      return evaluator.Fail(op, "it needs one index, and a region to choose");
    }
    const int64_t last = op.num_regions() - 1;
    const int64_t index = operands[0].IntAt(0);
    return evaluator.Call(
        op,
        op.region(static_cast<int>(index < 0 ? last : std::min(index, last))),
        {});
  }

  static Tensors Loop(Evaluator& evaluator, Op op, const Region& condition,
                      const Region& body, Span<Dense> operands) {
    Tensors state = std::vector<Evaluator::Held>();
    for (const Dense operand : operands)
      state->push_back(Evaluator::Hold(operand));
    for (int64_t count = 0; state.ok(); ++count) {
      const Tensors test = evaluator.Call(op, condition, Unheld(*state));
      if (!test.ok()) return test;
      const std::optional<bool> holds =
          TruthOf(test->size() == 1 ? (*test)[0].tensor : Dense());
      if (!holds) return evaluator.Fail(op, kNoCondition);
      if (!*holds) break;
      if (count == kMaxIterations)
        return evaluator.Fail(op,
                              {"it is still going after a million iterations",
                               Refusal::kUnsupported});
      state = evaluator.Call(op, body, Unheld(*state));
    }
    return state;
  }

  const Region* FindBody(Op op, std::string_view field) {
    Attr symbol = op.FindAttr(field);
    for (const char* options : {"builtin_options", "builtin_options_2"}) {
      if (!symbol)
        symbol = tflite::Get(
            tflite::Get(op.FindAttr(tflite::kOperatorAttr), options), field);
    }
    for (Op scope = op.parent(); scope && symbol.Is(AttrKind::kSymbol);
         scope = scope.parent()) {
      const Symbols& symbols = SymbolsOf(scope);
      if (const auto found = symbols.find(symbol.string());
          found != symbols.end())
        return &found->second.region();
    }
    return nullptr;
  }

  using Symbols = std::unordered_map<std::string_view, Op>;

  const Symbols& SymbolsOf(Op scope) {
    const auto [entry, is_new] = symbols_.try_emplace(scope.storage());
    if (!is_new) return entry->second;
    for (const Op op : scope.region().front()->ops()) {
      const Attr name =
          op.num_regions() == 1 ? op.FindAttr("sym_name") : Attr();
      if (name.Is(AttrKind::kString)) entry->second.emplace(name.string(), op);
    }
    return entry->second;
  }

  TargetGate gate_;
  std::map<const OpStorage*, Symbols> symbols_;
};

absl::Status Expand(Graph& graph, Op tensor) {
  Context& context = graph.context();
  tflite::Record record(context, TensorRecordOf(tensor));
  const absl::StatusOr<std::string> bytes =
      tflite::Densify(tensor.result().type(), record.Take("sparsity"),
                      tensor.FindAttr(tflite::kDataAttr));
  if (!bytes.ok()) {
    return graph
        .Diagnose(tensor.location(), Severity::kError,
                  "cannot read these sparse weights: " +
                      std::string(bytes.status().message()))
        .ToStatus();
  }
  tensor.SetAttr(tflite::kDataAttr, Attr::String(context, *bytes));
  tensor.SetAttr(tflite::kTensorsAttr, Attr::Array(context, {record.ToAttr()}));
  std::vector<Op> densifiers;
  for (const Use* use : tensor.result().uses()) {
    if (use->user.name() == "tflite.DENSIFY" && use->user.num_results() == 1)
      densifiers.push_back(use->user);
  }
  for (const Op op : densifiers) {
    op.result().ReplaceAllUsesWith(tensor.result());
    graph.Erase(op);
  }
  return absl::OkStatus();
}

}  // namespace

Evaluator::Extension MakeModelRunner(Context& context) {
  return [runner = std::make_shared<ModelRunner>(context)](
             Evaluator& evaluator, Op op, Span<Dense> operands) {
    return runner->Run(evaluator, op, operands);
  };
}

absl::Status ExpandSparseWeights(const Tool& tool,
                                 std::unique_ptr<Graph>& graph) {
  std::vector<Op> sparse;
  Walk(graph->module(), [&](Op op) {
    if (tflite::Get(TensorRecordOf(op), "sparsity")) sparse.push_back(op);
  });
  if (sparse.empty() || tool.formats.empty()) return absl::OkStatus();
  for (const Op tensor : sparse) {
    if (absl::Status status = Expand(*graph, tensor); !status.ok())
      return status;
  }
  StringSink file;
  std::vector<Diagnostic> warnings;
  if (absl::Status status = tool.formats[0].write(*graph, file, warnings);
      !status.ok())
    return status;
  absl::StatusOr<std::unique_ptr<Graph>> read = tool.formats[0].read(
      graph->context(),
      Source::FromBytes(file.Take(), graph->source() != nullptr
                                         ? graph->source()->name()
                                         : ""));
  if (!read.ok()) return read.status();
  graph = *std::move(read);
  return absl::OkStatus();
}

}  // namespace graft
