#include "graft/engine/tflite/trailer.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>

#include "graft/engine/tflite/schema.h"

namespace graft::tflite {
namespace {

// From PKWARE's APPNOTE.TXT: each part's signature, its fixed size, and the
// places of its fields.
constexpr std::string_view kLocalHeader = "PK\3\4";
constexpr std::string_view kZip64Locator = "PK\6\7";
constexpr size_t kZip64LocatorSize = 20;

constexpr std::string_view kEntry = "PK\1\2";
constexpr size_t kEntrySize = 46;
constexpr size_t kEntryTextLengths[] = {28, 30, 32};
constexpr size_t kEntryHeaderOffset = 42;

constexpr std::string_view kEnd = "PK\5\6";
constexpr size_t kEndSize = 22;
constexpr size_t kEndDirectorySize = 12;
constexpr size_t kEndDirectoryOffset = 16;
constexpr size_t kMaxCommentSize = 0xffff;

// The most padding that is spent on keeping unknown bytes in their place.
constexpr int64_t kMaxGap = 1 << 16;

template <class T>
T Load(std::string_view bytes, size_t at) {
  T value;
  std::memcpy(&value, bytes.data() + at, sizeof value);
  return value;
}

struct Archive {
  // The places of the fields that hold offsets.
  std::vector<size_t> offsets;
  // What they call the first of the bytes that were searched.
  int64_t origin;
  size_t start;
};

// Nothing if `bytes` do not end in a whole archive without Zip64's extensions.
std::optional<Archive> FindArchive(std::string_view bytes) {
  if (bytes.size() < kEndSize) return {};
  const size_t skipped =
      bytes.size() - std::min(bytes.size(), kEndSize + kMaxCommentSize);
  const std::string_view window = bytes.substr(skipped);
  size_t end = window.rfind(kEnd, window.size() - kEndSize);
  if (end == std::string_view::npos) return {};
  end += skipped;
  const auto size = Load<uint32_t>(bytes, end + kEndDirectorySize);
  if (size > end ||
      (end >= kZip64LocatorSize &&
       bytes.substr(end - kZip64LocatorSize).starts_with(kZip64Locator))) {
    return {};
  }
  size_t at = end - size;
  Archive archive = {
      .offsets = {end + kEndDirectoryOffset},
      .origin = Load<uint32_t>(bytes, end + kEndDirectoryOffset) -
                static_cast<int64_t>(at),
      .start = at};
  while (at < end) {
    if (end - at < kEntrySize || !bytes.substr(at).starts_with(kEntry))
      return {};
    const int64_t header =
        Load<uint32_t>(bytes, at + kEntryHeaderOffset) - archive.origin;
    if (header < 0) return {};
    archive.start = std::min<size_t>(archive.start, header);
    archive.offsets.push_back(at + kEntryHeaderOffset);
    size_t length = kEntrySize;
    for (size_t field : kEntryTextLengths) {
      length += Load<uint16_t>(bytes, at + field);
    }
    at += length;
  }
  return archive;
}

bool IsPadding(std::string_view bytes) {
  return bytes.find_first_not_of('\0') == std::string_view::npos;
}

absl::Status AppendArchive(Context& context, Attr zip, PackedFile& file) {
  std::string scratch;
  std::string bytes(Contents(zip, scratch));
  const std::optional<Archive> archive = FindArchive(bytes);
  if (!archive) return Fault("the trailer's 'zip' is not a zip archive");
  // Offsets that counted from the file's start do so again, if they can.
  const bool is_absolute =
      archive->origin != 0 &&
      file.size() + std::ssize(bytes) <= std::numeric_limits<uint32_t>::max();
  const int64_t shift = (is_absolute ? file.size() : 0) - archive->origin;
  for (size_t at : archive->offsets) {
    const auto offset =
        static_cast<uint32_t>(Load<uint32_t>(bytes, at) + shift);
    std::memcpy(&bytes[at], &offset, sizeof offset);
  }
  file.Append(Attr::String(context, bytes), 1);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Attr> ReadTrailer(Context& context, std::string_view file,
                                 size_t end) {
  std::string_view rest = file.substr(end);
  Record trailer(context);
  if (const std::optional<Archive> archive = FindArchive(rest)) {
    trailer.Set("zip", ReferToBytes(context, rest.substr(archive->start)));
    rest = rest.substr(0, archive->start);
  } else if (IsPadding(rest.substr(0, rest.find(kLocalHeader))) &&
             !IsPadding(rest)) {
    return Fault(
        "the zip archive after the model is truncated, damaged or in the Zip64 "
        "format");
  }
  if (!IsPadding(rest)) {
    trailer.Set("bytes", ReferToBytes(context, rest));
    trailer.SetInt("offset", static_cast<int64_t>(end));
  }
  return trailer.ToAttrOrNull();
}

absl::Status WriteTrailer(Context& context, Attr trailer, PackedFile& file,
                          std::vector<std::string>& warnings) {
  if (const Attr bytes = Get(trailer, "bytes")) {
    if (!IsBytes(bytes)) return Fault("the trailer's bytes are elided");
    // Something may point to them, so they stay where they were if they can.
    const int64_t offset = GetInt(trailer, "offset");
    const bool stays = offset >= file.size() && offset - file.size() <= kMaxGap;
    if (file.Append(bytes, stays ? offset : kBytesAlignment) != offset) {
      warnings.push_back(absl::StrCat(
          "the ", SizeInBytes(bytes),
          " bytes that followed the model at offset ", offset,
          " have moved; Graft knows of nothing that points to them"));
    }
  }
  const Attr zip = Get(trailer, "zip");
  return zip ? AppendArchive(context, zip, file) : absl::OkStatus();
}

}  // namespace graft::tflite
