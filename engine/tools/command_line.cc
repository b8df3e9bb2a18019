#include "graft/engine/tools/command_line.h"

#include <getopt.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "graft/engine/io/sink.h"

namespace graft {
namespace {

// What getopt gives for an argument that is no flag, and for the first flag.
constexpr int kFile = 1;
constexpr int kFirstFlag = 256;

constexpr size_t kHelpColumn = 30;
constexpr size_t kHelpWidth = 80;

std::string Dashed(const std::string& name) {
  return (name.size() == 1 ? "-" : "--") + name;
}

// "name" of "--name=value".
std::string_view NameIn(std::string_view argument) {
  argument.remove_prefix(argument.starts_with("--") ? 2 : 1);
  return argument.substr(0, argument.find('='));
}

void AppendHelpEntry(std::string& text, std::string line,
                     const std::string& help) {
  if (line.size() + 2 > kHelpColumn) text += std::exchange(line, "") + '\n';
  line.resize(kHelpColumn - 1, ' ');
  for (const auto word : absl::StrSplit(help, ' ')) {
    if (line.size() + 1 + word.size() > kHelpWidth) {
      text += std::exchange(line, std::string(kHelpColumn - 1, ' ')) + '\n';
    }
    absl::StrAppend(&line, " ", word);
  }
  text += line + '\n';
}

}  // namespace

absl::Status WriteToStandardOutput(std::string_view text) {
  const absl::StatusOr<std::unique_ptr<OutputFile>> out = OutputFile::Open("-");
  if (!out.ok()) return out.status();
  (*out)->Write(text);
  return (*out)->Commit();
}

void WriteToStandardError(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

CommandLine::CommandLine(std::string tool, std::string usage)
    : tool_(std::move(tool)), usage_(std::move(usage)) {}

void CommandLine::Section(std::string title) { section_ = std::move(title); }

void CommandLine::Add(const std::string& spelling, std::string help,
                      Handler handler) {
  std::pair<std::string, std::string> parts =
      absl::StrSplit(spelling, absl::MaxSplits('=', 1));
  flags_.push_back({std::move(parts.first), std::move(parts.second),
                    std::move(help), section_, std::move(handler)});
}

void CommandLine::Add(const std::string& spelling, std::string help,
                      bool* value) {
  Add(spelling, std::move(help), [value](std::string_view) {
    *value = true;
    return absl::OkStatus();
  });
}

void CommandLine::Add(const std::string& spelling, std::string help,
                      std::string* value) {
  Add(spelling, std::move(help), [value](std::string_view text) {
    *value = text;
    return absl::OkStatus();
  });
}

void CommandLine::Add(const std::string& spelling, std::string help,
                      std::optional<int64_t>* value) {
  Add(spelling, std::move(help), [value](std::string_view text) {
    const std::string digits(text);
    if (absl::SimpleAtoi(digits, &value->emplace()) && **value >= 0) {
      return absl::OkStatus();
    }
    return absl::InvalidArgumentError("'" + digits +
                                      "' is not a whole number of 0 or more");
  });
}

void CommandLine::Add(const std::string& spelling, std::string help,
                      std::vector<std::string>* values) {
  Add(spelling, std::move(help), [values](std::string_view text) {
    values->emplace_back(text);
    return absl::OkStatus();
  });
}

std::optional<int> CommandLine::Parse(int argc, char** argv) {
  bool help = false;
  bool version = false;
  Section("About");
  Add("help", "Print this.", &help);
  Add("version", "Print Graft's version.", &version);

  std::vector<option> options;
  for (const Flag& flag : flags_) {
    options.push_back(
        {flag.name.c_str(),
         flag.value_name.empty() ? no_argument : required_argument, nullptr,
         kFirstFlag + static_cast<int>(options.size())});
  }
  options.push_back({});
  // A flag of one capital may be joined to its value, as in -Ifolder.
  std::string joined = "-:";
  for (const Flag& flag : flags_) {
    if (flag.name.size() == 1 && absl::ascii_isupper(flag.name[0])) {
      joined += flag.name + ':';
    }
  }

  optind = 0;
  while (true) {
    const char* argument = argv[std::max(optind, 1)];
    const int found =
        getopt_long_only(argc, argv, joined.c_str(), options.data(), nullptr);
    if (found == -1) break;
    if (found == kFile) {
      files_.emplace_back(optarg);
      continue;
    }
    // The whole name is looked up, because getopt would accept a prefix.
    const std::string_view name =
        found < kFirstFlag ? NameIn(argument).substr(0, 1) : NameIn(argument);
    const auto flag = std::ranges::find(flags_, name, &Flag::name);
    // In `-o --stats`, the value was forgotten.
    const bool took_flag =
        optarg != nullptr && optarg == argv[optind - 1] && IsFlag(optarg);
    const bool wrong =
        found == '?' || found == ':' || flag == flags_.end() || took_flag;
    const absl::Status status =
        wrong ? Misuse(argument) : Handle(*flag, optarg);
    if (!status.ok()) return Fail(status);
  }
  files_.insert(files_.end(), argv + optind, argv + argc);

  if (!help && !version) return std::nullopt;
  const std::string text = help ? Help() : tool_ + " " GRAFT_VERSION "\n";
  std::fputs(text.c_str(), stdout);
  return 0;
}

bool CommandLine::IsFlag(std::string_view argument) const {
  return argument.starts_with("--") ||
         (argument.starts_with('-') &&
          std::ranges::count(flags_, NameIn(argument), &Flag::name) != 0);
}

absl::Status CommandLine::Handle(const Flag& flag, const char* value) const {
  if (!flag.value_name.empty() && *value == '\0')
    return Misuse(Dashed(flag.name));
  const absl::Status status = flag.handler(value != nullptr ? value : "");
  if (status.ok()) return status;
  return absl::InvalidArgumentError(
      absl::StrCat(Dashed(flag.name), ": ", status.message()));
}

absl::Status CommandLine::Misuse(std::string_view argument) const {
  const std::string_view name = NameIn(argument);
  std::string similar;
  for (const Flag& flag : flags_) {
    if (flag.name == name) {
      return absl::InvalidArgumentError(
          Dashed(flag.name) + (flag.value_name.empty()
                                   ? " takes no value"
                                   : " needs a value: " + flag.value_name));
    }
    const bool alike = std::min(name.size(), flag.name.size()) > 2 &&
                       (name.starts_with(flag.name) ||
                        flag.name.find(name) != std::string::npos);
    if (alike) similar += (similar.empty() ? "" : " or ") + Dashed(flag.name);
  }
  return absl::InvalidArgumentError(absl::StrCat(
      "unknown flag '", std::string(argument), "'; ",
      similar.empty() ? "see --help" : "did you mean " + similar + "?"));
}

std::string CommandLine::Help() const {
  std::string text = absl::StrCat("Usage: ", tool_, " ", usage_, "\n");
  std::string_view section;
  for (const Flag& flag : flags_) {
    if (flag.section != section)
      absl::StrAppend(&text, "\n", flag.section, ":\n");
    section = flag.section;
    std::string line = "  " + Dashed(flag.name);
    if (!flag.value_name.empty()) {
      (line += flag.name.size() == 1 ? ' ' : '=') += flag.value_name;
    }
    AppendHelpEntry(text, std::move(line), flag.help);
  }
  return text;
}

int CommandLine::Fail(const absl::Status& status) const {
  std::string message(status.message());
  if (message.find(": error: ") == std::string::npos) {
    message = tool_ + ": error: " + message;
  }
  if (!message.ends_with('\n')) message += '\n';
  WriteToStandardError(message);
  return 1;
}

}  // namespace graft
