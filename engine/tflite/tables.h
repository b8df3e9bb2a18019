// A file's tables. Tensors and operators are many, and mostly alike but for two
// fields each. So each is a row of those two fields and a record of the others,
// and whatever follows from a record is worked out once.
#ifndef GRAFT_ENGINE_TFLITE_TABLES_H_
#define GRAFT_ENGINE_TFLITE_TABLES_H_

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "graft/runtime/ir/attr.h"

namespace graft::tflite {

struct TensorRow {
  Attr record;
  std::optional<std::string_view> name = {};
  uint32_t buffer = 0;
};

struct OperatorRow {
  Attr record;
  Span<int32_t> inputs;
  Span<int32_t> outputs;
};

// In both of these, the record has the fields that the rest does not.
struct SubgraphTables {
  Attr record;
  std::vector<TensorRow> tensors = {};
  std::vector<OperatorRow> operators = {};
};

struct ModelTables {
  Attr record;
  std::vector<SubgraphTables> subgraphs = {};
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TABLES_H_
