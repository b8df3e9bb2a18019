#include "graft/engine/text/printer.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "graft/engine/text/attr_printer.h"
#include "graft/engine/text/generic_form.h"
#include "graft/engine/text/plain_op_writer.h"
#include "graft/engine/text/successors.h"
#include "graft/engine/text/value_numbers.h"

namespace graft {
namespace text {
namespace {

void WriteValues(Values values, Sink& out) {
  for (int i = 0; i < values.size(); ++i) {
    if (i > 0) out.Write(", ");
    const uint32_t number = NumberOf(values[i]);
    values[i].is_argument() ? out.Write("%arg") : out.Write('%');
    WriteInteger(number & ~kGroupBit, out);
    if ((number & kGroupBit) == 0) continue;
    out.Write('#');
    WriteInteger(values[i].index(), out);
  }
}

// The `i`th dictionary of a function's arg_attrs or res_attrs, or null.
Attr DictAt(Attr dicts, int i) {
  if (!dicts.Is(AttrKind::kArray) || i >= dicts.elements().size()) return {};
  const Attr dict = dicts.elements()[i];
  return dict.Is(AttrKind::kDict) ? dict : Attr();
}

class GraphPrinter {
 public:
  GraphPrinter(const Graph& graph, Sink& out, const PrintOptions& options)
      : graph_(graph),
        out_(out),
        options_(options),
        attrs_(out, {options.elide_larger_than.value_or(INT64_MAX)}) {}

  void Print() {
    if (options_.debug_info) out_.Write(graph_.preamble);
    PrintAnyOp(graph_.module());
    out_.Write(graph_.postamble);
  }

 private:
  static constexpr char kAssignment[] = " = ";

  enum class Form : uint8_t {
    kGeneric,
    kModule,
    kFunction,
    kReturn,
    kConstant
  };
  struct Spelling {
    std::string_view opening;  // ` = "dialect.op"(`
    Form form = Form::kGeneric;
  };
  struct Counters {
    uint32_t results = 0;
    uint32_t arguments = 0;
  };

  const Spelling& SpellingOf(const OpInfo& info) {
    if (info.id >= spellings_.size() || spellings_[info.id].opening.empty()) {
      AddSpelling(info);
    }
    return spellings_[info.id];
  }

  [[gnu::noinline]] void AddSpelling(const OpInfo& info) {
    if (info.id >= spellings_.size()) spellings_.resize(info.id + 1);
    Spelling& spelling = spellings_[info.id];
    StringSink opening;
    WriteString(info.name, opening);
    spelling.opening = openings_.Copy(kAssignment + opening.Take() + "(");
    if (options_.generic) return;
    if (info.name == "builtin.module") spelling.form = Form::kModule;
    if (info.name == "func.func") spelling.form = Form::kFunction;
    if (info.name == "func.return") spelling.form = Form::kReturn;
    if (info.name == "arith.constant") spelling.form = Form::kConstant;
  }

  [[gnu::always_inline]] bool PrintPlainOp(Op op) {
    if (op.num_results() != 1 || op.num_regions() > 0 || options_.debug_info) {
      return false;
    }
    const auto parts = [&] { PrintGenericParts(op); };
    const std::string_view opening = SpellingOf(op.info()).opening;
    // No custom form has both operands and a result.
    switch (op.num_operands()) {
      case 1:
        return WritePlainOp<1>(op, opening, Indentation(), out_, parts);
      case 2:
        return WritePlainOp<2>(op, opening, Indentation(), out_, parts);
      case 3:
        return WritePlainOp<3>(op, opening, Indentation(), out_, parts);
      default:
        return false;
    }
  }

  [[gnu::noinline]] void PrintAnyOp(Op op) {
    // A copy, as the ops inside this one add spellings.
    const Spelling spelling = SpellingOf(op.info());
    Indent();
    if (op.num_results() > 0) {
      WriteResults(op.storage()->number & ~kGroupBit, op.num_results(), out_);
    }
    if (spelling.form == Form::kGeneric || !PrintCustom(op, spelling.form)) {
      out_.Write(spelling.opening.substr(sizeof kAssignment - 1));
      WriteValues(op.operands(), out_);
      out_.Write(')');
      PrintGenericParts(op);
      WriteSignature(op, out_);
    }
    if (options_.debug_info) PrintLocation(op.location());
    out_.Write('\n');
  }

