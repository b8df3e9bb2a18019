#include "graft/runtime/rewrite/like.h"

#include "absl/container/inlined_vector.h"

namespace graft {
namespace {

using Operands = absl::InlinedVector<Value, 8>;

// False if some are not known.
bool CollectOperands(Op model, Span<OperandChange> changes,
                     Operands& operands) {
  const bool is_one_list = changes.empty() || changes[0].group == kEveryOperand;
  const int num_groups = is_one_list ? 1 : model.def()->operands.size();
  for (int group = 0; group < num_groups; ++group) {
    Values values = is_one_list ? model.operands() : model.operand_group(group);
    for (const OperandChange& change : changes) {
      if (change.group == group || is_one_list) values = change.values;
    }
    if (!values) return false;
    for (const Value value : values) operands.push_back(value);
  }
  return true;
}

}  // namespace

Op BuildLike(Rewriter& rewriter, Op model, Span<OperandChange> operands,
             Span<AttrChange> attrs, BuildOptions options) {
  Operands values;
  if (!model || !CollectOperands(model, operands, values))
    return rewriter.Refuse<Op>("an operand could not be computed");
  absl::InlinedVector<Attr, 12> slots(model.slots().begin(),
                                      model.slots().end());
  for (const AttrChange& change : attrs) slots[change.slot] = change.value;
  absl::InlinedVector<Region*, 2> regions;
  for (int i = 0; i < model.num_regions(); ++i)
    regions.push_back(&model.region(i));
  options.regions = regions;
  options.like = model;
  const Op built = rewriter.Build(model.info(), values, slots, options);
  // A constant may be one that the graph has already.
  if (built && built.block() == nullptr && model.discardable())
    built.set_discardable(rewriter.AttributesToCopy(model));
  return built;
}

}  // namespace graft
