#include "graft/engine/passes/safetensors.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "graft/runtime/ir/ints.h"
#include "graft/runtime/ir/limits.h"
#include "nlohmann/json.hpp"

namespace graft {
namespace {

using Json = nlohmann::json;

constexpr std::pair<std::string_view, TypeKind> kDtypes[] = {
    {"F64", TypeKind::kF64},   {"F32", TypeKind::kF32}, {"F16", TypeKind::kF16},
    {"BF16", TypeKind::kBF16}, {"I64", TypeKind::kI64}, {"I32", TypeKind::kI32},
    {"I16", TypeKind::kI16},   {"I8", TypeKind::kI8},   {"U64", TypeKind::kU64},
    {"U32", TypeKind::kU32},   {"U16", TypeKind::kU16}, {"U8", TypeKind::kU8},
    {"BOOL", TypeKind::kI1}};

std::optional<Ints> SizesIn(const Json& entry, const char* field) {
  const auto list = entry.find(field);
  if (list == entry.end() || !list->is_array() || list->size() > kMaxRank) {
    return {};
  }
  Ints sizes;
  for (const Json& size : *list) {
    if (!size.is_number_unsigned() || size.get<int64_t>() < 0) return {};
    sizes.push_back(size.get<int64_t>());
  }
  return sizes;
}

absl::StatusOr<StoredTensor> ReadEntry(Context& context, const Json& entry,
                                       std::string_view data) {
  const std::optional<Ints> shape = SizesIn(entry, "shape");
  const std::optional<Ints> offsets = SizesIn(entry, "data_offsets");
  const auto dtype = entry.find("dtype");
  if (!shape || !offsets || offsets->size() != 2 ||
      (*offsets)[0] > (*offsets)[1] || dtype == entry.end() ||
      !dtype->is_string()) {
    return absl::InvalidArgumentError(
        "lacks a valid dtype, shape or data_offsets");
  }
  if ((*offsets)[1] > std::ssize(data)) {
    return absl::InvalidArgumentError(
        "ends past the end of the file, which is truncated or damaged");
  }
  StoredTensor tensor = {
      {},
      dtype->get<std::string>(),
      data.substr((*offsets)[0], (*offsets)[1] - (*offsets)[0])};
  for (const auto& [name, kind] : kDtypes) {
    if (name != tensor.dtype) continue;
    tensor.type = Type::Tensor(*shape, Type::Get(context, kind));
    if (!tensor.type || tensor.type.num_elements() * ByteWidth(kind) !=
                            std::ssize(tensor.bytes)) {
      return absl::InvalidArgumentError(absl::StrCat(
          "has ", tensor.bytes.size(), " bytes, which do not fit its shape"));
    }
  }
  return tensor;
}

}  // namespace

absl::StatusOr<std::map<std::string, StoredTensor>> ReadSafetensors(
    Context& context, const Source& file) {
  const auto fault = [&](const auto&... parts) {
    return absl::InvalidArgumentError(
        absl::StrCat(file.name(), ": error: ", parts...));
  };
  std::string_view bytes = file.bytes();
  uint64_t length = 0;
  if (bytes.size() <= sizeof length || bytes[sizeof length] != '{') {
    return fault("this is not a safetensors file");
  }
  std::memcpy(&length, bytes.data(), sizeof length);
  bytes.remove_prefix(sizeof length);
  if (length > kMaxSafetensorsHeader) {
    return fault("its header is past the limit of ", kMaxSafetensorsHeader,
                 " bytes");
  }
  const Json header =
      Json::parse(bytes.substr(0, length), nullptr, /*allow_exceptions=*/false);
  if (length > bytes.size() || !header.is_object()) {
    return fault("its header is not JSON: the file is truncated or damaged");
  }
  std::map<std::string, StoredTensor> tensors;
  for (const auto& [key, entry] : header.items()) {
    if (key == "__metadata__") continue;
    absl::StatusOr<StoredTensor> tensor =
        ReadEntry(context, entry, bytes.substr(length));
    if (!tensor.ok()) {
      return fault("the tensor '", absl::CHexEscape(key), "' ",
                   tensor.status().message());
    }
    tensors.emplace(key, *std::move(tensor));
  }
  return tensors;
}

}  // namespace graft
