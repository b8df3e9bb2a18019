// The commands that turn a .td file into a shared library.

#ifndef GRAFT_ENGINE_LOADER_COMPILATION_H_
#define GRAFT_ENGINE_LOADER_COMPILATION_H_

#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/loader/cache.h"
#include "graft/engine/loader/loader.h"

namespace graft {

// What the library exports.
struct RulesEntry {
  const RuleSet* rules;
  const OpLibrary* ops;
};
// The entry's symbol. It has the hash of this program's interface in it, so a
// library that was compiled for another has no such symbol.
std::string EntrySymbol();

class Compilation {
 public:
  // Finds the file, Graft's own files and the compiler.
  static absl::StatusOr<Compilation> Plan(const std::string& file,
                                          const LoadOptions& options);

  // A hash of all that decides the result, but for the contents of the inputs.
  std::string Recipe() const;

  // Compiles in `scratch`. `inputs` gets the files that were read, and those
  // that would have been read in their place had they existed.
  absl::StatusOr<CompiledRules> Run(const std::filesystem::path& scratch,
                                    std::vector<std::string>& inputs) const;

 private:
  Compilation() = default;

  std::vector<std::string> GeneratorCommand() const;
  std::vector<std::string> CompilerCommand() const;

  std::filesystem::path file_;
  std::filesystem::path root_;
  std::vector<std::string> compiler_;
  // The file's own folder, then those of -I.
  std::vector<std::filesystem::path> user_folders_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_LOADER_COMPILATION_H_
