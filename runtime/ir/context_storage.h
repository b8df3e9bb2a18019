// The inside of a Context. Only the files beside this one include it.
#ifndef GRAFT_RUNTIME_IR_CONTEXT_STORAGE_H_
#define GRAFT_RUNTIME_IR_CONTEXT_STORAGE_H_

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "graft/runtime/ir/arena.h"
#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/context.h"

namespace graft {

// Enough to find a tensor type, and cheaper to make than its storage.
struct TensorKey {
  const TypeStorage* element;
  const int64_t* dims;
  int rank;
  uint64_t hash;
};

// The hash and the equality of what a storage holds, not of its address.
struct ByContents {
  using is_transparent = void;

  size_t operator()(const TypeStorage* type) const { return type->hash; }
  size_t operator()(const TensorKey& key) const { return key.hash; }
  size_t operator()(const AttrStorage* attr) const;
  bool operator()(const TypeStorage* a, const TypeStorage* b) const;
  bool operator()(const TypeStorage* type, const TensorKey& key) const;
  bool operator()(const AttrStorage* a, const AttrStorage* b) const;
};

template <class Storage>
using InternTable = absl::flat_hash_set<const Storage*, ByContents, ByContents>;

// Makes room for one more entry. Growing a table visits every storage in it, so
// a small one grows eightfold.
template <class Storage>
void MakeRoom(InternTable<Storage>& table) {
  constexpr size_t kLarge = 4096;
  const size_t size = table.size();
  if (size < kLarge && 8 * (size + 1) > 7 * table.capacity())
    table.reserve(8 * size);
}

class ElementTracer;

struct ContextStorage {
  struct LoadedLibrary {
    const OpLibrary* library;
    std::vector<uint16_t> opcodes;
  };

  // It has its bytes outside the arena, so that ConstantCollector can free
  // them.
  struct LargeConstant {
    const AttrStorage* attr;
    std::unique_ptr<char[]> bytes;
    bool is_held = false;
  };

  void KeepNewConstants();

  Arena arena;
  std::vector<LargeConstant> kept_constants;
  std::vector<LargeConstant> new_constants;
  size_t new_constant_bytes = 0;

  std::array<Type, kNumSimpleTypes> simple_types;
  InternTable<TypeStorage> types;
  uint32_t num_types = 0;
  InternTable<AttrStorage> attrs;
  uint32_t num_attrs = 0;

  // Users' come first, since the first op of a name is the one that is read.
  std::vector<LoadedLibrary> libraries;
  absl::flat_hash_map<std::string_view, const DialectAttrDef*> attr_defs;
  std::vector<const Target*> targets;
  // By opcode. An OpInfo is made on first use, so that loading is cheap.
  std::vector<const OpDef*> defs = {nullptr};
  std::vector<const OpInfo*> infos = {nullptr};
  absl::flat_hash_map<std::string_view, const OpInfo*> unknown_ops;
  uint32_t num_infos = 0;
  bool has_late_definitions = false;

  absl::flat_hash_set<std::shared_ptr<const void>> retained;

  ElementTracer* tracer = nullptr;
};

// The context's attribute that equals `key`, which is copied if it is new.
Attr Intern(Context& context, const AttrStorage& key);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_CONTEXT_STORAGE_H_
