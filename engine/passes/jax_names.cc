#include "graft/engine/passes/jax_names.h"

#include <vector>

#include "absl/strings/str_replace.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/record.h"

namespace graft {
namespace {

std::string Dotted(std::string_view path) {
  return absl::StrReplaceAll(std::string(path),
                             {{"\\", ""}, {"'", ""}, {"[", "."}, {"]", ""}});
}

// Null for no name, and then the port gets a number.
Attr IndexPath(Context& context, std::string_view name) {
  return name.empty() ? Attr()
                      : Attr::Array(context, {Attr::String(context, name)});
}

// `result['logits']` is `logits`, but a place in a tuple is no name.
std::string ResultName(std::string_view info) {
  const size_t start = info.find_first_of("[.");
  if (start == std::string_view::npos) return "";
  const std::string name = Dotted(info.substr(start)).substr(1);
  return name.find_first_not_of("0123456789.") == std::string::npos ? "" : name;
}

}  // namespace

std::string PathAt(std::string_view location) {
  const size_t end = location.find('"', 1);
  // A file's name has a line after it.
  if (!location.starts_with('"') || end == std::string_view::npos ||
      location.substr(end + 1).starts_with(':')) {
    return "";
  }
  return Dotted(location.substr(1, end - 1));
}

void ExportJaxFunction(Graph& graph) {
  constexpr std::string_view kResultInfo = "jax.result_info";
  const std::vector<Op> entries = tflite::EntryFunctions(graph.body());
  if (entries.size() != 1) return;
  const Op function = entries[0];
  const Span<Attr> results =
      tflite::ElementsOf(function.FindAttr(tflite::kOutputs.attrs));
  if (results.empty() || !tflite::Get(results[0], kResultInfo) ||
      function.FindAttr(tflite::kExportedNamesAttr)) {
    return;
  }
  Context& context = graph.context();
  std::vector<Attr> inputs;
  for (const Value argument : function.region().front()->arguments()) {
    inputs.push_back(
        IndexPath(context, PathAt(graph.TextOf(argument.location()))));
  }
  std::vector<Attr> outputs;
  for (const Attr attrs : results) {
    outputs.push_back(
        IndexPath(context, ResultName(tflite::GetString(attrs, kResultInfo))));
  }
  SetOnPorts(function, tflite::kInputs, tflite::kIndexPathAttr, inputs);
  SetOnPorts(function, tflite::kOutputs, tflite::kIndexPathAttr, outputs);
  function.SetAttr(tflite::kExportedNamesAttr,
                   IndexPath(context, "serving_default"));
}

}  // namespace graft
