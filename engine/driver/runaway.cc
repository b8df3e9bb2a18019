#include "graft/engine/driver/runaway.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/hash/hash.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/driver/rule_choice.h"

namespace graft::driver {
namespace {

// A unit of effort is about one attempt to match.
constexpr int64_t kBaseEffort = 36'000'000;
constexpr int64_t kEffortPerOp = 1000;
constexpr int64_t kBaseOps = 2'500'000;
constexpr int64_t kGrowthFactor = 16;

// Longer cycles than this are left to the limit on effort.
constexpr int64_t kLongestCycle = 32;

// The same for graphs with the same ops, wired alike.
uint64_t Fingerprint(const Graph& graph) {
  absl::flat_hash_map<const ValueStorage*, uint64_t> numbers;
  uint64_t hash = 0;
  const auto mix = [&](auto part) { hash = absl::HashOf(hash, part); };
  const auto mix_value = [&](Value value) {
    mix(numbers.try_emplace(value.storage(), numbers.size()).first->second);
    mix(value.is_argument() ? value.index() : -1);
    mix(value.type().storage());
  };
  Walk(graph.module(), [&](Op op) {
    mix(&op.info());
    mix(op.discardable().storage());
    for (Attr attr : op.slots()) mix(attr.storage());
    for (Value operand : op.operands()) mix_value(operand);
    for (Value result : op.results()) mix_value(result);
  });
  return hash;
}

}  // namespace

RunawayGuard::RunawayGuard(const Graph& graph)
    : graph_(graph),
      max_ops_(kBaseOps + kGrowthFactor * graph.num_ops()),
      allowance_(kBaseEffort + kEffortPerOp * graph.num_ops()),
      interned_bytes_(graph.context().interned_bytes()) {}

[[gnu::noinline]] bool RunawayGuard::MayGoOn() {
  // A unit for each word, as types and attributes are never freed.
  const size_t bytes = graph_.context().interned_bytes();
  allowance_ -=
      static_cast<int64_t>(bytes - std::exchange(interned_bytes_, bytes)) / 8;
  if (graph_.num_ops() > max_ops_) {
    verdict_ = Verdict::kGrowth;
  } else if (allowance_ < 0) {
    verdict_ = Verdict::kEffort;
  } else if (ClosesCycle()) {
    verdict_ = Verdict::kCycle;
  }
  return verdict_ == Verdict::kNone;
}

// Brent's method. It looks only once the streak has paid for the fingerprints.
bool RunawayGuard::ClosesCycle() {
  checkpoint_ = std::bit_floor(static_cast<uint64_t>(streak_));
  const int64_t length = streak_ - checkpoint_;
  if (length > kLongestCycle) return false;
  if (length == 0) {
    const bool affordable = streak_ >= graph_.num_ops() * (kLongestCycle / 4);
    fingerprint_ = affordable ? Fingerprint(graph_) : 0;
    return false;
  }
  return fingerprint_ != 0 && fingerprint_ == Fingerprint(graph_);
}

std::string RunawayGuard::Explain(const Pass& pass) const {
  const int64_t window =
      verdict_ == Verdict::kCycle
          ? streak_ - checkpoint_
          : std::min<int64_t>(rewrites_, std::ssize(recent_rules_));
  std::map<std::string_view, std::string_view> places;
  for (int64_t i = rewrites_ - window; i < rewrites_; ++i) {
    const RuleInfo rule =
        DescribeRule(pass, recent_rules_[i % recent_rules_.size()]);
    places.emplace(rule.name, rule.place);
  }
  std::string names;
  for (const auto& [name, place] : places) {
    ((names += names.empty() ? "'" : ", '") += name) += '\'';
    if (!place.empty()) ((names += " (") += place) += ')';
  }
  switch (verdict_) {
    case Verdict::kCycle:
      return absl::StrCat("the rules loop here: the graph is as it was ",
                          window, window == 1 ? " rewrite" : " rewrites",
                          " ago, after ", names);
    case Verdict::kGrowth:
      return absl::StrCat(
          "the rules grow the graph without end here: at the "
          "limit of ",
          max_ops_, " ops, these still fire: ", names);
    default:
      return absl::StrCat(
          "the rules loop here, or grow the graph without end: after ",
          rewrites_, " rewrites, these still fire: ", names);
  }
}

}  // namespace graft::driver
