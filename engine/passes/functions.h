// The functions of a module: finding them, changing their arguments, and
// removing those that nothing needs.

#ifndef GRAFT_ENGINE_PASSES_FUNCTIONS_H_
#define GRAFT_ENGINE_PASSES_FUNCTIONS_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// The ops at the top of a module, by their `sym_name`.
class Symbols {
 public:
  explicit Symbols(Graph& graph);

  // Null unless `reference` is the @name of one.
  Op Find(Attr reference) const;
  // Null unless that is a function of one block.
  Op FindBody(Attr reference) const;
  // Adds a private function that takes the block of `body`. Gives its @name,
  // which is `stem` and perhaps a number.
  Attr AddFunction(std::string_view stem, Region& body, Location location);

 private:
  Graph& graph_;
  absl::flat_hash_map<std::string_view, Op> ops_;
  int64_t num_added_ = 0;
};

std::vector<Type> TypesOf(Values values);
// A list that stays as it is while the graph changes.
std::vector<Op> OpsInside(Op op);
std::vector<Op> UsersOf(Value value);
absl::Status ErrorAt(const Graph& graph, Op op, std::string message);

// Gives the one block of a region other arguments: those of `kept`, in that
// order, and then one of each type of `added`. The rest must be unused.
void SetArguments(Graph& graph, Region& region, Span<Value> kept,
                  Span<Type> added = {});
// Removes arguments that have no use, with their attributes and names.
void RemoveArguments(Graph& graph, Op function, Span<Value> removed);

// Removes the private functions to which nothing that stays refers.
void RemoveUnusedFunctions(Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_FUNCTIONS_H_
