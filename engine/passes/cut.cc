#include "graft/engine/passes/cut.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "graft/engine/passes/ends.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/passes/needed_ops.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/symbols.h"

namespace graft {
namespace {

// The places of the sides in tflite::kSides.
enum SideNumber : uint8_t { kIn, kOut };

Attr RemainderOf(Value value) {
  const Op op = value.defining_op();
  const Span<Attr> all =
      tflite::ElementsOf(op ? op.FindAttr(tflite::kTensorsAttr) : Attr());
  return value.index() < all.size() ? all[value.index()] : Attr();
}

void SetRemainder(Value value, Attr remainder) {
  const Op op = value.defining_op();
  std::vector<Attr> all;
  bool has_any = false;
  for (Value result : op.results()) {
    const tflite::Record record(
        op.context(), result == value ? remainder : RemainderOf(result));
    has_any |= !record.empty();
    all.push_back(record.ToAttr());
  }
  op.SetAttr(tflite::kTensorsAttr,
             has_any ? Attr::Array(op.context(), all) : Attr());
}

std::vector<Value> ValuesOfEnds(Span<End> ends) {
  std::vector<Value> values;
  for (const End& end : ends) values.push_back(end.value);
  return values;
}

// The tensors of a function, each as the end that it is or would be.
class Tensors {
 public:
  Tensors(const Graph& graph, Op function)
      : ends_{EndsOf(function, tflite::kInputs),
              EndsOf(function, tflite::kOutputs)} {
    // Of the ops that have one location, the last gives what it names.
    std::map<std::string, Value> located;
    for (Op op : function.region().front()->ops()) {
      for (Value result : op.results()) {
        if (!result.type().is_tensor()) continue;
        const std::string_view text = graph.TextOf(op.location());
        if (const Attr remainder = RemainderOf(result)) {
          AddInner(result, tflite::GetString(remainder, "name"));
        } else if (text.starts_with('"') && result.index() == 0) {
          located[std::string(text.substr(1, text.find('"', 1) - 1))] = result;
        }
      }
    }
    for (const auto& [name, value] : located) {
      if (Find(kIn, tflite::LabelFor(name)).empty()) AddInner(value, name);
    }
  }

  const std::vector<End>& ends(int side) const { return ends_[side]; }

  // More than one if the name is ambiguous.
  std::vector<End> Find(int side, const std::string& name) const {
    int64_t index = 0;
    const bool is_index =
        name.starts_with('#') && absl::SimpleAtoi(name.substr(1), &index);
    std::vector<End> found;
    for (const auto* group : {&ends_[side], &ends_[1 - side], &inner_}) {
      for (const End& end : *group) {
        if (end.IsCalled(name) || (is_index && end.file_index() == index)) {
          found.push_back(end);
        }
      }
      if (!found.empty()) return found;
    }
    for (size_t i = 0; i < ends_[side].size(); ++i) {
      if (name == std::to_string(i)) found.push_back(ends_[side][i]);
    }
    return found;
  }

  void AddNames(std::vector<std::string>& names) const {
    for (const std::vector<End>& ends : ends_) {
      for (const std::string& name : NamesOfEnds(ends)) names.push_back(name);
    }
    for (const End& end : inner_) names.push_back(end.label);
  }

 private:
  void AddInner(Value value, std::string_view name) {
    End end = {.value = value, .label = tflite::LabelFor(name)};
    tflite::Record remainder(value.type().context(), RemainderOf(value));
    if (name == end.label) remainder.Take("name");
    if (name.empty() && remainder.empty()) return;
    if (name.empty()) {
      end.label = absl::StrCat("tensor_", remainder.GetInt("index"));
    }
    end.set_remainder(remainder.ToAttrOrNull());
    inner_.push_back(std::move(end));
  }

  std::array<std::vector<End>, 2> ends_;
  std::vector<End> inner_;
};

class Cutter {
 public:
  Cutter(Graph& graph, Op function)
      : graph_(graph), function_(function), tensors_(graph, function) {}

