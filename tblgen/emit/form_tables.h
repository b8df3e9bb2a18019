// Writes the tables of graft/runtime/ir/form.h.
#ifndef GRAFT_TBLGEN_EMIT_FORM_TABLES_H_
#define GRAFT_TBLGEN_EMIT_FORM_TABLES_H_

#include <map>
#include <string>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/model/form.h"

namespace graft::tblgen {

// Forms share the tables that are equal.
class FormTables {
 public:
  FormTables(FunctionPool& functions, Code& out)
      : functions_(functions), out_(out) {}

  // What initializes a Span of graft::FormStep.
  std::string Steps(const Form& form);
  // The address of a graft::OpForm.
  std::string OpForm(const Form& form);

 private:
  std::string Step(const FormStep& step);
  // The address of a graft::AttrSyntax.
  std::string Syntax(const Record* kind);
  std::string Table(StringRef type, const std::vector<std::string>& rows);

  FunctionPool& functions_;
  Code& out_;
  std::map<std::vector<std::string>, std::string> names_;  // By their rows.
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_FORM_TABLES_H_
