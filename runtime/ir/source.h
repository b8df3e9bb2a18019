// The bytes that a graph was read from, and messages about places in them.
#ifndef GRAFT_RUNTIME_IR_SOURCE_H_
#define GRAFT_RUNTIME_IR_SOURCE_H_

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace graft {

class Source {
 public:
  // This many zero bytes follow the contents, so a reader may look ahead.
  static constexpr size_t kPadding = 64;

  // Maps a regular file, and reads anything else. "-" is standard input.
  static absl::StatusOr<std::shared_ptr<const Source>> Open(
      const std::string& path);
  // `first_line` is the number of the first line, for a piece of a file.
  static std::shared_ptr<const Source> FromBytes(std::string_view bytes,
                                                 std::string name = "<string>",
                                                 int64_t first_line = 1);

  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  const std::string& name() const { return name_; }
  std::string_view bytes() const { return bytes_; }
  // bytes() without a UTF-8 byte-order mark.
  std::string_view text() const;

  // Hints for the pages of a mapped file: `part` is about to be read, or will
  // not be read again soon and need not stay in memory. It remains readable.
  // What is not a part of bytes() is ignored.
  void Prefetch(std::string_view part) const;
  void Release(std::string_view part) const;

  struct Position {
    int64_t line;
    int64_t column;
    std::string_view line_text;
  };
  Position Locate(size_t offset) const;

 private:
  Source() = default;
  void PadOwned();
  void Advise(std::string_view part, int advice) const;

  std::string name_;
  std::string_view bytes_;
  std::string owned_;
  size_t mapped_size_ = 0;
  int64_t first_line_ = 1;
  mutable std::vector<size_t> line_starts_;  // Filled on first use.
};

enum class Severity : uint8_t { kError, kWarning, kRemark, kNote };

struct Diagnostic {
  // At `offset` in a text.
  static Diagnostic At(const Source& source, size_t offset, Severity severity,
                       std::string message);

  // "file:line:col: error: message", then the clipped line and a caret.
  std::string ToString() const;
  // An InvalidArgument status whose message is ToString().
  absl::Status ToStatus() const;

  Severity severity = Severity::kError;
  std::string message;
  std::string file;
  // 0 where there are no lines, as in a binary file.
  int64_t line = 0;
  int64_t column = 0;
  std::string excerpt = {};
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_SOURCE_H_
