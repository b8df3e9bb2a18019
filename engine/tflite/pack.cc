#include "graft/engine/tflite/pack.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "flatbuffers/flatbuffers.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/deferred.h"

namespace graft::tflite {
namespace {

using ::flatbuffers::uoffset_t;
using ::flatbuffers::voffset_t;
using Offset = ::flatbuffers::Offset<void>;

// A slot that must be patched to lead to bytes.
struct Reference {
  Attr bytes;
  uoffset_t from_end;
  bool is_far;
};

class TableBuilder {
 public:
  explicit TableBuilder(const Encoding& encoding) : encoding_(encoding) {}

  std::string Finish(Attr model) {
    builder_.Finish(Table(LayoutOf(encoding_, "Model"), model),
                    std::string(kFileIdentifier).c_str());
    return {reinterpret_cast<const char*>(builder_.GetBufferPointer()),
            builder_.GetSize()};
  }
  const std::vector<Reference>& references() const { return references_; }

 private:
  template <class T>
  Offset VectorOf(const std::string& bytes) {
    std::vector<T> elements(bytes.size() / sizeof(T));
    std::ranges::copy(bytes, reinterpret_cast<char*>(elements.data()));
    return builder_.CreateVector(elements).Union();
  }

  // What a field points to, which must be built before its table.
  Offset Child(const Field& field, Attr value, Attr record) {
    switch (field.form) {
      case Field::Form::kVector: {
        const std::string bytes =
            AttrToVector(encoding_, field, value).value_or("");
        const int width = ByteWidth(field.scalar);
        if (width == 1) return VectorOf<uint8_t>(bytes);
        if (width == 2) return VectorOf<uint16_t>(bytes);
        return width == 4 ? VectorOf<uint32_t>(bytes)
                          : VectorOf<uint64_t>(bytes);
      }
      case Field::Form::kString:
        return builder_
            .CreateString(value.string().data(), value.string().size())
            .Union();
      case Field::Form::kTable:
        return Table(encoding_.layouts[field.layout], value);
      case Field::Form::kTables: {
        std::vector<Offset> tables;
        for (Attr element : value.elements()) {
          tables.push_back(Table(encoding_.layouts[field.layout], element));
        }
        return builder_.CreateVector(tables).Union();
      }
      case Field::Form::kUnion: {
        const Attr member = Get(record, encoding_[(&field - 1)->name]);
        return Table(*FindMember(encoding_, field, member), value);
      }
      default:
        return {};
    }
  }

  void AddScalar(voffset_t slot, int width, uint64_t bits) {
    const auto add = [&]<class T>(T value) {
      builder_.AddElement<T>(slot, value, static_cast<T>(~value));
    };
    if (width == 1) add(static_cast<uint8_t>(bits));
    if (width == 2) add(static_cast<uint16_t>(bits));
    if (width == 4) add(static_cast<uint32_t>(bits));
    if (width == 8) add(bits);
  }

  void AddReference(voffset_t slot, Attr bytes, bool is_far) {
    AddScalar(slot, is_far ? sizeof(uint64_t) : sizeof(uoffset_t), 0);
    references_.push_back({bytes, builder_.GetSize(), is_far});
  }

  Offset Table(const Layout& layout, Attr record) {
    const Span<Field> fields = encoding_[layout.fields];
    std::vector<std::pair<Attr, Offset>> values(fields.size());
    Attr bytes;
    bool is_far = false;
    for (int i = 0; i < fields.size(); ++i) {
      const Attr value = record.Find(encoding_[fields[i].name]);
      if (!value) continue;
      values[i] = {value, Child(fields[i], value, record)};
      if (fields[i].form == Field::Form::kBytes) bytes = value;
      if (fields[i].form == Field::Form::kFarSize) is_far = !!bytes;
    }

    const uoffset_t start = builder_.StartTable();
    for (int i = 0; i < fields.size(); ++i) {
      const Field& field = fields[i];
      const auto [value, child] = values[i];
      const voffset_t slot = flatbuffers::FieldIndexToOffset(i);
      if (field.form == Field::Form::kFarOffset) {
        if (is_far) AddReference(slot, bytes, true);
      } else if (field.form == Field::Form::kFarSize) {
        if (is_far) AddScalar(slot, sizeof(uint64_t), SizeInBytes(bytes));
      } else if (field.form == Field::Form::kBytes) {
        if (value && !is_far) AddReference(slot, value, false);
      } else if (field.form != Field::Form::kScalar) {
        builder_.AddOffset(slot, child);
      } else if (!IsDefault(encoding_, field, value)) {
        AddScalar(slot, ByteWidth(field.scalar),
                  AttrToScalar(encoding_, field, value).value_or(0));
      }
    }
    return {builder_.EndTable(start)};
  }

