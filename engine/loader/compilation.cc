#include "graft/engine/loader/compilation.h"

#include <cstdlib>
#include <fstream>
#include <set>
#include <system_error>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "graft/engine/loader/depfile.h"
#include "graft/engine/loader/fingerprint.h"
#include "graft/engine/loader/process.h"
#include "graft/runtime/ir/source.h"

namespace graft {
namespace {

namespace fs = std::filesystem;

constexpr char kInterface[] =
#include "graft/engine/loader/interface_hash.inc"
    ;

// Below Graft's root.
constexpr char kGenerator[] = "bin/graft-tblgen";
constexpr char kHeaders[] = "include";
constexpr char kPatterns[] = "include/graft/patterns";
constexpr char kRuntime[] = "include/graft/runtime";

// $CXX may hold arguments too, as in "ccache g++".
absl::StatusOr<std::vector<std::string>> FindCompiler() {
  const char* variable = std::getenv("CXX");
  std::vector<std::string> words =
      absl::StrSplit(variable ? variable : "", ' ', absl::SkipEmpty());
  if (words.empty()) words = {"g++"};
  if (words.size() > 1 && !FindProgram(variable).empty()) words = {variable};
  const fs::path program = FindProgram(words[0]);
  if (program.empty()) {
    return absl::NotFoundError(absl::StrCat(
        "loading rules needs a C++20 compiler, and '", words[0],
        "' was not found. Install g++ (sudo apt install g++), or set CXX to "
        "another compiler"));
  }
  words[0] = program;
  return words;
}

// A spelling of the path that no program takes for a flag or a response file.
fs::path AsArgument(const std::string& path) {
  const bool is_plain = !path.empty() && path[0] != '-' && path[0] != '@';
  return is_plain ? fs::path(path) : fs::path(".") / path;
}

// Runs a command that takes `-o output` and `depfile_flag`. Adds to `inputs`
// what it read, under each of the `folders` that it searched: a file that
// appears in an earlier folder must count as a change.
absl::StatusOr<std::string> RunStep(std::vector<std::string> command,
                                    const fs::path& output,
                                    const char* depfile_flag,
                                    const std::vector<fs::path>& folders,
                                    std::set<std::string>& inputs) {
  const std::string depfile = output.string() + ".d";
  command.insert(command.end(), {"-o", output, depfile_flag, depfile});
  absl::StatusOr<std::string> warnings = RunProgram(std::move(command));
  if (!warnings.ok()) return warnings;
  const auto text = Source::Open(depfile);
  if (!text.ok()) return text.status();
  for (const fs::path file : ParseDepfile((*text)->bytes())) {
    if (file.parent_path() == output.parent_path()) continue;
    inputs.insert(file);
    for (const fs::path& found_in : folders) {
      const fs::path name = file.lexically_relative(found_in);
      if (name.empty() || *name.begin() == "..") continue;
      for (const fs::path& folder : folders) inputs.insert(folder / name);
    }
  }
  return warnings;
}

}  // namespace

std::string EntrySymbol() { return absl::StrCat("graft_rules_", kInterface); }

absl::StatusOr<Compilation> Compilation::Plan(const std::string& file,
                                              const LoadOptions& options) {
  Compilation plan;
  std::error_code error;
  plan.file_ = AsArgument(file);
  if (!fs::is_regular_file(plan.file_, error)) {
    return absl::NotFoundError(
        absl::StrCat(file, ": error: cannot read rules: ",
                     error ? error.message() : "it is not a regular file"));
  }
  plan.user_folders_ = {AsArgument(plan.file_.parent_path())};
  for (const std::string& folder : options.include_folders) {
    plan.user_folders_.push_back(AsArgument(folder));
  }

  plan.root_ = options.graft_root;
  if (plan.root_.empty()) {
    plan.root_ =
        fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  }
  for (const char* part : {kGenerator, kPatterns, kRuntime}) {
    if (fs::exists(plan.root_ / part, error)) continue;
    return absl::NotFoundError(
        absl::StrCat("loading rules needs the rest of Graft, and ",
                     (plan.root_ / part).string(), " is missing"));
  }

  absl::StatusOr<std::vector<std::string>> compiler = FindCompiler();
  if (!compiler.ok()) return compiler.status();
  plan.compiler_ = *std::move(compiler);
  return plan;
}

std::vector<std::string> Compilation::GeneratorCommand() const {
  std::vector<std::string> command = {root_ / kGenerator, file_, "-gen-ops",
                                      "-gen-rewriters",
                                      "-namespace=graft_loaded"};
  for (const fs::path& folder : user_folders_) {
    command.insert(command.end(), {"-I", folder});
  }
  command.insert(command.end(), {"-I", root_ / kPatterns});
  return command;
}

std::vector<std::string> Compilation::CompilerCommand() const {
  std::vector<std::string> command = compiler_;
  command.insert(command.end(),
                 {"-std=c++20", "-O1", "-DNDEBUG", "-ffp-contract=off", "-pipe",
                  "-shared", "-fPIC", "-fvisibility=hidden", "-MMD"});
  for (const fs::path& folder : user_folders_) {
    command.insert(command.end(), {"-iquote", folder});
  }
  // A build tree keeps its generated headers apart.
  command.insert(command.end(),
                 {"-I", root_ / kHeaders, "-I", root_ / "generated"});
  return command;
}

std::string Compilation::Recipe() const {
  Fingerprint recipe;
  std::error_code error;
  recipe.Add(kInterface).Add(fs::absolute(file_, error).native());
  for (const std::string& word : GeneratorCommand()) recipe.Add(word);
  for (const std::string& word : CompilerCommand()) recipe.Add(word);
  // A compiler is too large to read on every run.
  const auto installed = fs::last_write_time(compiler_[0], error);
  recipe.Add(absl::StrCat(fs::file_size(compiler_[0], error), " ",
                          installed.time_since_epoch().count()));
  return recipe.ToString();
}

absl::StatusOr<CompiledRules> Compilation::Run(
    const fs::path& scratch, std::vector<std::string>& inputs) const {
  if (HashInterface(root_ / kRuntime) != kInterface) {
    return absl::FailedPreconditionError(absl::StrCat(
        "cannot load rules: the headers in ", (root_ / kRuntime).string(),
        " are not those that this program was built with. Rebuild it"));
  }
  std::set<std::string> read = {root_ / kGenerator, file_};

  // TableGen looks in the current folder first.
  std::vector<fs::path> folders = user_folders_;
  folders.insert(folders.end(), {".", root_ / kPatterns});
  const fs::path source = scratch / "rules.cc";
  const auto generated =
      RunStep(GeneratorCommand(), source, "-d", folders, read);
  if (!generated.ok()) return generated.status();
  std::ofstream(source, std::ios::app)
      << "extern \"C\" [[gnu::visibility(\"default\")]] const void* const "
      << EntrySymbol()
      << "[] = {&graft_loaded::kRules, &graft_loaded::kOps};\n";

  folders = user_folders_;
  folders.push_back(root_ / kHeaders);
  std::vector<std::string> command = CompilerCommand();
  command.push_back(source);
  const fs::path library = scratch / "rules.so";
  const auto compiled = RunStep(command, library, "-MF", folders, read);
  if (!compiled.ok()) return compiled.status();

  inputs.assign(read.begin(), read.end());
  return CompiledRules{library, *generated + *compiled};
}

}  // namespace graft
