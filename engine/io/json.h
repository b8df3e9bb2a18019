// Writes the parts of JSON text.

#ifndef GRAFT_ENGINE_IO_JSON_H_
#define GRAFT_ENGINE_IO_JSON_H_

#include <string>
#include <string_view>

namespace graft {

// In quotes, and escaped.
std::string JsonString(std::string_view text);

// `to_json` gives the JSON text of an item.
template <class Items, class ToJson>
std::string JsonArray(const Items& items, const ToJson& to_json) {
  std::string text = "[";
  for (const auto& item : items)
    text.append(text.size() > 1 ? "," : "").append(to_json(item));
  return text += ']';
}

class JsonObject {
 public:
  // `json` is the value's JSON text.
  JsonObject& Add(std::string_view name, std::string_view json);
  std::string text() const { return '{' + members_ + '}'; }

 private:
  std::string members_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_IO_JSON_H_
