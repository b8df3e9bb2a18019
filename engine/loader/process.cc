#include "graft/engine/loader/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace graft {
namespace {

namespace fs = std::filesystem;

bool IsProgram(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
}

// Gives an error number, or 0.
int Spawn(std::vector<std::string>& command, int output, pid_t& child) {
  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  // Our own standard input may hold the graph.
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null",
                                   O_RDONLY, 0);
  const int error = posix_spawn(&child, arguments[0], &actions, nullptr,
                                arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

std::string ReadToEnd(int descriptor) {
  std::string text;
  char buffer[4096];
  while (true) {
    const ssize_t size =
        TEMP_FAILURE_RETRY(read(descriptor, buffer, sizeof(buffer)));
    if (size <= 0) return text;
    text.append(buffer, size);
  }
}

}  // namespace

fs::path FindProgram(const std::string& name) {
  if (name.find('/') != std::string::npos) return IsProgram(name) ? name : "";
  const char* folders = std::getenv("PATH");
  for (const auto folder : absl::StrSplit(folders ? folders : "", ':')) {
    fs::path path = fs::path(std::string(folder)) / name;
    // An empty entry would run whatever lies in the current folder.
    if (!folder.empty() && IsProgram(path)) return path;
  }
  return {};
}

absl::StatusOr<std::string> RunProgram(std::vector<std::string> command) {
  const std::string cannot_run = absl::StrCat("cannot run ", command[0]);
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) {
    return absl::ErrnoToStatus(errno, cannot_run);
  }
  const absl::Cleanup close_reader = [&] { close(ends[0]); };
  pid_t child = 0;
  const int error = Spawn(command, ends[1], child);
  close(ends[1]);
  if (error != 0) return absl::ErrnoToStatus(error, cannot_run);

  std::string output = ReadToEnd(ends[0]);
  int status = 0;
  if (TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) {
    return absl::ErrnoToStatus(errno, cannot_run);
  }
  if (status == 0) return output;
  if (WIFSIGNALED(status)) {
    absl::StrAppend(&output, command[0], " died of signal ", WTERMSIG(status));
  } else if (output.empty()) {
    output = absl::StrCat(command[0], " exited with ", WEXITSTATUS(status));
  }
  return absl::InvalidArgumentError(absl::StripTrailingAsciiWhitespace(output));
}

}  // namespace graft
