// On random rules and random graphs, a decision tree does what trying the rules
// one by one does, a rule matches where one of its variants does, and the
// driver comes to a fixpoint.
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "graft/engine/checker/generate/random.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/interpreter/interpreter.h"
#include "graft/engine/interpreter/variants.h"
#include "graft/engine/loader/loader.h"
#include "graft/engine/text/parser.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/rewrite/bound_rules.h"
#include "graft/runtime/rewrite/choices.h"
#include "graft/runtime/rewrite/placement.h"
#include "gtest/gtest.h"

namespace graft {
namespace {

using absl::StrCat;
using checker::Random;

constexpr int kRulesPerSet = 60;
constexpr int kGraphsPerSet = 40;
constexpr int kOpsPerGraph = 100;

// Each fragment counts as one op.
constexpr char kPreamble[] = R"(
include "ops.td"
def JoinOp : Test_Op<"join", (ins AnyType:$x, AnyType:$y)>;
def OfOneOperand : OpGroup<[CastOp, PaintOp, MaybeOp]>;
def OfTwoOperands : OpGroup<[JoinOp, MaybeOp]>;
def Twice : Fragment<(ins $x), (oneOf (CastOp $x), (JoinOp $x, $x), (MaybeOp $x, $_))>;
def Painted : Fragment<(ins $x, $color), (PaintOp $color, $x, (oneOf "gloss", "matt"))>;
def Beside : Fragment<(ins $x, $rank), (oneOf
    (where (JoinOp (either $x, $other)), (Eq (Rank $other), $rank)),
    (where (CastOp $inner), (Let:$x (ScalarI32 (Rank $inner)))))>;
)";

// A rule over the ops of test/language/Inputs/ops.td. Its result takes every
// value that it binds, so that the bindings can be seen.
class RandomRule {
 public:
  RandomRule(Random& random, const std::string& name) : random_(random) {
    std::string pattern = random.Percent(35) ? Form(0) : OpPattern(0);
    const bool has_two_roots = !names_.empty() && random.Percent(20);
    if (has_two_roots) {
      // No Let gives the name that joins them.
      const std::string shared = NewName();
      benefit_ += 2;
      pattern =
          Concat({"(JoinOp ", shared, ", ", pattern, "), ", Around(shared)});
    }
    std::vector<std::string> guards;
    for (int n = names_.empty() ? 0 : random.Below(3); n > 0; --n)
      guards.push_back(Guard());
    // For some ranks it cannot be computed, and the rule declines.
    const std::string extra =
        !names_.empty() && random.Percent(25)
            ? StrCat(", (ScalarI32 (Dim ", random.Pick(names_), ", 1))")
            : "";
    const int added = random.Below(3) - 1;
    benefit_ += added;
    const std::string result = StrCat("(HitOp \"\", (variadic ",
                                      absl::StrJoin(names_, ", "), extra, "))");
    text_ = StrCat("def ", name, " : MultiPattern<[", pattern, "], [", result,
                   has_two_roots ? ", " + result : "", "], [",
                   absl::StrJoin(guards, ", "), "], [], (addBenefit ", added,
                   ")>;\n");
  }

  const std::string& text() const { return text_; }
  int benefit() const { return benefit_; }

 private:
  std::string Operand(int depth) {
    if (depth < 3 && random_.Percent(100 / (depth + 1)))
      return random_.Percent(35) ? Form(depth) : OpPattern(depth);
    if (!names_.empty() && random_.Percent(16)) return random_.Pick(names_);
    if (random_.Percent(12)) return "$_";
    const std::string name = NewName();
    return StrCat(random_.Percent(12) ? "AnyStaticShapeTensor:" : "", name);
  }

  std::string NewName() {
    return names_.emplace_back(StrCat("$v", names_.size()));
  }

  // One op that has the operand.
  std::string Around(const std::string& operand) {
    return random_.Pick({StrCat("(CastOp ", operand, ")"),
                         StrCat("(JoinOp (either ", operand, ", $_))"),
                         StrCat("(OfOneOperand (with \"x\", ", operand, "))"),
                         StrCat("(Twice ", operand, ")"),
                         StrCat("(Painted ", operand, ", Red)")});
  }