  // [successors] <properties> (regions) {attributes}
  [[gnu::noinline]] void PrintGenericParts(Op op) {
    Attr dict = op.discardable();
    if (dict && op.def() == nullptr) dict = PrintSuccessors(dict);
    attrs_.PrintProperties(op);
    for (int i = 0; i < op.num_regions(); ++i) {
      out_.Write(i == 0 ? " (" : ", ");
      const Counters outer = counters_;
      Name(op.region(i));
      PrintRegion(op.region(i), /*with_entry_label=*/true);
      if (op.Has(kIsolatedFromAbove)) counters_ = outer;
      if (i + 1 == op.num_regions()) out_.Write(')');
    }
    PrintDict(" ", dict);
  }

  // Gives the rest of `dict`.
  Attr PrintSuccessors(Attr dict) {
    const Attr successors = dict.Find(kSuccessorsName);
    if (!successors.Is(AttrKind::kArray)) return dict;
    const char* separator = "[^bb";
    for (Attr number : successors.elements()) {
      out_.Write(std::exchange(separator, ", ^bb"));
      WriteInteger(number.int_value(), out_);
    }
    out_.Write(']');
    return WithEntry(graph_.context(), dict, kSuccessorsName, {});
  }

  // False, with nothing written, if the form cannot say all about `op`.
  bool PrintCustom(Op op, Form form) {
    if (form == Form::kConstant) return PrintConstant(op);
    if (form == Form::kReturn) return PrintReturn(op);
    const Counters outer = counters_;
    const bool printed =
        form == Form::kModule ? PrintModule(op) : PrintFunction(op);
    counters_ = outer;
    return printed;
  }

  bool PrintConstant(Op op) {
    const Attr value = op.slots()[0];
    if (!value || value.type() != op.result().type() ||
        value.Is(AttrKind::kType) || value.Is(AttrKind::kDenseArray) ||
        value.Is(AttrKind::kDialect)) {
      return false;
    }
    out_.Write("arith.constant");
    PrintDict(" ", op.discardable());
    out_.Write(' ');
    attrs_.Print(value);
    return true;
  }

  bool PrintReturn(Op op) {
    const bool in_function = op.parent().name() == "func.func";
    out_.Write(in_function ? "return" : "func.return");
    PrintDict(" ", op.discardable());
    if (op.num_operands() == 0) return true;
    out_.Write(' ');
    WriteValues(op.operands(), out_);
    out_.Write(" : ");
    WriteTypes(op.operands(), out_);
    return true;
  }

  bool PrintModule(Op op) {
    if (op.FindAttr("sym_visibility")) return false;
    out_.Write("module");
    if (const Attr name = op.FindAttr("sym_name")) {
      out_.Write(" @");
      WriteName(name.string(), out_);
    }
    PrintDict(" attributes ", op.discardable());
    out_.Write(' ');
    Name(op.region());
    PrintRegion(op.region(), /*with_entry_label=*/false);
    return true;
  }

  bool PrintFunction(Op op) {
    const Attr visibility = op.FindAttr("sym_visibility");
    if (visibility && visibility.string() != "private" &&
        visibility.string() != "public" && visibility.string() != "nested") {
      return false;
    }
    out_.Write("func.func ");
    if (visibility) {
      out_.Write(visibility.string());
      out_.Write(' ');
    }
    out_.Write('@');
    WriteName(op.FindAttr("sym_name").string(), out_);
    Name(op.region());
    const Type type = op.FindAttr("function_type").type();
    const Block* entry = op.region().front();
    if (entry != nullptr) {
      PrintArguments(*entry, op.FindAttr("arg_attrs"));
    } else {
      PrintTypeList(type.inputs(), op.FindAttr("arg_attrs"));
    }
    PrintResultTypes(type.results(), op.FindAttr("res_attrs"));
    PrintDict(" attributes ", op.discardable());
    if (entry == nullptr) return true;
    out_.Write(' ');
    PrintRegion(op.region(), /*with_entry_label=*/false);
    return true;
  }

  void PrintResultTypes(Span<Type> types, Attr dicts) {
    if (types.empty()) return;
    out_.Write(" -> ");
    if (types.size() == 1 && types[0].kind() != TypeKind::kFunction &&
        DictAt(dicts, 0).entries().empty()) {
      return out_.Write(types[0].text());
    }
    PrintTypeList(types, dicts);
  }

