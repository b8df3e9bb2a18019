#include "graft/tblgen/check/source_pattern.h"

#include <numeric>
#include <set>

#include "graft/tblgen/check/pattern_reader.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

// The order in which to match them: each shares a name with an earlier one, if
// that can be.
std::vector<int> OrderRoots(llvm::ArrayRef<const Init*> sources) {
  std::vector<int> waiting(sources.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  std::vector<int> order;
  std::set<std::string> known;
  while (!waiting.empty()) {
    auto next = llvm::find_if(waiting, [&](int number) {
      std::set<std::string> names;
      CollectNames({sources[number]}, names);
      return llvm::any_of(
          names, [&](const std::string& name) { return known.contains(name); });
    });
    if (next == waiting.end()) next = waiting.begin();
    CollectNames({sources[*next]}, known);
    order.push_back(*next);
    waiting.erase(next);
  }
  return order;
}

// Whether every match of the root's pattern binds the name to what it matched.
bool IsMatchedIn(const Frame& frame, int root, const std::string& name) {
  const auto own = frame.definitions.find(name);
  if (own != frame.definitions.end() &&
      llvm::any_of(own->second, [&](const Definition* definition) {
        return definition->root == root &&
               definition->kind != Definition::kComputed;
      }))
    return true;
  return llvm::any_of(frame.forks, [&](const Fork* fork) {
    return llvm::all_of(fork->alternatives, [&](const Frame* inner) {
      return IsMatchedIn(*inner, root, name);
    });
  });
}

// Picks the shared value that lies nearest below the root.
void FindAnchor(int index, PatternNames& names, ExprChecker& checker,
                Rule::Root& root) {
  for (const Definition& candidate : names.definitions()) {
    if (candidate.root != index ||
        !IsMatchedIn(names.top(), index, candidate.name))
      continue;
    const Expr* value = names.ResolveBefore(index, candidate.name);
    if (value == nullptr || value->type != Type::kValue) continue;
    int lowest = candidate.level;
    int highest = candidate.level;
    for (const Definition& other : names.definitions()) {
      if (other.root != index || other.name != candidate.name) continue;
      lowest = std::min(lowest, other.level);
      highest = std::max(highest, other.level);
    }
    if (root.anchor != nullptr && root.max_level <= highest) continue;
    root.anchor = value;
    root.min_level = lowest;
    root.max_level = highest;
  }
  if (root.anchor == nullptr && !checker.reporter().failed()) {
    checker.Error(Cat("root ", root.number + 1,
                      " shares the name of no value with the others"));
  }
}

// The names that the rule's guards and results hold.
std::set<std::string> NamesUsed(const Record* rule) {
  std::set<std::string> names;
  for (const StringRef field :
       {"constraints", "resultPatterns", "supplementalPatterns"}) {
    for (const Init* dag : ListField(rule, field)) CollectNames({dag}, names);
  }
  return names;
}

}  // namespace

Scope ReadSourcePatterns(llvm::ArrayRef<const Init*> sources,
                         ExprChecker& checker, Rule& rule) {
  PatternNames names(checker);
  PatternGuards guards(checker, names, rule);
  PatternReader reader(checker, names, guards, rule);
  const Renaming own_names;
  for (const int number : OrderRoots(sources)) {
    const Site site = {&names.top(), &own_names,
                       static_cast<int>(rule.roots.size())};
    rule.roots.push_back(reader.ReadRoot(sources[number], site));
    rule.roots.back().number = number;
  }
  guards.Finish();
  for (int i = 1; i < std::ssize(rule.roots); ++i) {
    FindAnchor(i, names, checker, rule.roots[i]);
    // The level, and at each a user and one of its results.
    reader.CountChoices(1 + 2 * rule.roots[i].max_level);
  }

  // Those that are not used are there to be suggested for a slip.
  std::set<std::string> wanted = NamesUsed(rule.record);
  for (const auto& [name, definitions] : names.top().definitions) {
    if (WrittenName(name) == name) wanted.insert(name);
  }
  return names.ScopeOf(names.top(), own_names, wanted);
}

}  // namespace graft::tblgen
