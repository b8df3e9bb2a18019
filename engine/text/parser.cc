#include "graft/engine/text/parser.h"

#include <string>
#include <utility>

#include "graft/engine/text/attr_parser.h"
#include "graft/engine/text/op_parser.h"
#include "graft/engine/text/scanner.h"

namespace graft {
namespace text {
namespace {

// What a file is, if it is a kind that people mistake for MLIR text.
const char* OtherFormat(std::string_view bytes) {
  if (bytes.starts_with("ML\xEFR")) {
    return "this is MLIR bytecode, not MLIR text; get text with "
           "`mlir-opt --mlir-print-op-generic`";
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return "this file is in UTF-16; save it as UTF-8";
  }
  if (bytes.starts_with("\x89HDF") || bytes.starts_with("PK\x03\x04")) {
    return "this is an archive, such as a Keras or PyTorch model, not MLIR "
           "text; convert the model to .tflite, or dump it as MLIR";
  }
  // The first field of these messages: a version, or a GraphDef's first node.
  const bool has_control_bytes =
      bytes.substr(0, 64).find('\x12') != std::string_view::npos;
  if (bytes.starts_with('\x08') ||
      (bytes.starts_with('\n') && has_control_bytes)) {
    return "this is a protocol buffer, such as a SavedModel or an ONNX model, "
           "not MLIR text; get text with "
           "`tf.mlir.experimental.convert_saved_model`, or convert the model "
           "to .tflite";
  }
  return nullptr;
}

// Reads what may stand outside any op: aliases, ops and resources.
class FileParser {
 public:
  FileParser(Graph& graph, Scanner& in)
      : graph_(graph),
        in_(in),
        attrs_(graph.context(), in),
        ops_(graph, in, attrs_) {}

  void Parse() {
    while (!in_.AtEnd()) {
      if (in_.Peek() == '#' || in_.Peek() == '!') {
        ParseAlias();
      } else if (in_.rest().starts_with("{-#")) {
        ParseResources();
      } else {
        ops_.ParseOp(graph_.body());
      }
    }
    ops_.Finish();
    if (attrs_.refers_to_source()) graph_.context().Retain(graph_.source());
    if (in_.ok()) FinishModule();
  }

 private:
  void ParseAlias() {
    const char* start = in_.position();
    in_.Skip(1);
    in_.ReadSuffix();
    const std::string_view name = in_.Since(start);
    if (!IsAlias(name)) in_.Fail(start, "an alias has no '.' in its name");
    in_.Expect(" = ");
    const char* definition = in_.Next();
    if (*start == '!') {
      attrs_.types().Parse();
    } else if (!in_.AcceptKeyword("loc")) {
      attrs_.Parse();
    } else {
      if (in_.Peek() != '(') in_.FailExpecting("'('");
      in_.SkipBrackets(/*raw=*/false);
      graph_.preamble.append(name).append(" = ");
      graph_.preamble += attrs_.aliases().Standalone(in_.Since(definition),
                                                     Aliases::kKeepLocations);
      graph_.preamble += '\n';
    }
    attrs_.aliases().Define(name, in_.Since(definition));
  }

  void ParseResources() {
    const char* start = in_.position();
    in_.SkipBrackets(/*raw=*/false);
    if (!in_.Since(start).ends_with("#-}")) {
      return in_.Fail(start, "expected '#-}' to close this section");
    }
    graph_.postamble += '\n';
    graph_.postamble += attrs_.aliases().Standalone(in_.Since(start));
    graph_.postamble += '\n';
  }

  // A module that stands alone is the graph's module, and not an op inside it.
  void FinishModule() {
    const Op module = graph_.module();
    const Op written = graph_.body().front();
    if (!written || written.next() || &written.info() != &module.info()) {
      return ops_.CheckRegions(module);
    }
    for (int i = 0; i < written.slots().size(); ++i) {
      module.set_attr(i, written.slots()[i]);
    }
    module.set_discardable(written.discardable());
    module.set_location(written.location());
    for (Block* block : written.region().blocks()) {
      while (const Op op = block->front()) {
        block->Remove(op);
        graph_.body().Append(op);
      }
    }
    graph_.Erase(written);
  }

  Graph& graph_;
  Scanner& in_;
  AttrParser attrs_;
  OpParser ops_;
};

// Calls `parse` to read the whole of `text`.
template <class T, class Parse>
absl::StatusOr<T> ParseFragment(Context& context, std::string_view text,
                                const Parse& parse) {
  const std::shared_ptr<const Source> source = Source::FromBytes(text);
  Scanner in(*source);
  AttrParser attrs(context, in);
  const T result = parse(attrs);
  if (!in.AtEnd()) in.FailExpecting("the end of the text");
  if (attrs.refers_to_source()) context.Retain(source);
  if (!in.ok()) return in.error().ToStatus();
  return result;
}

}  // namespace
}  // namespace text

absl::StatusOr<std::unique_ptr<Graph>> ParseText(
    Context& context, std::shared_ptr<const Source> source, Diagnostic* error) {
  text::Scanner in(*source);
  auto graph = std::make_unique<Graph>(context, source);
  if (const char* message = text::OtherFormat(source->bytes())) {
    in.Fail(Diagnostic{.message = message, .file = source->name()});
  }
  text::FileParser(*graph, in).Parse();
  if (in.ok()) return graph;
  if (error != nullptr) *error = in.error();
  return in.error().ToStatus();
}

absl::StatusOr<std::unique_ptr<Graph>> ParseText(Context& context,
                                                 std::string_view text,
                                                 Diagnostic* error) {
  return ParseText(context, Source::FromBytes(text), error);
}

absl::StatusOr<Type> ParseType(Context& context, std::string_view text) {
  return text::ParseFragment<Type>(
      context, text, [](text::AttrParser& in) { return in.types().Parse(); });
}

absl::StatusOr<Attr> ParseAttr(Context& context, std::string_view text) {
  return text::ParseFragment<Attr>(
      context, text, [](text::AttrParser& in) { return in.Parse(); });
}

}  // namespace graft
