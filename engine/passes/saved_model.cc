#include "graft/engine/passes/saved_model.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/record.h"

namespace graft {
namespace {

constexpr std::string_view kBoundInputAttr = "tf_saved_model.bound_input";
constexpr std::string_view kUsersNameAttr = "tf._user_specified_name";
constexpr std::string_view kGlobalTensorOp = "tf_saved_model.global_tensor";
constexpr std::string_view kInitializerOp =
    "tf_saved_model.session_initializer";

// Lets the users of `variable` read `value` instead.
absl::Status ReplaceVariable(Graph& graph, Value variable, Value value,
                             Attr name, const VariableOps& names) {
  std::vector<Value> handles = {variable};
  std::vector<Op> passed_through;
  for (size_t i = 0; i < handles.size(); ++i) {
    for (Op user : UsersOf(handles[i])) {
      const bool is_first =
          user.num_results() == 1 && user.operand(0) == handles[i];
      if (is_first && user.name() == names.identity) {
        handles.push_back(user.result());
        passed_through.push_back(user);
      } else if (is_first && user.name() == names.read) {
        const Op read =
            graph.Create(graph.context().GetOp(names.identity), {value},
                         {user.result().type()}, {}, user.location());
        user.block()->InsertBefore(user, read);
        user.result().ReplaceAllUsesWith(read.result());
        graph.Erase(user);
      } else if (is_first &&
                 std::ranges::count(names.readers, user.name()) != 0) {
        user.set_operand(0, value);
      } else {
        return ErrorAt(
            graph, user,
            absl::StrCat("cannot convert '", std::string(user.name()),
                         "': it does more than read the variable @",
                         std::string(name.string()),
                         ", and only a variable that is just read can become a "
                         "constant"));
      }
    }
  }
  std::for_each(passed_through.rbegin(), passed_through.rend(),
                [&](Op op) { graph.Erase(op); });
  return absl::OkStatus();
}

absl::Status FreezeArguments(Graph& graph, const Symbols& symbols, Op function,
                             const VariableOps& names) {
  Block& body = *function.region().front();
  const Span<Attr> attrs =
      tflite::ElementsOf(function.FindAttr(tflite::kInputs.attrs));
  std::vector<Value> frozen;
  for (int i = 0; i < std::min(attrs.size(), body.arguments().size()); ++i) {
    const Attr name = tflite::Get(attrs[i], kBoundInputAttr);
    const Op global = symbols.Find(name);
    if (!global || global.name() != kGlobalTensorOp) continue;
    const Attr value = global.FindAttr("value");
    if (!value || !value.type()) {
      return ErrorAt(graph, global, "this variable has no value");
    }
    const Op constant =
        graph.Create(graph.context().GetOp("arith.constant"), {},
                     {value.type()}, {value}, global.location());
    body.InsertBefore(body.front(), constant);
    const Value argument = frozen.emplace_back(body.arguments()[i]);
    // One that was never mutable is given as its value.
    if (argument.type() == value.type()) {
      argument.ReplaceAllUsesWith(constant.result());
    }
    absl::Status status =
        ReplaceVariable(graph, argument, constant.result(), name, names);
    if (!status.ok()) return status;
  }
  RemoveArguments(graph, function, frozen);
  return absl::OkStatus();
}

// Every SavedModel names functions that set it up, though most do nothing.
void DropIdleInitializers(Graph& graph) {
  const Symbols symbols(graph);
  for (const Op op : graph.body().ops()) {
    if (op.name() != kInitializerOp) continue;
    std::vector<Op> functions;
    for (const Attr name : tflite::ElementsOf(op.FindAttr("initializers"))) {
      const Op function = symbols.FindBody(name);
      if (!function) return;
      const Block& body = *function.region().front();
      if (body.front() != body.back()) return;
      if (std::ranges::count(functions, function) == 0)
        functions.push_back(function);
    }
    for (const Op function : functions) graph.Erase(function);
    return graph.Erase(op);
  }
}

// Sets the keys of one side's ports, and their names in `entry`.
void NameSide(Op function, const tflite::Side& side, tflite::Record& entry) {
  Context& context = function.context();
  const Span<Attr> attrs = tflite::ElementsOf(function.FindAttr(side.attrs));
  std::vector<std::string> keys;
  std::vector<Attr> paths;
  for (const tflite::Port& port : PortsOf(function, side)) {
    const int index = static_cast<int>(keys.size());
    std::string key(port.key);
    if (key.empty() && index < attrs.size()) {
      key = tflite::GetString(attrs[index], kUsersNameAttr);
    }
    if (key.empty() || std::ranges::count(keys, key) != 0) {
      key =
          absl::StrCat(key.empty() ? std::string(side.noun) : key, "_", index);
    }
    paths.push_back(Attr::Array(context, {Attr::String(context, key)}));
    keys.push_back(tflite::LabelFor(key));
  }
  SetOnPorts(function, side, tflite::kIndexPathAttr, paths);
  entry.SetString(side.field, absl::StrJoin(keys, ","));
}

}  // namespace

absl::Status FreezeVariables(Graph& graph, const VariableOps& names) {
  if (!graph.module().FindAttr(tflite::kSavedModelAttr))
    return absl::OkStatus();
  const Symbols symbols(graph);
  for (Op function : tflite::EntryFunctions(graph.body())) {
    absl::Status status = FreezeArguments(graph, symbols, function, names);
    if (!status.ok()) return status;
  }
  for (Op op = graph.body().front(); op;) {
    const Op each = std::exchange(op, op.next());
    if (each.name() == kGlobalTensorOp) graph.Erase(each);
  }
  DropIdleInitializers(graph);
  return absl::OkStatus();
}

void NameExportedPorts(Graph& graph) {
  for (Op function : tflite::EntryFunctions(graph.body())) {
    if (!function.FindAttr(tflite::kExportedNamesAttr) ||
        function.FindAttr(tflite::kEntryFunctionAttr)) {
      continue;
    }
    tflite::Record entry(graph.context());
    for (const tflite::Side& side : tflite::kSides)
      NameSide(function, side, entry);
    function.SetAttr(tflite::kEntryFunctionAttr, entry.ToAttr());
  }
}

}  // namespace graft
