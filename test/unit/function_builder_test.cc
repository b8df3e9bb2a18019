#include <string>

#include "gmock/gmock.h"
#include "graft/engine/graft.h"
#include "graft/patterns/tfl/rules.h"
#include "graft/test/unit/toy_graph.h"
#include "gtest/gtest.h"

namespace graft::test {
namespace {

using ::testing::HasSubstr;

class FunctionBuilderTest : public ::testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(context_.Load(tfl::optimize::kRules).ok());
  }

  Type Tensor(const Ints& shape, TypeKind kind = TypeKind::kF32) {
    return Type::Tensor(shape, Type::Get(context_, kind));
  }

  // What Finish says after one op on a 2x3 and a 4x5 argument.
  std::string FaultOf(std::string_view name, const std::vector<int>& arguments,
                      Span<FunctionBuilder::Attribute> attrs = {}) {
    FunctionBuilder main(graph_, "main", {Tensor({2, 3}), Tensor({4, 5})});
    std::vector<Value> operands;
    for (int index : arguments) operands.push_back(main.argument(index));
    const Value result = main.Add(name, operands, attrs).result();
    return std::string(main.Finish({result}).status().message());
  }

  Context context_;
  Graph graph_{context_};
};

TEST_F(FunctionBuilderTest, BuildsWhatTheParserWould) {
  FunctionBuilder main(graph_, "main", {Tensor({2, kDynamic})});
  const Value perm =
      main.Constant(Dense::FromInts(Tensor({2}, TypeKind::kI32), {1, 0}));
  const Value turned = main.Add("tfl.transpose", {main.argument(0), perm},
                                {{"device", main.StringAttr("cpu")}})
                           .result();
  const Value other = main.Add("x.other", {turned}, {}, {Tensor({})}).result();
  main.Add("x.print", {other});
  ASSERT_TRUE(main.Finish({turned}).ok());

  EXPECT_FALSE(Verify(graph_));
  EXPECT_EQ(FindBrokenLink(graph_), "");
  EXPECT_EQ(ToString(graph_), ToString(*ParseText(context_, R"(
    func.func @main(%x: tensor<2x?xf32>) -> tensor<?x2xf32> {
      %p = arith.constant dense<[1, 0]> : tensor<2xi32>
      %0 = "tfl.transpose"(%x, %p) {device = "cpu"}
          : (tensor<2x?xf32>, tensor<2xi32>) -> tensor<?x2xf32>
      %1 = "x.other"(%0) : (tensor<?x2xf32>) -> tensor<f32>
      "x.print"(%1) : (tensor<f32>) -> ()
      return %0 : tensor<?x2xf32>
    })")
                                            .value()));
}

TEST_F(FunctionBuilderTest, NamesTheFirstFaultAndLeavesNothingBehind) {
  EXPECT_EQ(FaultOf("tfl.maximum", {0, 1}),
            "cannot build 'tfl.maximum': the shapes do not broadcast");
  EXPECT_THAT(FaultOf("tfl.maximum", {0}), HasSubstr("too few operands"));
  EXPECT_THAT(FaultOf("tfl.neg", {0, 0}), HasSubstr("number of operands"));
  EXPECT_THAT(FaultOf("tfl.add", {0, 0}), HasSubstr("an attribute"));
  EXPECT_THAT(FaultOf("tfl.neg", {0}, {{"device", Attr()}}),
              HasSubstr("'device' is null"));
  EXPECT_THAT(FaultOf("tf.LogicalNot", {0}), HasSubstr("must be tensor of i1"));
  EXPECT_EQ(graph_.num_ops(), 0);
}

}  // namespace
}  // namespace graft::test