  const Encoding& encoding_;
  flatbuffers::FlatBufferBuilder builder_;
  std::vector<Reference> references_;
};

bool IsSplat(Attr bytes) {
  const Dense tensor = Dense::From(bytes);
  return tensor && tensor.is_splat() && tensor.size() > 1;
}

// Writes `unit` over and over, up to `size` bytes.
void WriteRepeated(std::string_view unit, int64_t size, Sink& sink) {
  constexpr int64_t kChunkSize = 1 << 18;
  std::string chunk(unit);
  while (std::ssize(chunk) < std::min(size, kChunkSize)) chunk += chunk;
  for (; size > 0; size -= std::ssize(chunk)) {
    sink.Write(std::string_view(chunk).substr(0, size));
  }
}

// A write from pages that are not mapped yet takes over twice as long.
void WriteWeights(std::string_view bytes, const Source* source, Sink& sink) {
  if (source == nullptr) return sink.Write(bytes);
  constexpr size_t kStep = 4 << 20;
  for (size_t done = 0; done < bytes.size(); done += kStep) {
    const std::string_view part = bytes.substr(done, kStep);
    source->Prefetch(part);
    sink.Write(part);
    source->Release(part);
  }
}

}  // namespace

PackedFile::PackedFile(const Encoding& encoding, Attr model) {
  TableBuilder builder(encoding);
  tables_ = builder.Finish(model);
  size_ = std::ssize(tables_);

  for (const bool far : {false, true}) {
    for (const Reference& reference : builder.references()) {
      if (reference.is_far != far) continue;
      const int64_t offset = Append(reference.bytes, kBytesAlignment, !far);
      const size_t slot = tables_.size() - reference.from_end;
      if (far) {
        std::memcpy(&tables_[slot], &offset, sizeof offset);
      } else {
        const uoffset_t distance = offset - sizeof(uoffset_t) - slot;
        std::memcpy(&tables_[slot], &distance, sizeof distance);
      }
    }
    if (!far) fits_ = std::cmp_less(size_, FLATBUFFERS_MAX_BUFFER_SIZE);
  }
  // Vector kernels read a little past the end of their weights.
  size_ += kBytesAlignment;
}

int64_t PackedFile::Append(Attr bytes, int64_t alignment, bool with_length) {
  // Such a file is never written, and its size could overflow.
  if (has_too_many_splats()) return size_;
  const int64_t size = SizeInBytes(bytes);
  if (IsSplat(bytes)) splat_bytes_ += size;
  if (with_length) size_ += sizeof(uoffset_t);
  const int64_t offset = AlignUp(size_, alignment);
  pieces_.push_back({bytes, offset, with_length});
  size_ = offset + size;
  return offset;
}

void PackedFile::Write(Sink& sink, const Source* source) const {
  constexpr std::string_view kZero("\0", 1);
  sink.Expect(size_);
  sink.Write(tables_);
  int64_t written = std::ssize(tables_);
  for (const Piece& piece : pieces_) {
    const int64_t size = SizeInBytes(piece.bytes);
    const auto length = static_cast<uoffset_t>(size);
    const int prefix = piece.with_length ? sizeof length : 0;
    WriteRepeated(kZero, piece.offset - prefix - written, sink);
    sink.Write(
        std::string_view(reinterpret_cast<const char*>(&length), prefix));
    if (const DeferredTensor* deferred = DeferredTensor::Of(piece.bytes)) {
      deferred->Stream([&](std::string_view part) { sink.Write(part); });
    } else if (IsSplat(piece.bytes)) {
      WriteRepeated(StoredBytes(piece.bytes), size, sink);
    } else {
      WriteWeights(StoredBytes(piece.bytes), source, sink);
    }
    written = piece.offset + size;
  }
  WriteRepeated(kZero, size_ - written, sink);
}

}  // namespace graft::tflite
