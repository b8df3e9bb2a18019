#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/io/sink.h"

namespace graft {
namespace {

namespace fs = std::filesystem;

// Large enough to make system calls rare, and small enough to stay in cache.
constexpr size_t kBufferSize = size_t{128} << 10;
constexpr mode_t kNewFileMode = 0666;  // Less the umask.

// The file that `path` leads to, which need not exist yet. The caller's stat()
// has ruled out a cycle.
fs::path FollowLinks(fs::path path) {
  while (true) {
    std::error_code not_a_link;
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / next;
  }
}

// Calls `create` on hidden names beside `target` until one is not taken.
// Returns that name, or nothing with errno set.
template <class Create>
std::string CreateBeside(const fs::path& target, const Create& create) {
  for (int attempt = 0;; ++attempt) {
    std::string name =
        target.parent_path() / absl::StrCat(".graft-", getpid(), "-", attempt);
    if (create(name.c_str())) return name;
    if (errno != EEXIST) return {};
  }
}

bool IsStandardOutput(const struct stat& file) {
  struct stat output;
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino;
}

}  // namespace

OutputFile::OutputFile(std::string path)
    : Sink(kBufferSize), path_(std::move(path)) {}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

absl::StatusOr<std::unique_ptr<OutputFile>> OutputFile::Open(
    const std::string& path) {
  std::unique_ptr<OutputFile> file(new OutputFile(path));
  struct stat old;
  const bool exists = path != "-" && stat(path.c_str(), &old) == 0;
  if (path == "-" || (exists && IsStandardOutput(old))) {
    file->descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  } else if (exists && !S_ISREG(old.st_mode)) {
    file->descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT) {
    file->target_ = FollowLinks(path);
    if (file->OpenTemporary() && exists) {
      fchmod(file->descriptor_, old.st_mode & ACCESSPERMS);
    }
  }
  if (file->descriptor_ < 0) return file->Failure(errno);
  return file;
}

// A file without a name leaves nothing behind when the process is killed, but
// not every file system has them.
bool OutputFile::OpenTemporary() {
  const fs::path folder = fs::path(target_).parent_path() / ".";
  descriptor_ =
      open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
  if (descriptor_ >= 0) return true;
  temporary_ = CreateBeside(target_, [&](const char* name) {
    descriptor_ =
        open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode);
    return descriptor_ >= 0;
  });
  return descriptor_ >= 0;
}

// Blocks that are allocated at once are written faster. Publish gives back
// those that were not needed.
void OutputFile::Expect(size_t size) {
  expected_ = size;
  if (!target_.empty() && size > kBufferSize)
    fallocate(descriptor_, FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(size));
}

void OutputFile::Deliver(std::string_view bytes) {
  delivered_ += bytes.size();
  if (show_progress_ && !bytes.empty() && delivered_ <= expected_) {
    show_progress_(delivered_, expected_);
  }
  while (!bytes.empty() && error_ == 0) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      error_ = errno;
    }
  }
}

bool OutputFile::Publish() {
  if (ftruncate(descriptor_, lseek(descriptor_, 0, SEEK_CUR)) != 0 ||
      (syncs_ && fsync(descriptor_) != 0))
    return false;
  if (temporary_.empty()) {
    const std::string self = absl::StrCat("/proc/self/fd/", descriptor_);
    temporary_ = CreateBeside(target_, [&](const char* name) {
      return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name,
                    AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (temporary_.empty() || close(std::exchange(descriptor_, -1)) != 0 ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    return false;
  }
  temporary_.clear();
  return true;
}

absl::Status OutputFile::Commit() {
  Flush();
  if (error_ != 0) return Failure(error_);
  if (!target_.empty() && !Publish()) return Failure(errno);
  return absl::OkStatus();
}

absl::Status OutputFile::Failure(int error) const {
  return absl::ErrnoToStatus(
      error,
      absl::StrCat(path_ == "-" ? "<stdout>" : path_, ": error: cannot write"));
}

}  // namespace graft
