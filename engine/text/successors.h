// How the IR carries the `[^bb1, ^bb2]` of a branch. Only unknown ops have
// successors, and no rule adds or removes blocks, so they are an array of block
// numbers: a discardable attribute under a name that no text can spell.
#ifndef GRAFT_ENGINE_TEXT_SUCCESSORS_H_
#define GRAFT_ENGINE_TEXT_SUCCESSORS_H_

#include <string_view>

namespace graft::text {

inline constexpr std::string_view kSuccessorsName = "";

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_SUCCESSORS_H_
