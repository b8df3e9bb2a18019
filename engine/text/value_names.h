// Maps the `%names` in a text to values, by MLIR's rules of scope.
#ifndef GRAFT_ENGINE_TEXT_VALUE_NAMES_H_
#define GRAFT_ENGINE_TEXT_VALUE_NAMES_H_

#include <array>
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

  Name ReadName() {
    const char* at = in_.position();
    if (*at != '%' || !IsDigit(at[1])) return ReadOtherName();
    return ReadNumbered(at, at + 1, table_->numbered[0]);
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
  // Names that are one of these and a number index an array. Others are hashed.
  static constexpr std::array<std::string_view, 3> kStems = {"%", "%arg",
                                                             "%cst_"};

  using Pages = std::vector<Value*>;
  struct UsedAhead {
    int64_t index;
    Value stand_in;
    const char* at;
  };
  // The names of an isolated region and the regions inside it.
  struct Table {
    std::array<Pages, kStems.size()> numbered;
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

  Name ReadNumbered(const char* at, const char* digits, Pages& pages) {
    const char* end = digits;
    uint64_t number = 0;
    for (; IsDigit(*end); ++end) number = 10 * number + (*end - '0');
    // %01 is not %1.
    if (ContinuesSuffix(*end) || end - digits > 9 || number > max_number_ ||
        (*digits == '0' && end - digits > 1)) [[unlikely]] {
      return ReadHashed();
    }
    in_.Skip(end - at);
    const size_t page = number / kPageSize;
    if (page >= pages.size() || pages[page] == nullptr) AddPage(pages, page);
    return {&pages[page][number % kPageSize], at};
  }
  Name ReadOtherName();
  Name ReadHashed();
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
