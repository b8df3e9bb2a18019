// Properties of --resize-input and --tfl-quantize-weights, on random inputs.

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gmock/gmock.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/passes/narrow_weights.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/tools/tflite_tool.h"
#include "graft/patterns/tfl/deploy/resize_input.h"
#include "graft/runtime/kernels/evaluator.h"
#include "gtest/gtest.h"

namespace graft {
namespace {

using Shape = std::vector<int64_t>;

// A chain of ops that move, mix and broadcast along random axes.
class RandomChain {
 public:
  explicit RandomChain(int seed) : random_(seed) {
    for (int i = 0; i < 4; ++i) {
      Reshape();
      if (Below(2) == 0) Transpose();
      if (Below(2) == 0) Cumsum();
      if (Below(2) == 0) SubtractSum();
    }
  }

  std::string Text() const {
    return absl::StrCat("func.func @main(%0: tensor<1x12xf32>) -> ",
                        TypeOf(shape_), " {\n", body_, "return %", last_, " : ",
                        TypeOf(shape_), "\n}\n");
  }

 private:
  int Below(size_t limit) { return static_cast<int>(random_() % limit); }
  static std::string TypeOf(const Shape& shape) {
    return absl::StrCat("tensor<", absl::StrJoin(shape, "x"), "xf32>");
  }

  void Apply(const std::string& op, const std::string& attrs, const Shape& list,
             const Shape& result, bool is_scalar = false) {
    const std::string type =
        is_scalar ? "tensor<i32>"
                  : absl::StrCat("tensor<", list.size(), "xi32>");
    const std::string numbers = absl::StrJoin(list, ", ");
    absl::StrAppend(&body_, "%c", last_, " = arith.constant dense<",
                    is_scalar ? numbers : "[" + numbers + "]", "> : ", type,
                    "\n");
    absl::StrAppend(&body_, "%", last_ + 1, " = \"tfl.", op, "\"(%", last_,
                    ", %c", last_, ") ", attrs, " : (", TypeOf(shape_), ", ",
                    type, ") -> ", TypeOf(result), "\n");
    ++last_;
    shape_ = result;
  }

  void Reshape() {
    Shape shape(2 + Below(3), 1);
    for (const int factor : {2, 2, 3}) shape[Below(shape.size())] *= factor;
    Apply("reshape", "", shape, shape);
  }
  void Transpose() {
    Shape perm;
    for (size_t i = 0; i < shape_.size(); ++i) {
      perm.insert(perm.begin() + Below(i + 1), static_cast<int64_t>(i));
    }
    Shape shape;
    for (int64_t axis : perm) shape.push_back(shape_[axis]);
    Apply("transpose", "", perm, shape);
  }
  void Cumsum() { Apply("cumsum", "", {Below(shape_.size())}, shape_, true); }
  void SubtractSum() {
    const Shape whole = shape_;
    const int axis = Below(whole.size());
    Shape reduced = whole;
    reduced[axis] = 1;
    if (axis == 0) reduced.erase(reduced.begin());
    Apply("sum", axis == 0 ? "<{keep_dims = false}>" : "<{keep_dims = true}>",
          {axis}, reduced);
    absl::StrAppend(
        &body_, "%", last_ + 1, " = \"tfl.sub\"(%", last_ - 1, ", %", last_,
        ") <{fused_activation_function = \"NONE\"}> : (", TypeOf(whole), ", ",
        TypeOf(reduced), ") -> ", TypeOf(whole), "\n");
    ++last_;
    shape_ = whole;
  }

