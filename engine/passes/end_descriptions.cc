#include "graft/engine/passes/end_descriptions.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/passes/ends.h"
#include "graft/engine/passes/flat_editor.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/dense.h"

namespace graft {
namespace {

constexpr std::string_view kDescriptionEntry = "TFLITE_METADATA";

// The slots of the entry's tables, from its schema. Those for outputs follow
// those for inputs.
struct ModelSlots {
  enum : uint8_t { kSubgraphs = 3, kCount = 8 };
};
struct SubgraphSlots {
  enum : uint8_t { kTensors = 2, kSteps = 5, kGroups = 7, kCustom = 9, kCount };
};
struct TensorSlots {
  enum : uint8_t { kName, kDescription, kContent = 3, kCount = 7 };
};
struct ContentSlots {
  enum : uint8_t { kKind, kProperties };
};
constexpr uint8_t kImageKind = 2;
constexpr int kImageSizeSlot = 1;
constexpr int kWidthSlot = 0;
constexpr int kHeightSlot = 1;

struct NotedEnd {
  bool operator==(const NotedEnd&) const = default;
  bool IsSameTensor(const NotedEnd& other) const {
    if (file_index || other.file_index) return file_index == other.file_index;
    return label == other.label;
  }

  std::optional<int64_t> file_index;
  std::string label;
  Type type;
};
// By subgraph, and then by side.
using NotedEnds = std::vector<std::array<std::vector<NotedEnd>, 2>>;

NotedEnds NoteEnds(const Graph& graph) {
  NotedEnds noted;
  for (Op function : tflite::SubgraphFunctions(graph.body())) {
    noted.emplace_back();
    for (int side = 0; side < 2 && tflite::IsEntry(function); ++side) {
      for (const End& end : EndsOf(function, tflite::kSides[side])) {
        noted.back()[side].push_back(
            {end.file_index(), end.label, end.value.type()});
      }
    }
  }
  return noted;
}

// Whether one sample of it may have changed. A size that is newly known has
// not.
bool HoldsOtherSamples(Type before, Type after) {
  const Ints sample = Drop(before.shape(), 1);
  return before.element() != after.element() ||
         MergeShapes(sample, Drop(after.shape(), 1)) != Drop(after.shape(), 1);
}

class DescriptionEditor {
 public:
  explicit DescriptionEditor(std::string_view bytes) : flat_(bytes) {}

  // Nothing if the entry is damaged, or has fields that are not known here.
  std::optional<std::string> Run(const NotedEnds& before,
                                 const NotedEnds& after) {
    std::vector<Ref> model = flat_.Children(flat_.root(), ModelSlots::kCount);
    std::vector<Ref> subgraphs = flat_.Elements(model[ModelSlots::kSubgraphs]);
    subgraphs.resize(std::min({subgraphs.size(), before.size(), after.size()}));
    for (size_t i = 0; i < subgraphs.size(); ++i) {
      if (before[i] == after[i]) continue;
      std::vector<Ref> slots =
          flat_.Children(subgraphs[i], SubgraphSlots::kCount);
      for (int side = 0; side < 2; ++side) {
        EditSide(side, before[i][side], after[i][side], slots);
      }
      subgraphs[i] = flat_.AddTable(slots);
    }
    model[ModelSlots::kSubgraphs] = flat_.AddList(subgraphs);
    return flat_.Finish(flat_.AddTable(model));
  }

  // Each goes on from the name of the entry.
  const std::vector<std::string>& losses() const { return losses_; }

 private:
  using Ref = FlatEditor::Ref;

  void Discard(Ref& part, std::string what) {
    if (std::exchange(part, 0) == 0) return;
    losses_.push_back("no longer has " + std::move(what));
  }

