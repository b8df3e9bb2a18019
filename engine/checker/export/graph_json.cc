#include "graft/engine/checker/export/graph_json.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "graft/engine/checker/generate/excerpt.h"
#include "graft/engine/checker/judge/valuation.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/engine/io/json.h"
#include "graft/engine/text/printer.h"
#include "graft/runtime/rewrite/target_gate.h"

namespace graft::checker {
namespace {

std::string IntJson(int64_t number) { return std::to_string(number); }

std::string BytesJson(std::string_view bytes) {
  return '"' + absl::Base64Escape({bytes.data(), bytes.size()}) + '"';
}

std::string ElementJson(Type type) {
  const TypeKind kind = type.storage_kind();
  return JsonString(kind <= TypeKind::kNone ? Spelling(kind)
                                            : type.element().text());
}

std::string TensorJson(Dense tensor) {
  if (!tensor) return "null";
  return JsonObject()
      .Add("element", ElementJson(tensor.type()))
      .Add("quantized",
           tensor.type().quantization() != nullptr ? "true" : "false")
      .Add("shape", JsonArray(tensor.type().dims(), IntJson))
      .Add("bytes", BytesJson(tensor.bytes()))
      .text();
}

// What is no number, list or string is given as its text.
std::string AttrJson(Attr attr) {
  if (attr.Is(AttrKind::kInt)) return IntJson(attr.int_value());
  if (attr.Is(AttrKind::kFloat) && std::isfinite(attr.float_value()))
    return absl::StrFormat("%.17e", attr.float_value());
  if (attr.Is(AttrKind::kArray)) return JsonArray(attr.elements(), AttrJson);
  if (attr.Is(AttrKind::kString)) return JsonString(attr.string());
  return JsonString(ToString(attr));
}

// Runtimes clamp infinity and flush tiny numbers to 0, each in its own way.
bool IsOrdinary(Dense tensor) {
  if (!tensor || IsInteger(tensor.type().storage_kind())) return true;
  return std::ranges::all_of(NumbersOf(tensor), [](double number) {
    return number == 0 || (std::abs(number) > 1e-18 && std::abs(number) < 1e18);
  });
}

// The arguments, then each result that is used.
std::vector<Value> ValuesOf(const Block& body) {
  std::vector<Value> values;
  for (const Value argument : body.arguments()) values.push_back(argument);
  for (const Op op : body.ops()) {
    for (const Value result : op.results()) {
      if (result.num_uses() > 0) values.push_back(result);
    }
  }
  return values;
}

// Of the targets that always hold.
std::string FirstObjection(const Trial& trial) {
  Context& context = trial.graph->context();
  TargetGate gate(context);
  for (int target = 0; target < std::ssize(context.targets()); ++target) {
    if (gate.HoldOf(target) != TargetGate::Hold::kFull) continue;
    for (const Op op : trial.body().ops()) {
      if (const Objection objection = gate.Judge(target, op))
        return objection.ToString();
    }
  }
  return "";
}

class GraphDescriber {
 public:
  GraphDescriber(const Trial& trial, const FileWriter& write_file)
      : trial_(trial),
        write_file_(write_file),
        evaluator_(trial.graph->context()),
        valuation_(evaluator_),
        values_(ValuesOf(trial.body())) {
    for (const Value argument : trial.body().arguments())
      valuation_.Set(argument, trial.inputs[argument.index()]);
  }

  std::optional<GraphJson> Describe() {
    const absl::StatusOr<std::vector<Dense>> tensors = valuation_.Get(values_);
    if (!tensors.ok()) return std::nullopt;
    for (size_t i = 0; i < values_.size(); ++i)
      tensors_[values_[i].storage()] = (*tensors)[i];
    const Values returned = trial_.body().back().operands();
    const auto expected = [&](Value value) {
      return TensorJson(tensors_[value.storage()]);
    };
    const std::string objection = FindObjection();
    std::string text =
        JsonObject()
            .Add("text", JsonString(ToString(*trial_.graph)))
            .Add("inputs", JsonArray(trial_.inputs, TensorJson))
            .Add("outputs", JsonArray(returned, expected))
            .Add("ordinary",
                 std::ranges::all_of(*tensors, IsOrdinary) ? "true" : "false")
            .Add("objection", JsonString(objection))
            .Add("steps", JsonArray(Steps(), std::identity()))
            .Add("returned", Places(returned))
            .text();
    return GraphJson{std::move(text), !objection.empty()};
  }

