#include "graft/runtime/ir/source.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"

namespace graft {
namespace {

// Below this, copying a file costs less than mapping it.
constexpr size_t kReadChunk = size_t{16} << 10;
// How much of a line an excerpt shows on each side of the caret.
constexpr size_t kExcerptReach = 100;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool ReadAll(int descriptor, std::string& bytes) {
  char chunk[kReadChunk];
  while (true) {
    const ssize_t size = read(descriptor, chunk, sizeof chunk);
    if (size == 0) return true;
    if (size > 0) {
      bytes.append(chunk, size);
    } else if (errno != EINTR) {
      return false;
    }
  }
}

// Maps the file over the start of `mapped_size` zero bytes, which supply the
// padding even if the file ends at the edge of a page.
const char* MapPadded(int descriptor, size_t size, size_t mapped_size) {
  void* zeros =
      mmap(nullptr, mapped_size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (zeros == MAP_FAILED) return nullptr;
  if (mmap(zeros, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0) ==
      MAP_FAILED) {
    munmap(zeros, mapped_size);
    return nullptr;
  }
  return static_cast<const char*>(zeros);
}

bool ContinuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

// The part of `line` around `caret`, and under it a line that points there.
std::string Excerpt(std::string_view line, size_t caret) {
  caret = std::min(caret, line.size());
  size_t start = caret - std::min(caret, kExcerptReach);
  size_t end = std::min(line.size(), caret + kExcerptReach);
  while (start < caret && ContinuesCharacter(line[start])) ++start;
  while (end > caret && end < line.size() && ContinuesCharacter(line[end])) {
    --end;
  }
  std::string text = start > 0 ? "..." : "";
  std::string pointer(text.size(), ' ');
  for (size_t i = start; i < end; ++i) {
    const char c = line[i];
    const bool control = (c >= 0 && c < ' ' && c != '\t') || c == '\x7F';
    text += control ? '?' : c;
    if (i < caret && !ContinuesCharacter(c)) pointer += c == '\t' ? c : ' ';
  }
  return absl::StrCat(text, end < line.size() ? "..." : "", "\n", pointer, "^");
}

}  // namespace

absl::StatusOr<std::shared_ptr<const Source>> Source::Open(
    const std::string& path) {
  const bool standard = path == "-";
  std::shared_ptr<Source> source(new Source);
  source->name_ = standard ? "<stdin>" : path;
  auto failure = [&] {
    const int error = errno;
    return absl::ErrnoToStatus(error, source->name_ + ": error: cannot read");
  };
  const int descriptor =
      standard ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return failure();
  const absl::Cleanup closer = [&] {
    if (!standard) close(descriptor);
  };
  struct stat file;
  if (fstat(descriptor, &file) != 0) return failure();
  if (S_ISDIR(file.st_mode)) {
    return absl::InvalidArgumentError(
        source->name_ +
        ": error: this is a folder, such as a SavedModel, not a file; get MLIR "
        "text in Python:\n"
        "  text = tf.mlir.experimental.convert_saved_model_v1(\"FOLDER\", "
        "\"\", \"serve\", True, False)\n"
        "  text = tf.mlir.experimental.run_pass_pipeline(text, "
        "\"tf-standard-pipeline\")");
  }
  const size_t size = file.st_size;
  if (!standard && S_ISREG(file.st_mode) && size > kReadChunk) {
    const char* data = MapPadded(descriptor, size, size + kPadding);
    if (data == nullptr) return failure();
    source->mapped_size_ = size + kPadding;
    source->bytes_ = {data, size};
  } else {
    if (!ReadAll(descriptor, source->owned_)) return failure();
    source->PadOwned();
  }
  return source;
}

std::shared_ptr<const Source> Source::FromBytes(std::string_view bytes,
                                                std::string name,
                                                int64_t first_line) {
  std::shared_ptr<Source> source(new Source);
  source->name_ = std::move(name);
  source->first_line_ = first_line;
  source->owned_.reserve(bytes.size() + kPadding);
  source->owned_ = bytes;
  source->PadOwned();
  return source;
}

void Source::PadOwned() {
  owned_.append(kPadding, '\0');
  bytes_ = {owned_.data(), owned_.size() - kPadding};
}

Source::~Source() {
  if (mapped_size_ != 0) munmap(const_cast<char*>(bytes_.data()), mapped_size_);
}

std::string_view Source::text() const {
  return bytes_.substr(bytes_.starts_with(kByteOrderMark) ? 3 : 0);
}

void Source::Prefetch(std::string_view part) const {
  Advise(part, MADV_POPULATE_READ);
}

void Source::Release(std::string_view part) const {
  Advise(part, MADV_DONTNEED);
}

void Source::Advise(std::string_view part, int advice) const {
  const size_t offset = reinterpret_cast<uintptr_t>(part.data()) -
                        reinterpret_cast<uintptr_t>(bytes_.data());
  const size_t page = getpagesize();
  if (mapped_size_ == 0 || offset > bytes_.size() || part.size() < page) return;
  const size_t start = offset / page * page;
  const size_t end = (offset + part.size()) / page * page;
  madvise(const_cast<char*>(bytes_.data()) + start, end - start, advice);
}

Source::Position Source::Locate(size_t offset) const {
  if (line_starts_.empty()) {
    line_starts_.push_back(bytes_.size() - text().size());
    for (size_t i = 0; (i = bytes_.find('\n', i)) != std::string_view::npos;) {
      line_starts_.push_back(++i);
    }
  }
  offset = std::clamp(offset, line_starts_.front(), bytes_.size());
  const auto next = std::ranges::upper_bound(line_starts_, offset);
  const size_t start = next[-1];
  const size_t end = next == line_starts_.end() ? bytes_.size() : *next - 1;
  std::string_view line = bytes_.substr(start, end - start);
  if (line.ends_with('\r')) line.remove_suffix(1);
  return {first_line_ + (next - line_starts_.begin()) - 1,
          static_cast<int64_t>(std::min(offset - start, line.size())) + 1,
          line};
}

Diagnostic Diagnostic::At(const Source& source, size_t offset,
                          Severity severity, std::string message) {
  const Source::Position position = source.Locate(offset);
  return {.severity = severity,
          .message = std::move(message),
          .file = source.name(),
          .line = position.line,
          .column = position.column,
          .excerpt = Excerpt(position.line_text, position.column - 1)};
}

std::string Diagnostic::ToString() const {
  static constexpr const char* kLabels[] = {"error", "warning", "remark",
                                            "note"};
  std::string text = file;
  if (line > 0) absl::StrAppend(&text, ":", line, ":", column);
  absl::StrAppend(&text, text.empty() ? "" : ": ",
                  kLabels[static_cast<int>(severity)], ": ", message);
  if (!excerpt.empty()) absl::StrAppend(&text, "\n", excerpt);
  return text;
}

absl::Status Diagnostic::ToStatus() const {
  return absl::InvalidArgumentError(ToString());
}

}  // namespace graft
