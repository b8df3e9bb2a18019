// An accelerator's compiled code. It lies after the FlatBuffer, and the options
// of a DISPATCH_OP, which are a FlexBuffer, say where.

#ifndef GRAFT_ENGINE_TFLITE_BYTECODE_H_
#define GRAFT_ENGINE_TFLITE_BYTECODE_H_

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/engine/tflite/pack.h"
#include "graft/engine/tflite/record.h"

namespace graft::tflite {

// If the operator's record points to code, gives it the `bytecode` and its
// `bytecode_alignment`, and moves `end` past that code.
absl::Status ReadBytecode(Context& context, std::string_view file,
                          Record& record, size_t& end);

class BytecodeWriter {
 public:
  // The code is to go at `start` or later.
  explicit BytecodeWriter(int64_t start) : end_(start) {}

  // Takes those two entries, and points the options to the code's new place.
  absl::Status Place(Record& record);
  bool empty() const { return pieces_.empty(); }
  // The size of `file` is `start`.
  void AppendTo(PackedFile& file) const;

 private:
  struct Piece {
    Attr bytes;
    int64_t alignment;
    int64_t offset;
  };

  int64_t end_;
  std::vector<Piece> pieces_;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_BYTECODE_H_
