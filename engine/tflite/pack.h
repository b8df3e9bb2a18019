// Puts a file together. Offsets in a FlatBuffer point forward, so its byte
// vectors can follow the tables, and go straight from where they are to the
// sink.
#ifndef GRAFT_ENGINE_TFLITE_PACK_H_
#define GRAFT_ENGINE_TFLITE_PACK_H_

#include <cstdint>
#include <vector>

#include "graft/engine/io/sink.h"
#include "graft/engine/tflite/flat_writer.h"
#include "graft/runtime/ir/source.h"

namespace graft::tflite {

// What the format asks of its buffers.
inline constexpr int64_t kBytesAlignment = 16;

// A splat is a few characters of text, but a file holds each of its elements.
// All the splats of a model may take this much.
inline constexpr int64_t kMaxSplatGibibytes = 8;

constexpr int64_t AlignUp(int64_t offset, int64_t alignment) {
  return (offset + alignment - 1) / alignment * alignment;
}

// A file whose every part has its place, and that is yet to be written.
class PackedFile {
 public:
  explicit PackedFile(FlatBuffer buffer);

  // Whether the FlatBuffer proper is within the format's 2 GB.
  bool fits() const { return fits_; }
  bool has_too_many_splats() const {
    return splat_bytes_ > kMaxSplatGibibytes << 30;
  }
  // Up to the end of its last part.
  int64_t size() const { return size_; }
  // Adds bytes at the end, and returns their offset.
  int64_t Append(Attr bytes, int64_t alignment, bool with_length = false);

  // `source` is the file that weights may refer to, or null.
  void Write(Sink& sink, const Source* source) const;

 private:
  struct Piece {
    Attr bytes;
    int64_t offset;
    bool with_length;  // A vector's, just before `offset`.
  };

  FlatBuffer buffer_;
  std::vector<Piece> pieces_;
  int64_t size_ = 0;
  int64_t padding_ = 0;  // What Write adds, unless something is appended.
  int64_t splat_bytes_ = 0;
  bool fits_ = true;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_PACK_H_
