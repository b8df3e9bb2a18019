#include "graft/engine/passes/functions.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/symbols.h"

namespace graft {
namespace {

bool IsPrivateFunction(Op op) {
  return op.name() == "func.func" &&
         tflite::StringOf(op.FindAttr("sym_visibility")) == "private";
}

}  // namespace

Symbols::Symbols(Graph& graph) : graph_(graph) {
  for (Op op : graph.body().ops()) {
    const std::string_view name = tflite::StringOf(op.FindAttr("sym_name"));
    if (!name.empty()) ops_.emplace(name, op);
  }
}

Op Symbols::Find(Attr reference) const {
  if (!reference.Is(AttrKind::kSymbol)) return {};
  const auto found = ops_.find(reference.string());
  return found != ops_.end() ? found->second : Op();
}

Op Symbols::FindBody(Attr reference) const {
  const Op op = Find(reference);
  return op && op.name() == "func.func" && tflite::IsStraight(op) ? op : Op();
}

Attr Symbols::AddFunction(std::string_view stem, Region& body,
                          Location location) {
  Context& context = graph_.context();
  std::string name(stem);
  while (ops_.contains(name)) {
    name = absl::StrCat(std::string(stem), "_", ++num_added_);
  }
  const Op function =
      graph_.Create(context.GetOp("func.func"), {}, {}, {}, location, 1);
  function.region().TakeBlocks(body);
  function.SetAttr("sym_name", Attr::String(context, name));
  function.SetAttr("sym_visibility", Attr::String(context, "private"));
  tflite::UpdateFunctionType(function);
  graph_.body().Append(function);
  ops_.emplace(tflite::NameOf(function), function);
  return Attr::Symbol(context, name);
}

std::vector<Type> TypesOf(Values values) {
  std::vector<Type> types;
  for (Value value : values) types.push_back(value.type());
  return types;
}

std::vector<Op> OpsInside(Op op) {
  std::vector<Op> ops;
  Walk(op, [&](Op inner) { ops.push_back(inner); });
  return ops;
}

std::vector<Op> UsersOf(Value value) {
  std::vector<Op> users;
  absl::flat_hash_set<const OpStorage*> seen;
  for (const Use* use : value.uses()) {
    if (seen.insert(use->user.storage()).second) users.push_back(use->user);
  }
  return users;
}

absl::Status ErrorAt(const Graph& graph, Op op, std::string message) {
  return graph.Diagnose(op.location(), Severity::kError, std::move(message))
      .ToStatus();
}

void SetArguments(Graph& graph, Region& region, Span<Value> kept,
                  Span<Type> added) {
  std::vector<Type> types = TypesOf(kept);
  types.insert(types.end(), added.begin(), added.end());
  std::vector<Location> locations;
  for (Value argument : kept) locations.push_back(argument.location());
  Block& old = *region.front();
  region = Region(region.parent());
  Block& block = *graph.AddBlock(region, types, locations);
  for (int i = 0; i < kept.size(); ++i) {
    kept[i].ReplaceAllUsesWith(block.arguments()[i]);
  }
  while (const Op op = old.front()) {
    old.Remove(op);
    block.Append(op);
  }
}

void RemoveArguments(Graph& graph, Op function, Span<Value> removed) {
  if (removed.empty()) return;
  Context& context = graph.context();
  const Values arguments = function.region().front()->arguments();
  std::vector<bool> goes(arguments.size());
  for (Value argument : removed) goes[argument.index()] = true;
  const std::vector<tflite::Port> ports = PortsOf(function, tflite::kInputs);
  const Span<Attr> attrs =
      tflite::ElementsOf(function.FindAttr(tflite::kInputs.attrs));
  std::vector<Value> kept;
  std::vector<Attr> kept_attrs;
  std::vector<std::string> labels;
  for (int i = 0; i < arguments.size(); ++i) {
    if (goes[i]) continue;
    kept.push_back(arguments[i]);
    labels.emplace_back(ports[i].label);
    if (i < attrs.size()) kept_attrs.push_back(attrs[i]);
  }
  SetArguments(graph, function.region(), kept);
  tflite::UpdateFunctionType(function);
  function.SetAttr(
      tflite::kInputs.attrs,
      kept_attrs.empty() ? Attr() : Attr::Array(context, kept_attrs));
  tflite::Record entry(context, function.FindAttr(tflite::kEntryFunctionAttr));
  if (entry.Get(tflite::kInputs.field)) {
    entry.SetString(tflite::kInputs.field, absl::StrJoin(labels, ","));
    function.SetAttr(tflite::kEntryFunctionAttr, entry.ToAttr());
  }
}

void RemoveUnusedFunctions(Graph& graph) {
  const Symbols symbols(graph);
  absl::flat_hash_set<const OpStorage*> needed;
  std::vector<Op> unvisited;
  const auto need = [&](Op op) {
    if (op && needed.insert(op.storage()).second) unvisited.push_back(op);
  };
  const auto need_references = [&](Op op) {
    ForEachSymbol(op, [&](Attr name) { need(symbols.Find(name)); });
  };
  for (Op op : graph.body().ops()) {
    if (!IsPrivateFunction(op)) need(op);
  }
  // With nothing public, there is no telling what is wanted.
  if (unvisited.empty()) return;
  need_references(graph.module());
  while (!unvisited.empty()) {
    const Op op = unvisited.back();
    unvisited.pop_back();
    need_references(op);
    Walk(op, need_references);
  }
  for (Op op = graph.body().front(); op;) {
    const Op each = std::exchange(op, op.next());
    if (!needed.contains(each.storage())) graph.Erase(each);
  }
}

}  // namespace graft
