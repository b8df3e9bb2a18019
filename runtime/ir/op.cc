#include "graft/runtime/ir/op.h"

#include <numeric>

#include "graft/runtime/ir/dense.h"

namespace graft {
namespace {

// The values that are left over once each single one is counted are shared
// evenly among the others.
Values Group(Values values, Span<ValueDef> defs, int group) {
  int num_single = 0;
  int single_before = 0;
  for (int i = 0; i < defs.size(); ++i) {
    if (i == group) single_before = num_single;
    if (defs[i].arity == Arity::kOne) ++num_single;
  }
  const int num_runs = defs.size() - num_single;
  const int run = num_runs == 0 ? 0 : (values.size() - num_single) / num_runs;
  return values.subspan(single_before + run * (group - single_before),
                        defs[group].arity == Arity::kOne ? 1 : run);
}

Dense OperandSegments(Op op) {
  const int after = op.Has(kAttrSizedResultSegments) ? 1 : 0;
  return Dense::From(op.slots()[op.slots().size() - 1 - after]);
}

Dense ResultSegments(Op op) { return Dense::From(op.slots().back()); }

bool SegmentsFit(Values values, Span<ValueDef> defs, Dense sizes) {
  if (!sizes.Is(AttrKind::kDenseArray) || sizes.size() != defs.size() ||
      sizes.type().element_kind() != TypeKind::kI32) {
    return false;
  }
  int64_t total = 0;
  for (int i = 0; i < defs.size(); ++i) {
    const int64_t size = sizes.IntAt(i);
    if (size < (defs[i].arity == Arity::kOne ? 1 : 0) ||
        (size > 1 && defs[i].arity != Arity::kVariadic)) {
      return false;
    }
    total += size;
  }
  return total == values.size();
}

Values Segment(Values values, Span<ValueDef> defs, Dense sizes, int group) {
  if (!SegmentsFit(values, defs, sizes)) return {};
  const int32_t* size = sizes.data<int32_t>();
  return values.subspan(std::reduce(size, size + group), size[group]);
}

const ArgumentStorage& AsArgument(Value value) {
  return *reinterpret_cast<const ArgumentStorage*>(value.storage());
}

}  // namespace

int OpInfo::FindSlot(std::string_view attr_name) const {
  for (int i = 0; def != nullptr && i < def->attrs.size(); ++i) {
    if (def->attrs[i].name == attr_name) return i;
  }
  return -1;
}

Block* Value::block() const {
  return is_argument() ? AsArgument(*this).block : defining_op().block();
}

Location Value::location() const {
  return is_argument() ? AsArgument(*this).location : defining_op().location();
}

void Value::ReplaceAllUsesWith(Value other) const {
  if (other == *this) return;
  while (Use* use = storage_->first_use) {
    use->Unlink();
    use->value = other;
    use->Link();
  }
}

Values Op::operand_group(int i) const {
  return Has(kAttrSizedOperandSegments)
             ? Segment(operands(), def()->operands, OperandSegments(*this), i)
             : Group(operands(), def()->operands, i);
}

Values Op::result_group(int i) const {
  return Has(kAttrSizedResultSegments)
             ? Segment(results(), def()->results, ResultSegments(*this), i)
             : Group(results(), def()->results, i);
}

bool Op::HasRightSegments() const {
  return (!Has(kAttrSizedOperandSegments) ||
          SegmentsFit(operands(), def()->operands, OperandSegments(*this))) &&
         (!Has(kAttrSizedResultSegments) ||
          SegmentsFit(results(), def()->results, ResultSegments(*this)));
}

void Op::set_operand(int i, Value value) const {
  Use& changed = use(i);
  if (changed.link != nullptr) changed.Unlink();
  changed.value = value;
  changed.Link();
}

Attr Op::FindAttr(std::string_view name) const {
  const int slot = info().FindSlot(name);
  if (slot >= 0) return attr(slot);
  const Attr property = def() == nullptr ? slots()[0].Find(name) : Attr();
  return property ? property : discardable().Find(name);
}

void Op::SetAttr(std::string_view name, Attr value) const {
  const int slot = info().FindSlot(name);
  if (slot >= 0) {
    set_attr(slot, value);
  } else if (def() == nullptr && slots()[0].Find(name)) {
    set_attr(0, WithEntry(context(), slots()[0], name, value));
  } else {
    set_discardable(WithEntry(context(), discardable(), name, value));
  }
}

int Region::num_blocks() const {
  int count = 0;
  for (Block* block = front_; block != nullptr; block = block->next()) ++count;
  return count;
}

void Region::Append(Block* block) {
  block->region_ = this;
  block->next_ = nullptr;
  (back_ != nullptr ? back_->next_ : front_) = block;
  back_ = block;
}

void Region::TakeBlocks(Region& other) {
  while (Block* block = other.front_) {
    other.front_ = block->next_;
    Append(block);
  }
  other.back_ = nullptr;
}

}  // namespace graft
