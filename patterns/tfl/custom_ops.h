// The C++ of tfl/ops/custom.td.

#ifndef GRAFT_PATTERNS_TFL_CUSTOM_OPS_H_
#define GRAFT_PATTERNS_TFL_CUSTOM_OPS_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/rewrite/rewriter.h"

namespace graft::tfl {

Attr FlexBytes(Builder& builder, Attr entries, std::string_view prefix,
               std::string_view suffix);
Dense RunCustom(Builder& builder, Op op, std::string_view code, Attr options,
                int64_t index);
Values WrapMatched(Rewriter& rewriter, std::string_view name, Values inputs,
                   Attr options);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_CUSTOM_OPS_H_
