// Reads which ops a record stands for, and which of their arguments a dag
// gives.

#ifndef GRAFT_TBLGEN_CHECK_OP_GROUPS_H_
#define GRAFT_TBLGEN_CHECK_OP_GROUPS_H_

#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// The arguments of an op, as a dag gives them.
struct WrittenArguments {
  std::vector<Argument> by_place = {};
  std::vector<std::pair<std::string, Argument>> by_name = {};
  bool has_with = false;
};

struct GivenArgument {
  const Parameter* parameter;
  Argument argument;
};

// Parts `(with ...)` from what comes before it.
WrittenArguments SplitArguments(llvm::ArrayRef<Argument> arguments,
                                ExprChecker& checker);

// The ops of an Op or of any kind of group. Empty after a mistake.
std::vector<const OpSpec*> OpsOf(const Record* record, ExprChecker& checker);

// Those of them that take the arguments, for an OpsWith.
std::vector<const OpSpec*> OpsThatTake(std::vector<const OpSpec*> ops,
                                       const WrittenArguments& written);

// The op itself, if there is just one. Null if there is none.
const OpSpec* GroupOf(Program& program, std::vector<const OpSpec*> ops,
                      std::string name = "");

// What each argument is given for. Nothing after a mistake. One op without
// `with` must be given all of them, unless `may_be_partial`.
std::optional<std::vector<GivenArgument>> AssignArguments(
    const OpSpec& op, const WrittenArguments& written, bool may_be_partial,
    ExprChecker& checker);

// The argument of one op at that place. Its regions come last.
const OpPart* PartAt(const OpSpec& op, size_t place);
const Parameter* ParameterAt(const OpSpec& op, size_t place,
                             ExprChecker& checker);

// A kind that can stand for each of these kinds of attribute, or null.
const Record* CommonAttrKind(llvm::ArrayRef<const Record*> kinds);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_OP_GROUPS_H_
