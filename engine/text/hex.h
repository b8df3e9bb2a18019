// Hex digits in bulk: most of a model's text is its weights, written so.
#ifndef GRAFT_ENGINE_TEXT_HEX_H_
#define GRAFT_ENGINE_TEXT_HEX_H_

#include <string_view>

#include "graft/engine/io/sink.h"

namespace graft::text {

// The hex digits that `text` starts with.
std::string_view LeadingHexDigits(std::string_view text);

// Two upper-case digits for each byte.
void WriteHex(std::string_view bytes, Sink& out);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_HEX_H_
