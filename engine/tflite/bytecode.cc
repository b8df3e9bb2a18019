#include "graft/engine/tflite/bytecode.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <string>

#include "flatbuffers/flexbuffers.h"
#include "graft/engine/tflite/schema.h"

namespace graft::tflite {
namespace {

constexpr std::string_view kDispatchOp = "DISPATCH_OP";
// The largest page that a driver could want to map the code at.
constexpr int64_t kMaxAlignment = 1 << 16;

struct Extent {
  flexbuffers::Reference offset;
  flexbuffers::Reference size;
};

// Some vendors' options are not such a map.
std::optional<Extent> FindExtent(const std::string& options) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(options.data());
  std::vector<uint8_t> verified;
  if (!flexbuffers::VerifyBuffer(bytes, options.size(), &verified)) return {};
  const flexbuffers::Map map =
      flexbuffers::GetRoot(bytes, options.size()).AsMap();
  const Extent extent = {map["bytecode_offset"], map["bytecode_size"]};
  if (!extent.offset.IsIntOrUint() || !extent.size.IsIntOrUint()) return {};
  return extent;
}

std::string OptionsOf(const Record& record) {
  std::string scratch;
  return std::string(Contents(record.Get("custom_options"), scratch));
}

}  // namespace

absl::Status ReadBytecode(Context& context, std::string_view file,
                          Record& record, size_t& end) {
  if (record.GetString("custom_code") != kDispatchOp) return absl::OkStatus();
  const std::string options = OptionsOf(record);
  const std::optional<Extent> extent = FindExtent(options);
  if (!extent) return absl::OkStatus();
  const uint64_t offset = extent->offset.AsUInt64();
  const uint64_t size = extent->size.AsUInt64();
  if (offset == 0 || size == 0) return absl::OkStatus();
  if (offset > file.size() || size > file.size() - offset) {
    return Fault("the file is truncated: it has ", file.size(), " bytes, but ",
                 size, " of bytecode are said to lie at offset ", offset);
  }
  end = std::max<size_t>(end, offset + size);
  record.Set("bytecode", ReferToBytes(context, file.substr(offset, size)));
  record.SetInt(
      "bytecode_alignment",
      std::min(int64_t{1} << std::countr_zero(offset), kMaxAlignment));
  return absl::OkStatus();
}

absl::Status BytecodeWriter::Place(Record& record) {
  const Attr bytes = record.Take("bytecode");
  const int64_t alignment =
      std::clamp(IntOr(record.Take("bytecode_alignment"), 0), kBytesAlignment,
                 kMaxAlignment);
  if (!bytes) return absl::OkStatus();
  if (!IsBytes(bytes)) return Fault("its bytecode is elided");
  if (SizeInBytes(bytes) > std::numeric_limits<uint32_t>::max())
    return Fault("its bytecode is over 4 GB");
  auto piece = std::ranges::find_if(pieces_, [&](const Piece& other) {
    return SameBytes(other.bytes, bytes);
  });
  if (piece == pieces_.end()) {
    piece = pieces_.insert(piece, {bytes, alignment, AlignUp(end_, alignment)});
    end_ = piece->offset + SizeInBytes(bytes);
  }
  std::string options = OptionsOf(record);
  std::optional<Extent> extent = FindExtent(options);
  if (!extent || !extent->offset.MutateUInt(piece->offset) ||
      !extent->size.MutateUInt(SizeInBytes(bytes))) {
    return Fault("its options have no room for the new place of its bytecode");
  }
  record.SetString("custom_options", options);
  return absl::OkStatus();
}

void BytecodeWriter::AppendTo(PackedFile& file) const {
  for (const Piece& piece : pieces_) file.Append(piece.bytes, piece.alignment);
}

}  // namespace graft::tflite
