#include "graft/engine/driver/driver.h"

#include <random>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/text/printer.h"
#include "graft/runtime/ir/verifier.h"
#include "graft/test/unit/rules.h"
#include "graft/test/unit/toy_graph.h"
#include "gtest/gtest.h"

namespace graft::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Not;
using ::testing::Pair;

// box { yield x } -> x
Pattern Unbox() {
  return {.name = "Unbox",
          .root = "toy.box",
          .match =
              [](Rewriter& rw, Op op) {
                const Op first = op.region().front()->front();
                return first.Has(kTerminator) && rw.Replace(first.operands());
              },
          .depth = 1};
}

Pattern Rename(const std::string& from, const std::string& to) {
  return {.name = from + "->" + to,
          .root = from,
          .match = [to](Rewriter& rw, Op op) {
            return rw.Replace(rw.Build(rw.context().GetOp(to), op.operands(),
                                       {}, {.replaces = op.results()})
                                  .results());
          }};
}

Pass ToyPass() { return {{&toy::kRules}, {Unbox()}, {}, {&toy::kOps}}; }

// A function that applies the ops to its argument, one after another.
std::string Chain(const std::vector<std::string>& names) {
  std::string text = "!t = tensor<f64>\nfunc.func @f(%0: !t) -> !t {\n";
  int last = 0;
  for (const std::string& name : names) {
    text += "%" + std::to_string(last + 1) + " = \"" + name + "\"(%" +
            std::to_string(last) + ") : (!t) -> !t\n";
    ++last;
  }
  return text + "return %" + std::to_string(last) + " : !t\n}";
}

class DriverTest : public ::testing::Test {
 protected:
  absl::Status Rewrite(const std::string& text, Pass pass,
                       DriverOptions options = {}) {
    options.verify_fixpoint = true;
    auto driver = Driver::Create(context_, {std::move(pass)}, options);
    if (!driver.ok()) return driver.status();
    graph_ = ParseText(context_, text).value();
    absl::Status status = driver->Run(*graph_, &report_);
    EXPECT_EQ(FindBrokenLink(*graph_), "");
    return status;
  }

  Context context_;
  std::unique_ptr<Graph> graph_;
  Report report_;
};

// A rule that is switched off cannot hide a missed requeue of another.
TEST_F(DriverTest, AnyChoiceOfRulesReachesAFixpointThatComputesTheSame) {
  for (int seed = 0; seed < 3000; ++seed) {
    const std::string text = RandomToyGraph(seed, 5 + seed % 40);
    std::mt19937 random(seed);
    DriverOptions options;
    options.rules.filter = [&](const RuleInfo&) { return random() % 3 != 0; };
    ASSERT_EQ(Rewrite(text, ToyPass(), options), absl::OkStatus()) << text;
    ASSERT_FALSE(Verify(*graph_)) << text;
    ASSERT_EQ(RunToyGraph(*graph_),
              RunToyGraph(*ParseText(context_, text).value()))
        << text;
  }
  const std::vector<Pass> passes = {ToyPass()};
  const std::vector<RuleInfo> rules = ListRules(passes).value();
  for (const RuleInfo& rule : rules) {
    EXPECT_THAT(report_.fired, Contains(Key(rule.name)));
  }
}

TEST_F(DriverTest, SetsComeBeforePatterns) {
  Pass pass = ToyPass();
  pass.patterns = {Rename("toy.sub", "x.other")};
  ASSERT_EQ(Rewrite(R"(!t = tensor<f64>
      func.func @f(%a: !t, %b: !t) -> (!t, !t) {
        %0 = "toy.sub"(%a, %a) : (!t, !t) -> !t
        %1 = "toy.sub"(%a, %b) : (!t, !t) -> !t
        return %0, %1 : !t, !t
      })",
                    pass),
            absl::OkStatus());
  EXPECT_THAT(report_.fired,
              ElementsAre(Pair("SubSelf", 1), Pair("toy.sub->x.other", 1)));
}

TEST_F(DriverTest, APatternMatchesOnlyItsOwnUnknownOp) {
  ASSERT_TRUE(
      Rewrite(Chain({"x.a", "x.c"}), {.patterns = {Rename("x.a", "x.b")}})
          .ok());
  EXPECT_THAT(ToString(*graph_), HasSubstr("x.b"));
  EXPECT_THAT(ToString(*graph_), HasSubstr("x.c"));
  EXPECT_THAT(report_.fired, ElementsAre(Pair("x.a->x.b", 1)));
}

TEST_F(DriverTest, APatternThatDeclinesLeavesNoTrace) {
  const Pattern declines = {
      .name = "Declines", .root = "x.a", .match = [](Rewriter& rw, Op op) {
        rw.Build(op.info(), op.operands(), {}, {.replaces = op.results()});
        return false;
      }};
  ASSERT_TRUE(Rewrite(Chain({"x.a"}), {.patterns = {declines}}).ok());
  EXPECT_EQ(ToString(*graph_), ToString(**ParseText(context_, Chain({"x.a"}))));
}

