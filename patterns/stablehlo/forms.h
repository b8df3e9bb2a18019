// The parts of StableHLO's custom forms that no assemblyFormat can state.

#ifndef GRAFT_PATTERNS_STABLEHLO_FORMS_H_
#define GRAFT_PATTERNS_STABLEHLO_FORMS_H_

#include "graft/runtime/forms/directive.h"

namespace graft::stablehlo {

// `(a, b) -> c`, or `a, c`, whose last type is the result's.
void ReadResultType(FormReader& in, FormTypes& operands, FormTypes& results);
// `[0:4, 1:9:2]`
void ReadSliceRanges(FormReader& in, Attr& starts, Attr& limits, Attr& strides);
// `e8m23`
void ReadFloatFormat(FormReader& in, Attr& exponent, Attr& mantissa);

// `batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [...]`
void ReadDotDimensions(FormReader& in, Attr& numbers, Attr& precision,
                       Attr& algorithm);

// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`
void ReadConvLayout(FormReader& in, Attr& input, Attr& filter, Attr& output);
void WriteConvLayout(FormWriter& out, Attr input, Attr filter, Attr output);
void ReadConvNumbers(FormReader& in, Attr& layout);
// `{stride = [2, 2], pad = [[0, 1], [0, 1]]}`
void ReadWindow(FormReader& in, Attr& strides, Attr& padding, Attr& spacing,
                Attr& dilations, Attr& reversal);

// All that follows the names of these two ops.
void ReadReduce(FormReader& in, FormOperands& operands, Attr& axes,
                FormTypes& operand_types, FormTypes& result_types,
                Region& body);
void ReadWhile(FormReader& in, FormOperands& initial, FormTypes& operand_types,
               FormTypes& result_types, Region& condition, Region& body);

}  // namespace graft::stablehlo

#endif  // GRAFT_PATTERNS_STABLEHLO_FORMS_H_
