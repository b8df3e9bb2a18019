// The small functions of one generated file. Equal ones are written once.

#ifndef GRAFT_TBLGEN_EMIT_FUNCTION_POOL_H_
#define GRAFT_TBLGEN_EMIT_FUNCTION_POOL_H_

#include <map>
#include <set>
#include <string>

#include "graft/tblgen/emit/code.h"
#include "graft/tblgen/model/expr.h"

namespace graft::tblgen {

// "Truth", "int64_t"...
StringRef CppType(Type type);
// The same, for a parameter.
StringRef CppParamType(Type type);

class FunctionPool {
 public:
  // The name of the C++ function that wraps a snippet, and deals with unknown
  // arguments. If TakesBuilder, its first parameter is a Builder.
  const std::string& NameOf(const Function& function);
  static bool TakesBuilder(const Function& function) {
    return function.snippet.Uses(Snippet::Piece::kBuilder);
  }

  // Defines `result name(params) { body }`, and gives the name that it got.
  const std::string& Define(StringRef result, StringRef name,
                            const std::string& params, const Code& body);
  // For what else the file defines.
  Names& names() { return names_; }

  void Include(const std::string& header) {
    if (!header.empty()) headers_.insert(header);
  }
  const std::set<std::string>& headers() const { return headers_; }
  Code& code() { return code_; }

 private:
  Names names_;
  Code code_;
  std::set<std::string> headers_;
  std::map<const Function*, std::string> wrappers_;
  std::map<std::string, std::string> by_definition_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_FUNCTION_POOL_H_