TEST_F(DriverTest, AGlobThatMatchesNoRuleIsAnError) {
  EXPECT_THAT(
      std::string(
          Rewrite(Chain({}), ToyPass(), {{.only = {"Dbl*"}}}).message()),
      HasSubstr("'Dbl*' matches no rule"));
}

TEST_F(DriverTest, ALoopIsNamedAndLeavesAValidGraph) {
  const absl::Status status =
      Rewrite(Chain({"x.z", "x.a"}),
              {.patterns = {Rename("x.z", "x.y"), Rename("x.a", "x.b"),
                            Rename("x.b", "x.a")}});
  const std::string message(status.message());
  EXPECT_THAT(message, HasSubstr("<string>:4:"));
  EXPECT_THAT(message, HasSubstr("'x.a->x.b', 'x.b->x.a'"));
  EXPECT_THAT(message, Not(HasSubstr("x.z->x.y")));
  EXPECT_EQ(report_.diagnostics.back().ToString(), message);
}

TEST_F(DriverTest, VerifyFixpointCatchesAPatternThatUnderstatesItsView) {
  // It looks at its user, which is renamed only later.
  ASSERT_TRUE(context_.Load(toy::kOps).ok());
  Pattern pattern = Rename("x.a", "x.b");
  pattern.match = [rename = pattern.match](Rewriter& rw, Op op) {
    return (*op.result().uses().begin())->user.name() == "x.d" &&
           rename(rw, op);
  };
  const std::string text = Chain({"x.a", "toy.copy"});
  const Pattern later = Rename("toy.copy", "x.d");
  EXPECT_THAT(
      std::string(Rewrite(text, {.patterns = {pattern, later}}).message()),
      HasSubstr("not a fixpoint: 'x.a->x.b' still rewrites"));
  pattern.sees_users = true;
  EXPECT_EQ(Rewrite(text, {.patterns = {pattern, later}}), absl::OkStatus());
}

TEST_F(DriverTest, ARuleThatCountsUsesSeesAPopularValueLoseOne) {
  Pattern pattern = Rename("x.a", "x.b");
  pattern.sees_users = true;
  pattern.match = [rename = pattern.match](Rewriter& rw, Op op) {
    return op.operand(0).num_uses() == 10 && rename(rw, op);
  };
  std::string text = "!t = tensor<f64>\nfunc.func @f(%x: !t) {\n";
  text += R"(%0 = "x.a"(%x) : (!t) -> !t)";
  for (int i = 0; i < 9; ++i) text += R"( "x.use"(%x) : (!t) -> ())";
  text += R"( %dead = arith.addf %x, %x : !t)";
  ASSERT_EQ(Rewrite(text + "\nreturn\n}", {.patterns = {pattern}}),
            absl::OkStatus());
  EXPECT_THAT(report_.fired, ElementsAre(Pair("x.a->x.b", 1)));
}

TEST_F(DriverTest, AChangeRipplesThroughAValueOfManyUsers) {
  constexpr int kUsers = 300;
  // x.a -> x.b, but only once the sweep has passed the users two levels down.
  Pattern late = Rename("x.a", "x.b");
  late.match = [rename = late.match](Rewriter& rw, Op op) {
    rw.LookAhead();
    return op.block()->back().previous().name() == "x.done" && rename(rw, op);
  };
  Pattern deep = Rename("x.user", "x.seen");
  deep.depth = 3;
  deep.match = [rename = deep.match](Rewriter& rw, Op op) {
    return op.operand(0).defining_op().operand(0).defining_op().name() ==
               "x.b" &&
           rename(rw, op);
  };
  std::string text = R"(!t = tensor<f64>
      func.func @f(%x: !t) {
        %0 = "x.a"(%x) : (!t) -> !t
        %1 = "x.popular"(%0) : (!t) -> !t)";
  for (int i = 0; i < kUsers; ++i) text += R"( "x.user"(%1) : (!t) -> ())";
  text += R"( "x.last"() : () -> () return })";
  ASSERT_EQ(
      Rewrite(text, {.patterns = {late, deep, Rename("x.last", "x.done")}}),
      absl::OkStatus());
  EXPECT_EQ(report_.fired["x.user->x.seen"], kUsers);
}

TEST_F(DriverTest, AGuardThatLooksAheadIsTriedAgain) {
  Pattern pattern = Rename("x.a", "x.b");
  pattern.match = [rename = pattern.match](Rewriter& rw, Op op) {
    rw.LookAhead();
    return op.block()->back().previous().name() == "x.d" && rename(rw, op);
  };
  EXPECT_EQ(Rewrite(Chain({"x.a", "x.y", "x.y", "x.y", "x.c"}),
                    {.patterns = {pattern, Rename("x.c", "x.d")}}),
            absl::OkStatus());
  EXPECT_THAT(report_.fired, Contains(Pair("x.a->x.b", 1)));
}

