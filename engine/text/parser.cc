#include "graft/engine/text/parser.h"

#include <string>
#include <utility>

#include "graft/engine/text/attr_parser.h"
#include "graft/engine/text/op_parser.h"
#include "graft/engine/text/other_formats.h"
#include "graft/engine/text/scanner.h"

namespace graft {
namespace text {
namespace {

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
  auto graph = std::make_unique<Graph>(context, std::move(source));
  text::FileParser(*graph, in).Parse();
  if (in.ok()) return graph;
  const char* other_format = text::DescribeOtherFormat(in.source().bytes());
  const Diagnostic fault =
      other_format != nullptr
          ? Diagnostic{.message = other_format, .file = in.source().name()}
          : in.error();
  if (error != nullptr) *error = fault;
  return fault.ToStatus();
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
