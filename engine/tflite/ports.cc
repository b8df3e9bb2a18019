#include "graft/engine/tflite/ports.h"

#include <algorithm>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/verifier.h"

namespace graft::tflite {

std::string LabelFor(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, ',', '_');
  return label;
}

std::vector<Port> PortsOf(Op function, const Side& side) {
  const Type type = function.FindAttr("function_type").type();
  const bool is_input = side.field == kInputs.field;
  std::vector<Port> ports((is_input ? type.inputs() : type.results()).size());
  const Span<Attr> attrs = ElementsOf(function.FindAttr(side.attrs));
  std::string_view labels =
      GetString(function.FindAttr(kEntryFunctionAttr), side.field);
  for (int i = 0; i < std::ssize(ports); ++i) {
    ports[i].label = labels.substr(0, labels.find(','));
    labels.remove_prefix(std::min(ports[i].label.size() + 1, labels.size()));
    if (i >= attrs.size()) continue;
    ports[i].remainder = Get(attrs[i], kTensorAttr);
    const Span<Attr> path = GetList(attrs[i], kIndexPathAttr);
    if (!path.empty()) ports[i].key = StringOf(path.back());
  }
  return ports;
}

void SetOnPorts(Op function, const Side& side, std::string_view name,
                Span<Attr> values) {
  if (std::ranges::count(values, Attr()) == values.size()) return;
  Context& context = function.context();
  const Span<Attr> old = ElementsOf(function.FindAttr(side.attrs));
  std::vector<Attr> attrs;
  for (int i = 0; i < values.size(); ++i) {
    attrs.push_back(Record(context, i < old.size() ? old[i] : Attr())
                        .Set(name, values[i])
                        .ToAttr());
  }
  function.SetAttr(side.attrs, Attr::Array(context, attrs));
}

std::string_view NameOf(Op function) {
  return function.FindAttr("sym_name").string();
}

bool IsStraight(Op function) {
  const Block* body = function.region().front();
  return body != nullptr && body->next() == nullptr && body->back() &&
         body->back().name() == "func.return";
}

std::vector<Op> SubgraphFunctions(const Block& module_body) {
  std::vector<Op> functions;
  for (Op op : module_body.ops()) {
    if (op.name() == "func.func" && op.region().front() != nullptr) {
      functions.push_back(op);
    }
  }
  auto first = std::ranges::find(functions, kMainFunction, NameOf);
  if (first == functions.end()) {
    first = std::ranges::find_if(functions, [](Op function) {
      return !!function.FindAttr(kEntryFunctionAttr);
    });
  }
  if (first == functions.end())
    first = std::ranges::find_if(functions, IsEntry);
  if (first != functions.end())
    std::rotate(functions.begin(), first, first + 1);
  return functions;
}

bool IsEntry(Op op) {
  return op && op.name() == "func.func" && IsStraight(op) &&
         StringOf(op.FindAttr("sym_visibility")) != "private";
}

std::vector<Op> EntryFunctions(const Block& module_body) {
  std::vector<Op> functions = SubgraphFunctions(module_body);
  std::erase_if(functions, [](Op function) { return !IsEntry(function); });
  return functions;
}

void UpdateFunctionType(Op function) {
  const auto types_of = [](Values values) {
    std::vector<Type> types;
    for (Value value : values) types.push_back(value.type());
    return types;
  };
  const Block& body = *function.region().front();
  function.SetAttr("function_type",
                   Attr::OfType(Type::Function(
                       function.context(), types_of(body.arguments()),
                       types_of(body.back().operands()))));
}

absl::Status CheckCalls(const Graph& graph) {
  const std::optional<Diagnostic> error = VerifyRegions(graph, graph.module());
  return error ? error->ToStatus() : absl::OkStatus();
}

}  // namespace graft::tflite
