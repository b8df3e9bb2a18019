#include "graft/engine/builder/function_builder.h"

#include <string>
#include <vector>

#include "graft/runtime/rewrite/make_op.h"

namespace graft {
namespace {

std::vector<Type> TypesOf(Values values) {
  std::vector<Type> types;
  for (Value value : values) types.push_back(value.type());
  return types;
}

absl::Status CannotBuild(std::string_view name, const std::string& reason) {
  return absl::InvalidArgumentError("cannot build '" + std::string(name) +
                                    "': " + reason);
}

}  // namespace

FunctionBuilder::FunctionBuilder(Graph& graph, std::string_view name,
                                 Span<Type> inputs)
    : Builder(graph.context()),
      graph_(graph),
      function_(graph.Allocate(context().GetOp("func.func"), 0, 0, 1)),
      body_(graph.AddBlock(function_.region(), inputs)) {
  function_.SetAttr("sym_name", StringAttr(name));
  for (Type type : inputs) {
    if (!type) status_ = CannotBuild(name, "the type of an argument is null");
  }
}

FunctionBuilder::~FunctionBuilder() {
  if (function_.block() == nullptr) graph_.Erase(function_);
}

Op FunctionBuilder::Add(std::string_view name, Values operands,
                        Span<Attribute> attrs, Span<Type> result_types) {
  if (!status_.ok()) return {};
  const OpInfo& info = context().GetOp(name);
  std::vector<Attr> slots(info.num_slots);
  Attr discardable;
  for (const auto& [attr_name, value] : attrs) {
    if (!value) {
      status_ = CannotBuild(name, "'" + std::string(attr_name) + "' is null");
      return {};
    }
    if (const int slot = info.FindSlot(attr_name); slot >= 0) {
      slots[slot] = value;
    } else {
      discardable = WithEntry(context(), discardable, attr_name, value);
    }
  }
  // With nothing to replace, an op whose results nothing tells has none.
  const Op op = MakeOp(graph_, *this, info, operands, slots,
                       {.types = result_types, .replaces = Values()});
  const char* refusal = TakeRefusal();
  if (!op) {
    status_ = CannotBuild(name, refusal);
    return {};
  }
  op.set_discardable(discardable);
  for (int i = 0; i < op.num_operands(); ++i) op.use(i).Link();
  body_->Append(op);
  return op;
}

Value FunctionBuilder::Constant(Attr value) {
  return Add("arith.constant", {}, {{"value", value}}).result();
}

absl::StatusOr<Op> FunctionBuilder::Finish(Values results) {
  if (!Add("func.return", results)) return status_;
  function_.SetAttr("function_type", Attr::OfType(Type::Function(
                                         context(), TypesOf(body_->arguments()),
                                         TypesOf(results))));
  graph_.body().Append(function_);
  return function_;
}

}  // namespace graft
