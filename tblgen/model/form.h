// An assemblyFormat, as the steps of graft/runtime/ir/form.h.
#ifndef GRAFT_TBLGEN_MODEL_FORM_H_
#define GRAFT_TBLGEN_MODEL_FORM_H_

#include <string>
#include <vector>

#include "graft/tblgen/model/expr.h"

namespace graft::tblgen {

enum class Arity : uint8_t { kOne, kOptional, kVariadic };

struct FormStep {
  // The name of a graft::FormStep::Kind, such as "kAttr".
  StringRef kind;
  Arity arity = Arity::kOne;
  int subject = 0;
  int other = 0;
  int size = 0;
  std::string text = {};
  // The kind of the attribute that it reads, or null if that is written in
  // full.
  const Record* attr_kind = nullptr;
  // A type, as an expression over `self`. Null for that type itself.
  const Expr* derive = nullptr;
  const Variable* self = nullptr;
  // Of a call: its Directive, and the C++ of what each function is given.
  const Record* directive = nullptr;
  std::vector<std::string> read_arguments = {};
  bool is_written = false;
  std::vector<std::string> write_arguments = {};
};

struct Form {
  std::vector<FormStep> steps;
  bool infers_results = false;
  std::string terminator = {};
  std::string fault = {};
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_FORM_H_
