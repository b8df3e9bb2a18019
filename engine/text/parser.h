// Reads MLIR text: the generic form of any op, and the custom forms that
// docs/text-format.md lists.
#ifndef GRAFT_ENGINE_TEXT_PARSER_H_
#define GRAFT_ENGINE_TEXT_PARSER_H_

#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/source.h"

namespace graft {

// Parses and verifies. On failure the status says "file:line:col: error: ...",
// and `error`, if given, receives the same in parts.
absl::StatusOr<std::unique_ptr<Graph>> ParseText(
    Context& context, std::shared_ptr<const Source> source,
    Diagnostic* error = nullptr);
absl::StatusOr<std::unique_ptr<Graph>> ParseText(Context& context,
                                                 std::string_view text,
                                                 Diagnostic* error = nullptr);

// Such as "tensor<?x4xf32>".
absl::StatusOr<Type> ParseType(Context& context, std::string_view text);
// Such as "dense<[1, 0]> : tensor<2xi32>".
absl::StatusOr<Attr> ParseAttr(Context& context, std::string_view text);

}  // namespace graft

#endif  // GRAFT_ENGINE_TEXT_PARSER_H_
