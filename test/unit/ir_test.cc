#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/text/printer.h"
#include "graft/runtime/ir/constant_collector.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/limits.h"
#include "graft/test/unit/rules.h"
#include "graft/test/unit/toy_graph.h"
#include "gtest/gtest.h"

namespace graft::test {
namespace {

class IrTest : public ::testing::Test {
 protected:
  Type Simple(TypeKind kind) { return Type::Get(context_, kind); }
  Type Tensor(const Ints& shape, TypeKind kind = TypeKind::kF32) {
    return Type::Tensor(shape, Simple(kind));
  }
  Ints RandomShape() {
    if (random_() % 8 == 0) return Ints::Unknown();
    Ints shape;
    for (size_t rank = random_() % 3; rank > 0; --rank) {
      shape.push_back(random_() % 3 == 0 ? kDynamic
                                         : static_cast<int64_t>(random_() % 3));
    }
    return shape;
  }

  Context context_;
  std::mt19937 random_{1};
};

TEST_F(IrTest, TypesAreOneObjectJustWhenTheirTextIsEqual) {
  for (int trial = 0; trial < 2000; ++trial) {
    const Type a = Tensor(RandomShape());
    const Type b = Tensor(RandomShape());
    ASSERT_EQ(a == b, a.text() == b.text()) << a.text() << " " << b.text();
    ASSERT_EQ(ParseType(context_, a.text()).value(), a);
  }
}

TEST_F(IrTest, AMergedShapeRefinesBoth) {
  for (int trial = 0; trial < 2000; ++trial) {
    const Type a = Tensor(RandomShape());
    const Type b = Tensor(RandomShape());
    const Type merged = Tensor(MergeShapes(a.shape(), b.shape()));
    ASSERT_EQ(merged, Tensor(MergeShapes(b.shape(), a.shape())));
    ASSERT_EQ(Refines(a, b), merged == a);
    if (merged) {
      ASSERT_TRUE(Refines(merged, a) && Refines(merged, b));
    }
  }
}

TEST_F(IrTest, AShapePastTheLimitsGivesNoType) {
  EXPECT_FALSE(Tensor({-2}));
  EXPECT_FALSE(Tensor({kMaxElements, 2}));
  EXPECT_FALSE(Tensor({int64_t{1} << 32, int64_t{1} << 32, 0}));
  EXPECT_FALSE(Tensor(Ints::Filled(kMaxRank + 1, 1)));
  EXPECT_TRUE(Tensor(Ints::Filled(kMaxRank, 1)));
}

TEST_F(IrTest, IntegersComeBackOutOfATensor) {
  for (TypeKind kind :
       {TypeKind::kI1, TypeKind::kI4, TypeKind::kI8, TypeKind::kU8,
        TypeKind::kI16, TypeKind::kI32, TypeKind::kU32}) {
    const Type type = Tensor({3}, kind);
    const Ints numbers = {MinValue(kind), 0, MaxValue(kind)};
    EXPECT_EQ(Dense::FromInts(type, numbers).ToInts(), numbers) << type.text();
    EXPECT_FALSE(Dense::FromInts(type, {MaxValue(kind) + 1})) << type.text();
  }
}

TEST_F(IrTest, EqualElementsAreASplat) {
  const Type type = Tensor({3}, TypeKind::kI32);
  EXPECT_EQ(Dense::FromInts(type, {7, 7, 7}), Dense::FromInts(type, {7}));
  EXPECT_FALSE(Dense::FromInts(type, {7, 7, 8}).is_splat());
}

TEST_F(IrTest, EveryHalfFloatSurvivesADouble) {
  for (TypeKind kind : {TypeKind::kF16, TypeKind::kBF16}) {
    for (uint64_t bits = 0; bits <= UINT16_MAX; ++bits) {
      const double number = FloatFromBits(kind, bits);
      if (std::isnan(number)) continue;
      ASSERT_EQ(FloatToBits(kind, number), bits);
    }
  }
}

TEST_F(IrTest, ACloneIsEqualAndApart) {
  ASSERT_TRUE(context_.Load(toy::kOps).ok());
  for (int seed = 0; seed < 100; ++seed) {
    const auto graph = ParseText(context_, RandomToyGraph(seed, 30)).value();
    const std::string text = ToString(*graph);
    const std::unique_ptr<Graph> clone = graph->Clone();
    graph->Erase(graph->body().front());
    ASSERT_EQ(graph->num_ops(), 0);
    ASSERT_EQ(ToString(*clone), text);
    ASSERT_EQ(FindBrokenLink(*clone), "");
  }
}

TEST_F(IrTest, RandomEditsKeepTheLinksRight) {
  Graph graph(context_);
  const Type type = Tensor({});
  std::vector<Op> ops;
  for (int step = 0; step < 1000; ++step) {
    const size_t at = ops.empty() ? 0 : random_() % ops.size();
    const auto earlier = [&] { return ops[random_() % at].result(); };
    if (at == 0 || random_() % 2 == 0) {
      std::vector<Value> operands(at == 0 ? 0 : random_() % 4);
      for (Value& operand : operands) operand = earlier();
      const Op op = graph.Create(context_.GetOp("x.op"), operands, {type});
      graph.body().InsertBefore(ops.empty() ? Op() : ops[at], op);
      ops.insert(ops.begin() + static_cast<int>(at), op);
    } else if (ops[at].num_operands() > 0 && random_() % 2 == 0) {
      ops[at].set_operand(0, earlier());
    } else {
      ops[at].result().ReplaceAllUsesWith(earlier());
      graph.Erase(ops[at]);
      ops.erase(ops.begin() + static_cast<int>(at));
    }
    if (step % 10 == 0) {
      ASSERT_EQ(FindBrokenLink(graph), "") << step;
    }
  }
}

TEST_F(IrTest, AnArenaKeepsWhatItGaveApartAsItGrows) {
  Arena arena;
  std::vector<std::span<char>> blocks;
  while (arena.bytes_reserved() < size_t{12} << 20) {
    const size_t size = 1 + random_() % (size_t{2} << random_() % 20);
    blocks.emplace_back(static_cast<char*>(arena.Allocate(size)), size);
    std::ranges::fill(blocks.back(), static_cast<char>(blocks.size()));
  }
  for (size_t i = 0; i < blocks.size(); ++i) {
    ASSERT_EQ(blocks[i].front(), static_cast<char>(i + 1));
    ASSERT_EQ(blocks[i].back(), static_cast<char>(i + 1));
  }
}

TEST_F(IrTest, TheCollectorFreesOnlyNewConstantsThatTheGraphLacks) {
  constexpr int64_t kSize = 1 << 19;
  const auto make = [&](char first) {
    return Dense::Get(Tensor({kSize}, TypeKind::kI8),
                      first + std::string(kSize - 1, '.'));
  };
  Graph graph(context_);
  const Dense old = make('o');
  ConstantCollector collector(graph);
  const Dense retained = make('r');
  context_.Retain(std::make_shared<int>());
  const Dense held = make('h');
  const Dense viewed = make('v');
  EXPECT_FALSE(collector.IsDue());
  const uint32_t dropped = make('d').storage()->id;
  const Dense view = Dense::Refer(Tensor({kSize - 1}, TypeKind::kI8),
                                  viewed.bytes().substr(1));
  graph.module().SetAttr("x.all", Attr::Array(context_, {held, view}));
  ASSERT_TRUE(collector.IsDue());
  collector.Collect();
  EXPECT_FALSE(collector.IsDue());
  EXPECT_EQ(make('o'), old);
  EXPECT_EQ(make('r'), retained);
  EXPECT_EQ(make('h'), held);
  EXPECT_EQ(make('v'), viewed);
  EXPECT_NE(make('d').storage()->id, dropped);
}

}  // namespace
}  // namespace graft::test
