// Whether a transpose moves is planned ahead, so no single rule shows that
// --tfl-optimize ends and adds no work. This tries it on random graphs.

#include <algorithm>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/text/parser.h"
#include "graft/patterns/tfl/rules.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/kernels/evaluator.h"
#include "gtest/gtest.h"

namespace graft::tfl {
namespace {

constexpr int kGraphs = 400;
constexpr int kSteps = 14;

struct Tensor {
  std::string Type() const {
    return absl::StrCat("tensor<", absl::StrJoin(shape, "x"), "x", element,
                        ">");
  }

  std::string name;
  Ints shape;
  std::string element = "f32";
};

// Writes a function of one image. Its ops are all exact, and keep the rank
// at 4.
class RandomGraph {
 public:
  explicit RandomGraph(int seed) : random_(seed) {
    images_.push_back({"%x", {1 + Below(2), 1 + Below(3), 2, 4}});
    for (int step = 0; step < kSteps; ++step) {
      images_.push_back(Step(Recent()));
    }
  }

  std::string Text() {
    const Tensor& input = images_.front();
    const Tensor& last = images_.back();
    const Tensor& other = Recent();
    const std::string types = absl::StrCat(last.Type(), ", ", other.Type());
    return absl::StrCat("func.func @main(%x: ", input.Type(), ") -> (", types,
                        ") {\n", body_, "return ", last.name, ", ", other.name,
                        " : ", types, "\n}\n");
  }

 private:
  int Below(int64_t bound) { return static_cast<int>(random_() % bound); }
  const Tensor& Recent() {
    const int64_t count = std::ssize(images_);
    return images_[count - 1 - Below(std::min<int64_t>(count, 3))];
  }
  Tensor Sibling(const Tensor& x) {
    std::vector<Tensor> alike;
    std::ranges::copy_if(images_, std::back_inserter(alike),
                         [&](const Tensor& y) { return y.shape == x.shape; });
    return alike[Below(std::ssize(alike))];
  }

  Tensor Constant(const Ints& list, const Ints& shape) {
    const Tensor flat = {NewName(), {list.size()}, "i32"};
    absl::StrAppend(&body_, flat.name, " = arith.constant dense<[",
                    absl::StrJoin(list, ", "), "]> : ", flat.Type(), "\n");
    return shape.size() == 1 ? flat : Reshape(flat, shape);
  }
  Tensor Constant(const Ints& list) { return Constant(list, {list.size()}); }
  Tensor Apply(const std::string& op, const std::vector<Tensor>& operands,
               const Ints& shape, const std::string& attributes = "") {
    const Tensor result = {NewName(), shape, operands[0].element};
    std::vector<std::string> names;
    std::vector<std::string> types;
    for (const Tensor& operand : operands) {
      names.push_back(operand.name);
      types.push_back(operand.Type());
    }
    absl::StrAppend(&body_, result.name, " = \"tfl.", op, "\"(",
                    absl::StrJoin(names, ", "), ") {", attributes, "} : (",
                    absl::StrJoin(types, ", "), ") -> ", result.Type(), "\n");
    return result;
  }
  std::string NewName() { return absl::StrCat("%v", num_names_++); }

  Tensor Reshape(const Tensor& x, const Ints& shape) {
    return Apply("reshape", {x, Constant(shape)}, shape);
  }
  Tensor Transpose(const Tensor& x, const Ints& perm) {
    return Apply("transpose", {x, Constant(perm)}, Permute(x.shape, perm));
  }
  // Parts an axis in two, and swaps the parts.
  Tensor Shuffle(const Tensor& x, int axis) {
    if (x.shape[axis] % 2 != 0) return x;
    Ints parted = WithAt(x.shape, axis, x.shape[axis] / 2);
    parted.push_back(2);
    std::rotate(parted.begin() + axis, parted.end() - 1, parted.end());
    Ints perm = Range(0, parted.size());
    std::swap(perm[axis], perm[axis + 1]);
    return Reshape(Transpose(Reshape(x, parted), perm), x.shape);
  }

