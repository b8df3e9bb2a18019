#include "graft/runtime/rewrite/outlining.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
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

// Such as "f.impl" or "f.impl_12".
bool IsOutlined(std::string_view symbol) {
  const size_t last = symbol.find_last_not_of("0123456789");
  if (last + 1 < symbol.size() && last != std::string_view::npos &&
      symbol[last] == '_') {
    symbol = symbol.substr(0, last);
  }
  return symbol.ends_with(kSuffix);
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
  if (IsOutlined(SymbolOf(outer)))
    return rewriter.Refuse<Attr>("it is in a decomposition already");
  for (const Value input : inputs) {
    if (!input) return {};
  }

  Graph& graph = rewriter.graph();
  Context& context = graph.context();
  const std::string_view symbol =
      rewriter.UnusedSymbol(*outer.block(), std::string(name) += kSuffix);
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
