#include "graft/runtime/rewrite/rewriter.h"

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "graft/runtime/functions/numbers.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/rewrite/bound_rules.h"
#include "graft/runtime/rewrite/make_op.h"
#include "graft/runtime/rewrite/pending.h"

namespace graft {
namespace {

constexpr char kProtected[] =
    "it is quantized, and the rule does not say keepsQuantization";

[[gnu::noinline]] bool IsInside(Value value, Op op) {
  const Block* block = value.block();
  while (block != nullptr && block->region()->parent() != op) {
    const Op parent = block->region()->parent();
    block = parent ? parent.block() : nullptr;
  }
  return block != nullptr;
}

inline bool IsResultOfOrInside(Value value, Op op) {
  return value.defining_op() == op ||
         (op.num_regions() > 0 && IsInside(value, op));
}

// Whether `value` can be given the less refined type of the result that it
// replaces, because no other op depends on its type.
[[gnu::noinline]] bool CanTakeTypeOf(Value value, Value replaced) {
  const Op op = value.defining_op();
  const Op root = replaced.defining_op();
  if (!op || PinsOperands(op) || op.Has(kConstantLike) ||
      op.num_regions() > 0 || root.num_results() != 1) {
    return false;
  }
  // A rule that only refines the root's type would match its result again.
  if (op.opcode() == root.opcode() && Equal(op.operands(), root.operands())) {
    return false;
  }
  for (const Use* use : value.uses()) {
    if (use->user != root) return false;
  }
  const Type own = value.type();
  Builder builder(op.context());
  value.set_type(replaced.type());
  const bool verifies = op.def()->verify(builder, op) == nullptr;
  value.set_type(own);
  return verifies;
}

// As an MLIR string.
std::string Quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char c : text) {
    if (c < ' ' || c > '~' || c == '"' || c == '\\') {
      absl::StrAppend(&quoted, "\\", absl::Hex(c, absl::kZeroPad2));
    } else {
      quoted += static_cast<char>(c);
    }
  }
  return quoted += '"';
}

}  // namespace

Rewriter::Rewriter(Graph& graph, Host& host, TargetGate* gate)
    : Builder(graph.context()),
      graph_(graph),
      host_(host),
      constant_info_(&graph.context().GetOp("arith.constant")),
      pending_(new Pending) {
  set_target_gate(gate != nullptr ? gate
                                  : &pending_->own_gate.emplace(context()));
}

Rewriter::~Rewriter() {
  Discard();
  delete pending_;
}

void Rewriter::Use(const BoundRules& rules) {
  rules_ = &rules;
  set_ops_ = rules.inner_ops();
  enabled_ = rules.enabled();
}

inline void Rewriter::Discard() {
  for (Op op : pending_->ops) graph_.Free(op);
  pending_->ops.clear();
  pending_->regions.clear();
  if (is_intricate_) DiscardIntricacies();
  DropTensors();
}

void Rewriter::Begin(Op root) {
  Discard();
  TakeRefusal();
  refused_op_ = nullptr;
  root_ = root;
  rule_ = -1;
  is_protected_ = false;
  matched_ = {&root_, 1};
}

bool Rewriter::Begin(int rule, Span<Op> matched) {
  Begin(matched[0]);
  rule_ = rule;
  const RuleSet& set = rules_->set();
  num_roots_ = set.rules[rule].num_roots;
  is_intricate_ = (set.rules[rule].flags & Rule::kIsIntricate) != 0;
  const bool protect_quantized =
      set.protect_quantized &&
      (set.rules[rule].flags & Rule::kKeepsQuantization) == 0;
  for (Op op : matched) {
    if (protect_quantized && !is_protected_ &&
        (HasQuantizedOperand(op) || HasQuantizedResult(op))) {
      is_protected_ = true;
      refused_op_ = &op.info();
      Refuse<bool>(kProtected);
      if (!set.notes_protection) return false;
    }
    if (!Admits(op)) {
      refused_op_ = &op.info();
      return false;
    }
  }
  pending_->matched.assign(matched.begin(), matched.end());
  matched_ = pending_->matched;
  return true;
}

[[gnu::noinline]] bool Rewriter::RefuseFor(const Objection& objection) {
  // An earlier refusal did not stop the rule, or it would not have come here.
  TakeRefusal();
  refused_op_ = objection.op;
  pending_->objection = objection.ToString();
  return Refuse<bool>(pending_->objection.c_str());
}

inline bool Rewriter::Admits(Op op) {
  if (const Objection fault = target_gate()->FindFault(op)) {
    return RefuseFor(fault);
  }
  uint8_t& flags = op.storage()->flags;
  if ((flags & OpStorage::kTypesChecked) != 0) return true;
  if (const char* conflict = FindShapeConflict(*this, op)) {
    return Refuse<bool>(conflict);
  }
  flags |= OpStorage::kTypesChecked;
  return true;
}

Attr Rewriter::Required(Attr attr) { return attr ? attr : MissingAttr(); }

[[gnu::flatten]] Op Rewriter::Build(int set_op, Values operands,
                                    Span<Attr> attrs,
                                    const BuildOptions& options) {
  return Build(rules_->InfoOf(set_op), operands, attrs, options);
}

[[gnu::flatten]] Op Rewriter::Build(const OpInfo& info, Values operands,
                                    Span<Attr> attrs,
                                    const BuildOptions& options) {
  if (&info == constant_info_ && attrs.size() == 1) {
    if (const Op existing = FindEqualConstant(attrs[0], options)) {
      return existing;
    }
  }
  // Begin has checked the root of a rule.
  const Op op = MakeOp(graph_, *this, info, operands, attrs, options,
                       rule_ >= 0 ? root_ : Op());
  if (!op) {
    if (refused_op_ == nullptr) refused_op_ = &info;
    return {};
  }
  if (op.location() == Location::kUnknown) op.set_location(root_.location());
  op.storage()->flags = OpStorage::kTypesChecked | OpStorage::kBuilt;
  for (int i = 0; i < options.regions.size(); ++i) {
    pending_->regions.emplace_back(options.regions[i], &op.region(i));
  }
  pending_->ops.push_back(op);
  return op;
}

