// Whole texts: errors, limits, and files as people save them.
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/text/printer.h"

namespace graft {
namespace {

constexpr char kSample[] = R"(// Un modèle.
#note = [1, 2.5]
module attributes {a.b = #a.list<1,
    2>} {
  func.func @"réseau"(%x: tensor<2xf32> {a.c}) -> tensor<2xf32> {
    %w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32> loc("w")
    %0:2 = "a.b"(%x, %w) <{p = #note}> ({
    ^bb0(%i: !quant.uniform<i8:f32:0, {0.5:1,0.25}>):
      "a.br"()[^bb1] {s = "\22", h = dense<"0x0102"> : tensor<2xi8>} : () -> ()
    ^bb1:
      "a.end"() {d = array<i32: 1, 2>} : () -> ()
    }) : (tensor<2xf32>, tensor<2xf32>) -> (i1, tensor<2xf32>)
    %1 = call @"réseau"(%0#1) : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
)";

// The printed graph, or "line:column: message".
std::string Reprint(std::string_view text, const PrintOptions& options = {}) {
  Context context;
  Diagnostic error;
  const auto graph = ParseText(context, text, &error);
  if (graph.ok()) return ToString(**graph, options);
  return std::to_string(error.line) + ":" + std::to_string(error.column) +
         ": " + error.message;
}

std::string Repeat(std::string_view text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

std::string WithAttr(const std::string& attr) {
  return "\"a.b\"() {a =\n" + attr + "} : () -> ()";
}

std::string InFunction(const std::string& body) {
  return "func.func @f(%x: i32) {\n" + body + "\nreturn }";
}

TEST(TextGraphTest, ReportsEachErrorAtItsPlace) {
  const std::pair<std::string, const char*> cases[] = {
      {WithAttr("256 : i8"), "2:1: this number is out of range for i8"},
      {WithAttr("-1 : ui8"), "2:1: this number is out of range for ui8"},
      {WithAttr("1.5 : i8"), "2:1: expected an integer of type i8"},
      {WithAttr("1, a = 2"), "2:4: this attribute is given twice"},
      {WithAttr("\"open"), "2:1: this string is not closed on its line"},
      {WithAttr("#missing"), "2:1: undefined alias '#missing'"},
      {WithAttr("#a<(]>"), "2:5: expected ')'"},
      {WithAttr("tensor<2xfloat>"), "2:10: unknown type 'float'"},
      {WithAttr("dense<[1]> : tensor<2xi8>"),
       "2:7: this list has 1 element, but 'tensor<2xi8>' needs 2"},
      {WithAttr("dense<[[1]]> : tensor<1xi8>"),
       "2:8: the brackets do not match the rank of 'tensor<1xi8>'"},
      {WithAttr("dense<\"0x0102\"> : tensor<3xi8>"),
       "2:10: there are 4 hex digits, but 'tensor<3xi8>' needs 6"},
      {WithAttr("dense<1> : tensor<?xi8>"),
       "2:12: a constant needs a static tensor of numbers, not 'tensor<?xi8>'"},
      {InFunction("\"a.b\"(%y) : (i32) -> ()"),
       "2:7: use of undefined value '%y'"},
      {InFunction("%y = \"a.b\"(%y) : (i32) -> i32"),
       "2:12: '%y' is used before it is defined"},
      {InFunction("\"a.b\"(%x#1) : (i32) -> ()"), "2:7: '%x' has no result #1"},
      {InFunction("%x = \"a.b\"() : () -> i32"), "2:1: redefinition of '%x'"},
      {InFunction("%y:2 = \"a.b\"() : () -> i32"),
       "2:1: the op has 1 result, but 2 names"},
      {InFunction("\"a.b\"(%x) : () -> ()"),
       "2:13: the op has 1 operand, but its type lists 0"},
      {InFunction("\"a.b\"(%x : (i32) -> ()"), "2:10: expected ',' or ')'"},
      {InFunction("\"a.b\"(%x) : (i32)"), "2:18: expected '->'"},
      {InFunction("\"a.b\"()[^no] : () -> ()"), "2:9: undefined block '^no'"},
      {InFunction("\"a.b\"() : () -> () loc(#no)"),
       "2:24: undefined alias '#no'"},
      {InFunction("\"a.b\"() ({ %y = \"a.b\"() : () -> i1 }) : () -> ()\n"
                  "\"a.b\"(%y) : (i1) -> ()"),
       "3:7: use of undefined value '%y'"},
      {InFunction("\"a.b\"(%y) : (i1) -> ()\n"
                  "\"a.b\"() ({ %y = \"a.b\"() : () -> i1 }) : () -> ()"),
       "2:7: '%y' is used outside the region that defines it"},
      {"%y = \"a.b\"() : () -> i1\n" + InFunction("\"a.b\"(%y) : (i1) -> ()"),
       "3:7: use of undefined value '%y'"},
      {InFunction(
           "\"a.b\"() ({ %y = func.call @g(%y) : (i1) -> i1 }) : () -> ()") +
           " func.func private @g(i1) -> i1",
       "2:17: this op depends on its own result"},
      {InFunction("%y = a.b %x : i32"),
       "2:6: cannot read the custom form of 'a.b'; print the file with "
       "--mlir-print-op-generic"},
      {"module {\n", "1:9: expected '}', but the file ends"},
  };
  for (const auto& [text, error] : cases) EXPECT_EQ(Reprint(text), error);
}

TEST(TextGraphTest, NamesTheLimitThatIsPassed) {
  constexpr int kMany = 100000;
  std::string doubling = "#a0 = [1, 1]\n";
  for (int i = 0; i < 60; ++i) {
    const std::string last = "#a" + std::to_string(i);
    doubling += "#a" + std::to_string(i + 1) + " = [" + last + "," + last + "]";
  }
  for (const std::string& text : {
           WithAttr(Repeat("[", kMany)),
           WithAttr(Repeat("{a = ", kMany)),
           WithAttr(Repeat("(", kMany)),
           WithAttr(Repeat("tensor<", kMany)),
           WithAttr("#a" + Repeat("<", kMany)),
           WithAttr("dense<" + Repeat("[", kMany)),
           WithAttr("tensor<" + Repeat("1x", kMany) + "i8>"),
           WithAttr("tensor<4294967296x4294967296xi8>"),
           WithAttr("tensor<99999999999999999999xi8>"),
           Repeat("\"a.b\"() ({", kMany),
           Repeat("module {", kMany),
           Repeat("func.func @f() {", kMany),
           "\"a.b\"() (" + Repeat("{}, ", kMany),
           "\"a.b\"() : () -> (" + Repeat("i1, ", kMany) + "i1)",
           "#self = loc(#self)\n" + WithAttr("#self"),
           doubling,
       }) {
    EXPECT_NE(Reprint(text).find("the limit of"), std::string::npos)
        << Reprint(text);
  }
}

TEST(TextGraphTest, SaysWhatAnotherFormatIs) {
  EXPECT_NE(Reprint("ML\xEFR\x0D").find("bytecode"), std::string::npos);
  EXPECT_NE(Reprint("\x08\x07\x12\x07pytorch").find("ONNX"), std::string::npos);
  EXPECT_NE(Reprint("\x1F\x8B\x08").find("compressed"), std::string::npos);
  EXPECT_NE(Reprint({"\x93NUMPY\1\0", 8}).find("binary"), std::string::npos);
  EXPECT_NE(Reprint("version https://git-lfs.github.com/spec/v1").find("LFS"),
            std::string::npos);
  EXPECT_NE(Reprint("\xFF\xFEm").find("UTF-16"), std::string::npos);
}

TEST(TextGraphTest, TakesNoValidTextForAnotherFormat) {
  using namespace std::string_view_literals;
  EXPECT_EQ(Reprint("// \0"sv), "module {\n}\n");
}

TEST(TextGraphTest, ReadsFilesAsPeopleSaveThem) {
  const std::string clean = kSample;
  const PrintOptions options = {.debug_info = true};
  const std::string expected = Reprint(clean, options);
  ASSERT_TRUE(expected.starts_with("module")) << expected;
  EXPECT_EQ(Reprint("\xEF\xBB\xBF" + clean, options), expected);
  EXPECT_EQ(Reprint(absl::StrReplaceAll(clean, {{"\n", "\r\n"}}), options),
            expected);
  EXPECT_EQ(Reprint(absl::StrReplaceAll(clean, {{"\n", "\r"}})),
            Reprint(clean));
  EXPECT_EQ(Reprint(clean.substr(0, clean.size() - 1), options), expected);
  EXPECT_EQ(Reprint(clean + "// No newline.", options), expected);
  EXPECT_EQ(Reprint(absl::StrReplaceAll(clean, {{" : ", "\t:\t"}})),
            Reprint(clean));
}

// Whatever is accepted prints as a text that is stable.
TEST(TextGraphTest, SurvivesRandomEdits) {
  std::mt19937 random(1);
  const std::string sample = kSample;
  int accepted = 0;
  for (int trial = 0; trial < 10000; ++trial) {
    std::string text = sample;
    text.replace(random() % text.size(), random() % 4,
                 sample.substr(random() % sample.size(), random() % 4));
    if (trial % 10 == 0) text.resize(random() % text.size());
    const std::string printed = Reprint(text);
    if (!printed.starts_with("module")) continue;
    ++accepted;
    ASSERT_EQ(Reprint(printed), printed) << text;
    ASSERT_EQ(Reprint(Reprint(text, {.generic = true})), printed) << text;
  }
  EXPECT_GT(accepted, 1000);
}

// Both shortcuts for plain ops, on each side of every size that they care for.
TEST(TextGraphTest, KeepsLinesOfEveryLength) {
  constexpr int kOps = 11000;
  const auto type_of = [](int op) { return "!a." + Repeat("t", 1 + op % 150); };
  std::string text = "module {\n";
  for (int op = 0; op < kOps; ++op) {
    std::string operands;
    std::string types;
    for (int i = 1; i <= op % 11 && i <= op; ++i) {
      absl::StrAppend(&operands, i > 1 ? ", %" : "%", op - i);
      absl::StrAppend(&types, i > 1 ? ", " : "", type_of(op - i));
    }
    absl::StrAppend(&text, "  %", op, " = \"a.b\"(", operands, ")",
                    op % 3 == 0 ? " {flag}" : "", " : (", types, ") -> ",
                    type_of(op), "\n");
  }
  text += "}\n";
  EXPECT_TRUE(Reprint(text) == text);
}

TEST(OpPrinterTest, KeepsNamesUntilTheyAreForgotten) {
  Context context;
  const auto graph = ParseText(context, R"(
      %a:2 = "a.two"() ({}) : () -> (i1, i8)
      %b = "a.use"(%a#1) {n = 1 : i8} : (i8) -> i8)");
  const Op use = (*graph)->body().back();
  OpPrinter printer;
  EXPECT_EQ(printer.Line(use),
            R"(%1 = "a.use"(%0#1) {n = 1 : i8} : (i8) -> i8)");
  EXPECT_EQ(printer.Line(use.previous()),
            R"(%0:2 = "a.two"() ({...}) : () -> (i1, i8))");
  printer.Forget(use);
  EXPECT_EQ(printer.Name(use.result()), "%2");
}

}  // namespace
}  // namespace graft
