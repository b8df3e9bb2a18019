// A Graph owns a module and the ops in it.
#ifndef GRAFT_RUNTIME_IR_GRAPH_H_
#define GRAFT_RUNTIME_IR_GRAPH_H_

#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graft/runtime/ir/arena.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/op.h"
#include "graft/runtime/ir/source.h"

namespace graft {

class Graph {
 public:
  // An empty module.
  explicit Graph(Context& context, std::shared_ptr<const Source> source = {});
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  Context& context() const { return context_; }
  const std::shared_ptr<const Source>& source() const { return source_; }
  Op module() const { return module_; }
  // The block that holds the functions.
  Block& body() const { return *module_.region().front(); }

  // Makes an op that is in no block yet. `slots` are its declared attributes in
  // order; those left out at the end are absent. The caller keeps to limits.h.
  Op Create(const OpInfo& info, Values operands, Span<Type> result_types,
            Span<Attr> slots = {}, Location location = Location::kUnknown,
            int num_regions = 0) {
    Op op = Allocate(info, operands.size(), result_types.size(), num_regions);
    op.set_location(location);
    for (int i = 0; i < operands.size(); ++i) {
      op.use(i).value = operands[i];
      op.use(i).Link();
    }
    for (int i = 0; i < result_types.size(); ++i) {
      op.result(i).set_type(result_types[i]);
    }
    for (int i = 0; i < slots.size(); ++i) op.set_attr(i, slots[i]);
    return op;
  }
  // The first half of Create: operands, types and attributes are still null.
  Op Allocate(const OpInfo& info, int num_operands, int num_results,
              int num_regions);
  Block* AddBlock(Region& region, Span<Type> argument_types = {},
                  Span<Location> argument_locations = {});

  // Removes an op whose results are unused, with all that is inside it.
  void Erase(Op op);
  // Erases what is inside an op's regions.
  void EraseRegions(Op op);
  // The last step of Erase: reuses the memory of an op that nothing points to.
  void Free(Op op);

  // Appends to `to`, in this graph, a copy of the blocks of `from`, which may
  // be in another graph of the context. Outer values are used as they are.
  void CloneInto(const Region& from, Region& to);
  std::unique_ptr<Graph> Clone() const;

  // The ops inside the module, at any depth, and those not yet in a block.
  int64_t num_ops() const { return num_ops_ - 1; }

  // The place `offset` bytes into a text source.
  static Location LocationAt(size_t offset) { return Location{offset + 1}; }
  // A location that its file spelled out, as the `...` of `loc(...)`. Messages
  // point to `place`, or quote `text` if that is unknown.
  Location AddLocation(std::string_view text, Location place);
  // The `text` that AddLocation was given, or nothing.
  std::string_view TextOf(Location location) const;
  std::optional<size_t> OffsetOf(Location location) const;
  Diagnostic Diagnose(Location location, Severity severity,
                      std::string message) const;

  // Text that stood before and after the module and must be written back there,
  // such as alias definitions and resources.
  std::string preamble;
  std::string postamble;
  // It comes from a file that a runtime loads, or will be written as one. The
  // driver then keeps it within each target that it fits.
  bool is_deployed = false;

  // Numbers a pass of the driver: see OpStorage::last_pass.
  uint8_t BeginPass();

 private:
  struct SpelledLocation {
    std::string_view text;
    Location place;
  };
  // Freed ops up to this size, in words, are reused.
  static constexpr size_t kMaxReusedWords = 64;

  static size_t WordsOf(const OpInfo& info, size_t num_operands,
                        size_t num_results, size_t num_regions) {
    return (num_results * sizeof(ValueStorage) + sizeof(OpStorage) +
            num_operands * sizeof(Use) + info.num_slots * sizeof(Attr) +
            num_regions * sizeof(Region)) /
           sizeof(void*);
  }
  const SpelledLocation* FindSpelled(Location location) const;

  Context& context_;
  std::shared_ptr<const Source> source_;
  Arena arena_;
  std::array<void*, kMaxReusedWords + 1> free_lists_ = {};
  std::vector<SpelledLocation> locations_;
  int64_t num_ops_ = 0;
  uint8_t last_pass_ = 0;
  Op module_;
};

inline Op Graph::Allocate(const OpInfo& info, int num_operands, int num_results,
                          int num_regions) {
  const size_t words = WordsOf(info, num_operands, num_results, num_regions);
  void* memory = words <= kMaxReusedWords ? free_lists_[words] : nullptr;
  if (memory != nullptr) {
    std::memcpy(static_cast<void*>(&free_lists_[words]), memory, sizeof(void*));
  } else {
    memory = arena_.Allocate(words * sizeof(void*));
  }
  ++num_ops_;

  auto* op = new (static_cast<ValueStorage*>(memory) + num_results)
      OpStorage{.opcode = info.opcode,
                .num_results = static_cast<uint16_t>(num_results),
                .num_regions = static_cast<uint8_t>(num_regions),
                .info = &info,
                .num_operands = static_cast<uint32_t>(num_operands)};
  for (int i = 0; i < num_results; ++i) {
    new (op->result(i)) ValueStorage{.index = static_cast<uint16_t>(i)};
  }
  for (int i = 0; i < num_operands; ++i)
    new (op->uses() + i) Use{.user = Op(op)};
  for (int i = 0; i < info.num_slots; ++i) new (op->slots() + i) Attr();
  for (int i = 0; i < num_regions; ++i) new (op->regions() + i) Region(Op(op));
  return Op(op);
}

inline void Graph::Free(Op op) {
  --num_ops_;
  const size_t words =
      WordsOf(op.info(), op.num_operands(), op.num_results(), op.num_regions());
  if (words > kMaxReusedWords) return;
  void* memory = op.storage()->result(op.num_results() - 1);
  std::memcpy(memory, static_cast<void*>(&free_lists_[words]), sizeof(void*));
  free_lists_[words] = memory;
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_GRAPH_H_