  Tensor Step(const Tensor& x) {
    const int axis = Below(2) == 0 ? 1 : Below(4);
    const auto resized = [&](int64_t size) {
      return WithAt(x.shape, axis, size);
    };
    switch (Below(10)) {
      case 0:
      case 1:
        return Transpose(x, {0, 3, 1, 2});
      case 2:
        return Transpose(x, {0, 2, 3, 1});
      case 3: {
        Ints perm = Range(0, 4);
        std::shuffle(perm.begin(), perm.end(), random_);
        return Transpose(x, perm);
      }
      case 4:
        return Apply("sin", {x}, x.shape);
      case 5:
        return Apply("maximum", {x, Sibling(x)}, x.shape);
      case 6:
        return Apply("reduce_max", {x, Constant({axis})}, resized(1),
                     "keep_dims = true");
      case 7:
        return Apply("concatenation", {x, Sibling(x)},
                     resized(2 * x.shape[axis]),
                     absl::StrCat("fused_activation_function = \"NONE\", ",
                                  "axis = ", axis, " : i32"));
      case 8: {
        const Ints pads = WithAt(Ints::Filled(8, 0), 2 * axis, 2);
        return Apply("pad", {x, Constant(pads, {4, 2})},
                     resized(x.shape[axis] + 2));
      }
      default:
        return Shuffle(x, axis);
    }
  }

  std::mt19937 random_;
  std::vector<Tensor> images_;
  std::string body_;
  int num_names_ = 0;
};

// The results for an input whose elements all differ.
std::vector<double> Results(const Graph& graph) {
  const Op function = graph.module().region().front()->front();
  const Type type = function.region().front()->arguments()[0].type();
  std::vector<double> elements(type.num_elements());
  std::iota(elements.begin(), elements.end(), 1);
  const Dense input[] = {Dense::FromFloats(type, elements)};
  Evaluator evaluator(graph.context());
  const std::vector<Dense> results =
      evaluator.Evaluate(function, input).value();
  elements.clear();
  for (Dense result : results) {
    for (int i = 0; i < result.size(); ++i) {
      elements.push_back(result.FloatAt(i));
    }
  }
  return elements;
}

int64_t CountTransposes(const Graph& graph) {
  int64_t count = 0;
  Walk(graph.module(), [&](Op op) { count += op.name() == "tfl.transpose"; });
  return count;
}

class TransposeSinkingTest : public testing::Test {
 protected:
  Driver Optimizer(const RuleChoice& rules) {
    return Driver::Create(context_, {Pass{.rule_sets = {&optimize::kRules}}},
                          {.rules = rules, .verify_fixpoint = true})
        .value();
  }

  // Returns how many transposes it saves.
  int64_t Check(Graph& graph) {
    const std::vector<double> results = Results(graph);
    const int64_t transposes = CountTransposes(graph);
    EXPECT_EQ(all_rules_.Run(graph), absl::OkStatus());
    EXPECT_EQ(Results(graph), results);
    EXPECT_LE(CountTransposes(graph), transposes);
    return transposes - CountTransposes(graph);
  }

  Context context_;
  Driver all_rules_ = Optimizer({});
  Driver other_rules_ = Optimizer({.disabled = {"SinkTranspose*", "Extract*"}});
};

TEST_F(TransposeSinkingTest, EndsWithTheSameResultsAndNoMoreTransposes) {
  int improved = 0;
  for (int seed = 0; seed < kGraphs; ++seed) {
    const std::string text = RandomGraph(seed).Text();
    SCOPED_TRACE(text);
    Check(*ParseText(context_, text).value());

    // Now no other rule can make up for a loss.
    const auto simplified = ParseText(context_, text).value();
    ASSERT_EQ(other_rules_.Run(*simplified), absl::OkStatus());
    improved += Check(*simplified) > 0;
  }
  EXPECT_GT(improved, kGraphs / 10);
}

}  // namespace
}  // namespace graft::tfl