  void EditSide(int side, Span<NotedEnd> before, Span<NotedEnd> after,
                std::vector<Ref>& slots) {
    const std::string noun(tflite::kSides[side].noun);
    Ref& list = slots[SubgraphSlots::kTensors + side];
    const std::vector<Ref> old = flat_.Elements(list);
    std::vector<Ref> tensors;
    std::set<const NotedEnd*> kept;
    bool is_reshaped = false;
    for (const NotedEnd& end : after) {
      const std::string called =
          noun + " '" + tflite::Printable(end.label) + "'";
      const NotedEnd* was = std::ranges::find_if(
          before, [&](const NotedEnd& each) { return each.IsSameTensor(end); });
      const size_t place = was - before.begin();
      if (was == before.end() || place >= old.size()) {
        if (list != 0) losses_.push_back("has only a name for the " + called);
        tensors.push_back(flat_.AddTable({flat_.AddString(end.label)}));
        if (was != before.end()) kept.insert(was);
        continue;
      }
      kept.insert(was);
      std::vector<Ref> fields = flat_.Children(old[place], TensorSlots::kCount);
      // Groups list their tensors by these names.
      if (flat_.String(fields[TensorSlots::kName]) == was->label &&
          slots[SubgraphSlots::kGroups + side] == 0) {
        fields[TensorSlots::kName] = flat_.AddString(end.label);
      }
      ResizeImage(fields[TensorSlots::kContent], was->type, end.type);
      if (HoldsOtherSamples(was->type, end.type)) {
        is_reshaped = true;
        Discard(fields[TensorSlots::kDescription],
                "the words about the changed " + called);
      }
      tensors.push_back(flat_.AddTable(fields));
    }
    if (list != 0) list = flat_.AddList(tensors);
    const bool has_lost_ends = std::ssize(kept) < before.size();
    if (has_lost_ends) {
      Discard(slots[SubgraphSlots::kGroups + side], "groups of " + noun + "s");
      Discard(slots[SubgraphSlots::kSteps + side],
              "steps that process the " + noun + "s");
    }
    if (has_lost_ends || is_reshaped) {
      Discard(slots[SubgraphSlots::kCustom],
              "its custom parts, such as a detector's anchors");
    }
  }

  void ResizeImage(Ref content, Type before, Type after) {
    if (before == after || after.rank() != 4 ||
        flat_.Scalar<uint8_t>(content, ContentSlots::kKind) != kImageKind) {
      return;
    }
    const Ref size = flat_.Child(
        flat_.Child(content, ContentSlots::kProperties), kImageSizeSlot);
    const auto has_channels = [&](int axis) { return after.dims()[axis] <= 4; };
    const int height = has_channels(3) || !has_channels(1) ? 1 : 2;
    for (const auto& [slot, axis] :
         {std::pair(kHeightSlot, height), std::pair(kWidthSlot, height + 1)}) {
      if (!IsKnown(after.dims()[axis])) continue;
      flat_.SetScalar(size, slot, static_cast<uint32_t>(after.dims()[axis]));
    }
  }

  FlatEditor flat_;
  std::vector<std::string> losses_;
};

bool IsDescription(Attr entry) {
  return tflite::GetString(entry, "name") == kDescriptionEntry;
}

void CorrectDescriptions(const NotedEnds& before, Graph& graph,
                         std::vector<Diagnostic>& warnings) {
  const NotedEnds after = NoteEnds(graph);
  if (after == before) return;
  Context& context = graph.context();
  const auto warn = [&](const std::string& what) {
    warnings.push_back(graph.Diagnose(
        Location::kUnknown, Severity::kWarning,
        absl::StrCat("the metadata '", std::string(kDescriptionEntry), "' ",
                     what)));
  };
  tflite::Record model(context, graph.module().FindAttr(tflite::kModelAttr));
  std::vector<Attr> entries;
  for (Attr entry : tflite::ElementsOf(model.Get("metadata"))) {
    if (IsDescription(entry)) {
      std::string scratch;
      DescriptionEditor editor(
          tflite::Contents(tflite::Get(entry, "data"), scratch));
      const std::optional<std::string> bytes = editor.Run(before, after);
      if (!bytes) {
        warn(
            "is dropped: it describes the old inputs and outputs, in a form "
            "that Graft cannot correct");
        continue;
      }
      std::ranges::for_each(editor.losses(), warn);
      const Type type =
          Type::Tensor({std::ssize(*bytes)}, Type::Get(context, TypeKind::kU8));
      entry = tflite::Record(context, entry)
                  .Set("data", Dense::Get(type, *bytes))
                  .ToAttr();
    }
    entries.push_back(entry);
  }
  graph.module().SetAttr(tflite::kModelAttr,
                         model.SetList("metadata", entries).ToAttr());
}

}  // namespace

std::function<void(Graph&, std::vector<Diagnostic>&)> WatchDescribedEnds(
    const Graph& graph) {
  const Attr model = graph.module().FindAttr(tflite::kModelAttr);
  if (std::ranges::none_of(tflite::GetList(model, "metadata"), IsDescription)) {
    return [](Graph&, std::vector<Diagnostic>&) {};
  }
  return [before = NoteEnds(graph)](Graph& changed,
                                    std::vector<Diagnostic>& warnings) {
    CorrectDescriptions(before, changed, warnings);
  };
}

}  // namespace graft
