// Fuzzes the parser of MLIR text, and all that follows it.
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "graft/test/fuzz/graph_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  // What does not parse is kept out of the corpus, which it would swamp.
  return graft::fuzz::CheckGraphFile(text) ? 0 : -1;
}