  const Tensors& tensors() const { return tensors_; }

  absl::Status Run(const NewEnds& names) {
    absl::Status status = Choose(kIn, names.inputs);
    status.Update(Choose(kOut, names.outputs));
    if (!status.ok()) return status;
    if (names.outputs.empty()) ends_[kOut] = tensors_.ends(kOut);
    const Needs needs = FindNeeds(graph_, function_, ValuesOfEnds(ends_[kIn]),
                                  ValuesOfEnds(ends_[kOut]));
    if (!names.inputs.empty() && !needs.arguments.empty()) {
      return MissingInputs(needs.arguments);
    }
    for (Value argument : needs.arguments) {
      ends_[kIn].push_back(tensors_.ends(kIn)[argument.index()]);
    }
    MoveRemainders();
    Rewire(needs.idle);
    Describe(kIn, !names.inputs.empty());
    Describe(kOut, !names.outputs.empty());
    return absl::OkStatus();
  }

 private:
  absl::Status Choose(int side, Span<std::string> names) {
    for (const std::string& name : names) {
      const std::string quoted = "'" + tflite::Printable(name) + "'";
      std::vector<End> found = tensors_.Find(side, name);
      std::vector<std::string> numbers;
      for (const End& each : found) {
        numbers.push_back(absl::StrCat("#", each.file_index().value_or(0)));
      }
      if (found.front().value != found.back().value) {
        return tflite::Fault("several tensors are called ", quoted,
                             "; give one of ", absl::StrJoin(numbers, ", "));
      }
      End& end = found[0];
      for (const End& other : ends_[side]) {
        if (other.value != end.value || other.label != end.label) continue;
        return tflite::Fault(quoted, " is listed twice among the ",
                             tflite::kSides[side].field);
      }
      const Op op = end.value.defining_op();
      if (op && op.name() == tflite::kTensorOp) {
        return tflite::Fault(quoted, " is state or packed weights, and cannot ",
                             "be an ", tflite::kSides[side].noun);
      }
      if (!WasEnd(side, end)) end.keys = {end.label};
      ends_[side].push_back(std::move(end));
    }
    return absl::OkStatus();
  }

  bool WasEnd(int side, const End& end) const {
    return std::ranges::any_of(tensors_.ends(side), [&](const End& old) {
      return old.label == end.label && old.attrs == end.attrs;
    });
  }

  absl::Status MissingInputs(Span<Value> arguments) const {
    std::vector<std::string> names;
    for (Value argument : arguments) {
      const std::string& label = tensors_.ends(kIn)[argument.index()].label;
      names.push_back(label.empty() ? std::to_string(argument.index())
                                    : tflite::Printable(label));
    }
    return tflite::Fault(
        "the outputs also need '", absl::StrJoin(names, "' and '"),
        "', by a path that passes none of the new inputs; add ",
        names.size() == 1 ? "it" : "them",
        " to --inputs, or cut that path too");
  }

  // A tensor's name and number are kept on the function if it is an end, and on
  // its op if not.
  void MoveRemainders() {
    Context& context = graph_.context();
    for (const End& old : tensors_.ends(kOut)) {
      if (old.value.is_argument() || old.label.empty()) continue;
      tflite::Record remainder(context);
      remainder.SetString("name", old.label).Merge(old.remainder());
      SetRemainder(old.value, remainder.ToAttr());
    }
    for (const int side : {kIn, kOut}) {
      for (End& end : ends_[side]) {
        if (!end.value.is_argument()) SetRemainder(end.value, {});
        tflite::Record remainder(context, end.remainder());
        if (side == kIn) remainder.Take("buffer");
        const bool is_input_too =
            side == kOut && std::ranges::any_of(ends_[kIn], [&](const End& in) {
              return in.value == end.value && in.label == end.label;
            });
        indices_[side].push_back(end.file_index());
        end.set_remainder(is_input_too ? Attr() : remainder.ToAttrOrNull());
      }
    }
  }

