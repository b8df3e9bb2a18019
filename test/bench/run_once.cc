// Runs a command and prints, as JSON, what its process cost. A child's peak
// memory starts at its parent's, so the parent must be as small as this.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null",
                                   O_WRONLY, 0);
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage = {};
  if (posix_spawnp(&child, argv[1], &actions, nullptr, argv + 1, environ) !=
          0 ||
      wait4(child, &status, 0, &usage) != child) {
    std::fprintf(stderr, "cannot run %s\n", argv[1]);
    return 1;
  }
  const std::chrono::duration<double, std::milli> wall =
      std::chrono::steady_clock::now() - start;
  const auto ms = [](timeval t) { return t.tv_sec * 1e3 + t.tv_usec / 1e3; };
  std::printf(R"({"wall_ms": %f, "cpu_ms": %f, "peak_mb": %f})", wall.count(),
              ms(usage.ru_utime) + ms(usage.ru_stime),
              usage.ru_maxrss / 1024.0);
  return status == 0 ? 0 : 1;
}
