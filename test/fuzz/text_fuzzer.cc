// Fuzzes the parser of MLIR text, and all that follows it.
#include <cstddef>
#include <cstdint>

#include "graft/test/fuzz/graph_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  graft::fuzz::CheckGraphFile({reinterpret_cast<const char*>(data), size});
  return 0;
}
