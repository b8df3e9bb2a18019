#include "graft/engine/tflite/pack.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "flatbuffers/flatbuffers.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/deferred.h"

namespace graft::tflite {
namespace {

using ::flatbuffers::uoffset_t;

bool IsSplat(Attr bytes) {
  const Dense tensor = Dense::From(bytes);
  return tensor && tensor.is_splat() && tensor.size() > 1;
}

// Writes `unit` over and over, up to `size` bytes.
void WriteRepeated(std::string_view unit, int64_t size, Sink& sink) {
  constexpr int64_t kChunkSize = 1 << 18;
  std::string chunk(unit);
  while (std::ssize(chunk) < std::min(size, kChunkSize)) chunk += chunk;
  for (; size > 0; size -= std::ssize(chunk)) {
    sink.Write(std::string_view(chunk).substr(0, size));
  }
}

// A write from pages that are not mapped yet takes over twice as long.
void WriteWeights(std::string_view bytes, const Source* source, Sink& sink) {
  if (source == nullptr) return sink.Write(bytes);
  constexpr size_t kStep = 4 << 20;
  for (size_t done = 0; done < bytes.size(); done += kStep) {
    const std::string_view part = bytes.substr(done, kStep);
    source->Prefetch(part);
    sink.Write(part);
    source->Release(part);
  }
}

}  // namespace

PackedFile::PackedFile(FlatBuffer buffer)
    : buffer_(std::move(buffer)),
      size_(std::ssize(buffer_.head) + std::ssize(buffer_.tables)) {
  for (const bool far : {false, true}) {
    for (const auto& [bytes, slot, is_far] : buffer_.references) {
      if (is_far != far) continue;
      const int64_t offset = Append(bytes, kBytesAlignment, !far);
      if (far) {
        std::memcpy(&buffer_.tables[slot], &offset, sizeof offset);
      } else {
        const uoffset_t distance =
            offset - sizeof(uoffset_t) - buffer_.head.size() - slot;
        std::memcpy(&buffer_.tables[slot], &distance, sizeof distance);
      }
    }
    if (!far) fits_ = std::cmp_less(size_, FLATBUFFERS_MAX_BUFFER_SIZE);
  }
  // Vector kernels read a little past the end of their weights.
  padding_ = kBytesAlignment;
}

int64_t PackedFile::Append(Attr bytes, int64_t alignment, bool with_length) {
  // Such a file is never written, and its size could overflow.
  if (has_too_many_splats()) return size_;
  const int64_t size = SizeInBytes(bytes);
  if (IsSplat(bytes)) splat_bytes_ += size;
  if (with_length) size_ += sizeof(uoffset_t);
  const int64_t offset = AlignUp(size_, alignment);
  pieces_.push_back({bytes, offset, with_length});
  size_ = offset + size;
  padding_ = 0;
  return offset;
}

void PackedFile::Write(Sink& sink, const Source* source) const {
  constexpr std::string_view kZero("\0", 1);
  const int64_t end = size_ + padding_;
  sink.Expect(end);
  sink.Write(buffer_.head);
  sink.Write(buffer_.tables);
  int64_t written = std::ssize(buffer_.head) + std::ssize(buffer_.tables);
  for (const Piece& piece : pieces_) {
    const int64_t size = SizeInBytes(piece.bytes);
    const auto length = static_cast<uoffset_t>(size);
    const int prefix = piece.with_length ? sizeof length : 0;
    WriteRepeated(kZero, piece.offset - prefix - written, sink);
    sink.Write(
        std::string_view(reinterpret_cast<const char*>(&length), prefix));
    if (const DeferredTensor* deferred = DeferredTensor::Of(piece.bytes)) {
      deferred->Stream([&](std::string_view part) { sink.Write(part); });
    } else if (IsSplat(piece.bytes)) {
      WriteRepeated(StoredBytes(piece.bytes), size, sink);
    } else {
      WriteWeights(StoredBytes(piece.bytes), source, sink);
    }
    written = piece.offset + size;
  }
  WriteRepeated(kZero, end - written, sink);
}

}  // namespace graft::tflite
