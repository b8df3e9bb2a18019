// All that one .td file defines. It owns the nodes of the model.

#ifndef GRAFT_TBLGEN_MODEL_PROGRAM_H_
#define GRAFT_TBLGEN_MODEL_PROGRAM_H_

#include <deque>
#include <map>
#include <vector>

#include "graft/tblgen/model/rule.h"

namespace graft::tblgen {

struct Program {
  explicit Program(Sources& sources) : sources(sources) {}

  // Null if the record is no op, or a faulty one.
  const OpSpec* FindOp(const Record* record) const {
    const auto found = ops_by_record.find(record);
    return found != ops_by_record.end() ? found->second : nullptr;
  }

  Sources& sources;

  std::deque<OpSpec> ops;
  std::map<const Record*, const OpSpec*> ops_by_record;
  // By benefit, then in order of definition.
  std::vector<Rule> rules;
  const Record* rule_set = nullptr;
  // Its removesWhere, which is over `any_op`, or null.
  const Expr* removes_where = nullptr;
  Variable any_op = {"_op", Type::kOp};

  std::deque<OpSpec> groups;
  std::deque<Parameter> parameters;
  std::deque<Lookup> lookups;
  std::deque<Expr> exprs;
  std::deque<Variable> variables;
  std::deque<OpRecipe> recipes;
  std::deque<Snippet> snippets;
  std::deque<Function> functions;
  // Functions by their record, and what tells apart its instances.
  std::map<std::pair<const Record*, std::string>, const Function*>
      functions_by_key;
  // The records of class Conversion, read on first use.
  std::vector<const Function*> conversions;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_PROGRAM_H_
