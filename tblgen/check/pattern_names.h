// What the names of a rule's source patterns stand for. They are defined while
// the patterns are read, and resolved afterwards, so that a `where` can use a
// name that is bound later.

#ifndef GRAFT_TBLGEN_CHECK_PATTERN_NAMES_H_
#define GRAFT_TBLGEN_CHECK_PATTERN_NAMES_H_

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// Makes the names of one use of a fragment differ from all others of the rule.
struct Renaming {
  std::string operator()(const std::string& name) const;

  const Record* fragment = nullptr;  // Null for the rule's own names.
  std::map<std::string, std::string> parameters = {};
  std::string suffix = {};
};

// A name as it was written, before any Renaming.
std::string WrittenName(const std::string& name);

// Adds each name that a dag holds, without `__N`.
void CollectNames(const Argument& argument, std::set<std::string>& names);

// One place at which a name is bound.
struct Definition {
  enum Kind : uint8_t { kMatched, kOp, kComputed };

  std::string name;
  Kind kind;
  // It is called once at most, after all patterns are read.
  std::function<const Expr*()> compute;
  int root = 0;   // The root in whose pattern it is.
  int level = 0;  // How many ops lie above it.

  enum : uint8_t { kWaiting, kComputing, kDone } state = kWaiting;
  const Expr* value = nullptr;
};

struct Fork;

// What lies outside every `oneOf`, or in one alternative and no inner one.
struct Frame {
  Frame* parent = nullptr;
  Fork* fork = nullptr;  // Of which it is an alternative.
  Alternative alternative = {};
  std::map<std::string, std::vector<Definition*>> definitions = {};
  std::vector<Fork*> forks = {};
};

// A `oneOf`.
struct Fork {
  const Variable* choice;
  std::string name;
  int root;
  std::vector<Frame*> alternatives = {};
  std::map<std::string, const Expr*> merged = {};
};

class PatternNames {
 public:
  explicit PatternNames(ExprChecker& checker) : checker_(checker) {}

  Frame& top() { return frames_.front(); }
  Fork& AddFork(Frame& frame, Fork fork);
  Frame& AddAlternative(Frame& parent, Fork& fork);
  Definition& Define(Frame& frame, Definition definition);
  const std::deque<Definition>& definitions() const { return definitions_; }

  // Whether every match of the frame binds the name, and whether some does.
  static bool Binds(const Frame& frame, const std::string& name);
  static bool MayBind(const Frame& frame, const std::string& name);

  // The rest is for after all patterns are read.
  const Expr* ValueOf(Definition& definition);
  const Expr* Resolve(Frame& frame, const std::string& name);
  // What the name stands for in the patterns before that of `root`, or null.
  const Expr* ResolveBefore(int root, const std::string& name);
  // Those of the written `names` that the patterns bind.
  Scope ScopeOf(Frame& frame, const Renaming& renaming,
                const std::set<std::string>& names);
  // What a definition must equal, because its name is repeated. Nothing if it
  // is the first. `first` is set if that is one definition.
  std::optional<const Expr*> FindEarlier(Frame& frame,
                                         const Definition& definition,
                                         const Definition*& first);
  // Reports the names that several `oneOf`s bind, and none of them always.
  void CheckSharedNames(const Frame& frame, std::set<std::string> bound = {});

 private:
  // That which gives a name its value in a frame that Binds it: one of the two.
  struct Source {
    Definition* definition = nullptr;
    Fork* fork = nullptr;
  };

  static Source SourceOf(const Frame& frame, const std::string& name,
                         int before_root = INT32_MAX);
  const Expr* ValueOf(Source source, const std::string& name);
  std::nullptr_t ReportPartial(const Frame& frame, const std::string& name);

  ExprChecker& checker_;
  std::deque<Frame> frames_ = std::deque<Frame>(1);
  std::deque<Fork> forks_;
  std::deque<Definition> definitions_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_PATTERN_NAMES_H_
