// The syntax of an assemblyFormat, with no regard to what its names mean.
#ifndef GRAFT_TBLGEN_CHECK_FORMAT_SYNTAX_H_
#define GRAFT_TBLGEN_CHECK_FORMAT_SYNTAX_H_

#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

struct FormatElement {
  enum Kind : uint8_t {
    kLiteral,    // `text`
    kVariable,   // $text
    kCpp,        // "text"
    kDirective,  // text, or text(parts)
    kCustom,     // custom<text>(parts)
    kGroup,      // (parts)?, or (parts) : (otherwise)?
    kClauses,    // oilist(...), whose parts are groups
  };

  Kind kind;
  std::string text = {};
  std::vector<FormatElement> parts = {};
  std::vector<FormatElement> otherwise = {};
  bool is_anchor = false;
};

// Leaves out the literals that only space what is printed. Nothing after an
// error.
std::optional<std::vector<FormatElement>> ParseFormat(StringRef format,
                                                      Reporter& reporter);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_FORMAT_SYNTAX_H_
