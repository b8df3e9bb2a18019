#include "graft/engine/tflite/tensor_writer.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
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

TensorWriter::TensorWriter(const Graph& graph, const Encoding& encoding,
                           Op function, TensorWriting& model)
    : graph_(graph),
      encoding_(encoding),
      function_(function),
      model_(model),
      ids_(function.region().front()->arguments().size(), kUnseen) {
  // Most graphs are one function.
  if (!function.next() && !function.previous()) {
    tensors_.reserve(ids_.size() + 2 * graph.num_ops());
  }
}

int TensorWriter::Add(const NewTensor& tensor) {
  tensors_.push_back(tensor);
  return static_cast<int>(tensors_.size()) - 1;
}

void TensorWriter::Reach(Op op) {
  op.storage()->number = ids_.size();
  for (int i = 0; i < op.num_results(); ++i) ids_.push_back(kUnseen);
}

int& TensorWriter::IdOf(Value value) {
  const Op op = value.defining_op();
  return ids_[(op ? op.storage()->number : 0) + value.index()];
}

int TensorWriter::AddFor(Value value) {
  if (value.type().kind() == TypeKind::kNone) return kOmitted;
  NewTensor tensor = {.type = value.type(), .location = value.location()};
  if (const Op op = value.defining_op()) {
    const Span<Attr> remainders = GetList(op.discardable(), kTensorsAttr);
    const Attr remainder =
        value.index() < remainders.size() ? remainders[value.index()] : Attr();
    if (remainder.Is(AttrKind::kDict) && !remainder.entries().empty()) {
      tensor.remainder = remainder;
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

std::span<int32_t> TensorWriter::IdsOf(Values values) {
  int32_t* ids = model_.arena.NewArray<int32_t>(values.size());
  for (int i = 0; i < values.size(); ++i) {
    int& id = IdOf(values[i]);
    if (id == kUnseen) id = AddFor(values[i]);
    ids[i] = id;
  }
  return {ids, ids + values.size()};
}

// Works out the stored sizes of the function's new tensors.
void TensorWriter::SettleShapes() {
  // A tensor that its file stored with 1s keeps them.
  const auto is_open = [](const NewTensor& tensor) {
    return tensor.type.has_rank() && !tensor.type.has_static_shape() &&
           (!Get(tensor.remainder, "index") || Get(tensor.remainder, "shape"));
  };
  if (std::ranges::none_of(tensors_, is_open)) return;
  const auto given = [&](Value value) {
    const int id = IdOf(value);
    return id >= 0 ? GetInts(tensors_[id].remainder, "shape") : Ints();
  };
  for (const auto& [value, stored] : InferStoredShapes(function_, given)) {
    const int id = IdOf(value);
    if (id >= 0 && is_open(tensors_[id])) tensors_[id].stored = stored;
  }
  for (NewTensor& tensor : tensors_) {
    if (tensor.copy_of == kOmitted) continue;
    const NewTensor& original = tensors_[tensor.copy_of];
    tensor.stored =
        original.stored
            ? original.stored
            : original.type.WithShape(GetInts(original.remainder, "shape"));
  }
}

// Gives the ids in the order of their indices.
std::vector<int> TensorWriter::Number() {
  constexpr int64_t kNew = std::numeric_limits<int64_t>::max();
  std::vector<std::pair<int64_t, int>> sorted;
  sorted.reserve(tensors_.size());
  for (const NewTensor& tensor : tensors_) {
    sorted.emplace_back(GetInt(tensor.remainder, "index", kNew), sorted.size());
  }
  if (!std::ranges::is_sorted(sorted)) std::ranges::stable_sort(sorted);
  std::vector<int> order;
  order.reserve(sorted.size());
  written_.resize(sorted.size());
  for (const auto& [old_index, id] : sorted) {
    written_[id].index = static_cast<int32_t>(order.size());
    order.push_back(id);
  }
  renumber_ = [sorted = std::move(sorted),
               &context = graph_.context()](Attr old) -> absl::StatusOr<Attr> {
    if (!old.Is(AttrKind::kInt)) return Fault("expected a tensor's index");
    const int64_t index = old.int_value();
    if (index == kOmitted) return Integer(context, kOmitted);
    const auto found = std::ranges::lower_bound(sorted, std::pair(index, 0));
    if (found != sorted.end() && found->first == index && index != kNew) {
      return Integer(context, found - sorted.begin());
    }
    return Fault("the graph no longer has the tensor with index ", index);
  };
  return order;
}

void TensorWriter::NameNewTensors() {
  const auto is_new = [](const NewTensor& tensor) {
    return !tensor.remainder && tensor.label.empty();
  };
  if (std::ranges::none_of(tensors_, is_new)) return;
  absl::flat_hash_map<std::string_view, int, TextHash> num_uses;
  num_uses.reserve(tensors_.size());
  for (const NewTensor& tensor : tensors_) num_uses[GivenName(tensor)] = 1;
  const auto give_name = [&](NewTensor& tensor) {
    if (!is_new(tensor)) return;
    std::string_view stem = NameIn(graph_.TextOf(tensor.location));
    if (stem.empty()) stem = tensor.stem;
    tensor.label = stem;
    while (!num_uses.emplace(tensor.label, 1).second) {
      tensor.label = model_.arena.Copy(
          absl::StrCat(std::string(stem), "_", num_uses[stem]++));
    }
  };
  // Applications see these names, so they count upwards: input, input_1...
  for (NewTensor& tensor : tensors_) {
    if (tensor.is_port) give_name(tensor);
  }
  // The last of the ops that replaced one gives its value, and gets its name.
  std::for_each(tensors_.rbegin(), tensors_.rend(), give_name);
}

absl::StatusOr<TensorRecord> TensorWriter::RecordOf(const NewTensor& tensor,
                                                    Record& record) const {
  absl::Status status = DescribeType(
      tensor.type, record, tensor.stored ? Ints(tensor.stored.dims()) : Ints());
  if (!status.ok()) return status;
  const Layout& layout = LayoutOf(encoding_, "Tensor");
  const absl::StatusOr<Attr> mapped =
      MapIndices(graph_.context(), encoding_, layout, record.ToAttr(),
                 Field::Role::kTensor, renumber_);
  if (!mapped.ok()) return mapped.status();
  status = CheckRecord(encoding_, layout, *mapped);
  if (!status.ok()) return status;
  return TensorRecord{*mapped, TensorFacts(encoding_, *mapped)};
}

// A field that does not fit the row stays in the record, whose check says why.
absl::Status TensorWriter::Describe(int id, TensorRow& row) {
  const NewTensor& tensor = tensors_[id];
  Record record(graph_.context(), tensor.remainder);
  record.Take("index");
  if (!tensor.label.empty()) row.name = tensor.label;
  if (record.Get("name").Is(AttrKind::kString)) {
    row.name = record.Take("name").string();
  }
  if (tensor.data) record.Set("data", tensor.data);
  absl::Status placed;
  if (!record.empty()) {
    placed = model_.buffers.Place(record);
    if (std::in_range<uint32_t>(record.GetInt("buffer", -1))) {
      row.buffer = record.Take("buffer").int_value();
    }
  }
  const Attr rest = record.ToAttrOrNull();
  // A remainder may hold indices, which are its own function's.
  const auto& written = model_.records.Get(
      MemoKey(tensor.type.storage(), tensor.stored.storage(), rest.storage(),
              (rest ? function_ : Op()).storage()),
      [&] { return RecordOf(tensor, record); });
  if (!written.ok()) return written.status();
  row.record = written->record;
  written_[id].facts = &written->facts;
  if (placed.ok() && IsBytes(tensor.data) && !record.Get("sparsity")) {
    return CheckDataSize(tensor.type, tensor.data);
  }
  return placed;
}

absl::StatusOr<std::vector<TensorRow>> TensorWriter::Finish() {
  SettleShapes();
  const std::vector<int> order = Number();
  NameNewTensors();
  std::vector<TensorRow> rows;
  rows.reserve(order.size());
  for (int id : order) {
    const absl::Status status = Describe(id, rows.emplace_back());
    if (!status.ok()) {
      return ErrorAt(graph_, tensors_[id].location,
                     Within(status, "cannot write this tensor"));
    }
  }
  return rows;
}

Usage::Tensors TensorWriter::ToIndices(std::span<int32_t> ids) const {
  Usage::Tensors facts;
  for (int32_t& id : ids) {
    facts.push_back(id == kOmitted ? nullptr : written_[id].facts);
    if (id != kOmitted) id = written_[id].index;
  }
  return facts;
}

absl::Status ErrorAt(const Graph& graph, Location location,
                     const absl::Status& fault) {
  return graph
      .Diagnose(location, Severity::kError, std::string(fault.message()))
      .ToStatus();
}

}  // namespace graft::tflite
