#include "graft/engine/io/sink.h"

#include <algorithm>
#include <utility>

namespace graft {

Sink::Sink(size_t chunk_size)
    : buffer_(std::make_unique_for_overwrite<char[]>(chunk_size + kReserved)),
      next_(buffer_.get()),
      end_(next_ + chunk_size) {}

void Sink::DeliverChunk() {
  Deliver({buffer_.get(), end_});
  next_ = std::copy(end_, next_, buffer_.get());
}

void Sink::Flush() {
  Deliver({buffer_.get(), next_});
  next_ = buffer_.get();
}

void Sink::WriteSlow(std::string_view bytes) {
  const size_t room = end_ - Reserve();
  if (bytes.size() > room) {
    next_ = std::copy_n(bytes.begin(), room, next_);
    bytes.remove_prefix(room);
    Flush();
    const size_t whole_chunks = bytes.size() - bytes.size() % (end_ - next_);
    Deliver(bytes.substr(0, whole_chunks));
    bytes.remove_prefix(whole_chunks);
  }
  next_ = std::copy(bytes.begin(), bytes.end(), next_);
}

std::string StringSink::Take() {
  Flush();
  return std::exchange(text_, {});
}

}  // namespace graft