  // Groups, alternatives and fragments.
  std::string Form(int depth) {
    ++benefit_;
    const auto operand = [&] { return Operand(depth + 1); };
    switch (random_.Below(7)) {
      case 0:
        return Concat(
            {"(OfTwoOperands ", operand(), ", (with \"y\", ", operand(), "))"});
      case 1:
        return Concat({"(ManyOp (anyOperand ", operand(), "))"});
      case 2:
        return Concat(
            {"(Beside ", NewName(), ", ", random_.Pick({"1", "2"}), ")"});
      case 3:
        return Concat({"(where ", Around(NewName()), ", ", Guard(), ")"});
      case 4: {
        ++benefit_;
        const std::string name = NewName();
        return Concat({"(oneOf (where ", Around(name), ", ", Guard(), "), ",
                       Around(Around(name)), ", ", Around(name), ")"});
      }
      default:
        return Around(operand());
    }
  }

  // A braced list is evaluated in order, unlike the arguments of a call.
  static std::string Concat(const std::vector<std::string>& parts) {
    return absl::StrJoin(parts, "");
  }

  std::string OpPattern(int depth) {
    ++benefit_;
    const auto operand = [&] { return Operand(depth + 1); };
    switch (random_.Below(depth == 0 ? 6 : 7)) {
      case 0:
        return Concat({"(CastOp ", operand(), ")"});
      case 1:
        return Concat({"(MaybeOp ", operand(), ", ",
                       random_.Percent(50) ? "$_" : OpPattern(depth + 1), ")"});
      case 2:
        return Concat({"(PaintOp ", random_.Pick({"Red", "Green", "$_"}), ", ",
                       operand(), ", ",
                       random_.Pick({"\"matt\"", "\"gloss\"", "$_"}), ")"});
      case 3:
        return Concat(
            {"(ManyOp ", operand(), ", ",
             random_.Percent(50)
                 ? "$_"
                 : Concat({"(variadic ", random_.Percent(50) ? operand() : "",
                           ")"}),
             ", $_)"});
      case 4:
        return Concat({"(JoinOp ", operand(), ", ", operand(), ")"});
      case 5:
        return Concat({"(JoinOp (either ", operand(), ", ", operand(), "))"});
      default:
        return Concat(
            {StrCat("(ThreeOp:$three", benefit_, "__", random_.Below(2), " "),
             operand(), ")"});
    }
  }

  std::string Guard() {
    const std::string x = random_.Pick(names_);
    const std::string y = random_.Pick(names_);
    const std::string guard = random_.Pick(
        {StrCat("(HasOneUse ", x, ")"), StrCat("(Le (Rank ", x, "), 1)"),
         StrCat("(SameShape ", x, ", ", y, ")"),
         StrCat("(Any (Gt (Dim ", x, ", 0), 2), (IsArgument ", y, "))"),
         StrCat("(Constraint<CPred<\"$0.num_uses() % 2 == 0\">> ", x, ")")});
    return random_.Percent(33) ? StrCat("(Not ", guard, ")") : guard;
  }

  Random& random_;
  std::vector<std::string> names_;
  int benefit_ = 0;
  std::string text_;
};

// Some results are stored, so that the driver does not find them all dead.
std::string RandomGraph(Random& random) {
  const std::vector<std::string> some_types = {
      "tensor<2xf32>", "tensor<3x2xf32>", "tensor<?xf32>", "tensor<*xf32>"};
  std::string text = "func.func @f(%a: tensor<2xf32>) {\n";
  std::vector<std::pair<std::string, std::string>> values = {
      {"%a", some_types[0]}};
  for (int i = 0; i < kOpsPerGraph; ++i) {
    const std::string op = random.Pick(
        {"cast", "maybe", "paint", "many", "join", "join", "three"});
    const std::map<std::string, int> arities = {{"maybe", 1 + random.Below(2)},
                                                {"many", 2 + random.Below(3)},
                                                {"join", 2}};
    std::vector<std::string> operands;
    std::vector<std::string> types;
    for (int n = arities.contains(op) ? arities.at(op) : 1; n > 0; --n) {
      const auto& [name, type] =
          values[values.size() - 1 -
                 random.Below(std::min<int64_t>(std::ssize(values), 5))];
      operands.push_back(name);
      types.push_back(type);
    }
    const std::vector<std::string> results(op == "three" ? 3 : 1,
                                           random.Pick(some_types));
    const int color = 1 + random.Below(2);
    const std::string finish = random.Pick({"matt", "gloss"});
    absl::StrAppend(&text, "%r", i, ":", results.size(), " = \"t.", op, "\"(",
                    absl::StrJoin(operands, ", "), ") ",
                    op == "paint" ? StrCat("{color = ", color,
                                           " : i32, finish = \"", finish, "\"}")
                                  : "",
                    " : (", absl::StrJoin(types, ", "), ") -> (",
                    absl::StrJoin(results, ", "), ")\n");
    for (size_t n = 0; n < results.size(); ++n)
      values.emplace_back(StrCat("%r", i, "#", n), results[n]);
    if (random.Percent(40))
      absl::StrAppend(&text, "\"t.store\"(%r", i, "#0) : (", results[0],
                      ") -> ()\n");
  }
  return text + "return\n}";
}

// What a rule would do at an op.
struct Choice {
  bool operator==(const Choice&) const = default;

