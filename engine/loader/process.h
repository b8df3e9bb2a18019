// Runs another program, with no shell between.

#ifndef GRAFT_ENGINE_LOADER_PROCESS_H_
#define GRAFT_ENGINE_LOADER_PROCESS_H_

#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace graft {

// Looks for `name` on the PATH, unless it has a slash. Empty if there is no
// such program.
std::filesystem::path FindProgram(const std::string& name);

// Runs the program at the path `command[0]` and gives all that it printed. If
// it fails, that is the message of the status.
absl::StatusOr<std::string> RunProgram(std::vector<std::string> command);

}  // namespace graft

#endif  // GRAFT_ENGINE_LOADER_PROCESS_H_
