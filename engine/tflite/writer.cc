#include <map>
#include <string>
#include <utility>
#include <vector>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/metadata.h"
#include "graft/engine/tflite/pack.h"
#include "graft/engine/tflite/signatures.h"
#include "graft/engine/tflite/subgraph_writer.h"
#include "graft/engine/tflite/tensor_writer.h"
#include "graft/engine/tflite/tflite.h"
#include "graft/engine/tflite/trailer.h"
#include "graft/runtime/ir/symbols.h"

namespace graft {
namespace tflite {
namespace {

// What is known only once the model has been packed, which is then done again.
struct Placement {
  bool weights_outside = false;
  int64_t bytecode_start = 0;
};

Record ModelRemainder(const Graph& graph) {
  Record model(graph.context());
  model.SetInt("version", kSchemaVersion);
  if (const Attr given = graph.module().FindAttr(kModelAttr)) {
    return model.Merge(given);
  }
  model.SetString("description", "Written by Graft.");
  if (const Attr description = graph.module().FindAttr(kDescriptionAttr))
    model.Set("description", description);
  return model.Set(
      "metadata",
      NewMetadata(graph.context(), graph.module().FindAttr(kMetadataAttr)));
}

IndexMap NumberFunctions(Context& context, Span<Op> functions) {
  std::map<std::string_view, int64_t> numbers;
  for (Op function : functions)
    numbers.emplace(NameOf(function), numbers.size());
  return [numbers = std::move(numbers),
          &context](Attr name) -> absl::StatusOr<Attr> {
    if (!name.Is(AttrKind::kSymbol))
      return Fault("expected a function's @name");
    const auto found = numbers.find(name.string());
    if (found != numbers.end()) return Integer(context, found->second);
    return Fault("@", Printable(name.string()),
                 " is not a function with a body");
  };
}

std::set<std::string_view> CalledFunctions(const Graph& graph) {
  std::set<std::string_view> names;
  if (graph.body().front() == graph.body().back()) return names;
  Walk(graph.module(), [&](Op op) {
    ForEachSymbol(op, [&](Attr name) { names.insert(name.string()); });
  });
  return names;
}

// What these attributes hold would be lost if they had another form.
absl::Status CheckRemainders(Op op) {
  for (const auto& [key, remainder] : op.discardable().entries()) {
    const std::string_view name = key.string();
    if (name == kTensorsAttr) {
      if (remainder.Is(AttrKind::kArray)) continue;
      return Fault("'", name, "' must be a list of dictionaries");
    }
    if (!remainder.Is(AttrKind::kDict) &&
        (name == kModelAttr || name == kSubgraphAttr ||
         name == kSignatureAttr || name == kOperatorAttr)) {
      return Fault("'", name, "' must be a dictionary");
    }
  }
  return absl::OkStatus();
}

class ModelWriter {
 public:
  ModelWriter(const Graph& graph, const Encoding& encoding, Placement placement)
      : context_(graph.context()),
        functions_(SubgraphFunctions(graph.body())),
        model_(ModelRemainder(graph)),
        trailer_(model_.Take("trailer")),
        writing_{encoding,
                 graph,
                 {BufferWriter(context_, model_, placement.weights_outside)},
                 BytecodeWriter(placement.bytecode_start),
                 NumberFunctions(context_, functions_),
                 CalledFunctions(graph)} {}

  absl::StatusOr<FlatBuffer> BuildModel() {
    for (Op op : writing_.graph.body().ops()) {
      if (op.name() == "func.func") continue;
      return ErrorAt(writing_.graph, op.location(),
                     Fault("cannot write '", op.name(),
                           "': a .tflite file holds only functions"));
    }
    // An empty file reads as text, and is more likely a model that was cut off.
    if (functions_.empty() && !writing_.graph.module().FindAttr(kModelAttr)) {
      return Error(Fault("it has no function"));
    }
    for (Op function : functions_) {
      absl::StatusOr<WrittenSubgraph> written =
          WriteSubgraph(writing_, function);
      if (!written.ok()) return written.status();
      subgraphs_.push_back(std::move(written->tables));
      renumberings_.push_back(std::move(written->renumber));
    }
    const absl::Status status = CompleteModel();
    if (!status.ok()) return Error(status);
    return WriteTables(writing_.encoding,
                       {model_.ToAttr(), std::move(subgraphs_)});
  }