  void Rewire(Span<Op> idle) {
    Block& body = *function_.region().front();
    const Op old = body.back();
    body.Append(graph_.Create(old.info(), ValuesOfEnds(ends_[kOut]), {}, {},
                              old.location()));
    graph_.Erase(old);
    SetArguments(graph_, function_.region(), ValuesOfEnds(ends_[kIn]));
    bool drops_calls = false;
    for (Op op : idle) {
      ForEachSymbol(op, [&](Attr /*callee*/) { drops_calls = true; });
      graph_.Erase(op);
    }
    tflite::UpdateFunctionType(function_);
    // Otherwise those that nothing calls stay: a custom op may run them.
    if (drops_calls) RemoveUnusedFunctions(graph_);
  }

  void Describe(int number, bool is_ordered) {
    const tflite::Side& side = tflite::kSides[number];
    const std::vector<End>& ends = ends_[number];
    std::vector<std::string> listed;
    for (const End& end : ends) {
      listed.push_back(end.keys.empty() ? end.label : end.keys[0]);
    }
    if (!is_ordered) {
      std::vector<std::string> kept = old_keys_[number];
      std::erase_if(kept, [&](const std::string& key) {
        return std::ranges::count(listed, key) == 0;
      });
      listed = std::move(kept);
    }
    DescribeEnds(function_, side, ends, listed);
    EditRecordedSignatures(function_, side, [&](std::vector<Attr>& entries) {
      entries = EntriesFor(number, entries);
    });
  }

  // An end keeps the names that a recorded signature has for it.
  std::vector<Attr> EntriesFor(int side, Span<Attr> old) const {
    std::vector<Attr> entries;
    for (size_t i = 0; i < ends_[side].size(); ++i) {
      const std::optional<int64_t> index = indices_[side][i];
      if (!index) continue;
      const size_t size = entries.size();
      for (Attr entry : old) {
        if (tflite::GetInt(entry, "tensor_index") != *index) continue;
        entries.push_back(entry);
      }
      if (entries.size() > size) continue;
      entries.push_back(tflite::Record(graph_.context())
                            .SetString("name", ends_[side][i].label)
                            .SetInt("tensor_index", *index)
                            .ToAttr());
    }
    return entries;
  }

  Graph& graph_;
  Op function_;
  Tensors tensors_;
  std::array<std::vector<std::string>, 2> old_keys_ = {
      ListedKeys(function_, tflite::kInputs),
      ListedKeys(function_, tflite::kOutputs)};
  // By side: the new ends, and the numbers that their tensors had.
  std::array<std::vector<End>, 2> ends_;
  std::array<std::vector<std::optional<int64_t>>, 2> indices_;
};

}  // namespace

absl::Status Cut(Graph& graph, const NewEnds& names) {
  std::vector<Cutter> cutters;
  std::vector<std::string> known;
  for (Op function : tflite::EntryFunctions(graph.body())) {
    cutters.emplace_back(graph, function).tensors().AddNames(known);
  }
  std::vector<bool> has_all(cutters.size(), true);
  for (const int side : {kIn, kOut}) {
    for (const std::string& name : side == kIn ? names.inputs : names.outputs) {
      bool is_known = false;
      for (size_t i = 0; i < cutters.size(); ++i) {
        const bool has_it = !cutters[i].tensors().Find(side, name).empty();
        is_known |= has_it;
        has_all[i] = has_all[i] && has_it;
      }
      if (!is_known) return UnknownName("tensor", name, known);
    }
  }
  if (std::count(has_all.begin(), has_all.end(), true) == 0) {
    return tflite::Fault(
        "no signature has all of these tensors; cut one signature at a time");
  }
  for (size_t i = 0; i < cutters.size(); ++i) {
    if (!has_all[i]) continue;
    if (absl::Status status = cutters[i].Run(names); !status.ok())
      return status;
  }
  return tflite::CheckCalls(graph);
}

}  // namespace graft
