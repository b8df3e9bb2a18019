#include "graft/engine/passes/composites.h"

#include "graft/engine/passes/functions.h"
#include "graft/runtime/ir/builder.h"

namespace graft {

void UnwrapComposites(Graph& graph, const CompositeOp& composite) {
  Builder builder(graph.context());
  for (Op op : OpsInside(graph.module())) {
    if (op.name() != composite.op) continue;
    const Attr given = op.FindAttr(composite.name);
    const std::string name =
        given.Is(AttrKind::kString) ? composite.op_named(given.string()) : "";
    if (name.empty()) continue;
    const OpInfo& info = graph.context().GetOp(name);
    if (info.def == nullptr) continue;
    const Op named = graph.Create(info, op.operands(), TypesOf(op.results()),
                                  {}, op.location());
    op.block()->InsertBefore(op, named);
    bool fits = true;
    if (const Attr attributes = op.FindAttr(composite.attributes);
        attributes.Is(AttrKind::kDict)) {
      for (const NamedAttr& entry : attributes.entries()) {
        // One that the op lacks could change what it means.
        fits &= info.FindSlot(entry.name.string()) >= 0;
        named.SetAttr(entry.name.string(), entry.value);
      }
    }
    if (!fits || info.def->verify(builder, named) != nullptr) {
      graph.Erase(named);
      continue;
    }
    for (int i = 0; i < op.num_results(); ++i) {
      op.result(i).ReplaceAllUsesWith(named.result(i));
    }
    graph.Erase(op);
  }
}

}  // namespace graft