  int rule = -1;
  std::vector<Op> matched;
  std::vector<Value> bound;
};

// Takes note of each rewrite, and leaves the graph alone.
class DryRun final : Rewriter::Host {
 public:
  DryRun(Graph& graph, const BoundRules& rules)
      : rewriter_(graph, *this), rules_(rules) {
    rewriter_.Use(rules);
  }

  Choice ByTree(Op op) {
    choice_ = {};
    for (const RuleSet::Root& root : rules_.set().roots) {
      if (rules_.OpcodeOf(root.op) == op.opcode()) root.match(rewriter_, op);
    }
    return choice_;
  }

  // Whether the pattern matches, and the guards hold.
  bool Admits(const RuleModel& model, Op op) {
    const Interpreter interpreter(rewriter_, model);
    return model.can_match &&
           interpreter.ForEachCandidate(op, [&](Candidate& candidate) {
             return interpreter.FirstFailingGuard(candidate.bindings) < 0;
           });
  }

  Choice OneByOne(const std::vector<RuleModel>& models, Op op) {
    choice_ = {};
    for (const RuleModel& model : models) {
      if (rules_.enabled()[model.index] != 0 && IsRoot(model, op) &&
          Interpreter(rewriter_, model).Apply(op))
        break;
    }
    return choice_;
  }

 private:
  Value FindConstant(Op /*root*/, Attr /*value*/, Type /*type*/) override {
    return {};
  }
  void BeforeApply(Span<Op> /*built*/, Values /*replacements*/) override {}
  void Apply(Op /*root*/, Span<Op> built, Values /*replacements*/) override {
    choice_ = {rewriter_.rule(),
               {rewriter_.matched().begin(), rewriter_.matched().end()},
               {}};
    for (const Value operand : built.back().operands()) {
      if (!operand.constant()) choice_.bound.push_back(operand);
    }
  }

  Rewriter rewriter_;
  const BoundRules& rules_;
  Choice choice_;
};

class MatchTreeTest : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    std::string text = kPreamble;
    for (int i = 0; i < kRulesPerSet; ++i) {
      const RandomRule rule(random_, StrCat("Rule", i));
      text += rule.text();
      precedence_[StrCat("Rule", i)] = {-rule.benefit(), i};
    }
    const std::string file =
        StrCat(testing::TempDir(), "random_rules_", getpid(), ".td");
    std::ofstream(file) << text;
    const auto loaded =
        LoadRules(file, {.include_folders = {"test/language/Inputs"},
                         .graft_root = GRAFT_BUILD_FOLDER});
    std::filesystem::remove(file);
    ASSERT_TRUE(loaded.ok()) << loaded.status();
    set_ = loaded->rules;
    ASSERT_TRUE(context_.Load(*set_).ok());
  }

  // By the benefits that the test worked out, and not in the set's own order.
  std::vector<RuleModel> ModelsInOrder() {
    std::vector<RuleModel> models;
    models.reserve(set_->rules.size());
    for (int i = 0; i < set_->rules.size(); ++i)
      models.push_back(RuleModel::Decode(*set_, i));
    std::ranges::sort(models, {}, [&](const RuleModel& model) {
      return precedence_.at(std::string(model.name()));
    });
    return models;
  }

  Random random_{static_cast<uint64_t>(GetParam())};
  Context context_;
  const RuleSet* set_ = nullptr;
  std::map<std::string, std::pair<int, int>> precedence_;
};

