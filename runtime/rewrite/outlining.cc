#include "graft/runtime/rewrite/outlining.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "graft/runtime/ir/graph.h"

namespace graft {
namespace {

constexpr std::string_view kSuffix = ".impl";

std::string_view SymbolOf(Op op) {
  const Attr name = op.FindAttr("sym_name");
  return name.Is(AttrKind::kString) ? name.string() : "";
}

std::vector<Type> TypesOf(Values values) {
  std::vector<Type> types;
  for (const Value value : values) types.push_back(value.type());
  return types;
}

std::string UnusedSymbol(const Block& module, std::string_view name) {
  absl::flat_hash_set<std::string_view> taken;
  for (const Op op : module.ops()) taken.insert(SymbolOf(op));
  const std::string stem = std::string(name) += kSuffix;
  std::string symbol = stem;
  for (size_t number = taken.size(); taken.contains(symbol); ++number)
    symbol = stem + '_' + std::to_string(number);
  return symbol;
}

class Outliner {
 public:
  Outliner(Rewriter& rewriter, Block& body, Values inputs)
      : rewriter_(rewriter), body_(body) {
    for (int i = 0; i < inputs.size(); ++i)
      copies_.emplace(inputs[i].storage(), body.arguments()[i]);
  }

  // Copies the op after those that it uses. Null if one may not be copied.
  Op Copy(Op op) {
    const bool is_constant = op && op.Has(kPure) && op.num_operands() == 0;
    if (!op || op.num_regions() > 0 ||
        (!is_constant && std::ranges::count(rewriter_.matched(), op) == 0) ||
        (!op.Has(kPure) && op != rewriter_.root()))
      return {};
    std::vector<Value> operands;
    for (const Value operand : op.operands()) {
      if (!copies_.contains(operand.storage()) && !Copy(operand.defining_op()))
        return {};
      operands.push_back(copies_[operand.storage()]);
    }
    const Op copy = rewriter_.graph().Create(
        op.info(), operands, TypesOf(op.results()), op.slots(), op.location());
    copy.set_discardable(rewriter_.AttributesToCopy(op));
    body_.Append(copy);
    for (const Value result : op.results())
      copies_.emplace(result.storage(), copy.result(result.index()));
    return copy;
  }

 private:
  Rewriter& rewriter_;
  Block& body_;
  absl::flat_hash_map<const ValueStorage*, Value> copies_;
};

}  // namespace

Attr OutlineMatched(Rewriter& rewriter, std::string_view name, Values inputs) {
  const Op root = rewriter.root();
  if (rewriter.roots().size() > 1)
    return rewriter.Refuse<Attr>("only the ops of one root can be wrapped");
  Op outer = root;
  while (SymbolOf(outer).empty() && outer.parent().parent())
    outer = outer.parent();
  if (SymbolOf(outer).find(kSuffix) != std::string_view::npos)
    return rewriter.Refuse<Attr>("it is in a decomposition already");
  for (const Value input : inputs) {
    if (!input) return {};
  }

  Graph& graph = rewriter.graph();
  Context& context = graph.context();
  const std::string symbol = UnusedSymbol(*outer.block(), name);
  const std::vector<Type> types = TypesOf(inputs);
  const Op function = graph.Create(
      context.GetOp("func.func"), {}, {},
      {rewriter.StringAttr(symbol),
       Attr::OfType(Type::Function(context, types, TypesOf(root.results()))),
       rewriter.StringAttr("private")},
      root.location(), /*num_regions=*/1);
  rewriter.AddFunction(function);
  Block& body = *graph.AddBlock(function.region(), types);
  const Op last = Outliner(rewriter, body, inputs).Copy(root);
  if (!last) {
    return rewriter.Refuse<Attr>(
        "the ops to wrap have regions or effects, or use a value that is not "
        "among its inputs");
  }
  body.Append(graph.Create(context.GetOp("func.return"), last.results(), {}, {},
                           root.location()));
  return Attr::Symbol(context, symbol);
}

}  // namespace graft
