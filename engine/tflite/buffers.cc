#include "graft/engine/tflite/buffers.h"

#include <algorithm>

#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/deferred.h"

namespace graft::tflite {
namespace {

bool HasData(Attr buffer) { return SizeInBytes(Get(buffer, "data")) > 0; }

bool IsWeights(Attr bytes) {
  return std::cmp_greater(SizeInBytes(bytes), kMaxSmallConstantBytes);
}

absl::Status NoSuchBuffer(int64_t number, int64_t count) {
  return Fault("buffer ", number, " is out of range: there are ", count);
}

}  // namespace

BufferReader::BufferReader(Context& context, const ModelTables& model,
                           bool must_pin)
    : context_(context),
      buffers_(GetList(model.record, "buffers")),
      // Tensors that name buffer 0 have no data, whatever it holds.
      is_pinned_(must_pin || (!buffers_.empty() && HasData(buffers_[0]))),
      num_tensors_(buffers_.size()),
      is_moved_(buffers_.size()) {
  for (const SubgraphTables& subgraph : model.subgraphs) {
    for (const TensorRow& tensor : subgraph.tensors) {
      if (tensor.buffer < num_tensors_.size()) ++num_tensors_[tensor.buffer];
    }
  }
}

absl::StatusOr<BufferReader::Buffer> BufferReader::Take(int64_t number) {
  if (number == 0) return Buffer();
  if (number < 0 || number >= buffers_.size()) {
    return NoSuchBuffer(number, buffers_.size());
  }
  if (is_pinned_) return Buffer{.keeps_number = true};
  is_moved_[number] = true;
  if (!HasData(buffers_[number])) return Buffer();
  const Attr data = Get(buffers_[number], "data");
  return Buffer{data, num_tensors_[number] > 1 && IsWeights(data)};
}

absl::Status BufferReader::Resolve(Record& record) {
  const int64_t number = record.GetInt("buffer");
  const absl::StatusOr<Buffer> buffer = Take(number);
  if (!buffer.ok() || number == 0) return buffer.status();
  record.Set("data", buffer->data);
  if (!buffer->keeps_number) record.Take("buffer");
  return absl::OkStatus();
}

void BufferReader::Finish(Record& model) const {
  if (is_pinned_) return;
  model.Take("buffers");
  std::vector<Attr> unused;
  for (int i = 0; i < buffers_.size(); ++i) {
    if (Get(buffers_[i], "size")) {
      model.Set("buffers_outside", Attr::Unit(context_));
    }
    if (!is_moved_[i] && HasData(buffers_[i])) unused.push_back(buffers_[i]);
  }
  if (!unused.empty()) model.SetList("unused_buffers", unused);
}

BufferWriter::BufferWriter(Context& context, Record& model, bool move_outside)
    : context_(context),
      moved_outside_(move_outside),
      lie_outside_(model.Take("buffers_outside") || move_outside) {
  const Span<Attr> pinned = ElementsOf(model.Take("buffers"));
  buffers_.assign(pinned.begin(), pinned.end());
  num_pinned_ = pinned.size();
  if (buffers_.empty()) buffers_.push_back(Record(context).ToAttr());
  for (Attr unused : ElementsOf(model.Take("unused_buffers"))) {
    buffers_.push_back(unused);
  }
}

int64_t BufferWriter::Add(Attr bytes) {
  const int64_t size = SizeInBytes(bytes);
  const void* deferred = DeferredTensor::Of(bytes);
  int64_t& number = by_address_[{
      deferred != nullptr ? deferred : StoredBytes(bytes).data(), size}];
  if (number == 0) {
    number = std::ssize(buffers_);
    Record buffer(context_);
    if (lie_outside_ && IsWeights(bytes)) buffer.SetInt("size", size);
    buffers_.push_back(buffer.Set("data", bytes).ToAttr());
  }
  return number;
}

absl::Status BufferWriter::Place(Record& record) {
  const int64_t old_number = record.GetInt("buffer");
  const Attr data = record.Take("data");
  if (!data) {
    if (num_pinned_ == 0) {
      record.Take("buffer");
    } else if (old_number >= num_pinned_) {
      return NoSuchBuffer(old_number, num_pinned_);
    }
    return absl::OkStatus();
  }
  if (!IsBytes(data)) return Fault("its values are elided, or not numbers");
  // Text spells out shared weights at each use.
  int64_t& number = by_old_number_[old_number];
  if (old_number == 0 || number == 0 ||
      !SameBytes(Get(buffers_[number], "data"), data)) {
    number = Add(data);
  }
  record.SetInt("buffer", number);
  return absl::OkStatus();
}

}  // namespace graft::tflite
