// Writes MLIR text that both mlir-opt and TensorFlow read.
#ifndef GRAFT_ENGINE_TEXT_PRINTER_H_
#define GRAFT_ENGINE_TEXT_PRINTER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

#include "graft/engine/io/sink.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

struct PrintOptions {
  // Use the generic form for module, func and arith.constant too.
  bool generic = false;
  // Print locations.
  bool debug_info = false;
  // Leave out the values of constants that have more elements than this.
  std::optional<int64_t> elide_larger_than = {};
};

// Overwrites the `number` of every op and block argument.
void PrintText(const Graph& graph, Sink& sink,
               const PrintOptions& options = {});
std::string ToString(const Graph& graph, const PrintOptions& options = {});

// For messages: large constants are abbreviated.
std::string ToString(Attr attr);

// Prints single ops for traces. A value keeps its name from call to call.
class OpPrinter {
 public:
  // `%2 = "a.b"(%0, %1) <{...}> : (...) -> ...`, with regions and large
  // constants abbreviated, and no newline.
  std::string Line(Op op);
  std::string Name(Value value);
  // Call it when `op` is erased, as another op may reuse its memory.
  void Forget(Op op);

 private:
  int64_t Number(Op op);

  std::unordered_map<const OpStorage*, int64_t> numbers_;
  int64_t next_number_ = 0;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TEXT_PRINTER_H_
