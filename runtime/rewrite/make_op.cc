#include "graft/runtime/rewrite/make_op.h"

#include <algorithm>
#include <ranges>

#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

constexpr AttrStorage kMissingAttr = {.kind = AttrKind::kOpaque};
constexpr char kNoOperand[] = "an operand could not be computed";

// Each function here that gives a string gives what is wrong, or null.

inline const char* SetArguments(Op op, Values operands, Span<Attr> attrs) {
  const OpInfo& info = op.info();
  if (!operands) return kNoOperand;
  if (operands.size() < info.min_operands) return "it has too few operands";
  for (int i = 0; i < operands.size(); ++i) {
    const Value operand = operands[i];
    if (!operand) return kNoOperand;
    op.use(i).value = operand;
  }
  for (int i = 0; i < info.num_slots; ++i) {
    const Attr attr = i < attrs.size() ? attrs[i] : Attr();
    if (attr ? attr == MissingAttr()
             : info.def != nullptr && info.def->attrs[i].required) {
      return "an attribute could not be computed";
    }
    op.set_attr(i, attr);
  }
  return nullptr;
}

inline const char* BorrowRegions(Op op, Span<Region*> regions) {
  if (regions.size() != op.num_regions()) return "it lacks a region";
  for (int i = 0; i < regions.size(); ++i) {
    if (regions[i] == nullptr) return "it lacks a region";
    op.region(i) = *regions[i];
  }
  return nullptr;
}

// Whether the op can give a result with the element type of `wanted`.
bool CanGiveElement(Builder& builder, Op op, int index, Type wanted) {
  const OpDef* def = op.def();
  if (def == nullptr || def->result_element == nullptr) return true;
  const Type inferred = def->result_element(builder, op, index);
  if (!inferred || inferred == wanted.element()) return true;
  // An op that computes on quantized tensors has a scale of its own.
  return !op.Has(kMovesData) && !op.Has(kConstantLike) &&
         HasQuantizedOperand(op);
}

// What inference starts from for an op that is like another, or null.
[[gnu::noinline]] Type TypeLike(Builder& builder, Op op, int index, Op like) {
  if (like.num_results() == 0) return {};
  const Type type = like.result(std::min(index, like.num_results() - 1)).type();
  if (!type.is_tensor()) return type;
  const auto keeps_type = [&](int i) {
    return op.operand(i).type() == like.operand(i).type();
  };
  // Where nothing is inferred, equal operands are taken to give an equal
  // result.
  if (op.def()->result_shape == nullptr &&
      op.num_operands() == like.num_operands() &&
      std::ranges::all_of(std::views::iota(0, op.num_operands()), keeps_type))
    return type;
  const Type unranked = type.WithShape(Ints::Unknown());
  op.result(index).set_type(unranked);
  const bool is_quantized = type.quantization() != nullptr;
  const bool keeps_element =
      CanGiveElement(builder, op, index, unranked) &&
      (is_quantized || !HasQuantizedOperand(op) || HasQuantizedOperand(like));
  return keeps_element ? unranked : Type();
}

// Whether inference would only confirm the op's type, as it did that of
// `checked`. A rule that moves an op past another builds such a twin.
inline bool IsTwinOf(Op op, Op checked) {
  if (!checked || &op.info() != &checked.info() ||
      op.num_operands() != checked.num_operands() || op.num_regions() > 0 ||
      op.num_results() != 1 || checked.num_results() != 1 ||
      op.result().type() != checked.result().type() ||
      !op.result().type().has_static_shape()) {
    return false;
  }
  for (int i = 0; i < op.num_operands(); ++i) {
    const Value own = op.operand(i);
    const Value other = checked.operand(i);
    if (own == other) continue;
    // Integers may be sizes, which a shape function reads.
    const Type type = own.type();
    if (type != other.type() || !type.has_static_shape() ||
        IsInteger(type.element_kind()) || own.constant()) {
      return false;
    }
  }
  return op.slots() == checked.slots();
}

inline const char* SetResultType(Builder& builder, Op op, int index,
                                 const BuildOptions& options, Op checked) {
  const Value result = op.result(index);
  Value replaced;
  if (!options.types.empty()) {
    if (!options.types[index]) return "its returnType could not be computed";
    result.set_type(options.types[index]);
  } else if (index < options.replaces.size()) {
    replaced = options.replaces[index];
    result.set_type(replaced.type());
    if (!CanGiveElement(builder, op, index, replaced.type())) {
      return "its element type differs from that of the value that it replaces";
    }
  } else if (options.like) {
    result.set_type(TypeLike(builder, op, index, options.like));
  }
  if (IsTwinOf(op, checked)) return nullptr;
  const Inferred inferred = InferResult(builder, op, index);
  if (inferred.conflict != nullptr) return inferred.conflict;
  if (!inferred.type) return "its result type could not be inferred";
  if (inferred.type != result.type() && options.types.empty() &&
      !(replaced && IsPinned(replaced))) {
    result.set_type(inferred.type);
  }
  return nullptr;
}

inline const char* Complete(Builder& builder, Op op, Values operands,
                            Span<Attr> attrs, const BuildOptions& options,
                            Op checked) {
  if (const char* fault = SetArguments(op, operands, attrs)) return fault;
  if (const char* fault = BorrowRegions(op, options.regions)) return fault;
  for (int i = 0; i < op.num_results(); ++i) {
    if (const char* fault = SetResultType(builder, op, i, options, checked))
      return fault;
  }
  return op.def() != nullptr ? op.def()->verify(builder, op) : nullptr;
}

// For an op whose number of results varies. Negative if nothing tells it.
[[gnu::noinline]] int CountResults(Graph& graph, Builder& builder,
                                   const OpInfo& info, Values operands,
                                   Span<Attr> attrs, Values replaces) {
  int64_t count = kDynamic;
  if (info.def != nullptr && info.def->result_count != nullptr) {
    const Op probe =
        graph.Allocate(info, operands.size(), 0, info.def->num_regions);
    const char* fault = SetArguments(probe, operands, attrs);
    if (fault == nullptr) count = info.def->result_count(builder, probe);
    graph.Free(probe);
    if (fault != nullptr) builder.Refuse<bool>(fault);
  }
  if (count >= 0 && count <= kMaxResults) return static_cast<int>(count);
  return replaces ? replaces.size() : -1;
}

}  // namespace

Attr MissingAttr() { return Attr(&kMissingAttr); }

Op MakeOp(Graph& graph, Builder& builder, const OpInfo& info, Values operands,
          Span<Attr> attrs, const BuildOptions& options, Op checked) {
  int num_results =
      options.types.empty() ? info.num_results : options.types.size();
  if (num_results < 0) {
    num_results =
        CountResults(graph, builder, info, operands, attrs,
                     options.like ? options.like.results() : options.replaces);
  }
  if (num_results < 0) {
    return builder.Refuse<Op>("its number of results is not known");
  }
  const Op op = graph.Allocate(info, operands.size(), num_results,
                               info.def != nullptr ? info.def->num_regions : 0);
  op.set_location(options.location);
  if (const char* fault =
          Complete(builder, op, operands, attrs, options, checked)) {
    graph.Free(op);
    return builder.Refuse<Op>(fault);
  }
  return op;
}

}  // namespace graft
