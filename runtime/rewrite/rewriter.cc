#include "graft/runtime/rewrite/rewriter.h"

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "graft/runtime/functions/numbers.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/rewrite/bound_rules.h"

namespace graft {
namespace {

// Stands in for an optional attribute that could not be computed.
constexpr AttrStorage kMissingAttr = {.kind = AttrKind::kOpaque};

bool AnyQuantized(Values values) {
  for (Value value : values) {
    if (value.type().quantization() != nullptr) return true;
  }
  return false;
}

// Whether an op for which `inferred` is the element type can give `declared`.
bool ElementsAgree(Op op, Type inferred, Type declared) {
  if (!inferred || inferred == declared.element()) return true;
  // An op that computes on quantized tensors has a scale of its own.
  return !op.Has(kMovesData) && !op.Has(kConstantLike) &&
         AnyQuantized(op.operands());
}

bool IsResultOfOrInside(Value value, Op op) {
  if (value.defining_op() == op) return true;
  const Block* block = op.num_regions() > 0 ? value.block() : nullptr;
  while (block != nullptr && block->region()->parent() != op) {
    const Op parent = block->region()->parent();
    block = parent ? parent.block() : nullptr;
  }
  return block != nullptr;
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

struct Rewriter::Pending {
  std::vector<Op> ops;
  std::vector<Op> matched;
  std::vector<std::pair<Region*, Region*>> regions;  // From and to.
};

Rewriter::Rewriter(Graph& graph, Host& host)
    : Builder(graph.context()),
      graph_(graph),
      host_(host),
      constant_info_(&graph.context().GetOp("arith.constant")),
      pending_(new Pending) {}

Rewriter::~Rewriter() {
  Discard();
  delete pending_;
}

void Rewriter::Use(const BoundRules& rules) {
  rules_ = &rules;
  set_ops_ = rules.inner_ops();
  enabled_ = rules.enabled();
}

void Rewriter::Discard() {
  for (Op op : pending_->ops) graph_.Free(op);
  pending_->ops.clear();
  pending_->regions.clear();
  DropTensors();
}

void Rewriter::Begin(Op root) {
  Discard();
  TakeRefusal();
  refused_op_ = nullptr;
  root_ = root;
  rule_ = -1;
  matched_ = {&root_, 1};
}

bool Rewriter::Begin(int rule, Span<Op> matched) {
  Begin(matched[0]);
  rule_ = rule;
  const RuleSet& set = rules_->set();
  const bool protect_quantized =
      set.protect_quantized &&
      (set.rules[rule].flags & Rule::kKeepsQuantization) == 0;
  for (Op op : matched) {
    if (!Admits(op, protect_quantized)) {
      refused_op_ = &op.info();
      return false;
    }
  }
  pending_->matched.assign(matched.begin(), matched.end());
  matched_ = pending_->matched;
  return true;
}

bool Rewriter::Admits(Op op, bool protect_quantized) {
  if (protect_quantized &&
      (AnyQuantized(op.operands()) || AnyQuantized(op.results()))) {
    return Refuse<bool>(
        "it is quantized, and the rule does not say keepsQuantization");
  }
  uint8_t& flags = op.storage()->flags;
  if ((flags & OpStorage::kTypesChecked) != 0) return true;
  if (const char* conflict = FindShapeConflict(*this, op)) {
    return Refuse<bool>(conflict);
  }
  flags |= OpStorage::kTypesChecked;
  return true;
}

Attr Rewriter::Required(Attr attr) { return attr ? attr : Attr(&kMissingAttr); }

Op Rewriter::Build(int set_op, Values operands, Span<Attr> attrs,
                   const BuildOptions& options) {
  return Build(rules_->InfoOf(set_op), operands, attrs, options);
}

Op Rewriter::Build(const OpInfo& info, Values operands, Span<Attr> attrs,
                   const BuildOptions& options) {
  const auto refuse = [&](const char* reason) {
    if (refused_op_ == nullptr) refused_op_ = &info;
    return Refuse<Op>(reason);
  };
  bool known = static_cast<bool>(operands);
  for (Value operand : operands) known &= IsKnown(operand);
  if (!known) return refuse("an operand could not be computed");
  for (int i = 0; i < info.num_slots && info.def != nullptr; ++i) {
    const Attr attr = i < attrs.size() ? attrs[i] : Attr();
    if (attr ? attr.storage() == &kMissingAttr : info.def->attrs[i].required) {
      return refuse("an attribute could not be computed");
    }
  }

  if (&info == constant_info_ && options.types.empty() && attrs[0].type()) {
    const Type type = attrs[0].type();
    const bool fits =
        options.replaces.size() != 1 || options.replaces[0].type() == type;
    const Value existing =
        fits ? host_.FindConstant(root_, attrs[0], type) : Value();
    if (existing) return existing.defining_op();
  }

  const int num_results = CountResults(info, operands, attrs, options);
  if (num_results < 0) return refuse("its number of results is not known");
  const Op op = Allocate(info, operands, attrs, num_results);
  if (const char* fault = Complete(op, options)) {
    graph_.Free(op);
    return refuse(fault);
  }
  for (int i = 0; i < options.regions.size(); ++i) {
    pending_->regions.emplace_back(options.regions[i], &op.region(i));
  }
  pending_->ops.push_back(op);
  return op;
}

int Rewriter::CountResults(const OpInfo& info, Values operands,
                           Span<Attr> attrs, const BuildOptions& options) {
  if (!options.types.empty()) return options.types.size();
  const OpDef* def = info.def;
  if (def != nullptr && def->result_count != nullptr) {
    const Op probe = Allocate(info, operands, attrs, 0);
    const int64_t count = def->result_count(*this, probe);
    graph_.Free(probe);
    if (count >= 0 && count <= kMaxResults) return static_cast<int>(count);
  }
  bool fixed = def != nullptr;
  for (int i = 0; fixed && i < def->results.size(); ++i) {
    fixed = def->results[i].arity == Arity::kOne;
  }
  if (fixed) return def->results.size();
  return options.replaces ? options.replaces.size() : -1;
}

Op Rewriter::Allocate(const OpInfo& info, Values operands, Span<Attr> attrs,
                      int num_results) {
  const Op op =
      graph_.Allocate(info, operands.size(), num_results,
                      info.def != nullptr ? info.def->num_regions : 0);
  for (int i = 0; i < operands.size(); ++i) op.use(i).value = operands[i];
  for (int i = 0; i < attrs.size() && i < info.num_slots; ++i) {
    op.set_attr(i, attrs[i]);
  }
  return op;
}

const char* Rewriter::Complete(Op op, const BuildOptions& options) {
  op.set_location(options.location != Location::kUnknown ? options.location
                                                         : root_.location());
  op.storage()->flags = OpStorage::kTypesChecked | OpStorage::kBuilt;
  if (options.regions.size() != op.num_regions()) return "it lacks a region";
  // Until Replace, the op only borrows the blocks that it is to have.
  for (int i = 0; i < op.num_regions(); ++i) {
    if (options.regions[i] == nullptr) return "it lacks a region";
    op.region(i) = *options.regions[i];
  }
  for (int i = 0; i < op.num_results(); ++i) {
    if (const char* fault = SetResultType(op, i, options)) return fault;
  }
  return op.def() != nullptr ? op.def()->verify(*this, op) : nullptr;
}

const char* Rewriter::SetResultType(Op op, int index,
                                    const BuildOptions& options) {
  const Value result = op.result(index);
  const Value replaced =
      options.types.empty() && index < options.replaces.size()
          ? options.replaces[index]
          : Value();
  if (replaced) {
    result.set_type(replaced.type());
    const OpDef* def = op.def();
    if (def != nullptr && def->result_element != nullptr &&
        !ElementsAgree(op, def->result_element(*this, op, index),
                       replaced.type())) {
      return "its element type differs from that of the value that it replaces";
    }
  } else if (!options.types.empty()) {
    if (!options.types[index]) return "its returnType could not be computed";
    result.set_type(options.types[index]);
  }
  const Inferred inferred = InferResult(*this, op, index);
  if (inferred.conflict != nullptr) return inferred.conflict;
  if (!inferred.type) return "its result type could not be inferred";
  if (inferred.type != result.type() && options.types.empty() &&
      !(replaced && IsPinned(replaced))) {
    result.set_type(inferred.type);
  }
  return nullptr;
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

bool Rewriter::CanReplace(Values replacements) {
  if (replacements && replacements.size() != root_.num_results()) {
    return Refuse<bool>("it gives another number of results than the root has");
  }
  bool known = static_cast<bool>(replacements);
  for (Value value : replacements) known &= IsKnown(value);
  if (!known) return Refuse<bool>("its result could not be computed");
  for (int i = 0; i < replacements.size(); ++i) {
    const Value replaced = root_.result(i);
    const Type type = replacements[i].type();
    if (IsResultOfOrInside(replacements[i], root_)) {
      return Refuse<bool>("its result is the root, or is inside it");
    }
    if (type == replaced.type()) continue;
    if (!Refines(type, replaced.type())) {
      return Refuse<bool>(
          "its result would not have the type of the value that it replaces");
    }
    if (IsPinned(replaced)) {
      return Refuse<bool>(
          "it would change the type of a value that is returned, or used by a "
          "call or an unknown op");
    }
  }
  for (Op op : pending_->ops) {
    for (Value operand : op.operands()) {
      if (IsResultOfOrInside(operand, root_)) {
        return Refuse<bool>("it builds on the root, or on what is inside it");
      }
    }
  }
  return true;
}

void Rewriter::TransferRegions() {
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

bool Rewriter::Replace(Values replacements) {
  if (!CanReplace(replacements)) return false;
  host_.BeforeApply(pending_->ops, replacements);
  for (Op op : pending_->ops) {
    for (int i = 0; i < op.num_regions(); ++i) op.region(i) = Region(op);
  }
  TransferRegions();
  host_.Apply(root_, pending_->ops, replacements);
  pending_->ops.clear();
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
