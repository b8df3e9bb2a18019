#include "graft/engine/checker/graphs/graph_comparison.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/checker/judge/comparison.h"
#include "graft/engine/checker/tensors/numbers.h"

namespace graft::checker {
namespace {

bool StandsForReals(Type type) {
  return type.quantization() != nullptr || IsFloat(type.element_kind());
}

// Whether they differ at most in how they quantize.
bool HaveLikeElements(Type a, Type b) {
  return a.element() == b.element() ||
         (StandsForReals(a) && StandsForReals(b) &&
          (a.quantization() != nullptr || b.quantization() != nullptr));
}

bool HasQuantizedValue(const Graph& graph) {
  bool found = false;
  Walk(graph.module(), [&](Op op) {
    for (const Values values : {op.operands(), op.results()}) {
      for (const Value value : values)
        found |= value.type().quantization() != nullptr;
    }
  });
  return found;
}

// One input of both functions.
struct Input {
  Value first;
  Value second;
  // The most that they tell of it.
  Type type;
  std::optional<Interval> quantized_range;
  // That in which it is drawn.
  std::optional<Interval> range = {};
  // The furthest that it has been outside the quantized one.
  std::optional<double> outlier = {};
};

class FunctionComparer {
 public:
  FunctionComparer(Evaluator& evaluator, const FunctionPair& pair,
                   const ComparisonOptions& options)
      : evaluator_(evaluator), pair_(pair), options_(options) {}

  absl::StatusOr<FunctionComparison> Compare() && {
    absl::Status status = PairInputs();
    if (!status.ok()) return status;
    output_places_ = PairPorts(pair_, tflite::kOutputs);
    result_.outputs.resize(output_places_.size());
    if (!options_.given.empty()) {
      status = Run(options_.given, 0);
      if (absl::IsOutOfRange(status))
        return absl::UnavailableError(status.message());
    }
    for (int64_t round = 0; status.ok() && round < options_.rounds; ++round)
      status = RunDrawn(round, 0);
    // Sums cancel where an input is next to a constant.
    const bool meets_constant =
        options_.rounds > 0 &&
        std::ranges::any_of(inputs_, [](const Input& input) {
          return static_cast<bool>(CentreOf(input));
        });
    for (const double sign : {1, -1}) {
      if (status.ok() && meets_constant) status = RunDrawn(0, sign);
    }
    if (!status.ok()) return status;
    if (!has_compared_) return undefined_;
    for (const Input& input : inputs_) NoteOutlier(input);
    return std::move(result_);
  }

 private:
  static Dense CentreOf(const Input& input) {
    return input.range || !IsFloat(input.type.element_kind())
               ? Dense()
               : ConstantBeside(input.first);
  }

  absl::Status PairInputs() {
    const Type a = TypeOf(pair_.first);
    const Type b = TypeOf(pair_.second);
    bool fits = a.inputs().size() == b.inputs().size() &&
                a.results().size() == b.results().size();
    for (const int place :
         fits ? PairPorts(pair_, tflite::kInputs) : std::vector<int>()) {
      fits &= AddInput(
          pair_.first.region().front()->arguments()[std::ssize(inputs_)],
          pair_.second.region().front()->arguments()[place]);
    }
    if (fits) return absl::OkStatus();
    const std::string message =
        "the signatures differ: " + std::string(b.text()) + " here, and " +
        std::string(a.text()) + " in the first graph";
    return absl::FailedPreconditionError(
        pair_.second_graph
            .Diagnose(pair_.second.location(), Severity::kError, message)
            .ToString());
  }

  bool AddInput(Value first, Value second) {
    const Type a = first.type().AsTensor();
    const Type b = second.type().AsTensor();
    Input& input = inputs_.emplace_back(
        Input{first, second,
              a == b ? a : a.WithShape(MergeShapes(a.shape(), b.shape())),
              QuantizedRangeOf(second) ? QuantizedRangeOf(second)
                                       : QuantizedRangeOf(first)});
    for (const auto& [name, range] : options_.ranges) {
      if (name.empty() || IsInputNamed(pair_.first, first.index(), name) ||
          IsInputNamed(pair_.second, second.index(), name))
        input.range = range;
    }
    // Beyond that range, twins are not meant to agree.
    if (!input.range && input.quantized_range && options_.rounds > 0 &&
        (options_.are_twins || a.element() != b.element())) {
      input.range = input.quantized_range;
      Note(input, absl::StrCat("is drawn from its quantized range, ",
                               input.range->low, " to ", input.range->high,
                               "; --input-range sets another"));
    }
    return input.type && HaveLikeElements(a, b);
  }

  // With a `sign`, next to the constants or their negatives.
  absl::Status RunDrawn(int64_t round, double sign) {
    InputDrawer drawer(options_.seed, round);
    std::vector<Dense> tensors;
    for (const Input& input : inputs_) {
      const Dense centre = sign != 0 ? CentreOf(input) : Dense();
      Dense tensor = DeclaredShapeFor(input.first);
      if (!tensor) {
        tensor = input.range ? drawer.DrawWithin(input.type, *input.range)
                 : centre    ? drawer.DrawBeside(input.type, centre, sign)
                             : drawer.Draw(input.type);
      }
      if (tensors.emplace_back(tensor) || input.type.kind() == TypeKind::kNone)
        continue;
      const std::string message =
          absl::StrCat("cannot draw a ", std::string(input.type.text()),
                       ": inputs are tensors of numbers, up to the limit of ",
                       kMaxInputElements, " elements");
      return absl::UnavailableError(
          pair_.first_graph
              .Diagnose(pair_.first.location(), Severity::kError, message)
              .ToString());
    }
    // What is left of a sum that cancels says nothing of the output's size.
    absl::Status status = Run(tensors, sign != 0 ? 1 : 0);
    if (!absl::IsOutOfRange(status)) return status;
    undefined_.Update(status);
    return absl::OkStatus();
  }

