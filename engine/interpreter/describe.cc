// The values of expressions, in words.
#include <cmath>
#include <string>

#include "absl/strings/str_cat.h"
#include "graft/engine/interpreter/interpreter.h"
#include "graft/engine/text/printer.h"
#include "graft/runtime/ir/float_text.h"

namespace graft {
namespace {

constexpr char kUnknown[] = "unknown";
constexpr int kMaxEntriesShown = 16;

template <class List, class Spell>
std::string DescribeList(const List& list, Spell spell) {
  if (!IsKnown(list)) return kUnknown;
  std::string text;
  for (int i = 0; i < list.size() && i <= kMaxEntriesShown; ++i) {
    absl::StrAppend(&text, i == 0 ? "" : ", ",
                    i < kMaxEntriesShown ? spell(list[i]) : "...");
  }
  return "[" + text + "]";
}

std::string DescribeValue(Value value) {
  if (!value) return "absent";
  return value.constant() ? ToString(value.constant())
                          : std::string(value.type().text());
}

std::string DescribeSize(int64_t number) {
  return IsKnown(number) ? std::to_string(number) : "?";
}

std::string DescribeFloat(Real number) {
  if (!number.known()) return kUnknown;
  // A constant of f32 reads as it was written.
  const bool fits_f32 = static_cast<float>(number.value()) == number.value();
  const TypeKind kind = fits_f32 ? TypeKind::kF32 : TypeKind::kF64;
  return std::isfinite(number.value())
             ? std::string(FloatText(kind, FloatToBits(kind, number)))
             : absl::StrCat(number.value());
}

}  // namespace

std::string Describe(const Datum& datum, ExprType type) {
  switch (type) {
    case ExprType::kBool:
      return Holds(datum.As<Truth>())   ? "true"
             : Fails(datum.As<Truth>()) ? "false"
                                        : kUnknown;
    case ExprType::kInt:
      return IsKnown(datum.As<int64_t>()) ? DescribeSize(datum.As<int64_t>())
                                          : kUnknown;
    case ExprType::kFloat:
      return DescribeFloat(datum.As<Real>());
    case ExprType::kInts:
      if (const char* conflict = datum.As<Ints>().conflict())
        return absl::StrCat("undefined (", conflict, ")");
      return DescribeList(datum.As<Ints>(), DescribeSize);
    case ExprType::kStr:
      return IsKnown(datum.As<std::string_view>())
                 ? std::string(datum.As<std::string_view>())
                 : kUnknown;
    case ExprType::kType:
      return datum.As<Type>() ? std::string(datum.As<Type>().text()) : kUnknown;
    case ExprType::kValue:
      return DescribeValue(datum.As<Value>());
    case ExprType::kValues:
      return DescribeList(datum.As<Values>(), DescribeValue);
    case ExprType::kAttr:
      return datum.As<Attr>() ? ToString(datum.As<Attr>()) : "absent";
    case ExprType::kTensor:
      return datum.As<Dense>() ? ToString(datum.As<Dense>())
                               : "not a known constant";
    case ExprType::kRegion:
      return datum.As<Region*>() != nullptr ? "a region" : kUnknown;
    case ExprType::kOp:
      return datum.As<Op>() ? std::string(datum.As<Op>().name()) : kUnknown;
  }
  return kUnknown;
}

}  // namespace graft