TEST_P(MatchTreeTest, PicksTheSameRuleAndBindings) {
  const std::vector<RuleModel> models = ModelsInOrder();
  std::set<int> winners;
  for (int i = 0; i < kGraphsPerSet; ++i) {
    std::vector<uint8_t> enabled(kRulesPerSet);
    for (uint8_t& bit : enabled)
      bit = random_.Percent(100 / (1 + (i % 4))) ? 1 : 0;
    const BoundRules rules(context_, *set_, enabled);
    const auto graph = ParseText(context_, RandomGraph(random_));
    ASSERT_TRUE(graph.ok()) << graph.status();
    DryRun run(**graph, rules);
    Walk((*graph)->module(), [&](Op op) {
      const Choice expected = run.OneByOne(models, op);
      const Choice actual = run.ByTree(op);
      EXPECT_EQ(actual.rule, expected.rule) << "in graph " << i;
      EXPECT_TRUE(actual == expected) << "in graph " << i;
      winners.insert(expected.rule);
    });
  }
  EXPECT_GT(winners.size(), kRulesPerSet / 3) << "too few rules fire to tell";
}

TEST_P(MatchTreeTest, ARuleMatchesWhereOneOfItsVariantsDoes) {
  const BoundRules rules(context_, *set_,
                         std::vector<uint8_t>(kRulesPerSet, 1));
  const auto graph = ParseText(context_, RandomGraph(random_));
  ASSERT_TRUE(graph.ok()) << graph.status();
  DryRun run(**graph, rules);
  int num_matches = 0;
  for (const RuleModel& whole : ModelsInOrder()) {
    if (CountVariants(whole) > 100) continue;
    std::vector<RuleModel> variants;
    Choices choices;
    do {
      variants.push_back(
          PickVariant(whole, [&](int count) { return choices.Next(count); }));
    } while (choices.Advance());
    EXPECT_EQ(std::ssize(variants), CountVariants(whole));
    // Variants have only some of the places of an anyOperand.
    const bool is_partial =
        std::ranges::any_of(variants, [](const RuleModel& variant) {
          return variant.variant.find("operand") != std::string::npos;
        });
    Walk((*graph)->module(), [&](Op op) {
      const bool by_variant = std::ranges::any_of(
          variants,
          [&](const RuleModel& variant) { return run.Admits(variant, op); });
      if (by_variant || !is_partial) {
        EXPECT_EQ(run.Admits(whole, op), by_variant) << whole.name();
      }
      num_matches += by_variant && variants.size() > 1 ? 1 : 0;
    });
  }
  EXPECT_GT(num_matches, 20) << "too few rules match to tell";
}

TEST_P(MatchTreeTest, TheDriverLeavesAFixpointInOrder) {
  int64_t with_two_roots = 0;
  for (int i = 0; i < kGraphsPerSet; ++i) {
    const auto graph = ParseText(context_, RandomGraph(random_));
    ASSERT_TRUE(graph.ok()) << graph.status();
    RuleSet set = *set_;
    set.users_first = i % 2 == 0;
    const auto is_chosen = [&](const RuleInfo& rule) {
      return rule.set == nullptr || set.rules[rule.index].num_roots > 1 ||
             (rule.index + i) % 8 == 0;
    };
    Report report;
    const absl::Status status = ApplyRules(
        **graph, set, {.rules = {.filter = is_chosen}, .verify_fixpoint = true},
        &report);
    ASSERT_TRUE(status.ok()) << status << " in graph " << i;
    Walk((*graph)->module(), [&](Op op) {
      for (const Value operand : op.operands())
        EXPECT_TRUE(IsAvailableAt(operand, op)) << "in graph " << i;
    });
    for (const Rule& rule : set.rules)
      with_two_roots +=
          rule.num_roots > 1 ? report.fired[set.text(rule.name)] : 0;
  }
  EXPECT_GT(with_two_roots, 5) << "too few rules with two roots fire to tell";
}

INSTANTIATE_TEST_SUITE_P(Seeds, MatchTreeTest, testing::Range(1, 5));

}  // namespace
}  // namespace graft