  // The error is kOutOfRange if the first function is undefined on them.
  absl::Status Run(Span<Dense> tensors, double least_size) {
    std::vector<Dense> ours(tensors.begin(), tensors.end());
    std::vector<Dense> theirs = ours;
    for (size_t i = 0; ours.size() == inputs_.size() && i < ours.size(); ++i) {
      Input& input = inputs_[i];
      FindOutlier(input, ours[i]);
      theirs[input.second.index()] = Requantized(ours[i], input.second.type());
      ours[i] = Requantized(ours[i], input.first.type());
    }
    evaluator_.ReleaseResults();
    const auto expected =
        RunFunction(evaluator_, pair_.first_graph, pair_.first, ours);
    if (absl::IsOutOfRange(expected.status())) return expected.status();
    if (!expected.ok())
      return absl::UnavailableError(expected.status().message());
    const auto actual =
        RunFunction(evaluator_, pair_.second_graph, pair_.second, theirs);
    if (absl::IsOutOfRange(actual.status()))
      return absl::FailedPreconditionError(actual.status().message());
    if (!actual.ok()) return actual.status();
    for (size_t i = 0; i < output_places_.size(); ++i) {
      const Dense a = (*expected)[i];
      const Dense b = (*actual)[output_places_[i]];
      const bool as_reals = a && b && a.type().element() != b.type().element();
      result_.outputs[i].Add(as_reals ? Dequantized(a) : a,
                             as_reals ? Dequantized(b) : b, least_size);
    }
    has_compared_ = true;
    return absl::OkStatus();
  }

  static void FindOutlier(Input& input, Dense tensor) {
    if (!input.quantized_range || !tensor ||
        !IsFloat(tensor.type().element_kind()))
      return;
    const auto [low, high] = *input.quantized_range;
    // A range that is typed in has fewer digits, and may end half a step out.
    const double slack = (high - low) / 256;
    for (const double number : NumbersOf(tensor)) {
      if ((number < low - slack || number > high + slack) &&
          std::abs(number) >= std::abs(input.outlier.value_or(0)))
        input.outlier = number;
    }
  }

  void NoteOutlier(const Input& input) {
    if (!input.outlier) return;
    Note(input,
         absl::StrCat(
             "reaches ", *input.outlier, ", outside its quantized range of ",
             input.quantized_range->low, " to ", input.quantized_range->high,
             ", so it saturates; --input-range sets where inputs are drawn"));
  }

  void Note(const Input& input, const std::string& what) {
    result_.notes.push_back(absl::StrCat("note: ", NameOf(pair_.first),
                                         ", input ", input.first.index(), " ",
                                         what));
  }

  Evaluator& evaluator_;
  const FunctionPair& pair_;
  const ComparisonOptions& options_;
  std::vector<Input> inputs_;
  std::vector<int> output_places_;
  FunctionComparison result_;
  bool has_compared_ = false;
  absl::Status undefined_;  // Why a drawn set did not count.
};

}  // namespace

absl::StatusOr<std::vector<Dense>> RunFunction(Evaluator& evaluator,
                                               const Graph& graph, Op function,
                                               Span<Dense> inputs) {
  absl::StatusOr<std::vector<Dense>> outputs =
      evaluator.Evaluate(function, inputs);
  if (outputs.ok()) return outputs;
  const Op op = evaluator.failed_op() ? evaluator.failed_op() : function;
  const std::string message = "cannot run " +
                              (op == function ? NameOf(function) + ": " : "") +
                              std::string(outputs.status().message());
  return absl::Status(
      outputs.status().code(),
      graph.Diagnose(op.location(), Severity::kError, message).ToString());
}

void OutputDifference::Add(Dense expected, Dense actual, double least_size) {
  if (!expected || !actual || std::isinf(relative)) return;
  if (expected.type() != actual.type()) {
    *this = {INFINITY, "a " + std::string(actual.type().text()) +
                           " instead of a " +
                           std::string(expected.type().text())};
    return;
  }
  const Difference difference = Difference::Between(expected, actual);
  if (difference.size == 0) return;
  const double largest = std::max(LargestOf(expected), LargestOf(actual));
  const double size = IsInteger(expected.type().element_kind())
                          ? 0
                          : std::max(largest, least_size);
  const double share = size > 0 ? difference.size / size : INFINITY;
  if (share <= relative) return;
  const std::string scale =
      std::isinf(share) ? "" : absl::StrCat(", among values up to ", largest);
  *this = {share, absl::StrCat("largest difference ", difference.size, scale,
                               ": ", difference.ToString())};
}

std::string OutputDifference::ToString() const {
  return description.empty() ? "the same" : description;
}

bool AreFloatAndQuantized(const Graph& first, const Graph& second) {
  return HasQuantizedValue(first) != HasQuantizedValue(second);
}

absl::StatusOr<FunctionComparison> CompareFunctions(
    Evaluator& evaluator, const FunctionPair& pair,
    const ComparisonOptions& options) {
  return FunctionComparer(evaluator, pair, options).Compare();
}

}  // namespace graft::checker
