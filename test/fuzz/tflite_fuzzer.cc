// Fuzzes the reader of .tflite files, and all that follows it.
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "graft/engine/tflite/tflite.h"
#include "graft/test/fuzz/graph_checks.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (!graft::IsTflite(bytes)) return -1;  // Keeps it out of the corpus.
  graft::fuzz::CheckGraphFile(bytes);
  return 0;
}
