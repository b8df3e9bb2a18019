#include "graft/engine/checker/tensors/npy.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <string>
#include <utility>

#include "absl/strings/escaping.h"

namespace graft::checker {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

constexpr auto kNpyKinds = std::to_array<std::pair<std::string_view, TypeKind>>(
    {{"|b1", TypeKind::kI1},
     {"|i1", TypeKind::kI8},
     {"<i2", TypeKind::kI16},
     {"<i4", TypeKind::kI32},
     {"<i8", TypeKind::kI64},
     {"|u1", TypeKind::kU8},
     {"<u2", TypeKind::kU16},
     {"<u4", TypeKind::kU32},
     {"<u8", TypeKind::kU64},
     {"<f2", TypeKind::kF16},
     {"<f4", TypeKind::kF32},
     {"<f8", TypeKind::kF64},
     {"<c8", TypeKind::kComplex64},
     {"<c16", TypeKind::kComplex128}});

// The header is a Python dictionary. This gives what stands after `key` between
// two delimiters, or null.
std::string_view EntryOf(std::string_view header, std::string_view key,
                         char open, char close) {
  const size_t at = header.find(key);
  const size_t start =
      at == std::string_view::npos ? at : header.find(open, at + key.size());
  const size_t end =
      start == std::string_view::npos ? start : header.find(close, start + 1);
  return end == std::string_view::npos
             ? std::string_view()
             : header.substr(start + 1, end - start - 1);
}

Ints ParseNpyShape(std::string_view text) {
  if (text.data() == nullptr) return Ints::Conflict("no shape");
  Ints shape;
  for (size_t start = 0; (start = text.find_first_not_of(", ", start)) !=
                         std::string_view::npos;) {
    int64_t size = -1;
    const auto [end, error] =
        std::from_chars(text.data() + start, text.data() + text.size(), size);
    if (error != std::errc() || size < 0) return Ints::Conflict("no size");
    shape.push_back(size);
    start = end - text.data();
  }
  return shape;
}

}  // namespace

absl::StatusOr<Dense> ReadNpy(Context& context,
                              const std::shared_ptr<const Source>& source) {
  const auto fail = [&](std::string message) {
    return Diagnostic{.message = std::move(message), .file = source->name()}
        .ToStatus();
  };
  std::string_view bytes = source->bytes();
  if (bytes.starts_with("PK"))
    return fail(
        "it is an archive, such as .npz; save each array as a .npy file");
  if (!bytes.starts_with(kNpyMagic) || bytes.size() < 12)
    return fail("it is not a .npy file");
  // After two bytes of version, the header's length takes two in version 1, and
  // four since.
  const size_t width = bytes[6] == 1 ? 2 : 4;
  uint32_t length = 0;
  std::memcpy(&length, bytes.data() + 8, width);
  bytes.remove_prefix(8 + width);
  if (length > bytes.size()) return fail("its header is cut short");
  const std::string_view header = bytes.substr(0, length);
  bytes.remove_prefix(length);

  const std::string_view descr = EntryOf(header, "'descr'", '\'', '\'');
  const auto* kind = std::ranges::find(
      kNpyKinds, descr, [](const auto& entry) { return entry.first; });
  if (kind == kNpyKinds.end())
    return fail("its elements are '" +
                absl::CHexEscape(std::string(descr.substr(0, 16))) +
                "', and not little-endian numbers");
  if (EntryOf(header, "'fortran_order'", ':', ',').find("True") !=
      std::string_view::npos) {
    return fail("it is in Fortran order; save numpy.ascontiguousarray of it");
  }
  const Type type =
      Type::Tensor(ParseNpyShape(EntryOf(header, "'shape'", '(', ')')),
                   Type::Get(context, kind->second));
  if (!type) return fail("its shape is malformed or too large");
  if (std::ssize(bytes) != type.num_elements() * ByteWidth(kind->second)) {
    return fail("it has " + std::to_string(bytes.size()) +
                " bytes of data, which is not a " + std::string(type.text()));
  }
  context.Retain(source);
  return Dense::Refer(type, bytes);
}

}  // namespace graft::checker
