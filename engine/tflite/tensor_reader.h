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
#include "graft/engine/tflite/memo.h"
#include "graft/engine/tflite/versions.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

// What follows from a Tensor record.
struct TensorKind {
  Type type;
  Attr remainder;  // Or null.
  TensorFacts facts;
  bool is_faithful;  // As IsFaithful.
  bool is_sparse;
  bool is_external;
  bool names_tensors;
};

struct FileTensor {
  static constexpr int kNobody = -1;
  static constexpr int kCaller = -2;

  const TensorKind* kind;
  Attr data;  // Or null.
  Value value = {};
  // The number of the operator that computes it.
  int writer = kNobody;
  bool keeps_buffer;
  // Whether its type and its data say all that rules must know.
  bool is_plain;
  // Whether its function has taken its remainder.
  bool is_port = false;
};

class TensorReader {
 public:
  TensorReader(Context& context, const Encoding& encoding,
               BufferReader& buffers)
      : context_(context), encoding_(encoding), buffers_(buffers) {}

  // Checks each tensor against its buffer and the others.
  absl::StatusOr<std::vector<FileTensor>> Read(Span<TensorRow> rows);
  // All that the tensor's value does not say. It is not interned.
  Attr RemainderOf(const FileTensor& tensor, const TensorRow& row, int index);

 private:
  absl::StatusOr<TensorKind> KindOf(Attr record, bool has_data) const;
  absl::Status ReadRow(const TensorRow& row, FileTensor& tensor);

  Context& context_;
  const Encoding& encoding_;
  BufferReader& buffers_;
  Memo<absl::StatusOr<TensorKind>> kinds_;
  const Attr buffer_field_ = Attr::String(context_, "buffer");
  const Attr name_field_ = Attr::String(context_, "name");
  const Attr index_field_ = Attr::String(context_, "index");
};

// For messages: "tensor 3 ('bias')".
std::string DescribeTensor(int64_t index, const TensorRow& row);
absl::Status CheckTensorIndex(int64_t index, int64_t count);

// The op, in no block yet, that gives a tensor which nothing computes: a
// constant if it is plain and has data.
Op CreateSource(Graph& graph, const Encoding& encoding, Type type, Attr data,
                bool is_plain);
// That op for a plain constant.
Op CreateConstant(Graph& graph, const Encoding& encoding, Type type,
                  Attr bytes);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TENSOR_READER_H_
