#include "graft/engine/tflite/tensor_writer.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <string>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/stored_shapes.h"
#include "graft/engine/tflite/tensor_type.h"

namespace graft::tflite {
namespace {

bool IsConstant(const Encoding& encoding, Op op) {
  return op.Has(kConstantLike) ||
         op.name() == encoding[encoding.quantized_constant_op];
}

// The name in `loc("name")`, which a new op has from the one that it replaces.
std::string_view NameIn(std::string_view location) {
  if (!location.starts_with('"')) return {};
  location.remove_prefix(1);
  const size_t end = location.find_first_of("\"\\");
  return end + 1 == location.size() ? location.substr(0, end) : "";
}

std::string_view GivenName(const NewTensor& tensor) {
  const Attr name = Get(tensor.remainder, "name");
  return name ? StringOf(name) : tensor.label;
}

}  // namespace

bool IsSource(const Encoding& encoding, Op op) {
  return IsConstant(encoding, op) || op.name() == kTensorOp ||
         op.name() == encoding[encoding.omitted_input_op];
}

int TensorWriter::Add(const NewTensor& tensor) {
  tensors_.push_back(tensor);
  return static_cast<int>(tensors_.size()) - 1;
}

int TensorWriter::IdOf(Value value) {
  if (value.type().kind() == TypeKind::kNone) return kOmitted;
  const auto [entry, is_new] = ids_.emplace(value.storage(), tensors_.size());
  if (!is_new) return entry->second;
  NewTensor tensor = {.type = value.type(), .location = value.location()};
  if (const Op op = value.defining_op()) {
    const Span<Attr> remainders = GetList(op.discardable(), kTensorsAttr);
    if (value.index() < remainders.size()) {
      tensor.remainder =
          Record(op.context(), remainders[value.index()]).ToAttrOrNull();
    }
    tensor.stem = op.name().substr(op.name().find('.') + 1);
    tensor.data = Get(op.discardable(), kDataAttr);
    if (IsConstant(encoding_, op)) {
      tensor.data = op.FindAttr("value");
      if (const Dense dense = Dense::From(tensor.data)) {
        tensor.type = tensor.type.WithShape(dense.type().shape());
        tensor.data = PackElements(dense, tensor.type);
      }
    }
  }
  return Add(tensor);
}

Ints TensorWriter::IdsOf(Values values) {
  Ints ids;
  for (Value value : values) ids.push_back(IdOf(value));
  return ids;
}

void TensorWriter::SettleShapes(Op function) {
  // A tensor that its file stored with 1s keeps them.
  const auto is_open = [](const NewTensor& tensor) {
    return tensor.type.has_rank() && !tensor.type.has_static_shape() &&
           (!Get(tensor.remainder, "index") || Get(tensor.remainder, "shape"));
  };
  if (std::ranges::none_of(tensors_, is_open)) return;
  const auto given = [&](Value value) {
    const auto id = ids_.find(value.storage());
    return id != ids_.end() ? GetInts(tensors_[id->second].remainder, "shape")
                            : Ints();
  };
  for (const auto& [value, shape] : InferStoredShapes(function, given)) {
    const auto id = ids_.find(value);
    if (id == ids_.end() || !is_open(tensors_[id->second])) continue;
    tensors_[id->second].stored_shape = shape;
  }
  for (NewTensor& tensor : tensors_) {
    if (tensor.copy_of == kOmitted) continue;
    const NewTensor& original = tensors_[tensor.copy_of];
    tensor.stored_shape = original.stored_shape.empty()
                              ? GetInts(original.remainder, "shape")
                              : original.stored_shape;
  }
}

std::vector<int> TensorWriter::Number() {
  for (NewTensor& tensor : tensors_) {
    tensor.index =
        GetInt(tensor.remainder, "index", std::numeric_limits<int64_t>::max());
  }
  std::vector<int> order(tensors_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int id) { return tensors_[id].index; });
  for (int i = 0; i < std::ssize(order); ++i) tensors_[order[i]].index = i;
  return order;
}

