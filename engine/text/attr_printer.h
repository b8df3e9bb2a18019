// Writes attributes, and the names and strings in them.
#ifndef GRAFT_ENGINE_TEXT_ATTR_PRINTER_H_
#define GRAFT_ENGINE_TEXT_ATTR_PRINTER_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "graft/engine/io/sink.h"
#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/op.h"

namespace graft::text {

// In quotes, with escapes.
void WriteString(std::string_view text, Sink& out);
// Bare if it is an identifier, and as a string otherwise.
void WriteName(std::string_view name, Sink& out);
void WriteInteger(int64_t value, Sink& out);

class AttrPrinter {
 public:
  // What to write for a constant that has more than `max_elements`.
  struct Elision {
    int64_t max_elements = INT64_MAX;
    std::string_view text = "dense_resource<__elided__>";
  };

  AttrPrinter(Sink& out, Elision elision) : out_(out), elision_(elision) {}

  void Print(Attr attr);
  // `{name = value, ...}`
  void PrintDict(Span<NamedAttr> entries);
  // ` <{...}>`, if the op was given any attribute that it declares.
  void PrintProperties(Op op);
  // Without its type.
  void PrintNumber(TypeKind kind, uint64_t bits);

 private:
  // An op's slots, with their names as printed. Sorted by name, as in MLIR.
  using Slots = std::vector<std::pair<std::string, int>>;

  // ` = value`, or nothing for a unit.
  void PrintEntryValue(Attr value);
  void PrintArray(Attr array);
  void PrintDialectAttr(Attr attr);
  void PrintDense(Dense dense);
  void PrintRows(Dense dense, int axis, int64_t& next);
  void PrintElement(Dense dense, int64_t i);
  void PrintDenseArray(Dense array);
  void PrintType(Type type);
  const Slots& NamedSlots(const OpInfo& info);

  Sink& out_;
  const Elision elision_;
  std::vector<Slots> slots_;  // By OpInfo::id.
  std::unordered_map<const AttrStorage*, std::string> dialect_texts_;
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_ATTR_PRINTER_H_
