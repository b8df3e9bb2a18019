#include "graft/engine/tools/tflite_summary.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "graft/engine/driver/census.h"
#include "graft/engine/passes/ends.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/op_versions.h"
#include "graft/engine/tflite/options.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/tensor_writer.h"
#include "graft/engine/tflite/versions.h"
#include "graft/patterns/tfl/encoding.h"
#include "graft/runtime/rewrite/target_gate.h"

namespace graft {
namespace {

std::string Shown(std::string_view name) {
  return absl::Utf8SafeCHexEscape(std::string(name));
}

// The shape as --resize-input takes it, and then the elements.
std::string DescribeTensorType(Type type) {
  std::vector<std::string> sizes;
  for (int64_t size : type.dims()) {
    sizes.push_back(IsKnown(size) ? std::to_string(size) : "?");
  }
  std::string text = !type.has_rank() ? "unranked"
                     : sizes.empty()  ? "scalar"
                                      : absl::StrJoin(sizes, "x");
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr) return text + ' ' + Shown(type.element().text());
  text += ' ' + std::string(Spelling(quantization->storage));
  if (quantization->axis >= 0) {
    return absl::StrFormat("%s, scales along axis %d", text,
                           quantization->axis);
  }
  return absl::StrFormat("%s, scale %.9g, zero point %d", text,
                         quantization->scales[0], quantization->zero_points[0]);
}

void AppendEnds(Op function, std::string& text) {
  std::vector<std::string> keys;
  for (Attr key :
       tflite::ElementsOf(function.FindAttr(tflite::kExportedNamesAttr))) {
    keys.push_back(Shown(tflite::StringOf(key)));
  }
  for (Attr signature : RecordedSignatures(function)) {
    keys.push_back(Shown(tflite::GetString(signature, "signature_key")));
  }
  text += keys.empty() ? "Subgraph " + Shown(tflite::NameOf(function)) +
                             ", with no signature\n"
                       : "Signature " + absl::StrJoin(keys, ", ") + '\n';
  for (const tflite::Side& side : tflite::kSides) {
    int number = 0;
    for (const End& end : EndsOf(function, side)) {
      std::string names = Shown(end.label);
      for (const std::string& key : end.keys) {
        if (key != end.label) names += " (" + Shown(key) + ')';
      }
      absl::StrAppendFormat(
          &text, "  %-6s %d  %s%s%s\n", std::string(side.noun), number++, names,
          names.empty() ? "" : ": ", DescribeTensorType(end.value.type()));
    }
  }
}

void AppendOps(const Graph& graph, std::string& text) {
  const tflite::Encoding& encoding = tfl::kEncoding;
  std::map<std::pair<std::string, int64_t>, int64_t> counts;
  int64_t total = 0;
  std::string_view release;
  Walk(graph.module(), [&](Op op) {
    if (tflite::IsSource(encoding, op) || op.Has(kTerminator) ||
        op.block() == &graph.body()) {
      return;
    }
    std::string name = Shown(op.name());
    int64_t version = 0;
    if (const tflite::Builtin* builtin = BuiltinOf(encoding, op)) {
      name = encoding[builtin->name];
      version = VersionOf(encoding, *builtin, op);
      const std::string_view first = FirstRuntime(encoding, *builtin, version);
      if (tflite::IsEarlierRuntime(release, first)) release = first;
      Attr code = op.FindAttr("custom_code");
      if (!code) {
        code = tflite::Get(op.FindAttr(tflite::kOperatorAttr), "custom_code");
      }
      if (code) name += ' ' + Shown(tflite::StringOf(code));
    }
    ++counts[{name, version}];
    ++total;
  });
  absl::StrAppendFormat(&text, "%-42s %7s %7s\n", "Ops", "version", "count");
  for (const auto& [kind, count] : counts) {
    absl::StrAppendFormat(&text, "  %-40s %7s %7d\n", kind.first,
                          kind.second > 0 ? std::to_string(kind.second) : "-",
                          count);
  }
  absl::StrAppendFormat(&text, "  %-48s %7d\n", "total", total);
  if (release.empty()) return;
  absl::StrAppendFormat(&text, "Runtime: TensorFlow Lite %s or later\n",
                        std::string(release));
}

// Weights that tensors share count once.
void AppendWeights(const Graph& graph, std::string& text) {
  std::map<std::string, int64_t> bytes_by_type;
  std::set<std::pair<const void*, int64_t>> seen;
  int64_t total = 0;
  Walk(graph.module(), [&](Op op) {
    if (!tflite::IsSource(tfl::kEncoding, op)) return;
    Attr data = op.FindAttr(tflite::kDataAttr);
    if (!data) data = op.FindAttr("value");
    if (!tflite::IsBytes(data)) return;
    const bool is_unread = data.storage()->data.empty();
    const int64_t size = tflite::SizeInBytes(data);
    const void* address = is_unread ? static_cast<const void*>(data.storage())
                                    : data.storage()->data.data();
    if (!seen.emplace(address, size).second) return;
    const Type type = op.result().type();
    bytes_by_type[Shown(type.quantization() != nullptr
                            ? Spelling(type.storage_kind())
                            : type.element().text())] += size;
    total += size;
  });
  absl::StrAppendFormat(&text, "Weights: %d bytes", total);
  if (total > 0) {
    text += " (" +
            absl::StrJoin(bytes_by_type, ", ", absl::PairFormatter(" ")) + ')';
  }
  text += '\n';
}

void AppendCost(const Graph& graph, std::string& text) {
  std::vector<std::string> left;
  for (const auto& [op, count] : CountOpsLeft(graph)) {
    left.push_back(absl::StrFormat("%s (%d)", Shown(op.name()), count));
  }
  absl::StrAppendFormat(&text, "Multiply-adds: %.0f\nOutside XNNPACK: %s\n",
                        EstimateCost(graph).multiply_adds,
                        left.empty() ? "none" : absl::StrJoin(left, ", "));
}

// "fits", or the first op that does not, and how many more there are.
std::string Verdict(const Graph& graph, TargetGate& gate, int target) {
  Objection first;
  int64_t count = 0;
  Walk(graph.module(), [&](Op op) {
    const Objection objection = gate.Judge(target, op);
    if (objection && count++ == 0) first = objection;
  });
  if (count == 0) return "fits";
  return absl::StrFormat("does not take %d op%s%s %s: %s", count,
                         count == 1 ? "" : "s", count == 1 ? "," : ", such as",
                         Shown(first.op->name), first.limit->reason);
}

void AppendTargets(const Graph& graph, std::string& text) {
  TargetGate gate(graph.context());
  text += "Targets\n";
  for (int i = 0; i < graph.context().targets().size(); ++i) {
    const Target& target = *graph.context().targets()[i];
    if (target.takes_setting || target.is_accelerator) continue;
    absl::StrAppendFormat(&text, "  %-16s %s\n", target.name,
                          Verdict(graph, gate, i));
  }
}

}  // namespace

std::string SummarizeModel(const Graph& graph) {
  std::string text;
  for (Op function : tflite::EntryFunctions(graph.body())) {
    AppendEnds(function, text);
  }
  AppendOps(graph, text);
  AppendWeights(graph, text);
  AppendCost(graph, text);
  std::vector<std::string> metadata;
  for (Attr entry : tflite::GetList(graph.module().FindAttr(tflite::kModelAttr),
                                    "metadata")) {
    metadata.push_back(Shown(tflite::GetString(entry, "name")));
  }
  if (!metadata.empty()) {
    text += "Metadata: " + absl::StrJoin(metadata, ", ") + '\n';
  }
  AppendTargets(graph, text);
  return text;
}

}  // namespace graft
