#include <set>
#include <string>
#include <utility>
#include <vector>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/metadata.h"
#include "graft/engine/tflite/signatures.h"
#include "graft/engine/tflite/subgraph_reader.h"
#include "graft/engine/tflite/tensor_reader.h"
#include "graft/engine/tflite/tflite.h"
#include "graft/engine/tflite/trailer.h"
#include "graft/engine/tflite/unpack.h"
#include "graft/engine/tflite/verify.h"

namespace graft {
namespace tflite {
namespace {

// Subgraphs may share a name, or have none.
std::vector<std::string> NameFunctions(Span<SubgraphTables> subgraphs) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const SubgraphTables& subgraph : subgraphs) {
    std::string name(names.empty() ? kMainFunction
                                   : GetString(subgraph.record, "name"));
    if (name.empty()) name = absl::StrCat("subgraph_", names.size());
    while (!taken.insert(name).second)
      absl::StrAppend(&name, "_", names.size());
    names.push_back(std::move(name));
  }
  return names;
}

// The signature, with its subgraph given by name.
absl::StatusOr<Attr> CheckSignature(const ModelReading& reading, Attr signature,
                                    Span<SubgraphTables> subgraphs) {
  const auto map = [&](Field::Role role, const IndexMap& function) {
    return MapIndices(reading.graph.context(), reading.encoding,
                      LayoutOf(reading.encoding, "SignatureDef"), signature,
                      role, function);
  };
  absl::StatusOr<Attr> named =
      map(Field::Role::kSubgraph, reading.subgraph_to_symbol);
  if (!named.ok()) return named;
  const Span<TensorRow> tensors =
      subgraphs[GetInt(signature, "subgraph_index")].tensors;
  const absl::StatusOr<Attr> checked =
      map(Field::Role::kTensor, [&](Attr index) -> absl::StatusOr<Attr> {
        absl::Status status =
            CheckTensorIndex(index.int_value(), tensors.size());
        if (!status.ok()) return status;
        return index;
      });
  return checked.ok() ? named : checked;
}

// Reads the subgraphs and their signatures.
absl::Status ReadFunctions(ModelReading& reading,
                           Span<SubgraphTables> subgraphs, Record& model) {
  Context& context = reading.graph.context();
  const std::vector<std::string> names = NameFunctions(subgraphs);
  reading.subgraph_to_symbol = [&](Attr number) -> absl::StatusOr<Attr> {
    const int64_t index = number.int_value();
    if (index >= 0 && index < subgraphs.size()) {
      return Attr::Symbol(context, names[index]);
    }
    return Fault("subgraph ", index, " is out of range: there are ",
                 subgraphs.size());
  };

  const Span<Attr> signatures = ElementsOf(model.Take("signature_defs"));
  std::vector<Attr> named_signatures;
  std::set<int64_t> entries = {0};
  for (Attr signature : signatures) {
    const absl::StatusOr<Attr> named =
        CheckSignature(reading, signature, subgraphs);
    if (!named.ok()) {
      return Within(named.status(), "signature '",
                    Printable(GetString(signature, "signature_key")), "'");
    }
    named_signatures.push_back(*named);
    entries.insert(GetInt(signature, "subgraph_index"));
  }

  std::vector<Op> functions;
  for (int i = 0; i < subgraphs.size(); ++i) {
    const absl::StatusOr<Op> function =
        ReadSubgraph(reading, subgraphs[i], names[i], entries.contains(i));
    if (!function.ok()) return Within(function.status(), "subgraph ", i);
    functions.push_back(*function);
  }
  if (!ReadSignatures(signatures, subgraphs, functions)) {
    model.SetList("signature_defs", named_signatures);
  }
  return absl::OkStatus();
}

absl::Status ReadModel(const Encoding& encoding, std::string_view file,
                       Graph& graph) {
  if (!IsTflite(file)) return Fault("this is not a .tflite file");
  Context& context = graph.context();
  const absl::StatusOr<size_t> end = VerifyTables(encoding, file);
  if (!end.ok()) return end.status();
  const ModelTables tables = Unpack(context, encoding, file);

  BufferReader buffers(context, tables, PinsBuffers(tables.record));
  ModelReading reading = {
      .encoding = encoding,
      .graph = graph,
      .file = file,
      .operator_codes = GetList(tables.record, "operator_codes"),
      .tensors = TensorReader(context, encoding, buffers),
      .subgraph_to_symbol = {},
      .end = *end};
  Record model(context, tables.record);
  absl::Status status = ReadFunctions(reading, tables.subgraphs, model);
  if (status.ok()) {
    status = ReadMetadata(context, encoding, tables.subgraphs, buffers, model);
  }
  if (!status.ok()) return status;
  const absl::StatusOr<Attr> trailer = ReadTrailer(context, file, reading.end);
  if (!trailer.ok()) return trailer.status();

  buffers.Finish(model);
  model.Take("operator_codes");
  const int64_t version = IntOr(model.Take("version"), 0);
  if (version != kSchemaVersion) model.SetInt("version", version);
  graph.module().SetAttr(kModelAttr, model.Set("trailer", *trailer).ToAttr());
  return absl::OkStatus();
}

}  // namespace
}  // namespace tflite

bool IsTflite(std::string_view bytes) {
  // The identifier follows the offset of the root table.
  return bytes.size() >= sizeof(uint32_t) &&
         bytes.substr(sizeof(uint32_t)).starts_with(tflite::kFileIdentifier);
}

absl::StatusOr<std::unique_ptr<Graph>> ReadTflite(
    Context& context, std::shared_ptr<const Source> source,
    const tflite::Encoding& encoding) {
  context.Retain(source);
  const std::string_view file = source->bytes();
  auto graph = std::make_unique<Graph>(context, std::move(source));
  graph->is_deployed = true;
  const absl::Status status = tflite::ReadModel(encoding, file, *graph);
  if (status.ok()) return graph;
  return graph
      ->Diagnose(Location::kUnknown, Severity::kError,
                 std::string(status.message()))
      .ToStatus();
}

}  // namespace graft
