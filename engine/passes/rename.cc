#include "graft/engine/passes/rename.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "graft/engine/passes/ends.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"

namespace graft {
namespace {

using NewNames = std::map<std::string, std::string>;

void RenameEnd(Op function, const tflite::Side& side, const std::string& name,
               End& end) {
  Context& context = function.context();
  end.label = name;
  end.keys = {name};
  end.set_remainder(
      tflite::Record(context, end.remainder()).Set("name", {}).ToAttrOrNull());
  EditRecordedSignatures(function, side, [&](std::vector<Attr>& entries) {
    for (Attr& entry : entries) {
      if (tflite::GetInt(entry, "tensor_index") != end.file_index()) continue;
      entry = tflite::Record(context, entry).SetString("name", name).ToAttr();
    }
  });
}

// Adds to `used` the old names that it finds.
void RenameSide(Op function, const tflite::Side& side, const NewNames& names,
                std::set<std::string>& used) {
  std::vector<End> ends = EndsOf(function, side);
  NewNames keys;
  for (End& end : ends) {
    const auto found = std::ranges::find_if(
        names, [&](const auto& entry) { return end.IsCalled(entry.first); });
    if (found == names.end()) continue;
    used.insert(found->first);
    keys[end.keys.empty() ? end.label : end.keys[0]] = found->second;
    RenameEnd(function, side, found->second, end);
  }
  if (keys.empty()) return;
  // Some applications count a signature's entries, so each keeps its place.
  std::vector<std::string> listed = ListedKeys(function, side);
  for (std::string& key : listed) {
    if (keys.contains(key)) key = keys[key];
  }
  DescribeEnds(function, side, ends, listed);
}

// A signature may call an input and an output alike, but tensors' names differ.
bool IsAmbiguous(Op function, const std::string& name) {
  std::set<const ValueStorage*> tensors;
  for (const tflite::Side& side : tflite::kSides) {
    int num_called = 0;
    for (const End& end : EndsOf(function, side)) {
      if (end.label == name) tensors.insert(end.value.storage());
      if (end.IsCalled(name) && ++num_called > 1) return true;
    }
  }
  return tensors.size() > 1;
}

absl::Status Rename(Graph& graph, const NewNames& names) {
  const std::vector<Op> functions = tflite::EntryFunctions(graph.body());
  std::set<std::string> used;
  std::vector<std::string> known;
  for (Op function : functions) {
    for (const tflite::Side& side : tflite::kSides) {
      for (const End& end : EndsOf(function, side)) {
        known.push_back(end.label);
        known.insert(known.end(), end.keys.begin(), end.keys.end());
      }
      RenameSide(function, side, names, used);
    }
  }
  for (const auto& [old_name, name] : names) {
    if (!used.contains(old_name)) {
      return std::ranges::count(known, old_name) == 0
                 ? UnknownName("input or output", old_name, known)
                 : tflite::Fault("'", tflite::Printable(old_name),
                                 "' is renamed twice, under its two names");
    }
    for (Op function : functions) {
      if (!IsAmbiguous(function, name)) continue;
      return tflite::Fault("two inputs or outputs would be called '",
                           tflite::Printable(name), "'");
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Pass> RenamingPass(Span<std::string> assignments) {
  NewNames names;
  for (const std::string& assignment : assignments) {
    const size_t equals = assignment.rfind('=');
    const std::string name = assignment.substr(equals + 1);
    if (equals == std::string::npos || equals == 0 || name.empty() ||
        name != tflite::LabelFor(name) ||
        assignment.find('=', assignment.find(',', assignment.find('='))) !=
            std::string::npos) {
      return tflite::Fault(
          "--rename takes one OLD=NEW, with no comma in the new name, not '",
          tflite::Printable(assignment), "'");
    }
    const std::string old_name = tflite::LabelFor(assignment.substr(0, equals));
    if (!names.emplace(old_name, name).second) {
      return tflite::Fault("'", tflite::Printable(old_name),
                           "' is renamed twice");
    }
  }
  return Pass{
      .prepare = [names](Graph& graph) { return Rename(graph, names); }};
}

}  // namespace graft
