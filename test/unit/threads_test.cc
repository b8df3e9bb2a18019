// `./dev sanitize-threads` runs this under ThreadSanitizer, which then shows
// that contexts share nothing.
#include <string>
#include <thread>
#include <vector>

#include "gmock/gmock.h"
#include "graft/engine/graft.h"
#include "graft/patterns/tf/rules.h"
#include "graft/patterns/tfl/rules.h"
#include "graft/test/unit/rules.h"
#include "graft/test/unit/toy_graph.h"
#include "gtest/gtest.h"

namespace graft::test {
namespace {

// The trace of the rewrites, and then their result.
std::string Rewrite(const std::vector<Pass>& passes, std::string_view text) {
  std::string output;
  Tracer tracer([&](std::string_view lines) { output += lines; });
  Context context;
  Driver driver =
      Driver::Create(context, passes, {.observers = {&tracer}}).value();
  const auto graph = ParseText(context, text).value();
  EXPECT_EQ(driver.Run(*graph), absl::OkStatus());
  return output + ToString(*graph);
}

template <class Work>
void ExpectTheSameOnAllThreads(const Work& work) {
  std::vector<std::string> results(4);
  {
    std::vector<std::jthread> threads;
    for (std::string& result : results) {
      threads.emplace_back([&] { result = work(); });
    }
  }
  EXPECT_THAT(results[0], ::testing::HasSubstr("before:"));
  EXPECT_THAT(results, ::testing::Each(work()));
}

TEST(ThreadsTest, RandomGraphs) {
  ExpectTheSameOnAllThreads([] {
    const Pass pass = {.rule_sets = {&toy::kRules}, .libraries = {&toy::kOps}};
    std::string output;
    for (int seed = 0; seed < 20; ++seed) {
      output += Rewrite({pass}, RandomToyGraph(seed, 60));
    }
    return output;
  });
}

// These run shape functions and kernels too.
TEST(ThreadsTest, Conversions) {
  for (const char* path :
       {"docs/example.mlir", "test/tf_to_tfl/prepare/batch_norm.mlir",
        "test/tf_to_tfl/prepare/einsum.mlir"}) {
    ExpectTheSameOnAllThreads([&] {
      return Rewrite({{{&tf::prepare::kRules}},
                      {{&tf::legalize::kRules}},
                      {{&tfl::optimize::kRules}}},
                     Source::Open(path).value()->text());
    });
  }
}

}  // namespace
}  // namespace graft::test