  bool has_bytecode() const { return !writing_.bytecode.empty(); }

  absl::Status Finish(PackedFile& file, Sink& sink,
                      std::vector<Diagnostic>& warnings) {
    if (!file.fits())
      return Error(Fault("even without its weights it is over 2 GB"));
    writing_.bytecode.AppendTo(file);
    const absl::Status status =
        WriteTrailer(context_, trailer_, file, writing_.warnings);
    if (!status.ok()) return Error(status);
    if (file.has_too_many_splats()) {
      return Error(Fault("its splat constants would fill over ",
                         kMaxSplatGibibytes, " GiB, which is the limit"));
    }
    for (const std::string& warning : writing_.warnings) {
      warnings.push_back(writing_.graph.Diagnose(Location::kUnknown,
                                                 Severity::kWarning, warning));
    }
    file.Write(sink, writing_.graph.source().get());
    return absl::OkStatus();
  }

 private:
  absl::Status Error(const absl::Status& fault) const {
    return ErrorAt(writing_.graph, Location::kUnknown,
                   Within(fault, "cannot write the model"));
  }

  absl::StatusOr<Attr> RenumberSignature(Attr signature) const {
    const Encoding& encoding = writing_.encoding;
    const Layout& layout = LayoutOf(encoding, "SignatureDef");
    absl::StatusOr<Attr> placed = MapIndices(
        context_, encoding, layout, Record(context_, signature).ToAttr(),
        Field::Role::kSubgraph, writing_.symbol_to_subgraph);
    if (!placed.ok()) return placed;
    return MapIndices(context_, encoding, layout, *placed, Field::Role::kTensor,
                      renumberings_[GetInt(*placed, "subgraph_index")]);
  }

  absl::Status CompleteModel() {
    std::vector<Attr> signatures = WriteSignatures(functions_, subgraphs_);
    for (Attr kept : ElementsOf(model_.Get("signature_defs"))) {
      const absl::StatusOr<Attr> signature = RenumberSignature(kept);
      if (!signature.ok()) {
        return Within(signature.status(), "signature '",
                      Printable(GetString(kept, "signature_key")), "'");
      }
      signatures.push_back(*signature);
    }
    if (!signatures.empty()) model_.SetList("signature_defs", signatures);
    model_.SetList("operator_codes", writing_.operator_codes);
    absl::Status status =
        WriteMetadata(context_, writing_.encoding, subgraphs_,
                      writing_.tensors.buffers, model_, writing_.warnings);
    if (!status.ok()) return status;
    model_.SetList("buffers", writing_.tensors.buffers.buffers());
    return CheckRecord(writing_.encoding, LayoutOf(writing_.encoding, "Model"),
                       model_.ToAttr());
  }

  Context& context_;
  std::vector<Op> functions_;
  Record model_;
  Attr trailer_;
  ModelWriting writing_;
  std::vector<SubgraphTables> subgraphs_;
  std::vector<IndexMap> renumberings_;
};

}  // namespace
}  // namespace tflite

absl::Status WriteTflite(const Graph& graph, const tflite::Encoding& encoding,
                         Sink& sink, std::vector<Diagnostic>& warnings) {
  absl::Status status;
  const auto check = [&](Op op) {
    const absl::Status fault = tflite::CheckRemainders(op);
    if (!fault.ok())
      status.Update(tflite::ErrorAt(graph, op.location(), fault));
  };
  check(graph.module());
  Walk(graph.module(), check);
  if (!status.ok()) return status;
  tflite::Placement placement;
  while (true) {
    tflite::ModelWriter writer(graph, encoding, placement);
    absl::StatusOr<tflite::FlatBuffer> model = writer.BuildModel();
    if (!model.ok()) return model.status();
    tflite::PackedFile file(*std::move(model));
    if (!file.fits() && !placement.weights_outside) {
      placement.weights_outside = true;
    } else if (writer.has_bytecode() &&
               placement.bytecode_start != file.size()) {
      placement.bytecode_start = file.size();
    } else {
      return writer.Finish(file, sink, warnings);
    }
  }
}

}  // namespace graft
