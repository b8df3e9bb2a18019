// A tool's flags, with LLVM's habits: one dash or two, and `--flag=value` or
// `--flag value`. Every tool has --help and --version.

#ifndef GRAFT_ENGINE_TOOLS_COMMAND_LINE_H_
#define GRAFT_ENGINE_TOOLS_COMMAND_LINE_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"

namespace graft {

void WriteToStandardError(std::string_view text);
absl::Status WriteToStandardOutput(std::string_view text);

class CommandLine {
 public:
  using Handler = std::function<absl::Status(std::string_view value)>;

  // `usage` follows the tool's name in --help.
  CommandLine(std::string tool, std::string usage);

  // In --help, this title stands above the flags that are added next.
  void Section(std::string title);

  // `spelling` is "name" or "name=VALUE". Handlers run in command-line order.
  void Add(const std::string& spelling, std::string help, Handler handler);
  void Add(const std::string& spelling, std::string help, bool* value);
  void Add(const std::string& spelling, std::string help, std::string* value);
  // It must not be negative.
  void Add(const std::string& spelling, std::string help,
           std::optional<int64_t>* value);
  // Each use of the flag appends one.
  void Add(const std::string& spelling, std::string help,
           std::vector<std::string>* values);

  // Gives an exit status if the tool is done: it has printed --help, --version
  // or an error.
  std::optional<int> Parse(int argc, char** argv);
  // The arguments that are not flags.
  const std::vector<std::string>& files() const { return files_; }

  // Prints the error, after the tool's name unless it already has a place, and
  // gives 1.
  int Fail(const absl::Status& status) const;

 private:
  struct Flag {
    std::string name;
    std::string value_name;
    std::string help;
    std::string section;
    Handler handler;
  };

  bool IsFlag(std::string_view argument) const;
  absl::Status Handle(const Flag& flag, const char* value) const;
  absl::Status Misuse(std::string_view argument) const;
  std::string Help() const;

  std::string tool_;
  std::string usage_;
  std::string section_;
  std::vector<Flag> flags_;
  std::vector<std::string> files_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_COMMAND_LINE_H_
