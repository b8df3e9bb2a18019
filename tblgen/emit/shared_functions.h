// The functions of a rule set. Equal ones are written once, and each gets its
// name at the end, when it is known whether several rules share it.

#ifndef GRAFT_TBLGEN_EMIT_SHARED_FUNCTIONS_H_
#define GRAFT_TBLGEN_EMIT_SHARED_FUNCTIONS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/code.h"

namespace graft::tblgen {

class SharedFunctions {
 public:
  struct Function {
    // Its name and its comment while it serves one rule or op.
    std::string own_name;
    std::string comment;
    // Its name once it serves several. That says what it does.
    std::string shared_name;
    std::string result;
    std::string params;
    Code body;
  };

  // Gives a stand-in for its name, which can go wherever the name can.
  std::string Define(Function function);
  // Writes them all and then `rest`, with their names in place.
  void Emit(const Code& rest, Names& names, Code& out) const;

 private:
  struct Entry {
    Function function;
    std::vector<std::string> comments;
    bool is_shared = false;
  };

  std::vector<Entry> entries_;
  std::map<std::string, size_t> by_definition_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_SHARED_FUNCTIONS_H_