void TensorWriter::NameNewTensors() {
  absl::flat_hash_map<std::string_view, int> num_uses;
  for (const NewTensor& tensor : tensors_) num_uses[GivenName(tensor)] = 1;
  const auto give_name = [&](NewTensor& tensor) {
    if (tensor.remainder || !tensor.label.empty()) return;
    std::string_view stem = NameIn(graph_.TextOf(tensor.location));
    if (stem.empty()) stem = tensor.stem;
    std::string name(stem);
    while (num_uses.contains(name)) {
      name = absl::StrCat(std::string(stem), "_", num_uses[stem]++);
    }
    tensor.label = Attr::String(graph_.context(), name).string();
    num_uses[tensor.label] = 1;
  };
  // Applications see these names, so they count upwards: input, input_1...
  for (NewTensor& tensor : tensors_) {
    if (tensor.is_port) give_name(tensor);
  }
  // The last of the ops that replaced one gives its value, and gets its name.
  std::for_each(tensors_.rbegin(), tensors_.rend(), give_name);
}

absl::StatusOr<Attr> TensorWriter::Describe(const NewTensor& tensor,
                                            BufferWriter& buffers,
                                            const IndexMap& renumber) const {
  Context& context = graph_.context();
  Record record(context, tensor.remainder);
  record.Take("index");
  if (!record.Get("name") && !tensor.label.empty()) {
    record.SetString("name", tensor.label);
  }
  if (tensor.data) record.Set("data", tensor.data);
  absl::Status status = DescribeType(tensor.type, record, tensor.stored_shape);
  if (status.ok() && IsBytes(tensor.data) && !record.Get("sparsity")) {
    status = CheckDataSize(tensor.type, tensor.data);
  }
  if (status.ok()) status = buffers.Place(record);
  if (!status.ok()) return status;
  const Layout& layout = LayoutOf(encoding_, "Tensor");
  absl::StatusOr<Attr> mapped =
      MapIndices(context, encoding_, layout, record.ToAttr(),
                 Field::Role::kTensor, renumber);
  if (!mapped.ok()) return mapped;
  status = CheckRecord(encoding_, layout, *mapped);
  if (!status.ok()) return status;
  return mapped;
}

absl::StatusOr<Attr> TensorWriter::Finish(BufferWriter& buffers) {
  const std::vector<int> order = Number();
  NameNewTensors();
  const IndexMap renumber = Renumbering();
  std::vector<Attr> records;
  for (int id : order) {
    NewTensor& tensor = tensors_[id];
    const absl::StatusOr<Attr> record = Describe(tensor, buffers, renumber);
    if (!record.ok()) {
      return ErrorAt(graph_, tensor.location,
                     Within(record.status(), "cannot write this tensor"));
    }
    records.push_back(tensor.record = *record);
  }
  return Attr::Array(graph_.context(), records);
}

Ints TensorWriter::IndicesOf(const Ints& ids) const {
  Ints indices;
  for (int64_t id : ids) {
    indices.push_back(id == kOmitted ? kOmitted : tensors_[id].index);
  }
  return indices;
}

std::vector<Attr> TensorWriter::RecordsOf(const Ints& ids) const {
  std::vector<Attr> records;
  for (int64_t id : ids) {
    records.push_back(id == kOmitted ? Attr() : tensors_[id].record);
  }
  return records;
}

IndexMap TensorWriter::Renumbering() const {
  absl::flat_hash_map<int64_t, int64_t> indices = {{kOmitted, kOmitted}};
  for (const NewTensor& tensor : tensors_) {
    indices.emplace(GetInt(tensor.remainder, "index", kOmitted), tensor.index);
  }
  return [indices = std::move(indices),
          &context = graph_.context()](Attr old) -> absl::StatusOr<Attr> {
    if (!old.Is(AttrKind::kInt)) return Fault("expected a tensor's index");
    const auto found = indices.find(old.int_value());
    if (found != indices.end()) return Integer(context, found->second);
    return Fault("the graph no longer has the tensor with index ",
                 old.int_value());
  };
}

absl::Status ErrorAt(const Graph& graph, Location location,
                     const absl::Status& fault) {
  return graph
      .Diagnose(location, Severity::kError, std::string(fault.message()))
      .ToStatus();
}

}  // namespace graft::tflite