 private:
  // To the graph as it is typed, or else with the sizes and lists of this run.
  std::string FindObjection() {
    std::string objection = FirstObjection(trial_);
    if (!objection.empty()) return objection;
    const Trial copy = {trial_.graph->Clone(), {}, {}};
    const std::vector<Value> twins = ValuesOf(copy.body());
    const OpInfo& constant = copy.graph->context().GetOp("arith.constant");
    for (size_t i = 0; i < twins.size(); ++i) {
      const Dense tensor = tensors_[values_[i].storage()];
      if (!tensor) continue;
      twins[i].set_type(tensor.type());
      if (!IsInteger(tensor.type().element_kind())) continue;
      const Op list =
          copy.graph->Create(constant, {}, {tensor.type()}, {tensor});
      copy.body().InsertBefore(copy.body().front(), list);
      twins[i].ReplaceAllUsesWith(list.result());
    }
    return FirstObjection(copy);
  }

  // A result that nothing uses has no place.
  std::string Places(Values values) const {
    return JsonArray(values, [&](Value value) {
      const auto found = std::ranges::find(values_, value);
      return found != values_.end() ? IntJson(found - values_.begin()) : "null";
    });
  }

  // XNNPACK does that when it loads the reader, and never as a file's result.
  static bool UnpacksWeights(Op op) {
    const Op source =
        op.num_operands() == 1 ? op.operand(0).defining_op() : Op();
    return source && source.num_operands() == 0 && op.num_results() == 1 &&
           source.result().type().quantization() != nullptr;
  }

  std::vector<std::string> Steps() {
    const Block& body = trial_.body();
    if (auto whole = FileStep(trial_, body.arguments(), body.back().operands()))
      return {*std::move(whole)};
    std::vector<std::string> steps;
    for (const Op op : body.ops()) {
      if (op.IsUnused()) continue;
      if (op.num_operands() == 0 || UnpacksWeights(op)) {
        steps.push_back(ConstantStep(op.result()));
      } else {
        std::optional<std::string> file = FileStepOf(op);
        steps.push_back(file ? *std::move(file) : OpStep(op));
      }
    }
    return steps;
  }

  std::optional<std::string> FileStep(const Trial& part, Values operands,
                                      Values results) const {
    const std::optional<std::string> file = write_file_(*part.graph);
    if (!file) return std::nullopt;
    return JsonObject()
        .Add("file", BytesJson(*file))
        .Add("operands", Places(operands))
        .Add("results", Places(results))
        .text();
  }

  // The op keeps its constants, since runtimes treat those differently.
  std::optional<std::string> FileStepOf(Op op) {
    std::vector<Op> ops = {op};
    for (const Value operand : op.operands()) {
      const Op source = operand.defining_op();
      if (source && source.num_operands() == 0) ops.push_back(source);
    }
    std::vector<Value> operands;
    const Trial part = Excerpt(ops, [&](Value value) {
      operands.push_back(value);
      return tensors_[value.storage()];
    });
    std::vector<Value> results;
    for (const Value result : op.results()) {
      if (result.num_uses() > 0) results.push_back(result);
    }
    return FileStep(part, operands, results);
  }

  std::string ConstantStep(Value value) {
    return JsonObject()
        .Add("constant", TensorJson(tensors_[value.storage()]))
        .Add("results", Places(std::vector{value}))
        .text();
  }

  std::string OpStep(Op op) const {
    std::vector<Values> groups;
    for (int i = 0; i < op.def()->operands.size(); ++i)
      groups.push_back(op.operand_group(i));
    JsonObject attributes;
    for (int i = 0; i < op.slots().size(); ++i) {
      if (const Attr attr = op.slots()[i])
        attributes.Add(op.def()->attrs[i].name, AttrJson(attr));
    }
    const auto element = [](Value value) { return ElementJson(value.type()); };
    return JsonObject()
        .Add("op", JsonString(op.name()))
        .Add("operands",
             JsonArray(groups, [&](Values group) { return Places(group); }))
        .Add("attributes", attributes.text())
        .Add("results", Places(op.results()))
        .Add("elements", JsonArray(op.results(), element))
        .text();
  }

  const Trial& trial_;
  const FileWriter& write_file_;
  Evaluator evaluator_;
  Valuation valuation_;
  std::vector<Value> values_;
  std::unordered_map<const ValueStorage*, Dense> tensors_;
};

}  // namespace

std::optional<GraphJson> GraphJson::Of(const Trial& trial,
                                       const FileWriter& write_file) {
  return GraphDescriber(trial, write_file).Describe();
}

}  // namespace graft::checker
