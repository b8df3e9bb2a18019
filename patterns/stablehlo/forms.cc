#include "graft/patterns/stablehlo/forms.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/ir/limits.h"

namespace graft::stablehlo {
namespace {

Attr ListOf(FormReader& in, const Ints& list, TypeKind kind = TypeKind::kI64) {
  return MakeDenseArrayAttr(list, in.builder().GetType(kind));
}

void ReadTypes(FormReader& in, FormTypes& types) {
  in.ReadList("(", ")", [&] { types.push_back(in.ReadType()); });
}

void ReadSignature(FormReader& in, FormTypes& operands, FormTypes& results) {
  ReadTypes(in, operands);
  in.Expect("->");
  if (in.Peek() == '(') {
    ReadTypes(in, results);
  } else {
    results.push_back(in.ReadType());
  }
}

// Where the two lettered axes of a layout stand among the others: batch first
// and channels last, or for a filter both last.
struct Letters {
  std::string_view first, last;
  bool first_leads;
};
constexpr Letters kImageLetters = {"b", "f", true};
constexpr Letters kFilterLetters = {"i", "o", false};

Attr ReadAxisOrder(FormReader& in, const Letters& letters) {
  constexpr int64_t kFirst = -1;
  constexpr int64_t kLast = -2;
  Ints labels;
  in.ReadList("[", "]", [&] {
    labels.push_back(in.Accept(letters.first)  ? kFirst
                     : in.Accept(letters.last) ? kLast
                                               : in.ReadInteger());
  });
  Ints wanted;
  if (letters.first_leads) wanted.push_back(kFirst);
  for (int i = 0; i < std::min(labels.size(), kMaxRank) - 2; ++i)
    wanted.push_back(i);
  if (!letters.first_leads) wanted.push_back(kFirst);
  wanted.push_back(kLast);
  for (int64_t& axis : wanted) {
    axis = std::ranges::find(labels, axis) - labels.begin();
    if (axis == labels.size()) in.Fail("a layout must name each axis once");
  }
  return ListOf(in, wanted);
}

void WriteAxisOrder(FormWriter& out, Attr attr, const Letters& letters) {
  const Ints order = Dense::From(attr).ToInts();
  const int first = letters.first_leads ? 0 : order.size() - 2;
  out.Write("[");
  for (int axis = 0; axis < order.size(); ++axis) {
    const int64_t place = std::ranges::find(order, axis) - order.begin();
    if (axis > 0) out.Write(", ");
    if (place == first || place == order.size() - 1) {
      out.Write(place == first ? letters.first : letters.last);
    } else {
      out.Write(place - (letters.first_leads ? 1 : 0));
    }
  }
  out.Write("]");
}

Attr ReadPadding(FormReader& in) {
  Ints pads;
  in.ReadList("[", "]", [&] {
    in.Expect("[");
    pads.push_back(in.ReadInteger());
    in.Expect(",");
    pads.push_back(in.ReadInteger());
    in.Expect("]");
  });
  return Dense::FromInts(
      Type::Tensor({pads.size() / 2, 2}, in.builder().GetType(TypeKind::kI64)),
      pads);
}

Attr ReadFlags(FormReader& in) {
  Ints flags;
  in.ReadList("[", "]", [&] {
    const bool is_set =
        in.Accept("true") || (!in.Accept("false") && in.ReadInteger() != 0);
    flags.push_back(is_set ? 1 : 0);
  });
  return ListOf(in, flags, TypeKind::kI1);
}

// `reducer(%a: t, %b: t) (%c: u, %d: u) {...}` takes %a, %c, %b and %d.
void ReadReducer(FormReader& in, Region& body) {
  std::vector<FormArgument> arguments;
  std::vector<FormArgument> seconds;
  while (in.Accept("(")) {
    arguments.push_back(in.ReadArgument(/*has_type=*/true));
    in.Expect(",");
    seconds.push_back(in.ReadArgument(/*has_type=*/true));
    in.Expect(")");
  }
  arguments.insert(arguments.end(), seconds.begin(), seconds.end());
  in.ReadRegion(body, arguments);
}

}  // namespace

void ReadResultType(FormReader& in, FormTypes& operands, FormTypes& results) {
  if (in.Peek() == '(') return ReadSignature(in, operands, results);
  do {
    results.assign(1, in.ReadType());
  } while (in.Accept(","));
}

void ReadSliceRanges(FormReader& in, Attr& starts, Attr& limits,
                     Attr& strides) {
  std::array<Ints, 3> parts;
  in.ReadList("[", "]", [&] {
    parts[0].push_back(in.ReadInteger());
    in.Expect(":");
    parts[1].push_back(in.ReadInteger());
    parts[2].push_back(in.Accept(":") ? in.ReadInteger() : 1);
  });
  starts = ListOf(in, parts[0]);
  limits = ListOf(in, parts[1]);
  strides = ListOf(in, parts[2]);
}

void ReadFloatFormat(FormReader& in, Attr& exponent, Attr& mantissa) {
  const std::string word(in.ReadWord());
  const std::pair<std::string, std::string> digits = absl::StrSplit(word, 'm');
  std::array<int32_t, 2> bits = {};
  if (!word.starts_with('e') ||
      !absl::SimpleAtoi(digits.first.substr(1), bits.data()) ||
      !absl::SimpleAtoi(digits.second, &bits[1])) {
    in.Fail("expected a format such as e8m23");
  }
  exponent = in.builder().IntAttr(TypeKind::kI32, bits[0]);
  mantissa = in.builder().IntAttr(TypeKind::kI32, bits[1]);
}

void ReadDotDimensions(FormReader& in, Attr& numbers, Attr& precision,
                       Attr& algorithm) {
  std::array<Attr, 4> parts;
  const auto read_pair = [&](Attr& left, Attr& right) {
    in.Expect("=");
    left = in.ReadIntegers();
    in.Expect("x");
    right = in.ReadIntegers();
  };
  do {
    if (in.Accept("batching_dims")) {
      read_pair(parts[0], parts[1]);
    } else if (in.Accept("precision")) {
      std::vector<Attr> cases;
      in.Expect("=");
      in.ReadList("[", "]", [&] {
        cases.push_back(in.ReadDialectAttr("stablehlo.precision"));
      });
      precision = Attr::Array(in.builder().context(), cases);
    } else if (in.Accept("algorithm")) {
      in.Expect("=");
      algorithm = in.ReadDialectAttr("stablehlo.dot_algorithm");
    } else {
      in.Expect("contracting_dims");
      read_pair(parts[2], parts[3]);
    }
  } while (in.Accept(","));
  numbers = MakeDialectAttr(in.builder(), "stablehlo.dot", parts);
}

void ReadConvLayout(FormReader& in, Attr& input, Attr& filter, Attr& output) {
  input = ReadAxisOrder(in, kImageLetters);
  in.Expect("x");
  filter = ReadAxisOrder(in, kFilterLetters);
  in.Expect("->");
  output = ReadAxisOrder(in, kImageLetters);
}

void WriteConvLayout(FormWriter& out, Attr input, Attr filter, Attr output) {
  WriteAxisOrder(out, input, kImageLetters);
  out.Write("x");
  WriteAxisOrder(out, filter, kFilterLetters);
  out.Write("->");
  WriteAxisOrder(out, output, kImageLetters);
}

void ReadConvNumbers(FormReader& in, Attr& layout) {
  std::array<Attr, 3> parts;
  ReadConvLayout(in, parts[0], parts[1], parts[2]);
  layout = MakeDialectAttr(in.builder(), "stablehlo.conv", parts);
}

void ReadWindow(FormReader& in, Attr& strides, Attr& padding, Attr& spacing,
                Attr& dilations, Attr& reversal) {
  in.ReadList("{", "}", [&] {
    const std::string_view name = in.ReadWord();
    in.Expect("=");
    if (name == "stride") {
      strides = in.ReadIntegers();
    } else if (name == "pad") {
      padding = ReadPadding(in);
    } else if (name == "lhs_dilate") {
      spacing = in.ReadIntegers();
    } else if (name == "rhs_dilate") {
      dilations = in.ReadIntegers();
    } else if (name == "reverse") {
      reversal = ReadFlags(in);
    } else {
      in.Fail(
          "a window has only stride, pad, lhs_dilate, rhs_dilate and reverse");
    }
  });
}

void ReadReduce(FormReader& in, FormOperands& operands, Attr& axes,
                FormTypes& operand_types, FormTypes& result_types,
                Region& body) {
  FormOperands initial;
  do {
    in.Expect("(");
    operands.push_back(in.ReadOperand());
    in.Expect("init");
    in.Expect(":");
    initial.push_back(in.ReadOperand());
    in.Expect(")");
  } while (in.Accept(","));
  operands.insert(operands.end(), initial.begin(), initial.end());
  const std::string_view applied = in.Accept("applies") ? in.ReadWord() : "";
  for (const char* token : {"across", "dimensions", "="}) in.Expect(token);
  axes = in.ReadIntegers();
  in.ReadAttrDict();
  in.Expect(":");
  ReadSignature(in, operand_types, result_types);
  if (applied.empty()) {
    in.Expect("reducer");
    ReadReducer(in, body);
  } else if (operand_types.size() == 2) {
    const Type scalar = operand_types[1];
    in.WrapOp(body, applied, {scalar, scalar}, {scalar}, "stablehlo.return");
  } else {
    in.Fail("only a reduce of one input applies an op");
  }
}

void ReadWhile(FormReader& in, FormOperands& initial, FormTypes& operand_types,
               FormTypes& result_types, Region& condition, Region& body) {
  std::vector<FormArgument> arguments;
  in.ReadList("(", ")", [&] {
    arguments.push_back(in.ReadArgument(/*has_type=*/false));
    in.Expect("=");
    initial.push_back(in.ReadOperand());
  });
  for (FormArgument& argument : arguments) {
    in.Expect(operand_types.empty() ? ":" : ",");
    argument.type = operand_types.emplace_back(in.ReadType());
  }
  result_types = operand_types;
  if (in.Accept("attributes")) in.ReadAttrDict();
  in.Expect("cond");
  in.ReadRegion(condition, arguments);
  in.Expect("do");
  in.ReadRegion(body, arguments);
}

}  // namespace graft::stablehlo
