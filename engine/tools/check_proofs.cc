#include "graft/engine/tools/check_proofs.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace graft {
namespace {

using prover::Proof;

// The variants of a rule share its shapes, but each gets a few.
constexpr int64_t kShapesPerRule = 40;
constexpr int64_t kFewestShapesPerVariant = 6;

// The checks from `begin` to `end` are the variants of one rule.
struct VariantRange {
  int begin;
  int end;
};

std::vector<VariantRange> GroupByRule(Span<checker::Check> checks) {
  std::vector<VariantRange> rules;
  for (int i = 0; i < checks.size(); ++i) {
    if (i == 0 ||
        &checks[i].subject.model.rule() != &checks[i - 1].subject.model.rule())
      rules.push_back({i, i});
    ++rules.back().end;
  }
  return rules;
}

void Merge(const Proof& variant, Proof& whole) {
  whole.num_shapes += variant.num_shapes;
  whole.elements.insert(variant.elements.begin(), variant.elements.end());
  whole.facts.insert(variant.facts.begin(), variant.facts.end());
  whole.by_equal_terms &= variant.by_equal_terms;
  whole.keeps_constants |= variant.keeps_constants;
  whole.keeps_indices |= variant.keeps_indices;
}

std::string WhatIsProved(const Proof& proof, Fidelity fidelity,
                         int num_variants) {
  const auto add_element = [](std::string* text, TypeKind kind) {
    *text += kind == TypeKind::kQuantized ? "quantized" : Spelling(kind);
  };
  std::string text = absl::StrCat(
      "is proved ",
      fidelity == Fidelity::kExact || proof.by_equal_terms ? "bit for bit"
                                                           : "over the reals",
      " for all values, on ", Counted(proof.num_shapes, "shape"), " (",
      absl::StrJoin(proof.elements, ", ", add_element), ")");
  if (num_variants > 1)
    absl::StrAppend(&text, " of ", num_variants, " variants");
  if (proof.keeps_constants) text += "; constants that are read stay as drawn";
  if (proof.keeps_indices) text += "; inputs of sizes or indices stay as drawn";
  const char* separator = "; given that ";
  for (const std::string_view fact : proof.facts)
    text.append(std::exchange(separator, "; ")).append(fact);
  return text;
}

}  // namespace

ProofReport ProvePassedRules(const CheckJob& job, Span<checker::Check> checks,
                             const checker::CheckOptions& options,
                             std::vector<checker::Verdict>& verdicts) {
  std::vector<VariantRange> rules = GroupByRule(checks);
  std::erase_if(rules, [&](VariantRange rule) {
    return IsStructural(checks[rule.begin].subject.model) ||
           std::any_of(verdicts.begin() + rule.begin,
                       verdicts.begin() + rule.end, [](const auto& verdict) {
                         return verdict.kind != checker::Verdict::kHolds;
                       });
  });
  std::vector<prover::Goal> goals;
  for (const auto [begin, end] : rules) {
    const int64_t share =
        (job.shapes.value_or(kShapesPerRule) - 1) / (end - begin) + 1;
    for (int i = begin; i < end; ++i) {
      goals.push_back({checks[i], end - begin > 1
                                      ? std::max(share, kFewestShapesPerVariant)
                                      : share});
      goals.back().check.subject.waives_advisory_guards =
          verdicts[i].waived_guards;
    }
  }
  const std::vector<Proof> proofs = job.prover(goals, options);

  ProofReport report;
  auto proof = proofs.begin();
  for (const auto [begin, end] : rules) {
    Proof whole = {Proof::kProved};
    for (int i = begin; i < end; ++i, ++proof) {
      Merge(*proof, whole);
      if (proof->kind == Proof::kRefuted) {
        verdicts[i] = {.kind = checker::Verdict::kWrong,
                       .reason = proof->reason,
                       .counterexample = proof->counterexample};
      }
      if (proof->kind <= whole.kind) continue;
      const std::string& variant = checks[i].subject.model.variant;
      whole.kind = proof->kind;
      whole.reason =
          proof->reason + (variant.empty() ? "" : " (" + variant + ")");
    }
    const RuleModel& model = checks[begin].subject.model;
    if (whole.kind == Proof::kProved) {
      ++report.num_proved;
      report.text +=
          AboutRule(model, "note",
                    WhatIsProved(whole, model.rule().fidelity, end - begin));
    } else if (whole.kind == Proof::kUnproved) {
      ++report.num_unproved;
      report.text +=
          AboutRule(model, "warning", "is not proved: " + whole.reason);
    }
  }
  return report;
}

}  // namespace graft