  void PrintTypeList(Span<Type> types, Attr dicts) {
    out_.Write('(');
    for (int i = 0; i < types.size(); ++i) {
      if (i > 0) out_.Write(", ");
      out_.Write(types[i].text());
      PrintDict(" ", DictAt(dicts, i));
    }
    out_.Write(')');
  }

  void PrintArguments(const Block& block, Attr dicts = {}) {
    out_.Write('(');
    for (Value argument : block.arguments()) {
      out_.Write(argument.index() > 0 ? ", %arg" : "%arg");
      WriteInteger(NumberOf(argument), out_);
      out_.Write(": ");
      out_.Write(argument.type().text());
      PrintDict(" ", DictAt(dicts, argument.index()));
      if (options_.debug_info) PrintLocation(argument.location());
    }
    out_.Write(')');
  }

  // Whether a value of `region` can be used above its definition.
  bool IsUnordered(const Region& region) const {
    const Op parent = region.parent();
    return region.front() != nullptr &&
           (region.front()->next() != nullptr || parent.def() == nullptr ||
            &parent.info() == &graph_.module().info());
  }

  void Name(Op op) {
    if (op.num_results() == 0) return;
    op.storage()->number =
        counters_.results++ | (op.num_results() > 1 ? kGroupBit : 0);
  }

  // Other ops are named as they are printed, which saves a pass over them.
  void Name(const Region& region) {
    const bool unordered = IsUnordered(region);
    for (Block* block : region.blocks()) {
      for (Value argument : block->arguments()) {
        NumberOf(argument) = counters_.arguments++;
      }
      if (!unordered) continue;
      for (Op op : block->ops()) Name(op);
    }
  }

  void PrintRegion(const Region& region, bool with_entry_label) {
    const bool named = IsUnordered(region);
    out_.Write("{\n");
    int number = 0;
    for (Block* block : region.blocks()) {
      const bool has_arguments = !block->arguments().empty();
      if (number > 0 || (with_entry_label ? has_arguments || !block->front()
                                          : !has_arguments && !block->front() &&
                                                block->next() != nullptr)) {
        Indent();
        out_.Write("^bb");
        WriteInteger(number, out_);
        if (has_arguments) PrintArguments(*block);
        out_.Write(":\n");
      }
      ++number;
      ++depth_;
      for (Op op : block->ops()) {
        if (!named) Name(op);
        if (!PrintPlainOp(op)) PrintAnyOp(op);
      }
      --depth_;
    }
    Indent();
    out_.Write('}');
  }

  void PrintDict(std::string_view prefix, Attr dict) {
    if (dict.entries().empty()) return;
    out_.Write(prefix);
    attrs_.PrintDict(dict.entries());
  }

  void PrintLocation(Location location) {
    out_.Write(" loc(");
    const std::optional<size_t> offset = graph_.OffsetOf(location);
    if (const std::string_view text = graph_.TextOf(location); !text.empty()) {
      out_.Write(text);
    } else if (offset && graph_.source() != nullptr) {
      const Source::Position position = graph_.source()->Locate(*offset);
      WriteString(graph_.source()->name(), out_);
      for (int64_t number : {position.line, position.column}) {
        out_.Write(':');
        WriteInteger(number, out_);
      }
    } else {
      out_.Write("unknown");
    }
    out_.Write(')');
  }

  size_t Indentation() const {
    return std::min(2 * depth_, sizeof kIndentation - 1);
  }
  void Indent() { out_.Write({kIndentation, Indentation()}); }

  const Graph& graph_;
  Sink& out_;
  const PrintOptions options_;
  AttrPrinter attrs_;
  std::vector<Spelling> spellings_;  // By OpInfo::id.
  Arena openings_;
  Counters counters_;
  size_t depth_ = 0;
};

}  // namespace
}  // namespace text

void PrintText(const Graph& graph, Sink& sink, const PrintOptions& options) {
  // The output is often a little longer than the input.
  if (graph.source() != nullptr)
    sink.Expect(graph.source()->bytes().size() / 4 * 5);
  text::GraphPrinter(graph, sink, options).Print();
}

std::string ToString(const Graph& graph, const PrintOptions& options) {
  StringSink sink;
  PrintText(graph, sink, options);
  return sink.Take();
}

}  // namespace graft
