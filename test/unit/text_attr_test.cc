// Types and attributes, from text and back.
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "graft/engine/text/parser.h"
#include "graft/engine/text/printer.h"
#include "graft/runtime/ir/dense.h"

namespace graft {
namespace {

class TextAttrTest : public testing::Test {
 protected:
  // In full, which ToString(Attr) is not.
  std::string Print(Attr attr) {
    Graph graph(context_);
    graph.module().SetAttr("a.a", attr);
    const std::string text = ToString(graph);
    const size_t start = text.find(" = ") + 3;
    return text.substr(start, text.rfind("} {") - start);
  }
  std::string Reprint(const std::string& text) {
    const absl::StatusOr<Attr> attr = ParseAttr(context_, text);
    return attr.ok() ? Print(*attr) : std::string(attr.status().message());
  }

  Context context_;
};

TEST_F(TextAttrTest, KeepsWhatIsSpelledAsMlirWould) {
  for (
      const char* text : {
          "true",
          "-128 : i8",
          "18446744073709551615 : ui64",
          "-9223372036854775808 : i64",
          "340282366920938463463374607431768211455 : ui128",
          "5.000000e-01 : f16",
          "-0.000000e+00 : f32",
          "0.707106769 : f32",
          "0x7FC00001 : f32",
          R"("\22\\\0A\C3\A9")",
          R"("typed" : !a.b)",
          "[1, 2.000000e+00, 3 : i32, 0x7FF0000000000000 : f64, [], {}, unit]",
          R"({z, "a b" = @"c d", e = @f::@g})",
          "array<i1: true, false>",
          "array<f32>",
          "array<i32: 7, 7>",
          "dense<> : tensor<2x0xf32>",
          "dense<[[1, 2], [3, -4]]> : tensor<2x2xi4>",
          "dense<(1.000000e+00,2.000000e+00)> : tensor<3xcomplex<f32>>",
          "dense<1> : tensor<1000000x1000000xi8>",
          R"(dense<["a>", "b"]> : tensor<2x!tf_type.string>)",
          R"(dense<"0x01FF"> : tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>)",
          "dense<1> : vector<2xi8>",
          "sparse<[[0]], [1]> : tensor<2xi8>",
          "affine_set<(d0) : (d0 >= 0, d0 <= 9)>",
          "#a<b // c>",
          "#tf_type.shape<2x?>",
          "(i1, (i8) -> i8) -> ((i8) -> i8)",
          "tensor<*x!tf_type.resource<tensor<f32>>>",
          "tensor<2xf32, #a.encoding>",
          "tensor<?x!quant.uniform<u8<1:255>:f32, 0.123456789012345:-3>>",
          "!quant.uniform<i8:f32:1, {5.000000e-01:1,2.500000e-01}>",
          "!quant.uniform<i3:f32, 0.5>",
      }) {
    EXPECT_EQ(Reprint(text), text);
  }
}

TEST_F(TextAttrTest, NormalizesOtherSpellings) {
  const std::pair<const char*, const char*> cases[] = {
      {"7", "7 : i64"},
      {"1.", "1.000000e+00 : f64"},
      {"0xFF : i8", "-1 : i8"},
      {"1 : i1", "true"},
      {"16777216.0 : f32", "1.67772160e+07 : f32"},
      {R"("\t\"")", R"("\09\22")"},
      {"dense<[3, 3]> : tensor<2xi8>", "dense<3> : tensor<2xi8>"},
      {"dense<[1, // >\n 2]> : tensor<2xi8>", "dense<[1, 2]> : tensor<2xi8>"},
      {"dense<5> : tensor<0xi8>", "dense<> : tensor<0xi8>"},
      {R"(dense<"0x0000803f"> : tensor<9xf32>)",
       "dense<1.000000e+00> : tensor<9xf32>"},
      {R"(dense<"0x05"> : tensor<3xi1>)",
       "dense<[true, false, true]> : tensor<3xi1>"},
      {R"(dense<"0xFF"> : tensor<99xi1>)", "dense<true> : tensor<99xi1>"},
      {R"(dense<"0x0F01"> : tensor<2xi4>)", "dense<[-1, 1]> : tensor<2xi4>"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(Reprint(text), expected);
}

TEST_F(TextAttrTest, RandomBitsSurvive) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const auto kind = static_cast<TypeKind>(random() % (kNumSimpleTypes - 1));
    // On both sides of the size from which hex is used.
    const int64_t size = 1 + random() % 200;
    std::string bytes(size * ByteWidth(kind), '\0');
    for (char& byte : bytes) {
      byte = static_cast<char>(
          BitWidth(kind) < 8 ? MinValue(kind) + random() % (1 << BitWidth(kind))
                             : random());
    }
    const Dense dense =
        Dense::Get(Type::Tensor({size}, Type::Get(context_, kind)), bytes);
    const absl::StatusOr<Attr> read = ParseAttr(context_, Print(dense));
    ASSERT_TRUE(read.ok()) << read.status();
    ASSERT_EQ(Dense::From(*read).bytes(), dense.bytes()) << Print(dense);
  }
}

TEST_F(TextAttrTest, FindsABadDigitAnywhereInWeights) {
  constexpr int kDigits = 600;
  for (int byte = 1; byte < 256; ++byte) {
    std::string digits(kDigits, 'a');
    digits[byte * 7 % kDigits] = static_cast<char>(byte);
    const std::string text = "dense<\"0x" + digits + "\"> : tensor<300xi8>";
    EXPECT_EQ(ParseAttr(context_, text).ok(), std::isxdigit(byte) != 0) << byte;
  }
}

// Both start alike for longer than a cache looks.
TEST_F(TextAttrTest, TellsApartTextsWithOneKey) {
  const std::string a = "{" + std::string(80, 'a') + " = {}, b = 1 : i8}";
  const std::string b = "{" + std::string(80, 'a') + " = {}, b = 2 : i8}";
  const std::string text = "[" + a + ", " + b + ", " + a + ", " + a + "]";
  EXPECT_EQ(Reprint(text), text);
}

TEST_F(TextAttrTest, AbbreviatesForMessages) {
  const std::string text =
      "dense<\"0x01" + std::string(78, '0') + "\"> : tensor<40xi8>";
  EXPECT_EQ(ToString(*ParseAttr(context_, text)), "dense<...> : tensor<40xi8>");
}

}  // namespace
}  // namespace graft
