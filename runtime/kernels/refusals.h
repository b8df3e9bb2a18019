// The reasons for which kernels give no result, where several share one.
#ifndef GRAFT_RUNTIME_KERNELS_REFUSALS_H_
#define GRAFT_RUNTIME_KERNELS_REFUSALS_H_

namespace graft::kernels {

// These two say nothing against the op, which may be defined on its input.
inline constexpr char kUnsupported[] = "its kernel does not cover this case";
inline constexpr char kTooLarge[] = "it needs more memory or time than allowed";

inline constexpr char kIndexOutOfRange[] = "an index is out of range";
inline constexpr char kShapesDiffer[] = "the shapes do not fit";
inline constexpr char kElementsDiffer[] = "the element types differ";

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_KERNELS_REFUSALS_H_
