#include "graft/engine/tflite/tensor_reader.h"

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/unique_attr.h"

namespace graft::tflite {

absl::StatusOr<TensorKind> TensorReader::KindOf(Attr record,
                                                bool has_data) const {
  const absl::StatusOr<Type> type = TypeOfTensor(context_, record, has_data);
  if (!type.ok()) return type.status();
  Record remainder(context_, record);
  LeaveRemainder(*type, remainder);
  return TensorKind{
      .type = *type,
      .remainder = remainder.ToAttrOrNull(),
      .facts = TensorFacts(encoding_, record),
      .is_faithful = IsFaithful(*type, record),
      .is_sparse = !!Get(record, "sparsity"),
      .is_external = !!Get(record, "external_buffer"),
      .names_tensors = !!Get(Get(record, "quantization"), "details")};
}

absl::Status TensorReader::ReadRow(const TensorRow& row, FileTensor& tensor) {
  const auto buffer = buffers_.Take(row.buffer);
  if (!buffer.ok()) return buffer.status();
  const Attr data = buffer->data;
  const auto& kind = kinds_.Get(MemoKey(row.record.storage(), !!data),
                                [&] { return KindOf(row.record, !!data); });
  if (!kind.ok()) return kind.status();
  const bool has_hidden_data =
      !data && (buffer->keeps_number || kind->is_external);
  tensor = {.kind = &*kind,
            .data = data,
            .keeps_buffer = buffer->keeps_number,
            .is_plain = kind->is_faithful && !has_hidden_data};
  if (!data || kind->is_sparse) return absl::OkStatus();
  const Type type = kind->type;
  if (absl::Status status = CheckDataSize(type, data); !status.ok()) {
    return status;
  }
  const int64_t size = SizeInBytes(data);
  tensor.is_plain &=
      size == PackedSize(type) &&
      size == type.num_elements() * ByteWidth(type.storage_kind());
  // Text has only `true` for any other byte.
  tensor.is_plain &= type.element_kind() != TypeKind::kI1 ||
                     StoredBytes(data).find_first_not_of(
                         std::string_view{"\0\1", 2}) == std::string_view::npos;
  return absl::OkStatus();
}

absl::StatusOr<std::vector<FileTensor>> TensorReader::Read(
    Span<TensorRow> rows) {
  std::vector<FileTensor> tensors(rows.size());
  for (int i = 0; i < rows.size(); ++i) {
    const absl::Status status = ReadRow(rows[i], tensors[i]);
    if (!status.ok()) return Within(status, DescribeTensor(i, rows[i]));
  }
  // Blockwise scales are tensors too, which no rule may take away.
  const IndexMap hold = [&](Attr index) -> absl::StatusOr<Attr> {
    if (index.int_value() == kOmitted) return index;
    absl::Status status = CheckTensorIndex(index.int_value(), rows.size());
    if (!status.ok()) return status;
    tensors[index.int_value()].is_plain = false;
    return index;
  };
  const Layout& layout = LayoutOf(encoding_, "Tensor");
  for (int i = 0; i < rows.size(); ++i) {
    if (!tensors[i].kind->names_tensors) continue;
    const absl::Status status =
        MapIndices(context_, encoding_, layout, rows[i].record,
                   Field::Role::kTensor, hold)
            .status();
    if (!status.ok()) return Within(status, DescribeTensor(i, rows[i]));
  }
  return tensors;
}

Attr TensorReader::RemainderOf(const FileTensor& tensor, const TensorRow& row,
                               int index) {
  // In the order of the schema, where only the shape comes before these two.
  const Span<NamedAttr> shared = tensor.kind->remainder.entries();
  const NamedAttr* rest = shared.begin();
  absl::InlinedVector<NamedAttr, 8> entries;
  if (!shared.empty() && rest->name.string() == "shape") {
    entries.push_back(*rest++);
  }
  if (tensor.keeps_buffer) {
    entries.push_back(
        {buffer_field_,
         Attr::Int(Type::Get(context_, TypeKind::kU32), row.buffer)});
  }
  if (row.name) {
    entries.push_back({name_field_, UniqueString(context_, *row.name)});
  }
  for (; rest != shared.end(); ++rest) entries.push_back(*rest);
  entries.push_back(
      {index_field_, UniqueInt(Type::Get(context_, TypeKind::kI64), index)});
  if (tensor.data && tensor.writer != FileTensor::kNobody) {
    entries.push_back({Attr::String(context_, "data"), tensor.data});
  }
  return UniqueDict(context_, entries);
}

std::string DescribeTensor(int64_t index, const TensorRow& row) {
  const std::string name = Printable(row.name.value_or(""));
  return absl::StrCat("tensor ", index,
                      name.empty() ? "" : " ('" + name + "')");
}

absl::Status CheckTensorIndex(int64_t index, int64_t count) {
  if (index >= 0 && index < count) return absl::OkStatus();
  return Fault("tensor ", index, " is out of range: there are ", count);
}

Op CreateSource(Graph& graph, const Encoding& encoding, Type type, Attr data,
                bool is_plain) {
  Context& context = graph.context();
  const OpInfo& constant = context.GetOp(
      encoding[type.quantization() != nullptr ? encoding.quantized_constant_op
                                              : encoding.constant_op]);
  // A file does not tell a constant without elements from a tensor without
  // data.
  const bool has_values =
      data || (type.has_static_shape() && type.num_elements() == 0 &&
               type.element_kind() != TypeKind::kOpaque);
  if (!is_plain || !has_values || constant.def == nullptr) {
    const Op op = graph.Create(context.GetOp(kTensorOp), {}, {type});
    op.SetAttr(kDataAttr, data);
    return op;
  }
  const Op op = graph.Create(constant, {}, {type});
  const Type stored = type.WithElement(Type::Get(context, type.storage_kind()));
  std::string scratch;
  // Only small bytes can be a splat, and those are copied.
  op.SetAttr("value",
             Dense::Refer(stored, data ? Contents(data, scratch) : scratch));
  if (type.quantization() != nullptr) {
    op.SetAttr(encoding[encoding.result_type_attr], Attr::OfType(type));
  }
  return op;
}

Op CreateConstant(Graph& graph, const Encoding& encoding, Type type,
                  Attr bytes) {
  return CreateSource(graph, encoding, type, bytes, /*is_plain=*/true);
}

}  // namespace graft::tflite
