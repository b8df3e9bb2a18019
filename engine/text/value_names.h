// Maps the `%names` in a text to values, by MLIR's rules of scope.
#ifndef GRAFT_ENGINE_TEXT_VALUE_NAMES_H_
#define GRAFT_ENGINE_TEXT_VALUE_NAMES_H_

#include <memory>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/engine/text/scanner.h"
#include "graft/runtime/ir/arena.h"
#include "graft/runtime/ir/graph.h"

namespace graft::text {

class ValueNames {
 public:
  // An occurrence of a name.
  struct Name {
    // Holds the name's value, or the first of its group, while it is in scope.
    Value* binding;
    const char* at;
  };

  ValueNames(Graph& graph, Scanner& in);

  Name ReadName();
  // The binding of the name at `at`, if that is a usual stem and a number.
  // Otherwise null, and `at` stays.
  [[gnu::always_inline]] Value* TakeNumbered(const char*& at) {
    const char* end = at;
    Pages* pages = &table_->results;
    if (!Take(end, "%")) return nullptr;
    if (!IsDigit(*end)) {
      pages = Take(end, "arg")    ? &table_->arguments
              : Take(end, "cst_") ? &table_->constants
                                  : nullptr;
      if (pages == nullptr || !IsDigit(*end)) return nullptr;
    }
    uint64_t number = *end++ - '0';
    // The loop leaves leading zeros alone, as %01 is not %1.
    while (IsDigit(*end) && number - 1 < max_number_) {
      number = 10 * number + (*end++ - '0');
    }
    if (ContinuesSuffix(*end)) return nullptr;
    at = end;
    const size_t page = number / kPageSize;
    if (page >= pages->size() || (*pages)[page] == nullptr) [[unlikely]] {
      AddPage(*pages, page);
    }
    return &(*pages)[page][number % kPageSize];
  }

  // Reads `%name` or `%name#index`. Null if the name is not defined yet.
  Value ReadUse() {
    const Name name = ReadName();
    return *in_.position() == '#' ? ReadMember(name) : *name.binding;
  }
  // A stand-in for the value of the use at `at`, which ReadUse did not find.
  // The definition replaces it.
  Value UseAhead(const char* at, Type type);

  // Gives `name` to `first` and the `count - 1` results after it.
  void Define(Name name, Value first, int count = 1) {
    if (*name.binding || count > 1 || !table_->ahead.empty()) [[unlikely]] {
      DefineSpecial(name, first, count);
    }
    *name.binding = first;
    if (name.binding != latest_.end) StartRun(name.binding);
    ++latest_.end;
  }

  // An isolated region sees no outer names. In an unordered one, a value may be
  // used above its definition.
  void EnterRegion(bool isolated, bool unordered);
  void EnterBlock() { scopes_.back().block_start = in_.position(); }
  void ExitRegion();

  // Fails if uses ahead of definitions have made a cycle that rules could
  // match.
  void CheckCycles();

  // Reports that the use at `at` disagrees with its value's type.
  void FailType(const char* at, Type defined, Type used);

 private:
  static constexpr size_t kPageSize = 512;

  using Pages = std::vector<Value*>;
  struct UsedAhead {
    int64_t index;
    Value stand_in;
    const char* at;
  };
  // The names of an isolated region and the regions inside it.
  struct Table {
    // %1, %arg1 and %cst_1 index arrays. Other names are hashed.
    Pages results;
    Pages arguments;
    Pages constants;
    absl::flat_hash_map<std::string_view, Value*, std::hash<std::string_view>>
        named;
    absl::flat_hash_map<Value*, std::vector<UsedAhead>> ahead;
  };
  // Bindings side by side, which leave scope together.
  struct Run {
    Value* begin = nullptr;
    Value* end = nullptr;
  };
  struct Scope {
    bool isolated;
    bool unordered;
    size_t first_run;
    const char* start;
    const char* block_start;
  };

  void AddPage(Pages& pages, size_t page);
  Value ReadMember(Name name);
  Value Member(Value first, int64_t index, const char* at);
  void DefineSpecial(Name name, Value first, int count);
  void ResolveUseAhead(const UsedAhead& use, Value first);
  void StartRun(Value* binding);
  static std::string QuoteName(const char* at);

  Graph& graph_;
  Scanner& in_;
  // Keeps the arrays in proportion to the file.
  const uint64_t max_number_;
  Table* table_ = nullptr;
  // One for each depth of isolation. They are left empty, and reused.
  std::vector<std::unique_ptr<Table>> tables_;
  size_t isolation_ = 0;
  Run latest_;
  std::vector<Run> runs_;
  std::vector<Scope> scopes_;
  // By their first values. A group that is not here has one.
  absl::flat_hash_map<const ValueStorage*, int> group_sizes_;
  std::vector<Op> defined_late_;
  Region stand_ins_;
  Arena bindings_;
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_VALUE_NAMES_H_
