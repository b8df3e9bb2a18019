#include "graft/engine/io/sink.h"

#include <utility>

namespace graft {

Sink::Sink(size_t capacity)
    : buffer_(std::make_unique_for_overwrite<char[]>(capacity)),
      next_(buffer_.get()),
      end_(next_ + capacity) {}

void Sink::Flush() {
  Deliver({buffer_.get(), next_});
  next_ = buffer_.get();
}

void Sink::WriteSlow(std::string_view bytes) {
  Flush();
  if (bytes.size() > room()) return Deliver(bytes);
  Write(bytes);
}

std::string StringSink::Take() {
  Flush();
  return std::exchange(text_, {});
}

}  // namespace graft
