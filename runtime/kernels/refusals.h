// The reasons for which kernels give no result, where several share one.
#ifndef GRAFT_RUNTIME_KERNELS_REFUSALS_H_
#define GRAFT_RUNTIME_KERNELS_REFUSALS_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

inline constexpr Refusal kUnsupported("its kernel does not cover this case",
                                      Refusal::kUnsupported);
inline constexpr Refusal kTooLarge("it needs more memory or time than allowed",
                                   Refusal::kTooLarge);

inline constexpr char kIndexOutOfRange[] = "an index is out of range";
inline constexpr char kShapesDiffer[] = "the shapes do not fit";
inline constexpr char kElementsDiffer[] = "the element types differ";

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_KERNELS_REFUSALS_H_
