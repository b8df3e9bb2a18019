#include "graft/engine/tflite/sparsity.h"

#include <limits>
#include <vector>

#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"

namespace graft::tflite {
namespace {

// Elements are stored in the order of nested loops, one for each axis and then
// one for each axis that is cut into blocks. This is one of those loops.
struct Level {
  int64_t size;
  int64_t stride;  // In the dense tensor.
  bool is_compressed;
  // If so, its nth run visits indices[segments[n]...segments[n + 1]).
  Ints segments;
  Ints indices;
};

// Empty if the record does not describe a tensor of that shape.
std::vector<Level> LevelsOf(Span<int64_t> shape, Attr sparsity) {
  const Ints order = GetInts(sparsity, "traversal_order");
  const Ints blocked_axes = GetInts(sparsity, "block_map");
  const Span<Attr> records = GetList(sparsity, "dim_metadata");
  const int rank = shape.size();
  if (order.size() != rank + blocked_axes.size() ||
      records.size() != order.size())
    return {};
  std::vector<Level> levels(order.size());
  std::vector<bool> is_seen(order.size());
  Ints block_sizes = Ints::Filled(rank, 1);
  // From the inside out, so that an axis knows the size of its blocks.
  for (int i = order.size() - 1; i >= 0; --i) {
    const bool is_block = i >= rank;
    if (order[i] < 0 || order[i] >= order.size() || is_seen[order[i]] ||
        is_block != (order[i] >= rank)) {
      return {};
    }
    is_seen[order[i]] = true;
    const int64_t axis = is_block ? blocked_axes[order[i] - rank] : order[i];
    if (axis < 0 || axis >= rank) return {};
    const int64_t blocks = shape[axis] / block_sizes[axis];
    const int64_t size = is_block ? GetInt(records[i], "dense_size") : blocks;
    if (size <= 0 || blocks % size != 0) return {};
    levels[i] = {
        .size = size,
        .stride = block_sizes[axis] *
                  Product(shape.subspan(axis + 1, rank - axis - 1)),
        .is_compressed = GetString(records[i], "format") == "SPARSE_CSR",
        .segments = GetInts(Get(records[i], "array_segments"), "values"),
        .indices = GetInts(Get(records[i], "array_indices"), "values")};
    block_sizes[axis] *= size;
  }
  return levels;
}

// Copies the stored elements to their places. Its methods are false on a fault.
struct Scatter {
  bool Visit(Span<Level> levels, int64_t run, int64_t place) {
    if (levels.empty()) return Copy(place);
    const Level& level = levels[0];
    int64_t first = run * level.size;
    int64_t end = first + level.size;
    if (level.is_compressed) {
      if (run + 1 >= level.segments.size()) return false;
      first = level.segments[run];
      end = level.segments[run + 1];
      if (first < 0 || end > level.indices.size() || end - first > level.size)
        return false;
    }
    for (int64_t i = first; i < end; ++i) {
      const int64_t index = level.is_compressed ? level.indices[i] : i - first;
      if (index < 0 || index >= level.size ||
          !Visit(levels.subspan(1, levels.size() - 1), i,
                 place + index * level.stride)) {
        return false;
      }
    }
    return true;
  }

  bool Copy(int64_t place) {
    if (stored.size() < width) return false;
    dense.replace(place * width, width, stored.substr(0, width));
    stored.remove_prefix(width);
    return true;
  }

  size_t width;
  std::string_view stored;
  std::string dense;
};

}  // namespace

absl::StatusOr<std::string> Densify(Type type, Attr sparsity, Attr stored) {
  const int width = BitWidth(type.storage_kind()) / 8;
  if (!type.has_static_shape() || width == 0 ||
      type.num_elements() * width > std::numeric_limits<int32_t>::max()) {
    return Fault("a dense ", Printable(type.text()),
                 " is not whole bytes, up to 2 GB");
  }
  const std::vector<Level> levels = LevelsOf(type.dims(), sparsity);
  std::string scratch;
  Scatter scatter = {.width = static_cast<size_t>(width),
                     .stored = Contents(stored, scratch),
                     .dense = std::string(type.num_elements() * width, '\0')};
  if (levels.empty() || !scatter.Visit(levels, 0, 0)) {
    return Fault("its sparsity does not fit its shape and its buffer");
  }
  return std::move(scatter.dense);
}

}  // namespace graft::tflite
