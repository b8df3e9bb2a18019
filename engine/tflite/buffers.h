// A file keeps bytes in a table of buffers, and a graph keeps them where they
// are used. If something depends on the buffers' numbers, the model's record
// keeps the whole table instead, which is then said to be pinned.

#ifndef GRAFT_ENGINE_TFLITE_BUFFERS_H_
#define GRAFT_ENGINE_TFLITE_BUFFERS_H_

#include <cstdint>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/tables.h"

namespace graft::tflite {

class BufferReader {
 public:
  struct Buffer {
    Attr data;  // Or null.
    // It is pinned, or it says that weights are shared.
    bool keeps_number = false;
  };

  BufferReader(Context& context, const ModelTables& model, bool must_pin);

  // Moves the bytes that a number stands for out of the table.
  absl::StatusOr<Buffer> Take(int64_t number);
  // Likewise, from a record's `buffer` to its `data`.
  absl::Status Resolve(Record& record);
  // Leaves in the model's record the buffers that have not moved.
  void Finish(Record& model) const;

 private:
  Context& context_;
  Span<Attr> buffers_;
  bool is_pinned_;
  std::vector<int> num_tensors_;
  std::vector<bool> is_moved_;
};

class BufferWriter {
 public:
  // Takes from the model's record what BufferReader::Finish left there.
  BufferWriter(Context& context, Record& model, bool move_outside);

  // The reverse of Resolve.
  absl::Status Place(Record& record);
  Span<Attr> buffers() const { return buffers_; }
  // Whether weights leave the FlatBuffer, which they had not before.
  bool moved_outside() const { return moved_outside_; }

 private:
  int64_t Add(Attr bytes);

  Context& context_;
  bool moved_outside_;
  bool lie_outside_;
  std::vector<Attr> buffers_;
  int64_t num_pinned_;
  absl::flat_hash_map<std::pair<const void*, int64_t>, int64_t> by_address_;
  absl::flat_hash_map<int64_t, int64_t> by_old_number_;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_BUFFERS_H_
