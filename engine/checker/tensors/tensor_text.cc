#include "graft/engine/checker/tensors/tensor_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

#include "graft/engine/checker/tensors/numbers.h"
#include "graft/engine/text/parser.h"

namespace graft::checker {
namespace {

constexpr size_t kCommentWidth = 96;
// A larger splat is written as its one element.
constexpr int64_t kMaxRepeatedElements = 256;
constexpr std::string_view kContinuation = "\n//   ";
constexpr std::string_view kPunctuation = "[](), \t\r\n/";

std::string ShortestText(double number, bool single) {
  if (std::isnan(number)) return "nan";
  char text[32];
  return {
      text,
      single
          ? std::to_chars(text, std::end(text), static_cast<float>(number)).ptr
          : std::to_chars(text, std::end(text), number).ptr};
}

template <class Part>
std::string ComplexText(Dense tensor, int64_t index) {
  Part parts[2];
  std::memcpy(
      parts,
      tensor.bytes().data() + (tensor.is_splat() ? 0 : index * sizeof parts),
      sizeof parts);
  const bool single = sizeof(Part) == sizeof(float);
  return "(" + ShortestText(parts[0], single) + "," +
         ShortestText(parts[1], single) + ")";
}

// The elements from `next` on, as lists within lists.
void AppendElements(Dense tensor, int axis, int64_t& next, std::string& text) {
  if (axis == tensor.type().rank()) {
    text += ElementText(tensor, next++);
    return;
  }
  text += '[';
  for (int64_t i = 0; i < tensor.type().dims()[axis]; ++i) {
    if (i > 0) text += ", ";
    AppendElements(tensor, axis + 1, next, text);
  }
  text += ']';
}

template <class T>
bool ParseNumber(std::string_view word, std::vector<T>& numbers) {
  if (word == "true" || word == "false") word = word == "true" ? "1" : "0";
  const auto [end, error] = std::from_chars(
      word.data(), word.data() + word.size(), numbers.emplace_back());
  return error == std::errc() && end == word.data() + word.size();
}

// Reads one comment, with its continuations.
class CommentReader {
 public:
  CommentReader(Context& context, const Source& source)
      : context_(context), source_(source) {}

  absl::StatusOr<Dense> Read(std::string_view comment) const {
    const size_t open = comment.find('(');
    const size_t close = comment.find(") =");
    if (close == std::string_view::npos || open > close)
      return Error(comment, "expected `(type) = elements`");
    const std::string_view type_text =
        comment.substr(open + 1, close - open - 1);
    const absl::StatusOr<Type> type = ParseType(context_, type_text);
    if (type.ok() && type->kind() == TypeKind::kNone) return Dense();
    if (!type.ok() || !type->is_tensor() || !type->has_static_shape() ||
        ByteWidth(type->storage_kind()) == 0) {
      return Error(type_text,
                   "expected a tensor of numbers with a static shape");
    }
    const std::string_view elements = comment.substr(close + 3);
    if (type->storage_kind() == TypeKind::kU64)
      return ReadElements<uint64_t>(*type, elements);
    return IsInteger(type->storage_kind())
               ? ReadElements<int64_t>(*type, elements)
               : ReadElements<double>(*type, elements);
  }

 private:
  absl::Status Error(std::string_view at, std::string message) const {
    return Diagnostic::At(source_, at.data() - source_.bytes().data(),
                          Severity::kError, std::move(message))
        .ToStatus();
  }

