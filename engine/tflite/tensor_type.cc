#include "graft/engine/tflite/tensor_type.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/limits.h"

namespace graft::tflite {
namespace {

struct Element {
  std::string_view name;
  TypeKind kind;
  std::string_view opaque_text = {};
};

// The first entry for a name is the one that is read.
constexpr Element kElements[] = {
    {"FLOAT32", TypeKind::kF32},
    {"INT8", TypeKind::kI8},
    {"INT32", TypeKind::kI32},
    {"FLOAT16", TypeKind::kF16},
    {"BFLOAT16", TypeKind::kBF16},
    {"FLOAT64", TypeKind::kF64},
    {"BOOL", TypeKind::kI1},
    {"INT2", TypeKind::kI2},
    {"INT4", TypeKind::kI4},
    {"INT16", TypeKind::kI16},
    {"INT64", TypeKind::kI64},
    {"UINT4", TypeKind::kU4},
    {"UINT8", TypeKind::kU8},
    {"UINT16", TypeKind::kU16},
    {"UINT32", TypeKind::kU32},
    {"UINT64", TypeKind::kU64},
    {"COMPLEX64", TypeKind::kComplex64},
    {"COMPLEX128", TypeKind::kComplex128},
    {"STRING", TypeKind::kOpaque, "!tf_type.string"},
    {"RESOURCE", TypeKind::kOpaque, "!tf_type.resource"},
    {"VARIANT", TypeKind::kOpaque, "!tf_type.variant"},
    {"FLOAT8_E4M3FN", TypeKind::kOpaque, "f8E4M3FN"},
    {"FLOAT8_E5M2", TypeKind::kOpaque, "f8E5M2"},
    {"UINT8", TypeKind::kOpaque, "!tf_type.quint8"},
};

const Element* FindElement(Type type) {
  const TypeKind kind = type.storage_kind();
  for (const Element& element : kElements) {
    if (element.kind != kind) continue;
    if (kind != TypeKind::kOpaque) return &element;
    const std::string_view text = type.element().text();
    if (text.substr(0, text.find('<')) == element.opaque_text) return &element;
  }
  return nullptr;
}

// A signature counts only if it describes the shape.
Ints SizesOf(Attr tensor) {
  Ints sizes = GetInts(tensor, "shape");
  const Ints signature = GetInts(tensor, "shape_signature");
  if (sizes.empty()) sizes = signature;
  for (int i = 0; i < sizes.size(); ++i) {
    const bool differs =
        signature.size() == sizes.size() && signature[i] != sizes[i];
    if (differs || sizes[i] < 0) sizes[i] = kDynamic;
  }
  return sizes;
}

// MLIR has no quantized type of 64 bits. Such a tensor is the bias of an op on
// 16 bits, whose kernel ignores its scales, as kernels do those of a float
// tensor.
bool IgnoresScales(TypeKind kind) {
  return IsFloat(kind) || BitWidth(kind) > 32;
}

// `storage` itself if the parameters are absent, or fit no quantized type.
Type Quantize(Type storage, const Ints& shape, Attr parameters) {
  const Dense stored_scales = Dense::From(Get(parameters, "scale"));
  const TypeKind kind = storage.kind();
  if (!stored_scales || Get(parameters, "details_type") || !IsInteger(kind) ||
      kind == TypeKind::kI1 || IgnoresScales(kind)) {
    return storage;
  }
  const Ints zero_points = GetInts(parameters, "zero_point");
  if (zero_points.empty() || zero_points.size() != stored_scales.size()) {
    return storage;
  }
  std::vector<double> scales(zero_points.size());
  const int64_t min = MinValue(kind);
  const int64_t max = MaxValue(kind);
  for (int i = 0; i < zero_points.size(); ++i) {
    scales[i] = stored_scales.FloatAt(i);
    if (!std::isfinite(scales[i]) || scales[i] <= 0 || zero_points[i] < min ||
        zero_points[i] > max) {
      return storage;
    }
  }
  int64_t axis = Quantization::kPerTensor;
  if (scales.size() > 1) {
    // Old files give a bias the axis of its filter.
    axis = shape.size() == 1 ? 0 : GetInt(parameters, "quantized_dimension");
    if (axis < 0 || axis >= shape.size() || shape[axis] != std::ssize(scales)) {
      return storage;
    }
  }
  return Type::Quantized(
      {.storage = kind,
       .expressed = Type::Get(storage.context(), TypeKind::kF32),
       .min = min,
       .max = max,
       .axis = static_cast<int>(axis),
       .scales = scales,
       .zero_points = zero_points});
}

Attr DescribeQuantization(Type type) {
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr) return {};
  Context& context = type.context();
  const std::vector<float> scales(quantization->scales.begin(),
                                  quantization->scales.end());
  const std::vector<int64_t> zero_points(quantization->zero_points.begin(),
                                         quantization->zero_points.end());
  Record record(context);
  record.Set("scale", Dense::Array(Type::Get(context, TypeKind::kF32),
                                   RawBytes(scales)));
  record.Set("zero_point", Dense::Array(Type::Get(context, TypeKind::kI64),
                                        RawBytes(zero_points)));
  if (quantization->axis > 0) {
    record.Set(
        "quantized_dimension",
        Attr::Int(Type::Get(context, TypeKind::kI32), quantization->axis));
  }
  return record.ToAttr();
}

// Sets the `shape` and `shape_signature` that a type implies.
void DescribeShape(Type type, Record& tensor, const Ints& stored = {}) {
  tensor.SetInts("shape", StoredShape(type, stored));
  tensor.Take("shape_signature");
  Ints signature(type.dims());
  if (signature.IsStatic()) return;
  std::ranges::replace(signature, kDynamic, -1);
  tensor.SetInts("shape_signature", signature);
}

}  // namespace

