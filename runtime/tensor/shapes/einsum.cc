#include "graft/runtime/tensor/shapes/einsum.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/shapes.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {
namespace {

// Stands for `...` in a term.
constexpr char kEllipsisLetter = '*';
constexpr char kMalformed[] = "the equation does not fit the operands";

// The labels of a term, of which an ellipsis has `width`. Labels from 0 up to
// `widest` are those of ellipses, which align at their ends; then come
// `letters`.
Ints LabelsOf(std::string_view term, int width, int widest,
              std::string& letters) {
  Ints labels;
  for (char letter : term) {
    if (letter == kEllipsisLetter) {
      for (int i = widest - width; i < widest; ++i) labels.push_back(i);
      continue;
    }
    if (letters.find(letter) == letters.npos) letters += letter;
    labels.push_back(widest + static_cast<int64_t>(letters.find(letter)));
  }
  return labels;
}

bool IsTerm(std::string_view term) {
  return term.size() <= kMaxRank &&
         std::ranges::count(term, kEllipsisLetter) <= 1 &&
         std::ranges::all_of(term, [](char c) {
           return c == kEllipsisLetter || absl::ascii_isalpha(c);
         });
}

int CountLetters(std::string_view term) {
  return static_cast<int>(term.size() -
                          std::ranges::count(term, kEllipsisLetter));
}

}  // namespace

EinsumLabels ReadEinsum(Values inputs, std::string_view equation) {
  if (!IsKnown(equation)) return {Ints::Unknown()};
  const std::string text = absl::StrReplaceAll(
      std::string(equation), {{"...", "*"}, {"->", ","}, {" ", ""}});
  const std::vector<std::string> terms = absl::StrSplit(text, ',');
  const int count = inputs.size();
  if (count < 1 || count > 2 || std::ssize(terms) != count + 1 ||
      equation.find("->") == equation.npos ||
      !std::ranges::all_of(terms, IsTerm)) {
    return {Ints::Conflict(kMalformed)};
  }
  Ints shapes[2];
  int widths[2] = {};
  for (int i = 0; i < count; ++i) {
    shapes[i] = ShapeOf(inputs[i]);
    const int letters = CountLetters(terms[i]);
    if (letters == std::ssize(terms[i]))
      shapes[i] = RankedShape(shapes[i], letters);
    if (!shapes[i]) return {Unranked(shapes[i])};
    widths[i] = shapes[i].size() - letters;
    if (widths[i] < 0) return {Ints::Conflict(kMalformed)};
  }

  const int widest = std::max(widths[0], widths[1]);
  std::string letters;
  EinsumLabels labels = {Repeat(1, widest)};
  for (int i = 0; i < count; ++i) {
    labels.inputs[i] = LabelsOf(terms[i], widths[i], widest, letters);
    labels.sizes.resize(widest + static_cast<int>(letters.size()), kDynamic);
    for (int axis = 0; axis < shapes[i].size(); ++axis) {
      const int64_t label = labels.inputs[i][axis];
      const Ints size = (label < widest ? Broadcast : MergeShapes)(
          {labels.sizes[label]}, {shapes[i][axis]});
      if (!size) return {Ints::Conflict("the sizes of a label differ")};
      labels.sizes[label] = size[0];
    }
  }
  labels.output = LabelsOf(terms.back(), widest, widest, letters);
  if (widest + std::ssize(letters) != labels.sizes.size()) {
    return {Ints::Conflict("a label of the result is in no operand")};
  }
  return labels;
}

Ints EinsumShape(Values inputs, std::string_view equation) {
  const EinsumLabels labels = ReadEinsum(inputs, equation);
  return labels.sizes ? Gather(labels.sizes, labels.output) : labels.sizes;
}

}  // namespace graft
