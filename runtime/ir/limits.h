// The sizes past which Graft refuses input. docs/limits.md explains each.
#ifndef GRAFT_RUNTIME_IR_LIMITS_H_
#define GRAFT_RUNTIME_IR_LIMITS_H_

#include <cstdint>

namespace graft {

// Regions, brackets, types and attributes inside one another.
inline constexpr int kMaxNesting = 256;
inline constexpr int kMaxRank = 64;
// Of one tensor. Its size in bytes then fits an int64_t with room to spare.
inline constexpr int64_t kMaxElements = int64_t{1} << 48;
inline constexpr int kMaxResults = 65535;
inline constexpr int kMaxRegions = 255;
// A longer constant is data, and is never read as a list of sizes or axes.
inline constexpr int kMaxListLength = 1 << 20;

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_LIMITS_H_