  std::mt19937 random_;
  Shape shape_ = {1, 12};
  std::string body_;
  int last_ = 0;
};

Dense Floats(Context& context, const Ints& shape, Span<double> values) {
  return Dense::FromFloats(
      Type::Tensor(shape, Type::Get(context, TypeKind::kF32)), values);
}

Dense Output(Evaluator& evaluator, const Graph& graph, Span<double> samples) {
  const auto results = evaluator.Evaluate(
      graph.body().front(),
      {Floats(graph.context(), {samples.size() / 12, 12}, samples)});
  EXPECT_TRUE(results.ok()) << results.status();
  return results.ok() ? results->front() : Dense();
}

TEST(ResizeInput, ComputesEachSampleAsTheOldModelDid) {
  constexpr int kBatch = 3;
  Context context;
  ASSERT_TRUE(TfliteTool("test").LoadOps(context).ok());
  auto driver =
      Driver::Create(context, *tfl::ResizeInputPasses({std::string("0=3x12")}));
  Evaluator evaluator(context);
  std::vector<double> samples;
  std::mt19937 random(1);
  while (samples.size() < size_t{kBatch} * 12) {
    samples.push_back(static_cast<double>(random() % 10));
  }
  for (int seed = 0; seed < 300; ++seed) {
    const std::string text = RandomChain(seed).Text();
    SCOPED_TRACE(text);
    const auto old = ParseText(context, Source::FromBytes(text));
    ASSERT_TRUE(old.ok()) << old.status();
    const std::unique_ptr<Graph> resized = (*old)->Clone();
    const absl::Status status = driver->Run(*resized);
    ASSERT_TRUE(status.ok()) << status;
    const Dense all = Output(evaluator, *resized, samples);
    ASSERT_TRUE(all);
    for (int sample = 0; sample < kBatch; ++sample) {
      const Dense one = Output(evaluator, **old,
                               Span<double>(samples).subspan(12 * sample, 12));
      const Span<int64_t> dims = one.type().dims();
      const auto axis = std::ranges::mismatch(dims, all.type().dims()).in1;
      const int64_t run =
          Product(Span<int64_t>(axis, static_cast<int>(dims.end() - axis)));
      for (int64_t i = 0; i < one.size(); ++i) {
        ASSERT_EQ(all.FloatAt((i / run * kBatch + sample) * run + i % run),
                  one.FloatAt(i));
      }
    }
  }
}

// Large enough to be read in parts, and of all sizes that f16 holds or rounds
// to 0. Half of them lie on a tie.
Dense RandomWeights(Context& context) {
  std::mt19937 random(2);
  std::vector<double> values;
  while (values.size() < size_t{7} * 50 * 101) {
    const int bits = random() % 2 == 0 ? 12 : 24;
    const auto digits = static_cast<double>(random() % (1U << bits));
    values.push_back(std::ldexp(random() % 2 == 0 ? digits : -digits,
                                15 - bits - static_cast<int>(random() % 42)));
  }
  return Floats(context, {7, 50, 101}, values);
}

TEST(NarrowWeights, RoundsToTheNearestHalf) {
  Context context;
  const Dense weights = RandomWeights(context);
  const Dense halves =
      Narrowed(Graph(context), weights,
               weights.type().WithElement(Type::Get(context, TypeKind::kF16)));
  for (int64_t i = 0; i < weights.size(); ++i) {
    ASSERT_EQ(halves.IntAt(i), FloatToBits(TypeKind::kF16, weights.FloatAt(i)));
  }
}

TEST(NarrowWeights, CancelsTheErrorsOfARow) {
  Context context;
  const Graph graph(context);
  std::mt19937 random(3);
  std::vector<double> values(size_t{20} * 400);
  for (double& value : values) value = static_cast<double>(random() % 9999);
  const Dense weights = Floats(context, {20, 400}, values);
  const Type type = SpanningBytes(graph, weights, 0);
  const Dense bytes = Narrowed(graph, weights, type);
  for (int row = 0; row < 20; ++row) {
    double sum = 0;
    for (int i = 400 * row; i < 400 * (row + 1); ++i) {
      sum += bytes.FloatAt(i) - values[i] / type.quantization()->scales[row];
    }
    EXPECT_NEAR(sum, 0, 0.51);
  }
}

TEST(NarrowWeights, SpansEachIndexAndRoundsClosely) {
  Context context;
  const Graph graph(context);
  const Dense weights = RandomWeights(context);
  for (const auto& [axis, run] : {std::pair(0, 5050), {1, 101}, {2, 1}}) {
    const Type type = SpanningBytes(graph, weights, axis);
    const Span<double> scales = type.quantization()->scales;
    const Dense bytes = Narrowed(graph, weights, type);
    std::vector<int64_t> peaks(scales.size());
    for (int64_t i = 0; i < weights.size(); ++i) {
      const int64_t index = i / run % scales.size();
      ASSERT_NEAR(static_cast<double>(bytes.IntAt(i)),
                  weights.FloatAt(i) / scales[index],
                  axis == 0 ? 0.75 : 0.5001);
      peaks[index] = std::max(peaks[index], std::abs(bytes.IntAt(i)));
    }
    EXPECT_THAT(peaks, testing::Each(127));
  }
}

}  // namespace
}  // namespace graft
