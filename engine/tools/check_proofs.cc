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

void Merge(const Proof& variant, Proof& whole) {
  whole.num_shapes += variant.num_shapes;
  whole.elements.insert(variant.elements.begin(), variant.elements.end());
  whole.facts.insert(variant.facts.begin(), variant.facts.end());
  whole.by_equal_terms &= variant.by_equal_terms;
  whole.keeps_constants |= variant.keeps_constants;
  whole.keeps_indices |= variant.keeps_indices;
}

std::string WhatIsProved(const Proof& proof, Fidelity fidelity,
                         int64_t num_variants) {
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
  if (proof.elements.contains(TypeKind::kQuantized))
    text += "; scales and zero points stay as drawn";
  const char* separator = "; given that ";
  for (const std::string_view fact : proof.facts)
    text.append(std::exchange(separator, "; ")).append(fact);
  return text;
}

}  // namespace

ProofReport ProvePassedRules(const CheckJob& job,
                             const checker::CheckOptions& options,
                             std::vector<checker::RuleVerdict>& results) {
  std::vector<checker::RuleVerdict*> rules;
  std::vector<prover::Goal> goals;
  for (checker::RuleVerdict& result : results) {
    if (result.verdict.kind != checker::Verdict::kHolds ||
        IsStructural(result.held[0].model))
      continue;
    rules.push_back(&result);
    std::erase_if(result.held,
                  [](const auto& variant) { return variant.is_extra; });
    const int64_t count = std::ssize(result.held);
    const int64_t share = (job.shapes.value_or(kShapesPerRule) - 1) / count + 1;
    for (const auto& variant : result.held) {
      goals.push_back(
          {{{.model = variant.model,
             .waives_advisory_guards = variant.waived_guards},
            variant.examples},
           count > 1 ? std::max(share, kFewestShapesPerVariant) : share});
    }
  }
  const std::vector<Proof> proofs = job.prover(goals, options);

  ProofReport report;
  auto proof = proofs.begin();
  for (checker::RuleVerdict* rule : rules) {
    Proof whole = {Proof::kProved};
    for (size_t i = 0; i < rule->held.size(); ++i, ++proof) {
      const std::string& variant = rule->held[i].model.variant;
      Merge(*proof, whole);
      if (proof->kind == Proof::kRefuted) {
        rule->verdict = {.kind = checker::Verdict::kWrong,
                         .reason = proof->reason,
                         .counterexample = proof->counterexample};
        rule->variant = variant;
      }
      if (proof->kind <= whole.kind) continue;
      whole.kind = proof->kind;
      whole.reason =
          proof->reason + (variant.empty() ? "" : " (" + variant + ")");
    }
    const RuleModel& model = rule->held[0].model;
    if (whole.kind == Proof::kProved) {
      ++report.num_proved;
      report.text += AboutRule(
          model, "note",
          WhatIsProved(whole, model.rule().fidelity, std::ssize(rule->held)));
    } else if (whole.kind == Proof::kUnproved) {
      ++report.num_unproved;
      report.text +=
          AboutRule(model, "warning", "is not proved: " + whole.reason);
    }
  }
  return report;
}

}  // namespace graft
