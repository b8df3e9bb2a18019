#include "graft/engine/dot/dot.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/text/printer.h"

namespace graft {
namespace {

constexpr size_t kMaxLineLength = 56;
constexpr char kBuiltColour[] = "#b7e4c7";
constexpr char kChangedColour[] = "#ffe8a3";

// One line of a label. Whatever Graphviz could take for markup is an entity.
std::string Line(std::string_view text) {
  size_t length = std::min(text.size(), kMaxLineLength);
  while (length < text.size() && length > 0 && (text[length] & 0xC0) == 0x80) {
    --length;  // It would cut a character in two.
  }
  std::string line;
  for (const unsigned char c : text.substr(0, length)) {
    if (c == '"' || c == '\\') line += '\\';
    if (c == '&') {
      line += "&amp;";
    } else {
      line += c < ' ' ? ' ' : static_cast<char>(c);
    }
  }
  return length < text.size() ? line + "..." : line;
}

// "1x4xf32" for tensor<1x4xf32>.
std::string TypeLine(Type type) {
  constexpr std::string_view kOpening = "tensor<";
  const std::string_view text = type.text();
  if (!type.is_tensor()) return Line(text);
  return Line(text.substr(kOpening.size(), text.size() - kOpening.size() - 1));
}

std::string Label(Op op) {
  if (op.Has(kConstantLike)) {
    const std::string value = ToString(op.slots()[0]);
    return Line(value.substr(0, value.rfind(" : ")));
  }
  std::string label = Line(op.name());
  const auto add = [&](std::string_view name, Attr value) {
    (label += "\\n") += Line(std::string(name) + " = " + ToString(value));
  };
  if (op.def() == nullptr) {
    for (Attr attrs : {op.slots()[0], op.discardable()}) {
      if (!attrs.Is(AttrKind::kDict)) continue;
      for (const NamedAttr& entry : attrs.entries()) {
        add(entry.name.string(), entry.value);
      }
    }
    return label;
  }
  for (int i = 0; i < op.slots().size(); ++i) {
    if (op.attr(i) != op.info().defaults[i]) {
      add(op.def()->attrs[i].name, op.attr(i));
    }
  }
  return label;
}

const char* ColourOf(Op op) {
  const uint8_t flags = op.storage()->flags;
  if ((flags & OpStorage::kBuilt) != 0) return kBuiltColour;
  return (flags & OpStorage::kChanged) != 0 ? kChangedColour : nullptr;
}

// A function or a module, which is a frame and not a box.
bool IsContainer(Op op) {
  return op.Has(kIsolatedFromAbove) && op.num_operands() == 0 &&
         op.num_results() == 0;
}

// An unknown op is taken for a terminator where it could be one.
bool EndsBlock(Op op) {
  return op.Has(kTerminator) ||
         (op.def() == nullptr && !op.next() && op.num_results() == 0);
}

class DotWriter {
 public:
  explicit DotWriter(Sink& sink) : sink_(sink) {}

  void Write(const Graph& graph) {
    sink_.Write(
        "digraph {\n"
        "graph [fontname=Helvetica, fontsize=11, ranksep=0.3, color=gray60]\n"
        "node [fontname=Helvetica, fontsize=10, shape=box, height=0.3, "
        "style=\"rounded,filled\", fillcolor=white]\n"
        "edge [fontname=Helvetica, fontsize=9, color=gray35, arrowsize=0.7]\n");
    WriteOps(graph.body());
    // These come last, as an arrow would pull its ends into the current frame.
    Walk(graph.module(), [&](Op op) { WriteArrows(op); });
    if (has_colour_) WriteLegend();
    sink_.Write("}\n");
  }

 private:
  template <class... Parts>
  void Emit(const Parts&... parts) {
    sink_.Write(absl::StrCat(parts..., "\n"));
  }

  // An op's results share its node.
  std::string Node(const void* identity) {
    return absl::StrCat(
        "n", numbers_.try_emplace(identity, numbers_.size()).first->second);
  }
  std::string Node(Value value) {
    if (value.is_argument()) return Node(value.storage());
    return Node(value.defining_op().storage());
  }
  // A constant is drawn beside each user, so that no arrow crosses the page.
  std::string Source(const Use& use) {
    return use.value.constant() ? Node(&use) : Node(use.value);
  }

  void WriteOps(const Block& block) {
    for (Value argument : block.arguments()) {
      Emit(Node(argument), " [label=\"%arg", argument.index(),
           "\", shape=ellipse, fillcolor=gray93]");
    }
    for (Op op : block.ops()) {
      for (int i = 0; i < op.num_operands(); ++i) {
        if (!op.operand(i).constant()) continue;
        WriteBox(op.operand(i).defining_op(), Source(op.use(i)));
      }
      if (op.num_regions() > 0) {
        WriteFrame(op);
      } else if (!op.Has(kConstantLike) || op.IsUnused()) {
        WriteBox(op, Node(op.storage()));
      }
    }
  }

  void WriteBox(Op op, const std::string& node) {
    std::string style;
    if (op.Has(kConstantLike)) style = ", shape=note, fontsize=9, color=gray60";
    if (const char* colour = ColourOf(op)) {
      absl::StrAppend(&style, ", fillcolor=\"", colour, "\"");
      has_colour_ = true;
    }
    Emit(node, " [label=\"", Label(op), "\"", style, "]");
  }

  void WriteFrame(Op op) {
    const Attr symbol = op.FindAttr("sym_name");
    const bool named = symbol.Is(AttrKind::kString);
    Emit("subgraph cluster_", Node(op.storage()), " {\nlabel=\"",
         named ? "@" + Line(symbol.string()) : Line(op.name()), "\"");
    if (!IsContainer(op)) WriteBox(op, Node(op.storage()));
    for (int i = 0; i < op.num_regions(); ++i) {
      for (const Block* block : op.region(i).blocks()) WriteOps(*block);
    }
    Emit("}");
  }

  void WriteArrows(Op op) {
    for (int i = 0; i < op.num_operands(); ++i) {
      const Value value = op.operand(i);
      std::string label = TypeLine(value.type());
      if (!value.is_argument() && value.defining_op().num_results() > 1) {
        label = absl::StrCat("#", value.index(), ": ", label);
      }
      if (op.num_operands() > 1) absl::StrAppend(&label, " (", i, ")");
      Emit(Source(op.use(i)), " -> ", Node(op.storage()), " [label=\" ", label,
           "\"]");
    }
    if (EndsBlock(op) && !IsContainer(op.parent())) {
      Emit(Node(op.storage()), " -> ", Node(op.parent().storage()),
           " [style=dashed]");
    }
  }

  void WriteLegend() {
    Emit("label=<<table border=\"0\" cellpadding=\"4\"><tr><td bgcolor=\"",
         kBuiltColour, "\">built by a rule</td><td bgcolor=\"", kChangedColour,
         "\">new operands or types</td></tr></table>>");
  }

  Sink& sink_;
  absl::flat_hash_map<const void*, size_t> numbers_;
  bool has_colour_ = false;
};

}  // namespace

void WriteDot(const Graph& graph, Sink& sink) { DotWriter(sink).Write(graph); }

}  // namespace graft
