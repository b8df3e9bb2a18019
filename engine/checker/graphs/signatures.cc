#include "graft/engine/checker/graphs/signatures.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"

namespace graft::checker {
namespace {

Span<Attr> SignaturesOf(Op function) {
  return tflite::ElementsOf(function.FindAttr(tflite::kExportedNamesAttr));
}

using Index = std::unordered_map<std::string_view, Op>;

Op Lookup(const Index& index, std::string_view name) {
  const auto found = index.find(name);
  return found != index.end() ? found->second : Op();
}

}  // namespace

std::vector<Op> PublicFunctions(const Graph& graph) {
  std::vector<Op> functions;
  Walk(graph.module(), [&](Op op) {
    if (op.name() != "func.func" || op.region().front() == nullptr) return;
    const Attr visibility = op.FindAttr("sym_visibility");
    if (!visibility || visibility.string() != "private")
      functions.push_back(op);
  });
  return functions;
}

std::string NameOf(Op function) {
  return "@" + std::string(tflite::NameOf(function));
}

Type TypeOf(Op function) { return function.FindAttr("function_type").type(); }

Op FindEntry(const Graph& graph) {
  const std::vector<Op> functions = PublicFunctions(graph);
  const auto main =
      std::ranges::find(functions, tflite::kMainFunction, tflite::NameOf);
  if (main != functions.end()) return *main;
  return functions.empty() ? Op() : functions[0];
}

std::vector<FunctionPair> PairFunctions(const Graph& first,
                                        const Graph& second) {
  Index by_signature;
  Index by_name;
  for (const Op function : PublicFunctions(second)) {
    by_name.emplace(tflite::NameOf(function), function);
    for (const Attr name : SignaturesOf(function))
      by_signature.emplace(tflite::StringOf(name), function);
  }
  const std::vector<Op> functions = PublicFunctions(first);
  const Op entry = FindEntry(first);
  const bool are_alone = functions.size() == 1 && by_name.size() == 1;
  std::vector<FunctionPair> pairs;
  for (const Op function : functions) {
    Op twin;
    for (const Attr name : SignaturesOf(function)) {
      if (!twin) twin = Lookup(by_signature, tflite::StringOf(name));
    }
    if (SignaturesOf(function).empty() || by_signature.empty() || are_alone) {
      twin = Lookup(by_name, tflite::NameOf(function));
      // A file's first subgraph is read as @main, whatever it was called.
      if (!twin && function == entry) twin = FindEntry(second);
    }
    pairs.push_back({first, function, second, twin});
  }
  return pairs;
}

std::vector<int> PairPorts(const FunctionPair& pair, const tflite::Side& side) {
  const std::vector<tflite::Port> ours = tflite::PortsOf(pair.first, side);
  const std::vector<tflite::Port> theirs = tflite::PortsOf(pair.second, side);
  std::vector<int> places;
  for (const auto name : {&tflite::Port::key, &tflite::Port::label}) {
    std::unordered_map<std::string_view, int> unpaired;
    for (int i = 0; i < std::ssize(theirs); ++i)
      unpaired.emplace(theirs[i].*name, i);
    places.clear();
    for (const tflite::Port& port : ours) {
      if (const auto twin = unpaired.extract(port.*name);
          twin && !twin.key().empty())
        places.push_back(twin.mapped());
    }
    if (places.size() == ours.size()) return places;
  }
  places.resize(ours.size());
  std::iota(places.begin(), places.end(), 0);
  return places;
}

bool IsInputNamed(Op function, int index, std::string_view name) {
  const tflite::Port port = tflite::PortsOf(function, tflite::kInputs)[index];
  return name == port.key || name == port.label ||
         name == std::to_string(index);
}

}  // namespace graft::checker
