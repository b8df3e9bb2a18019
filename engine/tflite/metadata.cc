#include "graft/engine/tflite/metadata.h"

#include <algorithm>
#include <optional>

#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/engine/tflite/versions.h"

namespace graft::tflite {
namespace {

constexpr std::string_view kRuntimeVersion = "min_runtime_version";
constexpr size_t kRuntimeVersionSize = 16;
constexpr std::string_view kBufferLocation = "buffer_location";

// These refer to tensors or operators by their numbers.
constexpr std::string_view kMemoryPlan = "OfflineMemoryAllocation";
constexpr std::string_view kControlEdges = "model_control_dependencies";
constexpr std::string_view kCompression = "COMPRESSION_METADATA";

// Its compiled code holds the addresses of the memory plan.
constexpr std::string_view kEthosOp = "ethos-u";

bool DependsOnStructure(std::string_view name) {
  return name == kMemoryPlan || name == kControlEdges || name == kCompression;
}

bool CannotRunWithout(std::string_view name, Attr model) {
  const auto is_ethos = [](Attr code) {
    return GetString(code, "custom_code") == kEthosOp;
  };
  return name == kCompression ||
         (name == kMemoryPlan &&
          std::ranges::any_of(GetList(model, "operator_codes"), is_ethos));
}

// A hash of the tensors' numbers and sizes, and of what reads and writes them.
int64_t StructureOf(Attr model, Span<SubgraphTables> subgraphs) {
  std::vector<int64_t> words;
  const auto add = [&](const auto& list) {
    words.push_back(list.size());
    words.insert(words.end(), list.begin(), list.end());
  };
  const Span<Attr> codes = GetList(model, "operator_codes");
  for (const SubgraphTables& subgraph : subgraphs) {
    add(GetInts(subgraph.record, "inputs"));
    add(GetInts(subgraph.record, "outputs"));
    for (const TensorRow& tensor : subgraph.tensors) {
      words.push_back(StringKey(ElementName(tensor.record)));
      add(GetInts(tensor.record, "shape"));
    }
    for (const OperatorRow& op : subgraph.operators) {
      words.push_back(BuiltinCode(codes[GetInt(op.record, "opcode_index")]));
      add(op.inputs);
      add(op.outputs);
      add(GetInts(op.record, "intermediates"));
    }
  }
  return StringKey(RawBytes(words));
}

// The first release that has every operator's version.
std::string_view NeededRuntime(const Encoding& encoding, Attr model) {
  const Span<Attr> codes = GetList(model, "operator_codes");
  std::string_view needed;
  for (Attr code : codes) {
    const Builtin* builtin = FindBuiltin(encoding, BuiltinCode(code));
    if (builtin == nullptr) continue;
    const std::string_view first =
        FirstRuntime(encoding, *builtin, GetInt(code, "version", 1));
    if (IsEarlierRuntime(needed, first)) needed = first;
  }
  return needed;
}

// As with an operator's version, a release that the file gave too low is known
// to cover the operators that the file had.
void RaiseRuntime(std::string_view needed, Record& entry) {
  const std::string_view covered = StringOf(entry.Take("covers"));
  if (!entry.Get("data").Is(AttrKind::kString) ||
      !IsEarlierRuntime(entry.GetString("data"), needed) ||
      !IsEarlierRuntime(covered, needed)) {
    return;
  }
  std::string release(needed);
  if (std::ranges::count(release, '.') == 1) release += ".0";
  release.resize(kRuntimeVersionSize);
  entry.SetString("data", release);
}

Attr NewEntry(Context& context, std::string_view name, std::string_view data) {
  return Record(context)
      .SetString("name", name)
      .SetString("data", data)
      .ToAttr();
}

bool HasEntry(Span<Attr> entries, std::string_view name) {
  return std::ranges::any_of(
      entries, [&](Attr entry) { return GetString(entry, "name") == name; });
}

}  // namespace

bool PinsBuffers(Attr model) {
  return HasEntry(GetList(model, "metadata"), kCompression);
}

absl::Status ReadMetadata(Context& context, const Encoding& encoding,
                          Span<SubgraphTables> subgraphs, BufferReader& buffers,
                          Record& model) {
  const Attr whole = model.ToAttr();
  std::optional<int64_t> structure;
  std::vector<Attr> entries;
  for (Attr stored : GetList(whole, "metadata")) {
    Record entry(context, stored);
    const std::string_view name = entry.GetString("name");
    const absl::Status status = buffers.Resolve(entry);
    if (!status.ok()) return Within(status, "metadata '", Printable(name), "'");
    if (DependsOnStructure(name)) {
      if (!structure) structure = StructureOf(whole, subgraphs);
      entry.SetInt("structure", *structure);
    } else if (name == kRuntimeVersion && entry.Get("data")) {
      std::string scratch;
      entry.SetString("data", Contents(entry.Get("data"), scratch));
      const std::string_view needed = NeededRuntime(encoding, whole);
      if (IsEarlierRuntime(entry.GetString("data"), needed)) {
        entry.SetString("covers", needed);
      }
    }
    entries.push_back(entry.ToAttr());
  }
  if (!entries.empty()) model.SetList("metadata", entries);

  entries.clear();
  for (int64_t number : IntsOf(model.Take("metadata_buffer"))) {
    Record entry(context);
    const absl::Status status = buffers.Resolve(entry.SetInt("buffer", number));
    if (!status.ok()) return Within(status, "'metadata_buffer'");
    entries.push_back(entry.ToAttr());
  }
  if (!entries.empty()) model.SetList("metadata_buffer", entries);
  return absl::OkStatus();
}

absl::Status WriteMetadata(Context& context, const Encoding& encoding,
                           Span<SubgraphTables> subgraphs,
                           BufferWriter& buffers, Record& model,
                           std::vector<std::string>& warnings) {
  const Attr whole = model.ToAttr();
  const Span<Attr> given = GetList(whole, "metadata");
  std::vector<Attr> wanted(given.begin(), given.end());
  if (buffers.moved_outside() && !HasEntry(given, kBufferLocation)) {
    wanted.push_back(NewEntry(context, kBufferLocation, "outside flatbuffers"));
  }
  std::optional<int64_t> structure;
  std::vector<Attr> entries;
  for (Attr stored : wanted) {
    Record entry(context, stored);
    const std::string_view name = entry.GetString("name");
    if (name == kRuntimeVersion) {
      RaiseRuntime(NeededRuntime(encoding, whole), entry);
    }
    if (const Attr recorded = entry.Take("structure")) {
      if (!structure) structure = StructureOf(whole, subgraphs);
      if (recorded != Integer(context, *structure)) {
        if (CannotRunWithout(name, whole)) {
          return Fault("the model cannot run without its metadata '", name,
                       "', which is not true of the changed graph");
        }
        warnings.push_back("dropped the metadata '" + std::string(name) +
                           "', which is not true of the changed graph");
        continue;
      }
    }
    const absl::Status status = buffers.Place(entry);
    if (!status.ok()) return Within(status, "metadata '", Printable(name), "'");
    entries.push_back(entry.ToAttr());
  }
  if (!wanted.empty()) model.SetList("metadata", entries);

  Ints numbers;
  for (Attr stored : ElementsOf(model.Take("metadata_buffer"))) {
    Record entry(context, stored);
    const absl::Status status = buffers.Place(entry);
    if (!status.ok()) return Within(status, "'metadata_buffer'");
    numbers.push_back(entry.GetInt("buffer"));
  }
  if (!numbers.empty()) model.SetInts("metadata_buffer", numbers);
  return absl::OkStatus();
}

Attr NewMetadata(Context& context, Attr given) {
  std::string release = "1.5.0";
  release.resize(kRuntimeVersionSize);
  const Attr all =
      Record(context).SetString(kRuntimeVersion, release).Merge(given).ToAttr();
  std::vector<Attr> entries;
  for (const auto& [name, data] : all.entries()) {
    entries.push_back(
        Record(context).Set("name", name).Set("data", data).ToAttr());
  }
  return Attr::Array(context, entries);
}

}  // namespace graft::tflite
