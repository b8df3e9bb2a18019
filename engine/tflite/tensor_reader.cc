#include "graft/engine/tflite/tensor_reader.h"

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

absl::StatusOr<FileTensor> ReadTensor(Context& context, BufferReader& buffers,
                                      Attr record, int index) {
  Record resolved(context, record);
  if (absl::Status status = buffers.Resolve(resolved); !status.ok()) {
    return status;
  }
  const Attr data = resolved.Take("data");
  const bool has_hidden_data =
      !data && (resolved.Get("buffer") || resolved.Get("external_buffer"));
  const absl::StatusOr<Type> type = TypeOfTensor(context, record, !!data);
  if (!type.ok()) return type.status();

  bool is_plain = IsFaithful(*type, record) && !has_hidden_data;
  if (data && !Get(record, "sparsity")) {
    if (absl::Status status = CheckDataSize(*type, data); !status.ok())
      return status;
    const int64_t size = SizeInBytes(data);
    is_plain &= size == PackedSize(*type) &&
                size == type->num_elements() * ByteWidth(type->storage_kind());
    // Text has only `true` for any other byte.
    is_plain &= type->element_kind() != TypeKind::kI1 ||
                StoredBytes(data).find_first_not_of(
                    std::string_view{"\0\1", 2}) == std::string_view::npos;
  }
  LeaveRemainder(*type, resolved);
  const Attr remainder = resolved.SetInt("index", index).ToAttr();
  return FileTensor{record, *type, remainder, data, is_plain};
}

}  // namespace

absl::StatusOr<std::vector<FileTensor>> ReadTensors(Context& context,
                                                    const Encoding& encoding,
                                                    BufferReader& buffers,
                                                    Span<Attr> records) {
  std::vector<FileTensor> tensors;
  for (int i = 0; i < records.size(); ++i) {
    const absl::StatusOr<FileTensor> tensor =
        ReadTensor(context, buffers, records[i], i);
    if (!tensor.ok())
      return Within(tensor.status(), DescribeTensor(i, records[i]));
    tensors.push_back(*tensor);
  }
  // Blockwise scales are tensors too, which no rule may take away.
  const IndexMap hold = [&](Attr index) -> absl::StatusOr<Attr> {
    if (index.int_value() == kOmitted) return index;
    absl::Status status = CheckTensorIndex(index.int_value(), records.size());
    if (!status.ok()) return status;
    tensors[index.int_value()].is_plain = false;
    return index;
  };
  const Layout& layout = LayoutOf(encoding, "Tensor");
  for (int i = 0; i < records.size(); ++i) {
    const absl::Status status =
        MapIndices(context, encoding, layout, records[i], Field::Role::kTensor,
                   hold)
            .status();
    if (!status.ok()) return Within(status, DescribeTensor(i, records[i]));
  }
  return tensors;
}

std::string DescribeTensor(int64_t index, Attr record) {
  const std::string name = Printable(GetString(record, "name"));
  return absl::StrCat("tensor ", index,
                      name.empty() ? "" : " ('" + name + "')");
}

absl::Status CheckTensorIndex(int64_t index, int64_t count) {
  if (index >= 0 && index < count) return absl::OkStatus();
  return Fault("tensor ", index, " is out of range: there are ", count);
}

Op CreateSource(Graph& graph, const Encoding& encoding,
                const FileTensor& tensor) {
  Context& context = graph.context();
  const Type type = tensor.type;
  const OpInfo& constant = context.GetOp(
      encoding[type.quantization() != nullptr ? encoding.quantized_constant_op
                                              : encoding.constant_op]);
  // A file does not tell a constant without elements from a tensor without
  // data.
  const bool has_values =
      tensor.data || (type.has_static_shape() && type.num_elements() == 0 &&
                      type.element_kind() != TypeKind::kOpaque);
  if (!tensor.is_plain || !has_values || constant.def == nullptr) {
    const Op op = graph.Create(context.GetOp(kTensorOp), {}, {type});
    op.SetAttr(kDataAttr, tensor.data);
    return op;
  }
  const Op op = graph.Create(constant, {}, {type});
  const Type stored = type.WithElement(Type::Get(context, type.storage_kind()));
  std::string scratch;
  // Only small bytes can be a splat, and those are copied.
  op.SetAttr("value",
             Dense::Refer(stored, tensor.data ? Contents(tensor.data, scratch)
                                              : scratch));
  if (type.quantization() != nullptr) {
    op.SetAttr(encoding[encoding.result_type_attr], Attr::OfType(type));
  }
  return op;
}

Op CreateConstant(Graph& graph, const Encoding& encoding, Type type,
                  Attr bytes) {
  return CreateSource(graph, encoding,
                      {.record = {},
                       .type = type,
                       .remainder = {},
                       .data = bytes,
                       .is_plain = true});
}

}  // namespace graft::tflite
