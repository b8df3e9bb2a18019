// The C++ behind `custom<Name>(...)` in an assemblyFormat.
#ifndef GRAFT_BASE_DIRECTIVES_TD
#define GRAFT_BASE_DIRECTIVES_TD

// `read_` names a function that graft/runtime/forms/directive.h describes. Of
// several directives with one name, the last counts.
class Directive<string name_, string read_> {
  string directiveName = name_;
  string read = read_;
  // In the format of an attribute, the function that writes it.
  string write = "";
  // The header that declares them, unless a CppCode does.
  string header = "";
}

let header = "graft/runtime/forms/common_directives.h" in {
  def : Directive<"BinaryForm", "graft::ReadBinaryForm">;
  // `[%i, 4]`: values and numbers, where the least int64_t stands for a value.
  def : Directive<"DynamicIndexList", "graft::ReadDynamicIndexList">;
}

#endif // GRAFT_BASE_DIRECTIVES_TD