  template <class T>
  absl::StatusOr<Dense> ReadElements(Type type, std::string_view text) const {
    std::vector<T> numbers;
    for (size_t end = 0, start = 0;
         (start = text.find_first_not_of(kPunctuation, end)) !=
         std::string_view::npos;) {
      end = text.find_first_of(kPunctuation, start);
      const std::string_view word = text.substr(start, end - start);
      if (!ParseNumber(word, numbers))
        return Error(word, "expected an element of " +
                               std::string(type.element().text()));
    }
    const int64_t count =
        type.num_elements() * (IsComplex(type.element_kind()) ? 2 : 1);
    const bool is_splat =
        numbers.size() == 1 && text.find('[') == std::string_view::npos;
    if (std::ssize(numbers) != count && !is_splat) {
      return Error(text, "expected " + std::to_string(count) +
                             " numbers, but there are " +
                             std::to_string(numbers.size()));
    }
    if constexpr (std::is_same_v<T, double>) {
      const Dense tensor = TensorOf(type, numbers);
      if (!tensor) return Error(text, "it is too large");
      return tensor;
    } else {
      const TypeKind kind = type.storage_kind();
      const auto fits = [&](T number) {
        return std::cmp_greater_equal(
                   number, kind == TypeKind::kI1 ? 0 : MinValue(kind)) &&
               (kind == TypeKind::kU64 ||
                std::cmp_less_equal(number, MaxValue(kind)));
      };
      if (!std::ranges::all_of(numbers, fits))
        return Error(text, "a number does not fit " +
                               std::string(type.element().text()));
      std::string bytes;
      for (const T& number : numbers)
        bytes.append(reinterpret_cast<const char*>(&number), ByteWidth(kind));
      return Dense::Get(type, bytes);
    }
  }

  Context& context_;
  const Source& source_;
};

}  // namespace

std::string ElementText(Dense tensor, int64_t index) {
  const TypeKind kind = tensor.type().storage_kind();
  if (kind == TypeKind::kI1) return tensor.IntAt(index) != 0 ? "true" : "false";
  if (kind == TypeKind::kU64)
    return std::to_string(static_cast<uint64_t>(tensor.IntAt(index)));
  if (IsInteger(kind)) return std::to_string(tensor.IntAt(index));
  if (kind == TypeKind::kComplex64) return ComplexText<float>(tensor, index);
  if (kind == TypeKind::kComplex128) return ComplexText<double>(tensor, index);
  return ShortestText(tensor.FloatAt(index), kind != TypeKind::kF64);
}

std::string TensorComment(std::string_view label, Dense tensor) {
  std::string comment = "// " + std::string(label) + " (";
  if (!tensor) return comment + "none) = none\n";
  comment.append(tensor.type().text()).append(") =");
  std::string elements;
  int64_t next = 0;
  if (tensor.size() == 0) {
    elements = "[]";
  } else if (tensor.is_splat() && tensor.size() > kMaxRepeatedElements) {
    elements = ElementText(tensor, 0);
  } else {
    AppendElements(tensor, 0, next, elements);
  }
  size_t line_start = 0;
  for (size_t start = 0; start < elements.size();) {
    const size_t end = std::min(elements.find(' ', start), elements.size());
    if (start > 0 &&
        comment.size() - line_start + end - start >= kCommentWidth) {
      line_start = comment.size() + 1;
      comment += kContinuation;
    } else {
      comment += ' ';
    }
    comment.append(elements, start, end - start);
    start = end + 1;
  }
  return comment + '\n';
}

absl::StatusOr<GraphHeader> GraphHeader::Read(Context& context,
                                              const Source& source) {
  GraphHeader header;
  const std::string_view text = source.text();
  constexpr std::string_view kLineEnds = "\r\n";
  const auto end_of_line = [&](size_t at) {
    return std::min(text.find_first_of(kLineEnds, at), text.size());
  };
  const auto next_line = [&](size_t end) {
    return std::min(end + (text.substr(end).starts_with(kLineEnds) ? 2 : 1),
                    text.size());
  };
  for (size_t start = 0, end = 0; start < text.size(); start = next_line(end)) {
    end = end_of_line(start);
    const bool is_input = text.substr(start).starts_with("// Input %");
    if (!is_input && !text.substr(start).starts_with("// Right output ("))
      continue;
    while (text.substr(next_line(end)).starts_with(kContinuation.substr(1)))
      end = end_of_line(next_line(end));
    const absl::StatusOr<Dense> tensor =
        CommentReader(context, source).Read(text.substr(start, end - start));
    if (!tensor.ok()) return tensor.status();
    (is_input ? header.inputs : header.right_outputs).push_back(*tensor);
  }
  return header;
}

}  // namespace graft::checker
