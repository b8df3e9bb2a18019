// A Context owns types and attributes, and knows the ops that were loaded. It
// must outlive its graphs. One thread at a time may use a context and what
// belongs to it; separate contexts share nothing.
#ifndef GRAFT_RUNTIME_IR_CONTEXT_H_
#define GRAFT_RUNTIME_IR_CONTEXT_H_

#include <memory>
#include <string_view>

#include "absl/status/status.h"
#include "graft/runtime/ir/op.h"
#include "graft/runtime/ir/op_def.h"

namespace graft {

struct ContextStorage;

class Context {
 public:
  Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  // Makes ops known. Load them before reading a graph: an op that was read as
  // unknown stays so. Loading an op again is fine if it is declared the same,
  // and a user's definition takes the place of a built-in one.
  absl::Status Load(const OpLibrary& library);
  // Loads the ops that a RuleSet names.
  template <class Rules>
  absl::Status Load(const Rules& rules) {
    absl::Status status;
    for (const OpLibrary* library : rules.libraries) {
      status.Update(Load(*library));
    }
    return status;
  }
  // Those of the libraries that were loaded.
  Span<const Target*> targets() const;
  // Whether an op was loaded after its name had been met as unknown.
  bool has_late_definitions() const;

  // The op of that name, which is an unknown op if none was loaded.
  const OpInfo& GetOp(std::string_view name);
  // For these two, the op's library must be loaded.
  const OpInfo& GetOp(OpRef op);
  uint16_t OpcodeOf(OpRef op) const;

  // By a name such as "arith.overflow". Null if none was loaded.
  const DialectAttrDef* FindAttrDef(std::string_view name) const;

  // Opcodes count from 0, which has no definition.
  int num_opcodes() const;
  const OpDef* DefOf(uint16_t opcode) const;
  const OpInfo& GetOp(uint16_t opcode);

  // Keeps alive a buffer that attributes refer to.
  void Retain(std::shared_ptr<const void> owner);

  // About how much memory its types and small attributes take.
  size_t interned_bytes() const;

  ContextStorage& storage() { return *storage_; }

 private:
  std::unique_ptr<ContextStorage> storage_;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_CONTEXT_H_
