#include "graft/engine/loader/cache.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <system_error>
#include <tuple>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "graft/engine/io/sink.h"
#include "graft/engine/loader/fingerprint.h"
#include "graft/runtime/ir/source.h"

namespace graft {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days kLifetime(30);
// It starts every name that the cache makes. Nothing else is ever removed.
constexpr char kPrefix[] = "graft-rules-";

// The XDG specification has relative paths ignored.
fs::path AbsoluteVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && *value == '/' ? value : "";
}

bool WriteWhole(const std::string& path, std::string_view bytes) {
  const auto file = OutputFile::Open(path);
  if (!file.ok()) return false;
  (*file)->Write(bytes);
  return (*file)->Commit().ok();
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = parent / absl::StrCat(kPrefix, "XXXXXX");
  struct stat folder;
  if (mkdtemp(name.data()) == nullptr || stat(name.c_str(), &folder) != 0) {
    status_ = absl::ErrnoToStatus(
        errno, absl::StrCat("cannot make a folder in ", parent.string()));
    return;
  }
  path_ = name;
  made_ = folder.st_ctim;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

bool ScratchFolder::Predates(const std::string& file) const {
  struct stat status;
  return stat(file.c_str(), &status) == 0 &&
         std::tie(made_.tv_sec, made_.tv_nsec) <
             std::tie(status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

absl::StatusOr<RuleCache> RuleCache::Open() {
  fs::path parent = AbsoluteVariable("XDG_CACHE_HOME");
  if (parent.empty()) parent = AbsoluteVariable("HOME") / ".cache";
  if (parent.is_relative()) {
    return absl::NotFoundError("neither XDG_CACHE_HOME nor HOME is set");
  }
  const std::string folder = parent / "graft";
  std::error_code reported_below;
  fs::create_directories(parent, reported_below);
  struct stat status;
  if ((mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) ||
      stat(folder.c_str(), &status) != 0 || access(folder.c_str(), W_OK) != 0) {
    return absl::ErrnoToStatus(errno, absl::StrCat("cannot write to ", folder));
  }
  if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
      (status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
    return absl::PermissionDeniedError(
        absl::StrCat(folder,
                     " is not a folder that is yours alone; remove it, or set "
                     "XDG_CACHE_HOME"));
  }
  return RuleCache(folder);
}

fs::path RuleCache::ListOf(const std::string& recipe) const {
  return folder_ / absl::StrCat(kPrefix, recipe, ".inputs");
}

fs::path RuleCache::StemOf(const std::string& recipe,
                           const std::vector<std::string>& inputs) const {
  Fingerprint fingerprint;
  for (const std::string& input : inputs) {
    fingerprint.Add(input).AddContents(input);
  }
  return folder_ / absl::StrCat(kPrefix, recipe, "-", fingerprint.ToString());
}

std::optional<CompiledRules> RuleCache::Find(const std::string& recipe) const {
  const auto list = Source::Open(ListOf(recipe));
  if (!list.ok()) return std::nullopt;
  const std::string stem =
      StemOf(recipe, absl::StrSplit(std::string((*list)->bytes()), '\0'));
  const auto warnings = Source::Open(stem + ".warnings");
  if (!warnings.ok()) return std::nullopt;
  return CompiledRules{stem + ".so", std::string((*warnings)->bytes())};
}

void RuleCache::Keep(const std::string& recipe,
                     const std::vector<std::string>& inputs,
                     const CompiledRules& compiled,
                     const ScratchFolder& scratch) const {
  RemoveOldEntries();
  const std::string stem = StemOf(recipe, inputs);
  for (const std::string& input : inputs) {
    if (scratch.Predates(input)) return;
  }
  std::error_code error;
  fs::rename(compiled.library, stem + ".so", error);
  if (!error && WriteWhole(stem + ".warnings", compiled.warnings)) {
    WriteWhole(ListOf(recipe), absl::StrJoin(inputs, std::string(1, '\0')));
  }
}

// This also clears up after runs that were killed.
void RuleCache::RemoveOldEntries() const {
  const auto oldest = fs::file_time_type::clock::now() - kLifetime;
  std::error_code error;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(folder_, error)) {
    if (!entry.path().filename().native().starts_with(kPrefix)) continue;
    if (entry.last_write_time(error) < oldest && !error) {
      fs::remove_all(entry, error);
    }
  }
}

}  // namespace graft
