// Gives the values of a function their tensors. Those that came from a file
// keep their order, and so their numbers while none is added or removed.

#ifndef GRAFT_ENGINE_TFLITE_TENSOR_WRITER_H_
#define GRAFT_ENGINE_TFLITE_TENSOR_WRITER_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/buffers.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/schema.h"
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
  bool is_port = false;
  int64_t copy_of = kOmitted;
  Ints stored_shape = {};  // Where its type has a `?`.
  // Set by Finish.
  int64_t index = 0;
  Attr record = {};
};

class TensorWriter {
 public:
  TensorWriter(const Graph& graph, const Encoding& encoding)
      : graph_(graph), encoding_(encoding) {}

  // Tensors go by ids until Finish has numbered them.
  int Add(const NewTensor& tensor);
  // Adds one the first time that it sees a value. kOmitted for `none`.
  int IdOf(Value value);
  Ints IdsOf(Values values);
  NewTensor& operator[](int64_t id) { return tensors_[id]; }

  // Works out the stored sizes of the function's new tensors.
  void SettleShapes(Op function);

  // The Tensor records. A failure is a whole message, with its place.
  absl::StatusOr<Attr> Finish(BufferWriter& buffers);

  Ints IndicesOf(const Ints& ids) const;
  std::vector<Attr> RecordsOf(const Ints& ids) const;
  // From the index that a tensor had in its file to the one that it has now.
  IndexMap Renumbering() const;

 private:
  std::vector<int> Number();
  void NameNewTensors();
  absl::StatusOr<Attr> Describe(const NewTensor& tensor, BufferWriter& buffers,
                                const IndexMap& renumber) const;

  const Graph& graph_;
  const Encoding& encoding_;
  std::vector<NewTensor> tensors_;
  absl::flat_hash_map<const ValueStorage*, int> ids_;
};

// `fault` as an error at that place in the graph's source.
absl::Status ErrorAt(const Graph& graph, Location location,
                     const absl::Status& fault);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TENSOR_WRITER_H_