std::string_view ElementName(Attr tensor) {
  return Get(tensor, "type") ? GetString(tensor, "type") : kElements[0].name;
}

std::string_view ElementName(Type type) {
  const Element* element = FindElement(type);
  return (element != nullptr ? element : kElements)->name;
}

absl::StatusOr<Type> TypeOfTensor(Context& context, Attr tensor,
                                  bool has_data) {
  const Element* element =
      std::ranges::find(kElements, ElementName(tensor), &Element::name);
  if (element == std::end(kElements)) {
    return Fault("element type ", GetInt(tensor, "type"),
                 " is from a newer schema than Graft knows");
  }
  const Type storage = element->kind == TypeKind::kOpaque
                           ? Type::Opaque(context, element->opaque_text)
                           : Type::Get(context, element->kind);
  Ints shape = SizesOf(tensor);
  if (shape.empty() && !has_data && !Get(tensor, "has_rank")) {
    shape = Ints::Unknown();
  }
  const Type type = Type::Tensor(
      shape, Quantize(storage, shape, Get(tensor, "quantization")));
  if (!type) {
    return Fault("its shape has over ", kMaxRank, " axes or over ",
                 kMaxElements, " elements");
  }
  return type;
}

bool IsFaithful(Type type, Attr tensor) {
  const Attr parameters = Get(tensor, "quantization");
  const bool hides_scales = type.quantization() == nullptr &&
                            !IgnoresScales(type.element_kind()) &&
                            SizeInBytes(Get(parameters, "scale")) > 0;
  return !hides_scales && !Get(parameters, "details_type") &&
         !Get(tensor, "sparsity") && !Get(tensor, "is_variable");
}

Ints StoredShape(Type type, const Ints& stored) {
  Ints shape = type.has_rank() ? type.shape() : Ints();
  for (int i = 0; i < shape.size(); ++i) {
    if (IsKnown(shape[i])) continue;
    const bool fits = stored.size() == shape.size() &&
                      stored[i] <= std::numeric_limits<int32_t>::max();
    shape[i] = fits ? stored[i] : 1;
    // The interpreter compares this size with the number of scales.
    if (type.quantization() != nullptr && type.quantization()->axis == i) {
      shape[i] = type.quantization()->scales.size();
    }
  }
  return shape;
}

