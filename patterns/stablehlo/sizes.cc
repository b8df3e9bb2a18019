#include "graft/patterns/stablehlo/sizes.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/shapes.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/limits.h"

namespace graft::stablehlo {
namespace {

// A number; or the size of an axis of a value, or an entry of a value.
struct SizeSource {
  enum Kind : uint8_t { kNumber, kAxis, kEntry };

  bool operator==(const SizeSource&) const = default;

  Kind kind;
  int64_t number;
  Value value = {};
};

bool IsHlo(Op op, std::string_view mnemonic) {
  constexpr std::string_view kDialect = "stablehlo.";
  return op && op.def() != nullptr && op.name().starts_with(kDialect) &&
         op.name().substr(kDialect.size()) == mnemonic;
}

// Some user of this kind, or null.
Op UserOf(Value value, std::string_view mnemonic) {
  for (const Use* use : value.uses()) {
    if (IsHlo(use->user, mnemonic)) return use->user;
  }
  return {};
}

// The other side of an `assert(scalar == other)` on a function's arguments.
Value AssertedEqual(Value scalar) {
  const Op compare = UserOf(scalar, "compare");
  const Op call = compare ? UserOf(compare.result(), "custom_call") : Op();
  const bool is_asserted =
      call && call.block() == scalar.block() && compare.operand(0) == scalar &&
      call.operand(0) == compare.result() &&
      call.FindAttr("call_target_name").string() == "shape_assertion" &&
      StrOf(compare.FindAttr("comparison_direction")) == "EQ";
  return is_asserted ? compare.operand(1) : Value();
}

class SizeTracer {
 public:
  explicit SizeTracer(Builder& builder) : builder_(builder) {}

  SizeSource OfAxis(Value value, int64_t axis) {
    const int64_t size = ShapeOf(value)[axis];
    if (IsKnown(size)) return {SizeSource::kNumber, size};
    const SizeSource own = {SizeSource::kAxis, axis, value};
    if (--steps_left_ < 0) return own;
    const Op op = value.defining_op();
    const Op owner = op ? op : value.block()->region()->parent();
    if (IsHlo(owner, "while")) return OfLoop(owner, value.index(), own);
    if (!op) return OfArgument(own);
    if (IsHlo(op, "dynamic_broadcast_in_dim") || IsHlo(op, "dynamic_iota") ||
        IsHlo(op, "dynamic_reshape")) {
      return OfEntry(op.operand(op.num_operands() - 1), axis);
    }
    if (op.def() == nullptr || op.def()->result_shape == nullptr) return own;
    // A shape function hands on the symbols of the sizes that it keeps.
    const Ints shape = op.def()->result_shape(builder_, op, value.index());
    for (const Value operand : op.operands()) {
      const Ints given = ShapeOf(operand);
      for (int i = 0; i < given.size() && axis < shape.size(); ++i) {
        if (SurelyEqual(given[i], shape[axis])) return OfAxis(operand, i);
      }
    }
    return own;
  }

  SizeSource OfEntry(Value value, int64_t index) {
    const SizeSource own = {SizeSource::kEntry, index, value};
    if (const Dense numbers = Dense::From(value.constant())) {
      return index < numbers.size()
                 ? SizeSource{SizeSource::kNumber, numbers.IntAt(index)}
                 : own;
    }
    const Op op = value.defining_op();
    if (--steps_left_ < 0) return own;
    if (IsHlo(op, "reshape")) return OfEntry(op.operand(0), index);
    if (IsHlo(op, "get_dimension_size")) {
      const int64_t axis = op.FindAttr("dimension").int_value();
      if (axis >= 0 && axis < ShapeOf(op.operand(0)).size())
        return OfAxis(op.operand(0), axis);
    }
    if (IsHlo(op, "concatenate") && ShapeOf(value).size() == 1) {
      for (const Value part : op.operands()) {
        const int64_t length = part.type().num_elements();
        if (!IsKnown(length)) break;
        if (index < length) return OfEntry(part, index);
        index -= length;
      }
    }
    return own;
  }

 private:
  // By induction: what the loop starts with, if an iteration keeps that.
  SizeSource OfLoop(Op loop, int slot, const SizeSource& own) {
    const Op end = loop.region(1).front()->back();
    if (!end || slot >= std::min(loop.num_operands(), end.num_operands()))
      return own;
    const Value first = loop.operand(slot);
    const Value next = end.operand(slot);
    if (first.type() != own.value.type() || next.type() != first.type())
      return own;
    const SizeSource initial = OfAxis(first, own.number);
    const SizeSource claim = {SizeSource::kAxis, own.number, loop.result(slot)};
    if (std::ranges::count(assumed_, claim) > 0) return initial;
    assumed_.push_back(claim);
    const bool is_kept = OfAxis(next, own.number) == initial;
    assumed_.pop_back();
    return is_kept ? initial : own;
  }

  SizeSource OfArgument(const SizeSource& own) {
    for (const Use* use : own.value.uses()) {
      const Op reader = use->user;
      if (!IsHlo(reader, "get_dimension_size") ||
          reader.block() != own.value.block() ||
          reader.FindAttr("dimension").int_value() != own.number) {
        continue;
      }
      if (const Value other = AssertedEqual(reader.result()))
        return OfEntry(other, 0);
    }
    return own;
  }

  Builder& builder_;
  // Bounds the time of a question, and the depth of the stack.
  int steps_left_ = 1000;
  std::vector<SizeSource> assumed_;
};

}  // namespace

Ints KnownEntries(Builder& builder, Value vector) {
  const int64_t length = vector.type().num_elements();
  if (!IsKnown(length) || length > kMaxRank) return Ints::Unknown();
  Ints entries;
  for (int i = 0; i < length; ++i) {
    const SizeSource source = SizeTracer(builder).OfEntry(vector, i);
    entries.push_back(source.kind == SizeSource::kNumber ? source.number
                                                         : kDynamic);
  }
  return entries;
}

Ints AxesOfEqualSize(Builder& builder, Value x, Value sizes,
                     const Ints& places) {
  if (ShapeOf(x).size() != places.size()) return Ints::Unknown();
  Ints axes;
  for (int i = 0; i < places.size(); ++i) {
    if (places[i] >= 0 && SizeTracer(builder).OfAxis(x, i) ==
                              SizeTracer(builder).OfEntry(sizes, places[i])) {
      axes.push_back(i);
    }
  }
  return axes;
}

}  // namespace graft::stablehlo
