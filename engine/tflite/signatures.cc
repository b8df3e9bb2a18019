#include "graft/engine/tflite/signatures.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/ports.h"

namespace graft::tflite {
namespace {

// The name that the signature gives each port, if it gives each exactly one.
std::optional<std::vector<Attr>> KeysOf(Attr signature, Attr subgraph,
                                        const Side& side) {
  const Ints tensors = GetInts(subgraph, side.field);
  const Span<Attr> maps = GetList(signature, side.field);
  if (maps.size() != tensors.size()) return {};
  std::multimap<int64_t, Attr> names;
  for (Attr map : maps) {
    if (GetString(map, "name").empty()) return {};
    names.emplace(GetInt(map, "tensor_index"), Get(map, "name"));
  }
  std::vector<Attr> keys;
  for (int64_t tensor : tensors) {
    const auto name = names.lower_bound(tensor);
    if (name == names.end() || name->first != tensor) return {};
    keys.push_back(name->second);
    names.erase(name);
  }
  return keys;
}

bool FitAttributes(Span<Attr> signatures, Span<SubgraphTables> subgraphs) {
  // TensorFlow wants a public function exported, as the first always is.
  int64_t previous = -1;
  for (Attr signature : signatures) {
    const int64_t index = GetInt(signature, "subgraph_index");
    if (index <= previous || (previous < 0 && index != 0) ||
        !Get(signature, "signature_key") ||
        !KeysOf(signature, subgraphs[index].record, kInputs) ||
        !KeysOf(signature, subgraphs[index].record, kOutputs)) {
      return false;
    }
    previous = index;
  }
  return true;
}

void ReadSignature(Attr signature, Attr subgraph, Op function) {
  Context& context = function.context();
  Record remainder(context, signature);
  remainder.Take("subgraph_index");
  function.SetAttr(kExportedNamesAttr,
                   Attr::Array(context, {remainder.Take("signature_key")}));
  for (const Side& side : kSides) {
    std::vector<Attr> paths =
        KeysOf(signature, subgraph, side).value_or(std::vector<Attr>());
    for (Attr& path : paths) path = Attr::Array(context, {path});
    SetOnPorts(function, side, kIndexPathAttr, paths);

    // TensorFlow sorts them by name. Any other order is spelled out.
    std::vector<Attr> order;
    for (Attr map : ElementsOf(remainder.Take(side.field))) {
      order.push_back(Get(map, "name"));
    }
    if (!std::ranges::is_sorted(order, {}, &Attr::string)) {
      remainder.SetList(side.field, order);
    }
  }
  function.SetAttr(kSignatureAttr, remainder.ToAttrOrNull());
}

void WriteSide(Op function, const SubgraphTables& subgraph, const Side& side,
               Record& signature) {
  Context& context = function.context();
  std::map<std::string_view, size_t> places;
  for (Attr name : ElementsOf(signature.Get(side.field))) {
    places.emplace(StringOf(name), places.size());
  }
  const Ints tensors = GetInts(subgraph.record, side.field);
  const std::vector<Port> ports = PortsOf(function, side);
  std::vector<std::tuple<size_t, std::string_view, int64_t>> sorted;
  for (int i = 0; i < tensors.size(); ++i) {
    std::string_view key = ports[i].key;
    if (key.empty()) key = subgraph.tensors[tensors[i]].name.value_or("");
    sorted.emplace_back(places.contains(key) ? places[key] : places.size(), key,
                        tensors[i]);
  }
  std::ranges::sort(sorted);
  std::vector<Attr> maps;
  for (const auto& [place, key, tensor] : sorted) {
    maps.push_back(Record(context)
                       .SetString("name", key)
                       .SetInt("tensor_index", tensor)
                       .ToAttr());
  }
  signature.SetList(side.field, maps);
}

}  // namespace

bool ReadSignatures(Span<Attr> signatures, Span<SubgraphTables> subgraphs,
                    Span<Op> functions) {
  if (!FitAttributes(signatures, subgraphs)) return false;
  for (Attr signature : signatures) {
    const int64_t index = GetInt(signature, "subgraph_index");
    const Op function = functions[index];
    ReadSignature(signature, subgraphs[index].record, function);
    function.parent().SetAttr(kSavedModelAttr, Attr::Unit(function.context()));
  }
  return true;
}

std::vector<Attr> WriteSignatures(Span<Op> functions,
                                  Span<SubgraphTables> subgraphs) {
  std::vector<Attr> signatures;
  for (int i = 0; i < functions.size(); ++i) {
    const Op function = functions[i];
    for (Attr key : ElementsOf(function.FindAttr(kExportedNamesAttr))) {
      Record signature(function.context(), function.FindAttr(kSignatureAttr));
      for (const Side& side : kSides) {
        WriteSide(function, subgraphs[i], side, signature);
      }
      signature.Set("signature_key", key).SetInt("subgraph_index", i);
      signatures.push_back(signature.ToAttr());
    }
  }
  return signatures;
}

}  // namespace graft::tflite
