// The tensors of a subgraph that is being read, and the values that they
// become.

#ifndef GRAFT_ENGINE_TFLITE_TENSOR_READER_H_
#define GRAFT_ENGINE_TFLITE_TENSOR_READER_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/buffers.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

struct FileTensor {
  static constexpr int kNobody = -1;
  static constexpr int kCaller = -2;

  Attr record;
  Type type;
  Attr remainder;  // With its index, and without its data.
  Attr data;       // Or null.
  // Whether its type and its data say all that rules must know.
  bool is_plain;
  // The number of the operator that computes it.
  int writer = kNobody;
  Value value = {};
};

// Checks each tensor against its buffer and the others.
absl::StatusOr<std::vector<FileTensor>> ReadTensors(Context& context,
                                                    const Encoding& encoding,
                                                    BufferReader& buffers,
                                                    Span<Attr> records);

// For messages: "tensor 3 ('bias')".
std::string DescribeTensor(int64_t index, Attr record);
absl::Status CheckTensorIndex(int64_t index, int64_t count);

// The op, in no block yet, that gives a tensor which nothing computes: a
// constant if it is plain and has data.
Op CreateSource(Graph& graph, const Encoding& encoding,
                const FileTensor& tensor);
// That op for a plain constant.
Op CreateConstant(Graph& graph, const Encoding& encoding, Type type,
                  Attr bytes);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TENSOR_READER_H_
