#include "graft/tblgen/emit/shared_functions.h"

namespace graft::tblgen {
namespace {

// It stands on both sides of a function's number. Code lets no other
// through.
constexpr char kMark = '\0';
constexpr size_t kMaxCommentsShown = 4;

std::string StandIn(size_t number) { return Cat(kMark, number, kMark); }

}  // namespace

std::string SharedFunctions::Define(Function function) {
  const auto [found, is_new] = by_definition_.emplace(
      function.result + function.params + function.body.text(),
      entries_.size());
  if (is_new) entries_.push_back({function, {}});
  Entry& entry = entries_[found->second];
  entry.is_shared |= entry.function.own_name != function.own_name;
  if (!function.comment.empty() &&
      (entry.comments.empty() || entry.comments.back() != function.comment))
    entry.comments.push_back(std::move(function.comment));
  return StandIn(found->second);
}

void SharedFunctions::Emit(const Code& rest, Names& names, Code& out) const {
  Code code;
  std::vector<std::string> given;
  for (const auto& [function, comments, is_shared] : entries_) {
    given.push_back(
        names.Take(is_shared ? function.shared_name : function.own_name));
    for (const std::string& comment :
         llvm::ArrayRef(comments).take_front(kMaxCommentsShown))
      code.Comment(comment);
    if (comments.size() > kMaxCommentsShown)
      code.Comment(Cat("And ", comments.size() - kMaxCommentsShown, " more."));
    code.Open(function.result, " ", given.back(), "(", function.params, ")");
    code.Append(function.body);
    code.Close();
    code.Line();
  }
  code.Append(rest);

  std::string text;
  bool is_number = false;
  for (const StringRef piece : llvm::split(code.text(), kMark)) {
    size_t number = 0;
    const bool names_function = is_number && !piece.getAsInteger(10, number);
    text += names_function ? StringRef(given.at(number)) : piece;
    is_number = !is_number;
  }
  out.Line(text);
}

}  // namespace graft::tblgen
