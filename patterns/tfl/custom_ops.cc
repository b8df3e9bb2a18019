#include "graft/patterns/tfl/custom_ops.h"

#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "graft/patterns/tfl/flex_map.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/kernels/refusals.h"
#include "graft/runtime/rewrite/outlining.h"

namespace graft::tfl {
namespace {

constexpr Refusal kUnknownCode("no TFL_CustomKernel says what it computes",
                               Refusal::kUnsupported);

std::string BytesOf(Attr options) {
  const std::string_view text =
      options.Is(AttrKind::kOpaque) ? options.string() : "";
  const size_t start = text.find("0x");
  if (start == std::string_view::npos) return "";
  const std::string_view digits = text.substr(start + 2);
  return absl::HexStringToBytes(
      std::string(digits.substr(0, digits.find('"'))));
}

}  // namespace

Attr FlexBytes(Builder& builder, Attr entries, std::string_view prefix,
               std::string_view suffix) {
  const std::string bytes = WriteFlexMap(entries);
  if (bytes.empty())
    return builder.Refuse<Attr>("a FlexMap cannot hold one of its values");
  return Attr::Opaque(
      builder.context(),
      std::string(prefix)
          .append(absl::AsciiStrToUpper(absl::BytesToHexString(bytes)))
          .append(suffix));
}

Dense RunCustom(Builder& builder, Op op, std::string_view code, Attr options,
                int64_t index) {
  const OpInfo& info =
      builder.context().GetOp(std::string("tfl_custom.") += code);
  if (info.def == nullptr) return builder.Refuse<Dense>(kUnknownCode);
  const bool is_fixed = info.min_operands == info.def->operands.size();
  if (op.num_operands() < info.min_operands ||
      (is_fixed && op.num_operands() > info.min_operands))
    return builder.Refuse<Dense>("its kernel takes another number of operands");
  const std::string bytes = BytesOf(options);
  Graph scratch(builder.context());
  const Op staged =
      scratch.Allocate(info, op.num_operands(), op.num_results(), 0);
  for (int i = 0; i < op.num_operands(); ++i)
    staged.use(i).value = op.operand(i);
  for (int i = 0; i < op.num_results(); ++i)
    staged.result(i).set_type(op.result(i).type());
  for (int i = 0; i < info.num_slots; ++i) {
    const AttrDef& attr = info.def->attrs[i];
    staged.set_attr(i, ReadFlexEntry(builder.context(), bytes, attr.name));
    if (attr.required && !staged.attr(i))
      return builder.Refuse<Dense>(
          "its options lack one that its kernel needs");
  }
  return info.def->kernel(builder, staged, static_cast<int>(index));
}

Values WrapMatched(Rewriter& rewriter, std::string_view name, Values inputs,
                   Attr options) {
  Context& context = rewriter.context();
  const Attr decomposition = OutlineMatched(rewriter, name, inputs);
  if (!decomposition) return Values::Unknown();
  const Op composite =
      rewriter.Build(context.GetOp("tflite.STABLEHLO_COMPOSITE"), inputs, {},
                     {.replaces = rewriter.root().results()});
  if (!composite) return Values::Unknown();
  // It is spelled as the .tflite reader would spell it.
  const auto entry = [&](std::string_view key, Attr value) {
    return NamedAttr{rewriter.StringAttr(key), value};
  };
  const Attr table = Attr::Dict(
      context,
      {entry("name", rewriter.StringAttr(name)),
       entry("decomposition_subgraph_index", decomposition),
       entry("composite_attributes", rewriter.StringAttr(BytesOf(options)))});
  composite.SetAttr(
      "tflite.operator",
      Attr::Dict(context,
                 {entry("builtin_options_2_type",
                        rewriter.StringAttr("StableHLOCompositeOptions")),
                  entry("builtin_options_2", table)}));
  return composite.results();
}

}  // namespace graft::tfl
