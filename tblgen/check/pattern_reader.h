// Turns the dags of a source pattern into Bindings, with its fragments
// expanded. Its names and conditions go to PatternGuards.

#ifndef GRAFT_TBLGEN_CHECK_PATTERN_READER_H_
#define GRAFT_TBLGEN_CHECK_PATTERN_READER_H_

#include <deque>
#include <map>
#include <string>

#include "graft/tblgen/check/op_groups.h"
#include "graft/tblgen/check/pattern_guards.h"

namespace graft::tblgen {

class PatternReader {
 public:
  // graft::Choices has room for so many.
  static constexpr int kMaxChoices = 256;

  PatternReader(ExprChecker& checker, PatternNames& names,
                PatternGuards& guards, Rule& rule)
      : checker_(checker), names_(names), guards_(guards), rule_(rule) {}

  Rule::Root ReadRoot(const Init* source, const Site& site);
  void CountChoices(int count);

 private:
  // What a pattern is matched against.
  struct Subject {
    // A variable. It is an Op at a root.
    const Expr* value;
    std::string role;  // For messages.
  };
  // A pattern that a fragment was given, until its place is known.
  struct Waiting {
    Argument pattern;
    Site site;
  };
  // The arguments of an op, with each either as two and each anyOperand apart.
  struct Unfolded {
    std::vector<Argument> arguments;
    std::set<size_t> either_starts;
    std::vector<Argument> any_operands;
  };

  // pattern_reader.cc
  Unfolded UnfoldChoices(const DagInit* op);
  Binding Read(const Argument& argument, const Subject& subject,
               const Site& site);
  Binding Refuse(const Argument& argument, const Subject& subject,
                 const Site& site, const std::string& message);
  Binding ReadLeaf(const Argument& leaf, const Subject& subject,
                   const Site& site);
  Binding ReadStructure(const Argument& argument, const Subject& subject,
                        const Site& site);
  std::unique_ptr<PatternOp> ReadOp(const Argument& argument,
                                    const Expr* subject, Site site);
  const OpSpec* ReadKind(const Record* record, const WrittenArguments& written,
                         const Site& site);
  void ReadArguments(std::vector<GivenArgument> given,
                     const std::set<size_t>& either_starts, PatternOp& op,
                     const Site& site);
  Binding ReadAt(const Argument& argument, const Parameter& parameter,
                 const Site& site);
  void ReadNative(const DagInit* call, const Expr* value, const Site& site);

  // pattern_forms.cc
  Binding ReadForm(const Argument& argument, const Subject& subject,
                   const Site& site);
  Binding ReadOneOf(const DagInit* dag, const Subject& subject,
                    const Site& site);
  Binding ReadFragment(const DagInit* use, const Subject& subject,
                       const Site& site);
  void PassArgument(const Argument& parameter, const Argument& argument,
                    const Site& inside, const Site& outside, Binding& binding);
  void Continue(const std::string& name, const Argument& pattern,
                const Site& site, Binding& binding);

  ExprChecker& checker_;
  PatternNames& names_;
  PatternGuards& guards_;
  Rule& rule_;
  std::deque<Renaming> renamings_;
  std::map<std::string, Waiting> waiting_;  // By the parameter, renamed.
  int nesting_ = 0;
  int num_parts_ = 0;
};

// The name that an argument of a pattern gives to what it matches.
std::string NameGiven(const Argument& argument);

// Whether it is `oneOf`, `where` or a fragment.
bool IsPatternForm(const Record* head);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_PATTERN_READER_H_
