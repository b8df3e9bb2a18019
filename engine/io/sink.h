// Buffered destinations for bytes: a string, or a file that is replaced whole
// or not at all.
#ifndef GRAFT_ENGINE_IO_SINK_H_
#define GRAFT_ENGINE_IO_SINK_H_

#include <cstddef>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace graft {

class Sink {
 public:
  // The room that Reserve gives.
  static constexpr size_t kReserved = 1024;

  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  // Pieces that are larger than the buffer bypass it.
  void Write(std::string_view bytes) {
    if (next_ >= end_ || bytes.size() > kReserved) return WriteSlow(bytes);
    if (!bytes.empty()) std::memcpy(next_, bytes.data(), bytes.size());
    next_ += bytes.size();
  }
  void Write(char byte) {
    *Reserve() = byte;
    ++next_;
  }

  // For writing in place: fill up to kReserved bytes at the result, then pass
  // the end of what counts to Advance.
  char* Reserve() {
    if (next_ >= end_) DeliverChunk();
    return next_;
  }
  void Advance(char* end) { next_ = end; }

  // A hint, before anything is written, of the most bytes that are likely to
  // be.
  virtual void Expect(size_t /*size*/) {}

 protected:
  // Until Flush, bytes are delivered in multiples of `chunk_size`, at least
  // kReserved: a file system takes aligned writes a third faster.
  explicit Sink(size_t chunk_size);

  // Hands all that is buffered to Deliver.
  void Flush();
  virtual void Deliver(std::string_view bytes) = 0;

 private:
  void DeliverChunk();
  void WriteSlow(std::string_view bytes);

  std::unique_ptr<char[]> buffer_;
  char* next_;
  char* end_;  // Of a chunk. The buffer has kReserved more bytes.
};

class StringSink final : public Sink {
 public:
  StringSink() : Sink(kReserved) {}

  // What was written since the last call.
  std::string Take();

 private:
  void Deliver(std::string_view bytes) override { text_ += bytes; }

  std::string text_;
};

// Writes to a temporary file that takes the place of `path` on Commit, so a
// failure or a kill leaves the old file whole, and `path` may be the input.
// Symbolic links are followed and permissions are kept. What cannot be
// replaced, such as a device or a pipe, is written directly.
class OutputFile final : public Sink {
 public:
  // "-" is standard output.
  static absl::StatusOr<std::unique_ptr<OutputFile>> Open(
      const std::string& path);
  // Discards what was not committed.
  ~OutputFile() override;

  void Expect(size_t size) override;
  // For a file that replaces the only copy of something: it is on the disk
  // before it takes that one's name.
  void SyncOnCommit() { syncs_ = true; }
  // Calls `show` as the bytes go out, if Expect has said how many there are.
  using Progress = std::function<void(size_t done, size_t total)>;
  void ShowProgress(Progress show) { show_progress_ = std::move(show); }
  // Reports the first write that failed. Call it once, last.
  absl::Status Commit();

 private:
  explicit OutputFile(std::string path);

  bool OpenTemporary();
  bool Publish();
  void Deliver(std::string_view bytes) override;
  absl::Status Failure(int error) const;

  std::string path_;
  std::string target_;     // The file to replace. Empty for a direct write.
  std::string temporary_;  // Empty while the temporary file has no name.
  int descriptor_ = -1;
  int error_ = 0;
  bool syncs_ = false;
  Progress show_progress_;
  size_t expected_ = 0;
  size_t delivered_ = 0;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_IO_SINK_H_
