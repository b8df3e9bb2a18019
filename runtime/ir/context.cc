#include "graft/runtime/ir/context.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/context_storage.h"
#include "graft/runtime/ir/form.h"
#include "graft/runtime/ir/target.h"

namespace graft {
namespace {

// 0 if the library has no op of that name.
uint16_t FindOpcode(const ContextStorage::LoadedLibrary& loaded,
                    std::string_view name) {
  const Span<OpDef> ops = loaded.library->ops;
  const OpDef* found = std::lower_bound(
      ops.begin(), ops.end(), name,
      [](const OpDef& def, std::string_view key) { return def.name < key; });
  if (found == ops.end() || found->name != name) return OpInfo::kUnknownOpcode;
  return loaded.opcodes[found - ops.begin()];
}

bool NamesOverlap(const OpLibrary& a, const OpLibrary& b) {
  return !a.ops.empty() && !b.ops.empty() &&
         std::string_view(a.ops[0].name) <= b.ops.back().name &&
         std::string_view(b.ops[0].name) <= a.ops.back().name;
}

// Gives each op of `loaded` the opcode that it has in `other`, if it is
// declared the same there. A user's op that differs from a built-in one stays
// apart from it, so that built-in rules never see it.
absl::Status ShareOpcodes(const ContextStorage& storage,
                          const ContextStorage::LoadedLibrary& other,
                          ContextStorage::LoadedLibrary& loaded) {
  for (int i = 0; i < loaded.library->ops.size(); ++i) {
    const OpDef& def = loaded.library->ops[i];
    const uint16_t opcode = FindOpcode(other, def.name);
    if (opcode == OpInfo::kUnknownOpcode) continue;
    if (storage.defs[opcode]->signature == def.signature) {
      loaded.opcodes[i] = opcode;
    } else if (loaded.library->is_built_in == other.library->is_built_in) {
      return absl::AlreadyExistsError(absl::StrCat(
          "op '", def.name, "' is already defined, with other arguments"));
    }
  }
  return absl::OkStatus();
}

const ContextStorage::LoadedLibrary* FindLoaded(const ContextStorage& storage,
                                                const OpLibrary* library) {
  for (const ContextStorage::LoadedLibrary& loaded : storage.libraries) {
    if (loaded.library == library) return &loaded;
  }
  return nullptr;
}

int16_t CountSingles(Span<ValueDef> defs) {
  return static_cast<int16_t>(
      std::ranges::count(defs, Arity::kOne, &ValueDef::arity));
}

OpInfo* NewInfo(Context& context, const OpDef* def, uint16_t opcode,
                std::string_view name) {
  ContextStorage& storage = context.storage();
  const int num_slots = def != nullptr ? def->attrs.size() : 1;
  Attr* defaults = storage.arena.NewArray<Attr>(num_slots);
  Builder builder(context);
  for (int i = 0; def != nullptr && i < num_slots; ++i) {
    const auto make_default = def->attrs[i].make_default;
    if (make_default != nullptr) defaults[i] = make_default(builder);
  }
  OpInfo info = {.def = def,
                 .opcode = opcode,
                 .num_slots = static_cast<uint16_t>(num_slots),
                 .id = storage.num_infos++,
                 .num_results = -1,
                 .name = name,
                 .defaults = defaults,
                 .context = &context};
  if (def != nullptr) {
    info.traits = def->traits;
    info.min_operands = CountSingles(def->operands);
    const int16_t num_results = CountSingles(def->results);
    if (num_results == def->results.size()) info.num_results = num_results;
  }
  return storage.arena.New(info);
}

}  // namespace

Context::Context() : storage_(std::make_unique<ContextStorage>()) {
  Load(core::kOps).IgnoreError();  // There is nothing yet to clash with.
}

Context::~Context() = default;

absl::Status Context::Load(const OpLibrary& library) {
  if (FindLoaded(*storage_, &library) != nullptr) return absl::OkStatus();
  std::vector<const OpDef*>& defs = storage_->defs;
  if (defs.size() + library.ops.size() > UINT16_MAX) {
    return absl::ResourceExhaustedError("a context holds at most 65535 ops");
  }
  ContextStorage::LoadedLibrary loaded = {
      &library, std::vector<uint16_t>(library.ops.size())};
  for (const ContextStorage::LoadedLibrary& other : storage_->libraries) {
    if (!NamesOverlap(library, *other.library)) continue;
    if (absl::Status status = ShareOpcodes(*storage_, other, loaded);
        !status.ok()) {
      return status;
    }
  }
  defs.reserve(defs.size() + library.ops.size());
  for (int i = 0; i < library.ops.size(); ++i) {
    uint16_t& opcode = loaded.opcodes[i];
    if (opcode == OpInfo::kUnknownOpcode) {
      opcode = static_cast<uint16_t>(defs.size());
      defs.push_back(&library.ops[i]);
    } else if (!library.is_built_in && storage_->infos[opcode] == nullptr) {
      defs[opcode] = &library.ops[i];
    }
  }
  storage_->infos.resize(defs.size());
  for (const Target& target : library.targets) {
    storage_->targets.push_back(&target);
  }
  for (const DialectAttrDef* def : library.attrs) {
    const DialectAttrDef*& known = storage_->attr_defs[def->name];
    if (known == nullptr || !library.is_built_in) known = def;
  }
  for (const auto& [name, info] : storage_->unknown_ops) {
    storage_->has_late_definitions |=
        FindOpcode(loaded, name) != OpInfo::kUnknownOpcode;
  }
  auto& libraries = storage_->libraries;
  libraries.insert(library.is_built_in ? libraries.end() : libraries.begin(),
                   std::move(loaded));
  return absl::OkStatus();
}

Span<const Target*> Context::targets() const { return storage_->targets; }

bool Context::has_late_definitions() const {
  return storage_->has_late_definitions;
}

const OpInfo& Context::GetOp(std::string_view name) {
  for (const ContextStorage::LoadedLibrary& loaded : storage_->libraries) {
    const uint16_t opcode = FindOpcode(loaded, name);
    if (opcode != OpInfo::kUnknownOpcode) return GetOp(opcode);
  }
  const auto found = storage_->unknown_ops.find(name);
  if (found != storage_->unknown_ops.end()) return *found->second;
  name = storage_->arena.Copy(name);
  return *(storage_->unknown_ops[name] =
               NewInfo(*this, nullptr, OpInfo::kUnknownOpcode, name));
}

const OpInfo& Context::GetOp(OpRef op) { return GetOp(OpcodeOf(op)); }

const OpInfo& Context::GetOp(uint16_t opcode) {
  const OpInfo*& info = storage_->infos[opcode];
  if (info == nullptr) {
    info = NewInfo(*this, DefOf(opcode), opcode, DefOf(opcode)->name);
  }
  return *info;
}

uint16_t Context::OpcodeOf(OpRef op) const {
  const auto* loaded = FindLoaded(*storage_, op.library);
  return loaded != nullptr ? loaded->opcodes[op.index] : OpInfo::kUnknownOpcode;
}

const DialectAttrDef* Context::FindAttrDef(std::string_view name) const {
  const auto found = storage_->attr_defs.find(name);
  return found != storage_->attr_defs.end() ? found->second : nullptr;
}

int Context::num_opcodes() const {
  return static_cast<int>(storage_->defs.size());
}

const OpDef* Context::DefOf(uint16_t opcode) const {
  return storage_->defs[opcode];
}

void Context::Retain(std::shared_ptr<const void> owner) {
  storage_->retained.insert(std::move(owner));
  storage_->KeepNewConstants();
}

size_t Context::interned_bytes() const {
  return storage_->num_types * sizeof(TypeStorage) +
         storage_->num_attrs * sizeof(AttrStorage);
}

void ContextStorage::KeepNewConstants() {
  std::ranges::move(new_constants, std::back_inserter(kept_constants));
  new_constants.clear();
  new_constant_bytes = 0;
}

}  // namespace graft
