#include "graft/patterns/tfl/deploy/resize/size_operands.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/passes/resizing.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft::tfl {
namespace {

bool HasBit(Op op, std::string_view mask, int entry) {
  return entry < 32 && (IntOf(op.FindAttr(mask)) >> entry & 1) != 0;
}

void SetBit(Op op, std::string_view mask, int entry) {
  const Attr old = op.FindAttr(mask);
  op.SetAttr(mask, Attr::Int(old.type(), old.int_value() | 1 << entry));
}

bool CountsFromStart(Op op) { return op.FindAttr("offset").int_value() != 0; }

std::vector<SlicedAxis> AxesOfBox(Op op, const Ints& input) {
  const Ints begin = IntsOf(op.operand(1));
  const Ints sizes = IntsOf(op.operand(2));
  std::vector<SlicedAxis> axes;
  for (int i = 0; i < input.size(); ++i) {
    const int64_t start = At(begin, i);
    const bool to_end = At(sizes, i) == -1;
    const int64_t end = to_end ? input[i] : AddSizes(start, At(sizes, i));
    axes.push_back(
        {.is_whole = start == 0 && (to_end || SurelyEqual(end, input[i])),
         .entry = i,
         .result_axis = i,
         .start = start,
         .end = end,
         .ends_from_end = to_end});
  }
  return axes;
}

SlicedAxis AxisOfEntry(Op op, int entry, int64_t size) {
  const auto bound = [&](int64_t given) {
    if (!IsKnown(given) || !IsKnown(size)) return given >= 0 ? given : kDynamic;
    return std::clamp<int64_t>(given < 0 ? given + size : given, 0, size);
  };
  const int64_t begin = At(IntsOf(op.operand(1)), entry);
  const int64_t end = At(IntsOf(op.operand(2)), entry);
  const bool is_index = HasBit(op, "shrink_axis_mask", entry);
  const bool from_edge = !is_index && HasBit(op, "begin_mask", entry);
  const bool to_edge = !is_index && HasBit(op, "end_mask", entry);
  SlicedAxis axis = {.entry = entry,
                     .start = from_edge ? 0 : bound(begin),
                     .step = At(IntsOf(op.operand(3)), entry),
                     .starts_from_end = !from_edge && begin < 0,
                     .ends_from_end = to_edge || (is_index ? begin : end) < 0};
  if (is_index) {
    axis.end = AddSizes(axis.start, 1);
    return axis;
  }
  axis.end = to_edge
                 ? size
                 : bound(CountsFromStart(op) ? AddSizes(end, axis.start) : end);
  axis.is_whole = axis.start == 0 && axis.step == 1 &&
                  (to_edge || SurelyEqual(axis.end, size));
  // A reversal holds no size, and needs no change.
  if (axis.step < 0 && from_edge && to_edge) axis.entry = -1;
  return axis;
}

}  // namespace

std::vector<SlicedAxis> SlicedAxes(Op slice, const Ints& input) {
  if (slice.name() == "tfl.slice") return AxesOfBox(slice, input);
  const int num_entries = IntsOf(slice.operand(1)).size();
  int unnamed = input.size();
  for (int entry = 0; entry < num_entries; ++entry) {
    if (!HasBit(slice, "ellipsis_mask", entry) &&
        !HasBit(slice, "new_axis_mask", entry)) {
      --unnamed;
    }
  }
  if (unnamed < 0) return {};
  std::vector<SlicedAxis> axes;
  int next = 0;
  const auto take_unnamed = [&] {
    for (; unnamed > 0; --unnamed) {
      axes.push_back({.is_whole = true, .result_axis = next++});
    }
  };
  for (int entry = 0; entry < num_entries; ++entry) {
    if (HasBit(slice, "ellipsis_mask", entry)) {
      take_unnamed();
    } else if (HasBit(slice, "new_axis_mask", entry)) {
      ++next;
    } else {
      axes.push_back(AxisOfEntry(slice, entry, input[std::ssize(axes)]));
      if (HasBit(slice, "shrink_axis_mask", entry)) continue;
      axes.back().result_axis = next++;
    }
  }
  take_unnamed();
  return axes;
}

Value SizeEditor::Build(Op user, std::string_view name, Values operands,
                        Type type) const {
  const Op op = graph_.Create(graph_.context().GetOp(name), operands, {type});
  user.block()->InsertBefore(user, op);
  return op.result();
}

