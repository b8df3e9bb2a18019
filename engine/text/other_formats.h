// Recognizes the files that people mistake for MLIR text.

#ifndef GRAFT_ENGINE_TEXT_OTHER_FORMATS_H_
#define GRAFT_ENGINE_TEXT_OTHER_FORMATS_H_

#include <string_view>

namespace graft::text {

// For a file that did not parse: what it is instead, and how to get text from
// it. Null if it may well be text.
const char* DescribeOtherFormat(std::string_view bytes);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_OTHER_FORMATS_H_
