// Keeps compiled rules, by the content of everything that went into them.
//
// Which files go in is known only after compiling. So a *recipe*, the hash of
// the commands, names a list of input files, and the hash of those files names
// the result. Every file arrives by a rename and a result never changes, so any
// number of runs can share the cache without a lock.

#ifndef GRAFT_ENGINE_LOADER_CACHE_H_
#define GRAFT_ENGINE_LOADER_CACHE_H_

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace graft {

// A private folder to compile in, removed along with this object.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  // Whether it could be made.
  const absl::Status& status() const { return status_; }
  const std::filesystem::path& path() const { return path_; }
  // Whether `file` was changed after the folder was made.
  bool Predates(const std::string& file) const;

 private:
  std::filesystem::path path_;
  absl::Status status_;
  timespec made_ = {};
};

struct CompiledRules {
  std::filesystem::path library;
  std::string warnings;
};

class RuleCache {
 public:
  // Makes the user's cache folder if need be. Fails if anyone else could read
  // or write it, since what it holds gets run.
  static absl::StatusOr<RuleCache> Open();

  const std::filesystem::path& folder() const { return folder_; }

  std::optional<CompiledRules> Find(const std::string& recipe) const;
  // Moves the library out of `scratch`, which lies in folder(). It keeps
  // nothing if an input changed while it was compiled, or if the disk is full.
  void Keep(const std::string& recipe, const std::vector<std::string>& inputs,
            const CompiledRules& compiled, const ScratchFolder& scratch) const;

 private:
  explicit RuleCache(std::filesystem::path folder)
      : folder_(std::move(folder)) {}

  std::filesystem::path ListOf(const std::string& recipe) const;
  std::filesystem::path StemOf(const std::string& recipe,
                               const std::vector<std::string>& inputs) const;
  void RemoveOldEntries() const;

  std::filesystem::path folder_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_LOADER_CACHE_H_