void LeaveRemainder(Type type, Record& tensor) {
  Context& context = type.context();
  tensor.Take("type");
  tensor.Take("has_rank");

  Record implied(context);
  DescribeShape(type, implied);
  if (SizeInBytes(tensor.Get("shape_signature")) == 0) {
    tensor.Take("shape_signature");
  }
  if (!tensor.Get("shape")) tensor.SetInts("shape", {});
  if (tensor.Get("shape") == implied.Get("shape") &&
      tensor.Get("shape_signature") == implied.Get("shape_signature")) {
    tensor.Take("shape");
    tensor.Take("shape_signature");
  }

  Record parameters(context, tensor.Get("quantization"));
  for (const char* name : {"min", "max", "scale", "zero_point"}) {
    if (SizeInBytes(parameters.Get(name)) == 0) parameters.Take(name);
  }
  if (const Quantization* quantization = type.quantization()) {
    parameters.Take("scale");
    parameters.Take("zero_point");
    const Attr axis = parameters.Get("quantized_dimension");
    if (axis && axis.int_value() == quantization->axis &&
        quantization->axis != Quantization::kPerTensor) {
      parameters.Take("quantized_dimension");
    }
  }
  tensor.Set("quantization", parameters.ToAttrOrNull());
}

absl::Status DescribeType(Type type, Record& tensor, const Ints& stored) {
  const Element* element =
      type.is_tensor() && !type.is_spelled() ? FindElement(type) : nullptr;
  if (element == nullptr) {
    return Fault("a .tflite file has no type like ", type.text());
  }
  for (int64_t size : type.dims()) {
    if (size > std::numeric_limits<int32_t>::max()) {
      return Fault("a .tflite file has no room for a size of ", size);
    }
  }
  Context& context = type.context();
  tensor.SetString("type", element->name);
  tensor.Set("has_rank", type.has_rank() ? Attr::Bool(context, true) : Attr());
  if (!tensor.Get("shape") || SizesOf(tensor.ToAttr()) != Ints(type.dims())) {
    DescribeShape(type, tensor, stored);
  }
  if (const Attr implied = DescribeQuantization(type)) {
    Record parameters(context, tensor.Get("quantization"));
    if (type.quantization()->axis == 0 && type.rank() > 1) {
      parameters.Take("quantized_dimension");
    }
    tensor.Set("quantization", parameters.Merge(implied).ToAttr());
  }
  return absl::OkStatus();
}

int64_t PackedSize(Type type) {
  if (!type.has_static_shape()) return 0;
  const TypeKind kind = type.storage_kind();
  const int bits = kind == TypeKind::kI1 ? 8 : BitWidth(kind);
  return (type.num_elements() * bits + 7) / 8;
}

absl::Status CheckDataSize(Type type, Attr data) {
  if (SizeInBytes(data) >= PackedSize(type)) return absl::OkStatus();
  return Fault("its buffer has ", SizeInBytes(data), " bytes, but ",
               Printable(type.text()), " needs ", PackedSize(type));
}

Attr PackElements(Dense dense, Type type) {
  const int bits = BitWidth(type.storage_kind());
  if ((bits != 2 && bits != 4) || dense.size() == 0) return dense;
  const int64_t size = PackedSize(type);
  // The first byte of a splat serves for all.
  const int64_t count = dense.is_splat() ? 8 / bits : dense.size();
  std::string packed(dense.is_splat() ? 1 : size, '\0');
  for (int64_t i = 0; i < count; ++i) {
    const int64_t element = dense.IntAt(i) & ((1 << bits) - 1);
    char& byte = packed[i * bits / 8];
    byte = static_cast<char>(byte | element << (i * bits % 8));
  }
  const Type byte = Type::Get(dense.type().context(), TypeKind::kU8);
  return Dense::Get(Type::Tensor({size}, byte), packed);
}

}  // namespace graft::tflite
