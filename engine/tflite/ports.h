// A function's arguments or its results, as the inputs or outputs of a model.

#ifndef GRAFT_ENGINE_TFLITE_PORTS_H_
#define GRAFT_ENGINE_TFLITE_PORTS_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

struct Side {
  // Its field in a subgraph, a signature and `tf.entry_function`.
  std::string_view field;
  std::string_view noun;
  std::string_view attrs;
};
inline constexpr Side kInputs = {"inputs", "input", "arg_attrs"};
inline constexpr Side kOutputs = {"outputs", "output", "res_attrs"};
inline constexpr std::array kSides = {kInputs, kOutputs};

struct Port {
  std::string_view label;  // From `tf.entry_function`, or empty.
  std::string_view key;    // Its name in the signature, or empty.
  Attr remainder;          // Of its tensor, or null.
};

// A comma would end a label, so this has `_` for each in a name.
std::string LabelFor(std::string_view name);

std::vector<Port> PortsOf(Op function, const Side& side);
// Sets an attribute of each port, but for those whose value is null.
void SetOnPorts(Op function, const Side& side, std::string_view name,
                Span<Attr> values);

std::string_view NameOf(Op function);
// Whether its body is one block that ends in a return.
bool IsStraight(Op function);
// The functions that have a body, in the order of their subgraphs: the one that
// a runtime starts at comes first.
std::vector<Op> SubgraphFunctions(const Block& module_body);

// Whether the op is a public function that could be a subgraph, so that
// applications see its inputs and outputs.
bool IsEntry(Op op);
// Those among SubgraphFunctions.
std::vector<Op> EntryFunctions(const Block& module_body);
// Makes an entry's type say what its body takes and returns.
void UpdateFunctionType(Op function);
// Fails if a call no longer fits its function after that.
absl::Status CheckCalls(const Graph& graph);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_PORTS_H_