Op Rewriter::FindEqualConstant(Attr value, const BuildOptions& options) {
  const Type type = value ? value.type() : Type();
  if (!type || !options.types.empty()) return {};
  if (options.replaces.size() == 1 && options.replaces[0].type() != type) {
    return {};
  }
  const Value existing = host_.FindConstant(root_, value, type);
  if (!existing) return {};
  if (is_intricate_) pending_->reused.push_back(existing.defining_op());
  return existing.defining_op();
}

Value Rewriter::Constant(Attr value) {
  return Build(*constant_info_, {}, {value}).result();
}

Location Rewriter::FuseLocations(Span<Location> locations,
                                 std::string_view metadata) {
  if (metadata.empty() && locations.size() == 1) return locations[0];
  std::string list;
  for (Location location : locations) {
    std::string text(graph_.TextOf(location));
    if (text.empty()) {
      const Diagnostic at = graph_.Diagnose(location, Severity::kNote, "");
      text = Quoted(at.file) + ':' + std::to_string(at.line) + ':' +
             std::to_string(at.column);
    }
    list += (list.empty() ? "" : ", ") + text;
  }
  const std::string name = metadata.empty() ? "" : '<' + Quoted(metadata) + '>';
  const std::optional<size_t> offset =
      graph_.OffsetOf(locations.empty() ? root_.location() : locations[0]);
  return graph_.AddLocation(
      locations.empty() ? Quoted(metadata) : "fused" + name + '[' + list + ']',
      offset ? Graph::LocationAt(*offset) : Location::kUnknown);
}

inline const char* Rewriter::FindFault(Value replaced,
                                       Value replacement) const {
  if (!replacement) return kNoResult;
  if (IsResultOfOrInside(replacement, replaced.defining_op())) {
    return "its result is the root, or is inside it";
  }
  if (replacement.type() == replaced.type()) return nullptr;
  if (!Refines(replacement.type(), replaced.type())) {
    return "its result would not have the type of the value that it replaces";
  }
  if (!IsPinned(replaced) || CanTakeTypeOf(replacement, replaced))
    return nullptr;
  return "it would change the type of a value that is returned, or used by a "
         "call or an unknown op";
}

bool Rewriter::CanReplaceRoot(Op root, Values replacements) {
  for (int i = 0; i < replacements.size(); ++i) {
    if (const char* fault = FindFault(root.result(i), replacements[i])) {
      return Refuse<bool>(fault);
    }
  }
  for (Op op : pending_->ops) {
    for (int i = 0; i < op.num_operands(); ++i) {
      if (IsResultOfOrInside(op.operand(i), root)) {
        return Refuse<bool>("it builds on the root, or on what is inside it");
      }
    }
  }
  return true;
}

bool Rewriter::CanReplace(Values replacements) {
  if (!replacements) return Refuse<bool>(kNoResult);
  int num_results = 0;
  for (const Op root : roots()) num_results += root.num_results();
  if (replacements.size() != num_results) {
    return Refuse<bool>("it gives another number of results than the root has");
  }
  if (is_intricate_) return CanReplaceIntricately(replacements);
  return CanReplaceRoot(root_, replacements) && IsAllowed(replacements);
}

bool Rewriter::IsAllowed(Values replacements) {
  if (is_protected_) {
    host_.HeldBack(nullptr);
    return false;
  }
  Objection objection = target_gate()->Review(matched_, pending_->ops);
  int next = 0;
  for (const Op root : roots()) {
    for (int i = 0; i < root.num_results() && !objection; ++i)
      objection =
          target_gate()->ReviewUsers(root.result(i), replacements[next++]);
  }
  if (!objection) return true;
  host_.HeldBack(&objection);
  return RefuseFor(objection);
}

[[gnu::noinline]] void Rewriter::TransferRegions() {
  for (Op op : pending_->ops) {
    for (int i = 0; i < op.num_regions(); ++i) op.region(i) = Region(op);
  }
  auto& regions = pending_->regions;
  for (size_t i = 0; i < regions.size(); ++i) {
    const auto [from, to] = regions[i];
    bool last_use = from->parent() == root_;
    for (size_t j = i + 1; j < regions.size(); ++j) {
      last_use &= regions[j].first != from;
    }
    if (last_use) {
      to->TakeBlocks(*from);
    } else {
      graph_.CloneInto(*from, *to);
    }
  }
  regions.clear();
}

[[gnu::flatten]] bool Rewriter::Replace(Values replacements) {
  if (!CanReplace(replacements)) return false;
  if (is_intricate_) replacements = PrepareIntricacies(replacements);
  host_.BeforeApply(pending_->ops, replacements);
  if (!pending_->regions.empty()) TransferRegions();
  host_.Apply(root_, pending_->ops, replacements);
  pending_->ops.clear();
  pending_->functions.clear();
  DropValues();
  return true;
}

Op OnlyOpOf(const Region& region) {
  const Block* block = region.front();
  if (block == nullptr || block->next() != nullptr || !block->front())
    return {};
  const Op op = block->front();
  const Op yield = op.next();
  const bool wraps = yield && !yield.next() &&
                     Equal(op.operands(), block->arguments()) &&
                     Equal(yield.operands(), op.results());
  return wraps ? op : Op();
}

}  // namespace graft
