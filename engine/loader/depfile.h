// Reads the dependency files that compilers write for Make.

#ifndef GRAFT_ENGINE_LOADER_DEPFILE_H_
#define GRAFT_ENGINE_LOADER_DEPFILE_H_

#include <string>
#include <string_view>
#include <vector>

namespace graft {

// The prerequisites of the one rule in `text`.
std::vector<std::string> ParseDepfile(std::string_view text);

}  // namespace graft

#endif  // GRAFT_ENGINE_LOADER_DEPFILE_H_
