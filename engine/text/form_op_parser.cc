// The part of FormParser that reads operands, types and regions, and makes an
// op of them.
#include <algorithm>
#include <string>

#include "graft/engine/text/form_parser.h"
#include "graft/runtime/ir/inference.h"

namespace graft::text {

Op FormParser::ParseOp(const OpParser::Pending& pending) {
  pending_ = &pending;
  def_ = pending.info->def;
  const size_t num_lists =
      kFirstDeclared + def_->operands.size() + def_->results.size();
  if (lists_.size() < num_lists) lists_.resize(num_lists);
  for (size_t i = 0; i < num_lists; ++i) {
    lists_[i].operands.clear();
    lists_[i].types.clear();
  }
  if (std::ssize(attrs_) < def_->attrs.size())
    attrs_.resize(def_->attrs.size());
  std::fill_n(attrs_.begin(), def_->attrs.size(), Attr());
  if (def_->num_regions > 0) {
    regions_.resize(def_->num_regions);
    for (auto& region : regions_) region = std::make_unique<Region>();
  }
  properties_ = dict_ = {};

  Run(def_->form->steps);
  int slot = def_->attrs.size();
  const int first_result = kFirstDeclared + def_->operands.size();
  if (def_->traits & kAttrSizedResultSegments) {
    attrs_[--slot] = SegmentSizes(first_result, def_->results.size());
  }
  if (def_->traits & kAttrSizedOperandSegments) {
    attrs_[--slot] = SegmentSizes(kFirstDeclared, def_->operands.size());
  }
  GatherOperands();
  GatherResultTypes();
  const Op op = ops_->Create(pending, properties_, dict_, def_->num_regions);
  if (!op) return op;
  for (int i = 0; i < def_->attrs.size(); ++i) {
    if (attrs_[i]) op.set_attr(i, attrs_[i]);
  }
  for (int i = 0; i < def_->num_regions; ++i) {
    op.region(i).TakeBlocks(*regions_[i]);
    if (!def_->form->terminator.empty()) EndWithTerminator(op.region(i));
  }
  if (def_->form->infers_results) InferMissingTypes(op);
  return op;
}

FormOperand FormParser::ReadOperand() {
  const char* at = in_.Next();
  const char* end = at;
  const Value* numbered = ops_->names_.TakeNumbered(end);
  const bool is_plain = numbered != nullptr && *end != '#';
  if (is_plain) in_.Skip(end - at);
  const Value value = is_plain ? *numbered : ops_->names_.ReadUse();
  if (value) likely_type_ = value.type();
  return {value, at};
}

void FormParser::ReadOperands(const FormStep& step) {
  FormOperands& list = operands(step.subject);
  const auto starts = [&] { return in_.Peek() == '%'; };
  if (step.arity == Arity::kOne || starts()) {
    do {
      list.push_back(ReadOperand());
    } while (step.arity == Arity::kVariadic && AcceptBefore(',', starts));
  }
  if (step.other != 0) DealOperands();
}

// Evenly, as Op::operand_group does. What is over goes last, for the verifier.
void FormParser::DealOperands() {
  FormOperands& all = operands(kAllOperands);
  const Span<ValueDef> defs = def_->operands;
  const ptrdiff_t num_single = pending_->info->min_operands;
  const ptrdiff_t run = std::max<ptrdiff_t>(std::ssize(all) - num_single, 0) /
                        std::max<ptrdiff_t>(defs.size() - num_single, 1);
  auto next = all.begin();
  for (int i = 0; i < defs.size(); ++i) {
    const ptrdiff_t share = defs[i].arity == Arity::kOne ? 1 : run;
    const auto end = i + 1 < defs.size()
                         ? next + std::min(share, all.end() - next)
                         : all.end();
    operands(kFirstDeclared + i).assign(next, end);
    next = end;
  }
  all.erase(all.begin(), next);
}

Type FormParser::ReadType() {
  in_.Next();
  TypeParser& parser = attr_parser_.types();
  return likely_type_ ? parser.Parse(likely_type_) : parser.Parse();
}

bool FormParser::StartsType(const FormStep& step) {
  const char c = in_.Peek();
  return c == '(' || c == '!' || (c == '<' && !step.text.empty()) ||
         (c != '"' && TypeParser::IsKeyword(PeekName()));
}

void FormParser::ReadTypes(const FormStep& step) {
  FormTypes& list = types(step.subject);
  const auto read = [&] {
    list.push_back(
        !step.text.empty() && in_.Peek() == '<'
            ? Type::Opaque(builder().context(),
                           std::string(step.text) + attr_parser_.ReadBrackets())
            : ReadType());
  };
  const auto starts = [&] { return StartsType(step); };
  if (step.arity == Arity::kOne) {
    read();
  } else if (step.other != 0) {
    for (const FormOperand& operand : operands(step.subject)) {
      if (!list.empty()) in_.Expect(", ");
      if (operand.value) likely_type_ = operand.value.type();
      read();
    }
  } else if (starts()) {
    do {
      read();
    } while (step.arity == Arity::kVariadic && AcceptBefore(',', starts));
  }
}

void FormParser::ReadFunctionType(const FormStep& step) {
  const char* at = in_.Next();
  FormTypes& inputs = types(step.subject);
  in_.Expect("(");
  in_.ReadList(")", [&] { inputs.push_back(ReadType()); });
  in_.Expect(" -> ");
  attr_parser_.types().ParseResults(types(step.other));
  // An empty list would pass for one that the form leaves out.
  if (inputs.empty() && step.subject == kAllOperands &&
      std::any_of(lists_.begin(),
                  lists_.begin() + kFirstDeclared + def_->operands.size(),
                  [](const List& list) { return !list.operands.empty(); })) {
    in_.Fail(at, "the op has operands, but its type lists none");
  }
}

void FormParser::ReadAttrDict() {
  if (in_.Peek() == '{') dict_ = attr_parser_.ParseDict();
}

void FormParser::ReadProperties() { properties_ = ops_->ParseProperties(); }

bool FormParser::IsResultList(int list) const {
  return list >= kFirstDeclared + def_->operands.size();
}

void FormParser::DeriveTypes(const FormStep& step) {
  const size_t count =
      IsResultList(step.subject) ? 1 : operands(step.subject).size();
  if (count == 0 || !in_.ok()) return;
  Type type;
  if (step.kind == FormStep::kTypeFromList) {
    const FormTypes& from = types(step.other);
    if (step.size >= std::ssize(from)) return;
    type = from[step.size];
  } else if (step.kind == FormStep::kTypeFromAttr) {
    Attr from = attrs_[step.other];
    if (!from) from = dict_.Find(def_->attrs[step.other].name);
    if (!from) return;
    const bool is_value = !from.Is(AttrKind::kType) &&
                          !from.Is(AttrKind::kDenseArray) &&
                          !from.Is(AttrKind::kDialect);
    if (is_value || (def_->traits & kConstantLike) == 0) type = from.type();
    if (!type)
      return in_.Fail(pending_->at, "expected a constant that has a type");
  }
  const Type derived =
      step.derive != nullptr ? step.derive(builder(), type) : type;
  if (!derived) {
    return in_.Fail(pending_->at, Quote(def_->name), " cannot have the type ",
                    Quote(type ? type.text() : ""));
  }
  FormTypes& list = types(step.subject);
  list.push_back(derived);
  if (count > 1) list.resize(count, derived);
}

void FormParser::GatherOperands() {
  const FormTypes& all_types = types(kAllOperands);
  size_t count = 0;
  const auto gather = [&](const List& list, bool has_own_types) {
    if (has_own_types && list.types.size() != list.operands.size()) {
      return in_.Fail(pending_->at, "the op lists ",
                      Count(std::ssize(list.types), "type"), " for ",
                      Count(std::ssize(list.operands), "operand"));
    }
    for (size_t i = 0; i < list.operands.size(); ++i, ++count) {
      const auto [value, at] = list.operands[i];
      const Type type = has_own_types              ? list.types[i]
                        : count < all_types.size() ? all_types[count]
                                                   : Type();
      ops_->operands_.push_back(value);
      if (value && (value.type() == type || !type)) continue;
      ops_->operands_.back() = ops_->Typed(value, at, type);
    }
  };
  // Either the declared lists hold the operands, or that of all does.
  const bool together = !operands(kAllOperands).empty();
  const int end = together ? 1 : kFirstDeclared + def_->operands.size();
  for (int i = together ? kAllOperands : kFirstDeclared; i < end; ++i) {
    gather(lists_[i], !together && !lists_[i].types.empty());
  }
  if (!all_types.empty() && all_types.size() != count) {
    in_.Fail(pending_->at, "the op has ",
             Count(static_cast<int64_t>(count), "operand"),
             ", but its type lists ", std::to_string(all_types.size()));
  }
}

// A type that is still to be inferred is null.
void FormParser::GatherResultTypes() {
  std::vector<Type>& gathered = ops_->result_types_;
  gathered.swap(types(kAllResults));
  if (!gathered.empty()) return;
  const int first = kFirstDeclared + def_->operands.size();
  for (int i = 0; i < def_->results.size(); ++i) {
    for (Type type : types(first + i)) gathered.push_back(type);
    if (def_->form->infers_results && types(first + i).empty() &&
        def_->results[i].arity == Arity::kOne) {
      gathered.emplace_back();
    }
  }
}

Attr FormParser::SegmentSizes(int first, int count) {
  std::vector<int32_t> sizes;
  for (int i = first; i < first + count; ++i) {
    sizes.push_back(static_cast<int32_t>(IsResultList(i) ? types(i).size()
                                                         : operands(i).size()));
  }
  // Values that were read together have their sizes in the dictionary.
  const bool together = IsResultList(first) ? !types(kAllResults).empty()
                                            : !operands(kAllOperands).empty();
  return together ? Attr() : builder().SizesAttr(sizes);
}

void FormParser::InferMissingTypes(Op op) {
  for (int i = 0; i < op.num_results(); ++i) {
    if (op.result(i).type()) continue;
    const Inferred inferred = op.num_operands() >= op.info().min_operands
                                  ? InferResult(builder(), op, i)
                                  : Inferred{{}, "it has too few operands"};
    op.result(i).set_type(inferred.type ? inferred.type
                                        : builder().GetType(TypeKind::kNone));
    if (inferred.type) continue;
    in_.Fail(pending_->at, "the result type of ", Quote(op.name()),
             " cannot be inferred: ",
             inferred.conflict != nullptr
                 ? inferred.conflict
                 : "its definition needs a trait or a resultElement for that");
  }
}

FormArgument FormParser::ReadArgument(bool has_type) {
  FormArgument argument = {ops_->names_.ReadName().at,
                           builder().GetType(TypeKind::kNone)};
  if (has_type) {
    in_.Expect(": ");
    argument.type = ReadType();
  }
  argument.location = ops_->ParseLocation(argument.name);
  return argument;
}

void FormParser::ReadRegion(Region& region, Span<FormArgument> arguments) {
  const Scanner::Nested nested(in_);
  ops_->EnterRegion(*pending_->info);
  // A name is bound where it is read, which must be inside its region.
  OpParser::Arguments entry;
  const char* resume = in_.position();
  for (const FormArgument& argument : arguments) {
    in_.Seek(argument.name);
    entry.names.push_back(ops_->names_.ReadName());
    entry.types.push_back(argument.type);
    entry.locations.push_back(argument.location);
  }
  in_.Seek(resume);
  ops_->ParseBlocks(region, arguments.empty() ? nullptr : &entry);
  ops_->names_.ExitRegion();
}

void FormParser::ReadRegions() {
  for (int i = 0; i < def_->num_regions; ++i) {
    if (i > 0) in_.Expect(", ");
    ReadRegion(region(i), {});
  }
}

void FormParser::WrapOp(Region& region, std::string_view op,
                        Span<Type> arguments, Span<Type> results,
                        std::string_view terminator) {
  if (!in_.ok()) return;
  Block& block = *ops_->graph_.AddBlock(region, arguments);
  AppendOp(block, op, block.arguments(), results);
  AppendOp(block, terminator, block.back().results(), {});
}

void FormParser::EndWithTerminator(Region& region) {
  if (region.front() == nullptr) ops_->graph_.AddBlock(region);
  const Op last = region.front()->back();
  const std::string_view terminator = def_->form->terminator;
  if (!last || (!last.Has(kTerminator) && last.name() != terminator)) {
    AppendOp(*region.front(), terminator, {}, {});
  }
}

void FormParser::AppendOp(Block& block, std::string_view name, Values operands,
                          Span<Type> results) {
  const Op op =
      ops_->graph_.Create(builder().context().GetOp(name), operands, results,
                          {}, Graph::LocationAt(in_.OffsetOf(pending_->at)));
  block.Append(op);
  ops_->Verify(pending_->at, op);
}

}  // namespace graft::text
