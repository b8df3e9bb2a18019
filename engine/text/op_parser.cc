#include "graft/engine/text/op_parser.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "graft/engine/text/form_parser.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/ir/verifier.h"

namespace graft::text {
namespace {

void DropRepeatedNames(std::vector<NamedAttr>& entries) {
  std::unordered_set<const AttrStorage*> seen;
  std::erase_if(entries, [&](const NamedAttr& entry) {
    return !seen.insert(entry.name.storage()).second;
  });
}

}  // namespace

OpParser::OpParser(Graph& graph, Scanner& in, AttrParser& attrs)
    : graph_(graph),
      context_(graph.context()),
      in_(in),
      attrs_(attrs),
      types_(attrs.types()),
      builder_(context_),
      names_(graph, in) {
  EnterRegion(graph.module().info());
}

OpParser::~OpParser() = default;

void OpParser::Finish() {
  names_.ExitRegion();
  ResolveBranches(0, {});
  names_.CheckCycles();
  for (std::string_view name : location_aliases_) {
    attrs_.aliases().RequireLocation(name);
  }
}

void OpParser::ParseAnyOp(Block& block) {
  const size_t first_name = result_names_.size();
  if (in_.Peek() == '%') ParseResultNames();
  ParseAfterNames(block, first_name);
}

void OpParser::ParseAfterNames(Block& block, size_t first_name) {
  Pending pending = {nullptr, in_.Next(), first_name, operands_.size()};
  Op op;
  if (*pending.at == '"') {
    pending.info = &ParseQuotedName();
    op = ParseGeneric(pending);
  } else {
    op = ParseCustom(pending);
  }
  if (op) {
    BindResults(pending, op);
    Append(pending.at, op, block);
  }
  result_names_.resize(pending.first_name);
  operands_.resize(pending.first_operand);
  operand_places_.resize(pending.first_operand);
}

// %a, %b:2 =
void OpParser::ParseResultNames() {
  do {
    result_names_.push_back({names_.ReadName(), 1});
    if (in_.AcceptExactly(" = ")) return;
    if (in_.Accept(":")) {
      const char* at = in_.Next();
      const int64_t count = in_.ReadInteger("a number of results");
      if (count < 1 || count > kMaxResults) {
        in_.Fail(at, "the number of results must be from 1 to the limit of ",
                 std::to_string(kMaxResults));
      }
      result_names_.back().count = static_cast<int>(count);
    }
  } while (in_.Accept(", "));
  in_.Expect(" = ");
}

void OpParser::BindResults(const Pending& pending, Op op) {
  int64_t named = 0;
  for (size_t i = pending.first_name; i < result_names_.size(); ++i) {
    const auto [name, count] = result_names_[i];
    if (named + count <= op.num_results()) {
      names_.Define(name, op.result(static_cast<int>(named)), count);
    }
    named += count;
  }
  if (named != op.num_results() && named != 0) {
    in_.Fail(result_names_[pending.first_name].name.at, "the op has ",
             Count(op.num_results(), "result"), ", but ", Count(named, "name"));
  }
}

// "dialect.op"(
const OpInfo& OpParser::ParseQuotedName() {
  if (const OpInfo* known = op_names_.Accept(in_)) return *known;
  const char* start = in_.position();
  const std::string_view name = in_.ReadString();
  if (name.empty()) in_.Fail(start, "an op needs a name");
  const OpInfo& info = context_.GetOp(name);
  in_.Expect("(");
  if (in_.ok()) op_names_.Insert(in_.Since(start), &info);
  return info;
}

// operands) [successors] <properties> (regions) {attributes} : signature
Op OpParser::ParseGeneric(const Pending& pending) {
  in_.ReadList(")", [&] { ParseOperand(); });
  std::vector<std::string_view> successors;
  if (in_.Peek() == '[') {
    if (pending.info->def != nullptr) {
      in_.Fail(in_.position(), Quote(pending.info->name), " has no successors");
    }
    in_.Expect("[");
    in_.ReadList("]", [&] { successors.push_back(ParseLabel()); });
  }
  const Attr properties = ParseProperties();
  // Blocks point to their region, so it must not move.
  std::vector<std::unique_ptr<Region>> regions;
  if (in_.Accept("(")) {
    in_.ReadList(")", [&] {
      if (regions.size() == kMaxRegions) {
        in_.Fail(in_.Next(), "the number of regions is past the limit of ",
                 std::to_string(kMaxRegions));
      }
      ParseRegion(*pending.info,
                  *regions.emplace_back(std::make_unique<Region>()));
    });
  }
  const Attr dict = ParseOptionalDict();
  in_.Expect(": ");
  in_.Expect("(");
  ParseSignature(pending);
  const Op op =
      Create(pending, properties, dict, static_cast<int>(regions.size()));
  if (!op) return op;
  for (int i = 0; i < op.num_regions(); ++i) {
    op.region(i).TakeBlocks(*regions[i]);
  }
  if (!successors.empty()) branches_.push_back({op, std::move(successors)});
  return op;
}

void OpParser::ParseOperand() {
  operand_places_.push_back(in_.Next());
  operands_.push_back(names_.ReadUse());
}

Attr OpParser::ParseProperties() {
  if (!in_.Accept("<")) return {};
  const Attr properties =
      in_.Peek() == '{' ? attrs_.ParseDict() : attrs_.Parse();
  in_.Expect(">");
  return properties;
}

Attr OpParser::ParseOptionalDict() {
  return in_.Peek() == '{' ? attrs_.ParseDict() : Attr();
}

void OpParser::ParseSignature(const Pending& pending) {
  const char* start = in_.position() - 1;
  size_t operand = pending.first_operand;
  in_.ReadList(")", [&] { ParseOperandType(operand++); });
  if (operand != operands_.size()) {
    in_.Fail(start, "the op has ",
             Count(operands_.size() - pending.first_operand, "operand"),
             ", but its type lists ",
             std::to_string(operand - pending.first_operand));
  }
  in_.Expect(" -> ");
  result_types_.clear();
  types_.ParseResults(result_types_);
}

void OpParser::ParseOperandType(size_t operand) {
  if (operand >= operands_.size()) {
    types_.Parse();
    return;
  }
  const Value value = operands_[operand];
  const Type type = value ? types_.Parse(value.type()) : types_.Parse();
  if (value && value.type() == type) return;
  operands_[operand] = Typed(value, operand_places_[operand], type);
}

Value OpParser::Typed(Value value, const char* at, Type type) {
  if (!in_.ok()) return value;
  if (!type) {
    in_.Fail(
        at, "this value must be defined first, as the form has no type for it");
  } else if (value) {
    names_.FailType(at, value.type(), type);
  } else {
    return names_.UseAhead(at, type);
  }
  return value;
}

Op OpParser::Create(const Pending& pending, Attr properties, Attr dict,
                    int num_regions) {
  if (result_types_.size() > kMaxResults) {
    in_.Fail(pending.at, "the number of results is past the limit of ",
             std::to_string(kMaxResults));
  }
  if (!in_.ok()) return {};
  const Span<Value> operands(
      operands_.data() + pending.first_operand,
      static_cast<int>(operands_.size() - pending.first_operand));
  const Op op =
      graph_.Create(*pending.info, operands, result_types_, {},
                    Graph::LocationAt(in_.OffsetOf(pending.at)), num_regions);
  if (properties || dict) SetAttrs(pending.at, op, properties, dict);
  return op;
}

void OpParser::SetAttrs(const char* at, Op op, Attr properties, Attr dict) {
  if (op.def() == nullptr) {
    op.set_attr(0, properties);
    if (!dict.entries().empty()) op.set_discardable(dict);
    return;
  }
  if (properties && !properties.Is(AttrKind::kDict)) {
    return in_.Fail(at, "the properties of ", Quote(op.name()),
                    " must be a dictionary");
  }
  discardable_.clear();
  // Of two values for one name, that in the properties wins, as in MLIR.
  for (const Attr given : {properties, dict}) {
    for (const NamedAttr& entry : given.entries()) {
      const int slot = op.info().FindSlot(entry.name.string());
      if (slot < 0) {
        discardable_.push_back(entry);
      } else if (!op.slots()[slot]) {
        op.set_attr(slot, entry.value);
      }
    }
  }
  if (discardable_.empty()) return;
  if (std::ranges::equal(discardable_, dict.entries(), [](auto a, auto b) {
        return a.name == b.name && a.value == b.value;
      })) {
    return op.set_discardable(dict);
  }
  if (properties && dict) DropRepeatedNames(discardable_);
  op.set_discardable(Attr::Dict(context_, discardable_));
}

void OpParser::Append(const char* at, Op op, Block& block) {
  block.Append(op);
  if (in_.Peek() == 'l') op.set_location(ParseLocation(at));
  const bool is_plainly_right = in_.ok() && op.num_regions() == 0 &&
                                op.def() != nullptr &&
                                op.def()->verify(builder_, op) == nullptr;
  if (!is_plainly_right) Verify(at, op);
}

void OpParser::Verify(const char* at, Op op) {
  if (!in_.ok()) return;
  if (std::optional<std::string> fault = VerifyOp(builder_, op)) {
    return in_.Fail(at, *fault);
  }
  if (op.num_regions() > 0) CheckRegions(op);
}

void OpParser::CheckRegions(Op op) {
  if (std::optional<Diagnostic> fault = VerifyRegions(graph_, op)) {
    in_.Fail(*std::move(fault));
  }
}

// An optional `loc(...)`, for what stands at `place`.
Location OpParser::ParseLocation(const char* place) {
  const Location location = Graph::LocationAt(in_.OffsetOf(place));
  if (!in_.AcceptKeyword("loc")) return location;
  const char* bracket = in_.Next();
  if (*bracket != '(') in_.FailExpecting("'('");
  in_.SkipBrackets(/*raw=*/false);
  if (!in_.ok()) return location;
  const std::string_view text(bracket + 1, in_.position() - 1);
  if (text.empty()) in_.Fail(bracket + 1, "expected a location");
  if (text.starts_with('#') && IsAlias(text) &&
      std::all_of(text.begin() + 1, text.end(), ContinuesSuffix)) {
    location_aliases_.push_back(text);
    return graph_.AddLocation(text, location);
  }
  // Only the aliases of locations are written back, so others are replaced.
  const std::string standalone =
      attrs_.aliases().Standalone(text, Aliases::kKeepLocations);
  return graph_.AddLocation(standalone, location);
}

}  // namespace graft::text
