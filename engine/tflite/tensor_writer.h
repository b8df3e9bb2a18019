// Gives the values of a function their tensors. Those that came from a file
// keep their order, and so their numbers while none is added or removed.

#ifndef GRAFT_ENGINE_TFLITE_TENSOR_WRITER_H_
#define GRAFT_ENGINE_TFLITE_TENSOR_WRITER_H_

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/buffers.h"
#include "graft/engine/tflite/memo.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/versions.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

// Whether the op only gives a tensor, and is no operator.
bool IsSource(const Encoding& encoding, Op op);

struct NewTensor {
  Type type;
  Attr remainder = {};
  Attr data = {};
  std::string_view label = {};  // As Port::label.
  // What a name is made from, for a tensor that has none.
  std::string_view stem = {};
  Location location = Location::kUnknown;
  Type stored = {};  // With the sizes to store for its `?`s, or null.
  int copy_of = kOmitted;
  bool is_port = false;
};

struct TensorRecord {
  Attr record;
  TensorFacts facts;
};

// What the tensors of a model share while they are written.
struct TensorWriting {
  BufferWriter buffers;
  Memo<absl::StatusOr<TensorRecord>> records = {};
  Arena arena = {};  // For what rows refer to.
};

// Overwrites the `number` of the function's ops.
class TensorWriter {
 public:
  TensorWriter(const Graph& graph, const Encoding& encoding, Op function,
               TensorWriting& model);

  // Tensors go by ids until Finish has numbered them.
  int Add(const NewTensor& tensor);
  // Call it on each op in turn, before its results are asked for.
  void Reach(Op op);
  // Adds a tensor the first time that it sees a value. kOmitted for `none`.
  std::span<int32_t> IdsOf(Values values);
  NewTensor& operator[](int64_t id) { return tensors_[id]; }

  // A failure is a whole message, with its place.
  absl::StatusOr<std::vector<TensorRow>> Finish();

  // Turns ids into indices, and gives what is known of those tensors.
  Usage::Tensors ToIndices(std::span<int32_t> ids) const;
  // From the index that a tensor had in its file to the one that it has now.
  const IndexMap& renumbering() const { return renumber_; }

 private:
  static constexpr int kUnseen = -2;

  struct Written {
    int32_t index;
    const TensorFacts* facts;
  };

  int& IdOf(Value value);
  int AddFor(Value value);
  void SettleShapes();
  std::vector<int> Number();
  void NameNewTensors();
  absl::StatusOr<TensorRecord> RecordOf(const NewTensor& tensor,
                                        Record& record) const;
  absl::Status Describe(int id, TensorRow& row);

  const Graph& graph_;
  const Encoding& encoding_;
  Op function_;
  TensorWriting& model_;
  std::vector<NewTensor> tensors_;
  std::vector<Written> written_;  // By id.
  std::vector<int> ids_;          // The arguments', then the results'.
  IndexMap renumber_;
};

// `fault` as an error at that place in the graph's source.
absl::Status ErrorAt(const Graph& graph, Location location,
                     const absl::Status& fault);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TENSOR_WRITER_H_
