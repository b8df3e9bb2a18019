// Fuzzes the reader of safetensors files, and --weights.
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "graft/test/fuzz/graph_checks.h"

namespace graft::fuzz {
namespace {

constexpr std::string_view kModel = R"mlir(
func.func @main(%x: tensor<1x2xf32>, %w: tensor<2x3xf32> loc("params['w']"),
                %b: tensor<1x3xf32> loc("params['a']['b']")) -> tensor<1x3xf32> {
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
      : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  %1 = stablehlo.add %0, %b : tensor<1x3xf32>
  return %1 : tensor<1x3xf32>
})mlir";

// The input is a header, a newline and the data. So a mutation of the header
// keeps its length right.
std::string FileOf(std::string_view input) {
  const uint64_t size = input.find('\n');
  if (size == std::string_view::npos) return std::string(input);
  return std::string(reinterpret_cast<const char*>(&size), sizeof size)
      .append(input.substr(0, size))
      .append(input.substr(size + 1));
}

}  // namespace
}  // namespace graft::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  graft::fuzz::CheckGraphFile(graft::fuzz::kModel, graft::fuzz::FileOf(input));
  return 0;
}