TEST_F(DriverTest, AnObserverSeesEachStepAndCanStopTheRun) {
  struct Log : Observer {
    void NoMatch(const Attempt& attempt) override { Add("no", attempt.op); }
    absl::Status BeforeRewrite(const graft::Rewrite& rewrite) override {
      Add(rewrite.root().IsUnused() ? "unused" : "before", rewrite.root());
      return absl::OkStatus();
    }
    absl::Status AfterRewrite(const graft::Rewrite& rewrite) override {
      Add("after", rewrite.built[0]);
      return absl::CancelledError("enough");
    }
    void BeforeErase(Op op) override { Add("erase", op); }
    void Add(const std::string& event, Op op) {
      events.push_back(event + " " + std::string(op.name()));
    }
    std::vector<std::string> events;
  } log;
  EXPECT_EQ(
      Rewrite(Chain({"x.c", "x.a", "x.a"}),
              {.patterns = {Rename("x.a", "x.b")}}, {.observers = {&log}}),
      absl::CancelledError("enough"));
  EXPECT_THAT(log.events,
              ElementsAre("no x.c", "before x.a", "after x.b", "erase x.a"));
}

TEST_F(DriverTest, AGraphCanBeRewrittenManyTimes) {
  Driver driver = Driver::Create(context_, {ToyPass()}).value();
  graph_ = ParseText(context_, RandomToyGraph(1, 30)).value();
  ASSERT_TRUE(driver.Run(*graph_).ok());
  const std::string fixpoint = ToString(*graph_);
  for (int run = 0; run < 600; ++run) ASSERT_TRUE(driver.Run(*graph_).ok());
  EXPECT_EQ(ToString(*graph_), fixpoint);
}

TEST_F(DriverTest, RefusesAGraphOfAnotherContext) {
  Context other;
  Graph graph(other);
  EXPECT_FALSE(Driver::Create(context_, {ToyPass()})->Run(graph).ok());
}

TEST_F(DriverTest, RefusesAGraphThatWasReadBeforeItsOpsWereLoaded) {
  const std::string text = Chain({"toy.neg", "toy.neg"});
  graph_ = ParseText(context_, text).value();
  EXPECT_THAT(std::string(ApplyRules(*graph_, toy::kRules).message()),
              HasSubstr("3:6: error: 'toy.neg' was read as an unknown op"));
  graph_ = ParseText(context_, text).value();
  EXPECT_EQ(ApplyRules(*graph_, toy::kRules), absl::OkStatus());
  EXPECT_THAT(ToString(*graph_), Not(HasSubstr("toy.neg")));
}

TEST_F(DriverTest, WhatReplacesAReturnedValueTakesItsTypeIfNothingElseCares) {
  const auto rewritten = [&](const std::string& source) {
    EXPECT_EQ(Rewrite("!t = tensor<2xf64>\n!open = tensor<?xf64>\n"
                      "func.func @f(%a: !t) -> !open {\n" +
                          source + R"(
                        %1 = "toy.first"(%0, %a) : (!t, !t) -> !open
                        return %1 : !open
                      })",
                      ToyPass(), {{.only = {"FirstUsedOnce"}}}),
              absl::OkStatus());
    EXPECT_FALSE(Verify(*graph_));
    return ToString(*graph_).find("toy.first") == std::string::npos;
  };
  const std::string neg = R"(%0 = "toy.neg"(%a) : (!t) -> !t )";
  EXPECT_TRUE(rewritten(neg));
  EXPECT_FALSE(rewritten(neg + R"("toy.print"(%0) : (!t) -> ())"));
  EXPECT_FALSE(rewritten(R"(%0 = "x.unknown"(%a) : (!t) -> !t)"));
  EXPECT_FALSE(rewritten("%0 = arith.constant dense<1.0> : !t"));
}

TEST_F(DriverTest, OnlyLabelsMayDifferBetweenOpsThatAreMerged) {
  ASSERT_EQ(Rewrite(R"(!t = tensor<f64>
      func.func @f(%a: !t) -> (!t, !t, !t) {
        %0 = "toy.neg"(%a) {name = "first", device = "cpu"} : (!t) -> !t
        %1 = "toy.neg"(%a) {device = "cpu"} : (!t) -> !t
        %2 = "toy.neg"(%a) {name = "first", device = "gpu"} : (!t) -> !t
        return %0, %1, %2 : !t, !t, !t
      })",
                    ToyPass(), {.labels = {"name"}}),
            absl::OkStatus());
  EXPECT_THAT(ToString(*graph_), HasSubstr("return %0, %0, %1"));
}

}  // namespace
}  // namespace graft::test
