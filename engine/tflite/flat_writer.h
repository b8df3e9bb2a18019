// Lays out a model's tables as a FlatBuffer. FlatBuffers' own builder would lay
// out each of many equal tensors and operators afresh, where this copies them.
#ifndef GRAFT_ENGINE_TFLITE_FLAT_WRITER_H_
#define GRAFT_ENGINE_TFLITE_FLAT_WRITER_H_

#include <cstddef>
#include <string>
#include <vector>

#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/tables.h"

namespace graft::tflite {

struct FlatBuffer {
  // A slot of `tables` that is yet to be pointed to its bytes.
  struct Reference {
    Attr bytes;
    size_t slot;
    bool is_far;
  };

  // The file starts with these two.
  std::string head;
  std::string tables;
  std::vector<Reference> references;
};

// The records pass CheckRecord. One that has a size field refers to its bytes
// by their offset in the file.
FlatBuffer WriteTables(const Encoding& encoding, const ModelTables& model);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_FLAT_WRITER_H_