Value SizeEditor::Constant(Op user, Dense value) const {
  const Value constant = Build(user, "arith.constant", {}, value.type());
  constant.defining_op().set_attr(0, value);
  return constant;
}

Value SizeEditor::List(Op user, const Ints& list) const {
  const Type i32 = Type::Get(graph_.context(), TypeKind::kI32);
  return Constant(user,
                  Dense::FromInts(Type::Tensor({list.size()}, i32), list));
}

void SizeEditor::EraseLeftOvers(Op function) const {
  for (Op op = function.region().front()->back(); op;) {
    const Op each = std::exchange(op, op.previous());
    if (each.Has(kPure) && each.IsUnused()) graph_.Erase(each);
  }
}

bool SizeEditor::SetSizes(Op op, int operand, const Ints& sizes) const {
  const Value old = op.operand(operand);
  const Type type = old.type().WithShape({sizes.size()});
  if (const Dense list = Dense::FromInts(type, sizes)) {
    if (list != old.constant()) op.set_operand(operand, Constant(op, list));
    return true;
  }
  const Op pack = old.defining_op();
  if (!pack || pack.name() != "tfl.pack" || old.type() != type) return false;
  const auto entry = [&](int i) {
    return Dense::FromInts(type.WithShape({}), {sizes[i]});
  };
  for (int i = 0; i < sizes.size(); ++i) {
    const bool is_fixed = At(IntsOf(pack.operand(i)), 0) >= 0;
    if (!entry(i) && (IsKnown(sizes[i]) || is_fixed)) return false;
  }
  std::vector<Value> entries;
  entries.reserve(sizes.size());
  for (int i = 0; i < sizes.size(); ++i) {
    entries.push_back(entry(i) ? Constant(op, entry(i)) : pack.operand(i));
  }
  const Op packed = graph_.Create(pack.info(), entries, {type}, pack.slots());
  op.block()->InsertBefore(op, packed);
  op.set_operand(operand, packed.result());
  return true;
}

bool SizeEditor::SetShapeOfReshape(Op reshape, const Ints& shape) const {
  const Ints sizes = ReshapeSizes(shape);
  if (!SetSizes(reshape, 1, sizes ? sizes : shape)) return false;
  // Its options may hold the old shape too.
  ForgetFileOptions(reshape);
  return true;
}

void SizeEditor::SetEntry(Op op, int operand, int entry, int64_t value) const {
  SetSizes(op, operand, WithAt(IntsOf(op.operand(operand)), entry, value));
}

bool SizeEditor::SetRange(Op slice, int entry, int64_t start,
                          int64_t end) const {
  if (entry < 0) return true;
  const bool is_box = slice.name() == "tfl.slice";
  if (!is_box && start == 0 && HasBit(slice, "end_mask", entry) &&
      (HasBit(slice, "begin_mask", entry) ||
       At(IntsOf(slice.operand(1)), entry) == 0)) {
    return true;
  }
  if (!IntsOf(slice.operand(1)).IsStatic() ||
      !IntsOf(slice.operand(2)).IsStatic()) {
    return false;
  }
  SetEntry(slice, 1, entry, start);
  if (IsKnown(end)) {
    const bool is_length = is_box || CountsFromStart(slice);
    SetEntry(slice, 2, entry, is_length ? end - start : end);
  } else if (is_box) {
    SetEntry(slice, 2, entry, -1);
  } else {
    SetBit(slice, "end_mask", entry);
  }
  return true;
}

absl::Status SizeEditor::Refuse(Op op, std::string_view reason) const {
  std::string what = absl::StrCat("'", std::string(op.name()), "'");
  if (op.name() == "tfl.custom") {
    what = absl::StrCat(
        "the custom op '",
        absl::CHexEscape(std::string(op.FindAttr("custom_code").string())),
        "'");
  }
  return ErrorAt(graph_, op,
                 absl::StrCat(what, " cannot follow the new shape: ",
                              std::string(reason)));
}

std::string_view WhyOpaque(Op op) {
  return op.name().starts_with("tfl")
             ? "nothing says what it does with sizes; --outputs can cut the "
               "model before it"
             : "it is no builtin; give --resize-input after --tfl-convert";
}

Ints ReshapeSizes(const Ints& shape) {
  const int max_open = std::ranges::count(shape, 0) == 0 ? 1 : 0;
  if (std::ranges::count(shape, kDynamic) > max_open) return Ints::Unknown();
  Ints sizes = shape;
  std::ranges::replace(sizes, kDynamic, -1);
  return sizes;
}

}  // namespace graft::tfl
