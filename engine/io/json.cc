#include "graft/engine/io/json.h"

#include "absl/strings/str_format.h"

namespace graft {

std::string JsonString(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char c : text) {
    if (c < ' ' || c == '"' || c == '\\') {
      absl::StrAppendFormat(&quoted, "\\u%04x", c);
    } else {
      quoted += static_cast<char>(c);
    }
  }
  return quoted += '"';
}

JsonObject& JsonObject::Add(std::string_view name, std::string_view json) {
  if (!members_.empty()) members_ += ',';
  members_.append(JsonString(name)).append(":").append(json);
  return *this;
}

}  // namespace graft
