#include "graft/engine/checker/generate/trial.h"

#include <algorithm>
#include <utility>

namespace graft::checker {

bool IsReturned(Value value) {
  for (const Use* use : value.uses()) {
    if (use->user.Has(kTerminator)) return true;
  }
  return false;
}

Trial Trial::Clone() const {
  Trial copy = {graph->Clone(), {}, inputs, data_inputs};
  copy.SetRoot(PlaceOfRoot());
  return copy;
}

int Trial::PlaceOfRoot() const {
  int place = 0;
  for (Op op = body().front(); op != root; op = op.next()) ++place;
  return place;
}

void Trial::SetRoot(int place) {
  root = body().front();
  for (int i = 0; i < place; ++i) root = root.next();
}

Draft::Draft(Context& context)
    : trial_{std::make_unique<Graph>(context)},
      stand_in_(context.GetOp("graft.input")) {
  const Op function = graph().Create(context.GetOp("func.func"), {}, {}, {},
                                     Location::kUnknown, 1);
  graph().body().Append(function);
  graph().AddBlock(function.region());
}

Value Draft::AddInput(Type type, Dense tensor) {
  const Op op = graph().Create(stand_in_, {}, {type}, {tensor});
  body().Append(op);
  return op.result();
}

Trial Draft::Finish(Op root, std::vector<Value> results,
                    std::vector<Value>& tracked) && {
  Context& context = graph().context();
  Block& draft = body();
  std::vector<Type> input_types;
  for (const Op op : draft.ops()) {
    if (&op.info() == &stand_in_) input_types.push_back(op.result().type());
  }
  std::vector<Type> result_types(results.size());
  std::ranges::transform(results, result_types.begin(), &Value::type);
  draft.Append(graph().Create(context.GetOp("func.return"), results, {}));

  const Op function = trial_.function();
  function.SetAttr("sym_name", Attr::String(context, "main"));
  function.SetAttr("function_type", Attr::OfType(Type::Function(
                                        context, input_types, result_types)));
  function.region() = Region(function);
  Block& block = *graph().AddBlock(function.region(), input_types);
  while (const Op op = draft.front()) {
    if (&op.info() != &stand_in_) {
      draft.Remove(op);
      block.Append(op);
      continue;
    }
    const Value argument = block.arguments()[std::ssize(trial_.inputs)];
    trial_.inputs.push_back(Dense::From(op.slots()[0]));
    op.result().ReplaceAllUsesWith(argument);
    std::ranges::replace(tracked, op.result(), argument);
    graph().Erase(op);
  }
  trial_.root = root;
  return std::move(trial_);
}

}  // namespace graft::checker
