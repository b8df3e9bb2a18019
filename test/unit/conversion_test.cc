// Puts random graphs through the whole library, as --tfl-convert does.

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "graft/engine/checker/graphs/graph_comparison.h"
#include "graft/engine/checker/graphs/rewrite_checker.h"
#include "graft/engine/checker/tensors/tensor_text.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/tflite_tool.h"
#include "graft/runtime/ir/verifier.h"
#include "graft/test/unit/random_graph.h"
#include "gtest/gtest.h"

namespace graft {
namespace {

constexpr int kNumSeeds = 3000;

class ExactnessWatch final : public Observer {
 public:
  void BeforeRun(const Graph& /*graph*/) override { is_exact = true; }
  absl::Status BeforeRewrite(const Rewrite& rewrite) override {
    is_exact &= rewrite.rule.fidelity == Fidelity::kExact;
    return absl::OkStatus();
  }

  bool is_exact = true;
};

// The format rounds scales to f32 and has no narrow range, an empty constant is
// a tensor without a buffer, and some operands need a rank.
bool FitsTflite(const Graph& graph) {
  bool fits = true;
  Walk(graph.module(), [&](Op op) {
    const Values arguments =
        op.num_regions() > 0 ? op.region().front()->arguments() : Values();
    for (const Values values : {arguments, op.results()}) {
      for (const Value value : values) {
        const Type type = value.type();
        fits &= type.quantization() == nullptr && type.num_elements() != 0 &&
                type.has_rank() == type.is_tensor();
      }
    }
  });
  return fits;
}

class ConversionTest : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(tool_.LoadOps(context_).ok());
    const auto flag =
        std::ranges::find(tool_.pass_flags, "tfl-convert", &PassFlag::name);
    passes_ = *flag->make("");
  }

  // Fails the test unless the graph gives exactly these.
  void ExpectOutputs(const Graph& graph, const std::vector<Dense>& inputs,
                     const std::vector<Dense>& expected) {
    const auto outputs = evaluator_.Evaluate(checker::FindEntry(graph), inputs);
    ASSERT_TRUE(outputs.ok()) << outputs.status() << "\n" << ToString(graph);
    ASSERT_EQ(outputs->size(), expected.size());
    for (size_t i = 0; i < expected.size(); ++i) {
      checker::OutputDifference difference;
      difference.Add(expected[i], (*outputs)[i]);
      EXPECT_FALSE(difference.Exceeds(0)) << difference.ToString() << "\n"
                                          << ToString(graph);
    }
  }

  // False if the format cannot hold the graph, as when a tf op is left.
  bool ExpectSurvives(const Graph& graph, const std::string& format,
                      const std::vector<Dense>& inputs) {
    StringSink sink;
    std::vector<Diagnostic> warnings;
    if (!WriteGraph(tool_, graph, format, {}, sink, warnings).ok() ||
        !warnings.empty())
      return false;
    const auto read =
        ReadGraph(tool_, context_, Source::FromBytes(sink.Take()));
    const auto outputs = evaluator_.Evaluate(checker::FindEntry(graph), inputs);
    EXPECT_TRUE(read.ok()) << read.status();
    if (read.ok() && outputs.ok()) ExpectOutputs(**read, inputs, *outputs);
    return true;
  }

  const Tool tool_ = TfliteTool("test");
  Context context_;
  Evaluator evaluator_{context_};
  std::vector<Pass> passes_;
};

TEST_F(ConversionTest, KeepsRandomGraphsValidAndEqual) {
  // Roundings add up, and a later op can magnify them, so those rewrites are
  // judged one by one.
  const std::unique_ptr<Observer> each =
      checker::MakeRewriteChecker(context_, [](const Diagnostic&) {});
  ExactnessWatch watch;
  auto driver = Driver::Create(
      context_, passes_,
      {.verify_fixpoint = true, .observers = {each.get(), &watch}});
  ASSERT_TRUE(driver.ok());

  int num_graphs = 0;
  int num_models = 0;
  for (int seed = 0; seed < kNumSeeds; ++seed) {
    const std::optional<std::string> text =
        test::RandomGraph(context_, passes_, seed);
    if (!text) continue;
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + *text);
    const auto source = Source::FromBytes(*text);
    const auto graph = ParseText(context_, source);
    const auto header = checker::GraphHeader::Read(context_, *source);
    ASSERT_TRUE(graph.ok() && header.ok()) << graph.status() << header.status();

    const absl::Status status = driver->Run(**graph);
    EXPECT_TRUE(status.ok()) << status;
    EXPECT_FALSE(Verify(**graph).has_value());
    if (watch.is_exact)
      ExpectOutputs(**graph, header->inputs, header->right_outputs);
    EXPECT_TRUE(ExpectSurvives(**graph, "mlir", header->inputs));
    if (FitsTflite(**graph) &&
        ExpectSurvives(**graph, "tflite", header->inputs))
      ++num_models;
    ++num_graphs;
    evaluator_.ReleaseResults();
  }
  EXPECT_GT(num_graphs, kNumSeeds * 2 / 3);
  EXPECT_GT(num_models, num_graphs / 2);
}

}  // namespace
}  // namespace graft
