#include "graft/engine/tflite/unpack.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

#include "flatbuffers/flatbuffers.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

using ::flatbuffers::ReadScalar;
using ::flatbuffers::uoffset_t;
using ::flatbuffers::voffset_t;

// Parts of a FlatBuffer can be shared, so a small file could unfold without
// end. It may unfold to this many times its size.
constexpr int64_t kMaxUnfolding = 16;
constexpr int64_t kTableCost = 16;

class Unpacker {
 public:
  Unpacker(Context& context, const Encoding& encoding, std::string_view file)
      : context_(context),
        encoding_(encoding),
        file_(file),
        start_(reinterpret_cast<const uint8_t*>(file.data())),
        // The layouts bound the depth, and the budget the number of tables.
        verifier_(
            start_,
            std::min<size_t>(file.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1),
            /*max_depth=*/64, std::numeric_limits<uoffset_t>::max()),
        budget_(kMaxUnfolding * std::ssize(file)) {}

  absl::StatusOr<Unpacked> Run() {
    const Attr model = Table(LayoutOf(encoding_, "Model"), Follow(start_));
    if (fault_.ok()) return Unpacked{model, end_};
    return path_.empty() ? fault_ : Within(fault_, path_);
  }

 private:
  Attr Fail(absl::Status fault) {
    fault_.Update(std::move(fault));
    return {};
  }
  Attr Damaged() { return Fail(Fault("the file is truncated or damaged")); }

  // The path to a fault is gathered on the way out of it.
  Attr Leave(std::string step) {
    if (!path_.empty() && path_.front() != '[') step += '.';
    path_.insert(0, step);
    return {};
  }

  void Reach(const uint8_t* from, size_t size) {
    end_ = std::max(end_, from - start_ + size);
  }

  bool Spend(size_t cost) {
    budget_ -= static_cast<int64_t>(cost);
    if (budget_ >= 0) return true;
    Fail(Fault("shared tables unfold to over ", kMaxUnfolding,
               " times the size of the file"));
    return false;
  }

  // Null if the offset at `at` is out of bounds.
  const uint8_t* Follow(const uint8_t* at) const {
    const uoffset_t offset = verifier_.VerifyOffset(at - start_);
    return offset == 0 ? nullptr : at + offset;
  }

  // The elements of the vector that the offset at `at` leads to.
  std::string_view Elements(const uint8_t* at, size_t width) {
    const uint8_t* vector = Follow(at);
    if (vector == nullptr || !verifier_.VerifyVectorOrString(vector, width)) {
      Damaged();
      return {};
    }
    const size_t size = ReadScalar<uoffset_t>(vector) * width;
    Reach(vector, sizeof(uoffset_t) + size);
    return file_.substr(vector + sizeof(uoffset_t) - start_, size);
  }

  Attr Scalar(const Field& field, const uint8_t* at) {
    const int width = ByteWidth(field.scalar);
    if (!verifier_.VerifyFromPointer(at, width)) return Damaged();
    Reach(at, width);
    int64_t bits = 0;
    std::memcpy(&bits, at, width);
    if (IsInteger(field.scalar) && !IsUnsigned(field.scalar)) {
      const int spare = 64 - 8 * width;
      bits = (bits << spare) >> spare;
    }
    if (field.scalar == TypeKind::kI1) bits = bits != 0;
    if (bits == field.default_value) return {};
    return ScalarToAttr(context_, encoding_, field, bits);
  }

  Attr Vector(const Field& field, const uint8_t* at) {
    std::string bytes(Elements(at, ByteWidth(field.scalar)));
    if (!fault_.ok() || !Spend(bytes.size())) return {};
    if (field.scalar == TypeKind::kI1) {
      for (char& byte : bytes) byte = static_cast<char>(byte != 0);
    }
    return Dense::Array(Type::Get(context_, field.scalar), bytes);
  }

  Attr String(const uint8_t* at) {
    const std::string_view text = Elements(at, 1);
    if (!fault_.ok() || !Spend(text.size())) return {};
    const auto* string =
        reinterpret_cast<const flatbuffers::String*>(Follow(at));
    return verifier_.VerifyString(string) ? Attr::String(context_, text)
                                          : Damaged();
  }

  Attr Tables(const Layout& layout, const uint8_t* at) {
    const std::string_view offsets = Elements(at, sizeof(uoffset_t));
    const auto* first = reinterpret_cast<const uint8_t*>(offsets.data());
    std::vector<Attr> tables;
    for (size_t i = 0; i < offsets.size(); i += sizeof(uoffset_t)) {
      const Attr table = Table(layout, Follow(first + i));
      if (!table) return Leave(absl::StrCat("[", tables.size(), "]"));
      tables.push_back(table);
    }
    return Attr::Array(context_, tables);
  }

  Attr Union(const Field& field, const uint8_t* at, const Record& record) {
    const Attr member = record.Get(encoding_[(&field - 1)->name]);
    if (!member) return {};
    if (const Layout* layout = FindMember(encoding_, field, member)) {
      return Table(*layout, Follow(at));
    }
    return Fail(Fault("table type ", member.int_value(),
                      " is from a newer schema than Graft knows"));
  }

  Attr Value(const Field& field, const uint8_t* at, const Record& record) {
    switch (field.form) {
      case Field::Form::kScalar:
      case Field::Form::kFarOffset:
      case Field::Form::kFarSize:
        return Scalar(field, at);
      case Field::Form::kVector:
        return Vector(field, at);
      case Field::Form::kString:
        return String(at);
      case Field::Form::kBytes:
        return ReferToBytes(context_, Elements(at, 1));
      case Field::Form::kTable:
        return Table(encoding_.layouts[field.layout], Follow(at));
      case Field::Form::kTables:
        return Tables(encoding_.layouts[field.layout], at);
      case Field::Form::kUnion:
        return Union(field, at, record);
    }
    return {};
  }

  // Puts the bytes that an offset and a size point to in place of the offset.
  void ResolveFarBytes(Span<Field> fields, const Field& offset_field,
                       Record& record) {
    const auto number = [](Attr attr) -> uint64_t {
      return attr ? attr.int_value() : 0;
    };
    const std::string_view size_name = encoding_[(&offset_field + 1)->name];
    const uint64_t offset = number(record.Take(encoding_[offset_field.name]));
    const uint64_t size = number(record.Get(size_name));
    if (offset <= 1) {
      record.Take(size_name);
    } else if (offset > file_.size() || size > file_.size() - offset) {
      Fail(Fault("the file is truncated: it has ", file_.size(), " bytes, but ",
                 size, " are said to lie at offset ", offset));
    } else {
      const Field* bytes =
          std::ranges::find(fields, Field::Form::kBytes, &Field::form);
      Reach(start_ + offset, size);
      record.Set(encoding_[bytes->name],
                 ReferToBytes(context_, file_.substr(offset, size)));
    }
  }

  // Null on a fault.
  Attr Table(const Layout& layout, const uint8_t* at) {
    if (at == nullptr || !verifier_.VerifyTableStart(at)) return Damaged();
    const auto* table = reinterpret_cast<const flatbuffers::Table*>(at);
    const int vtable_size = ReadScalar<voffset_t>(table->GetVTable());
    if (!Spend(kTableCost + vtable_size / 8)) return {};
    Reach(table->GetVTable(), vtable_size);
    Reach(at, sizeof(flatbuffers::soffset_t));

    const Span<Field> fields = encoding_[layout.fields];
    Record record(context_);
    for (int slot = 0; slot < vtable_size / 2 - 2; ++slot) {
      const voffset_t offset =
          table->GetOptionalFieldOffset(flatbuffers::FieldIndexToOffset(slot));
      if (offset == 0) continue;
      if (slot >= fields.size()) {
        return Fail(Fault("slot ", slot, " of ", encoding_[layout.name],
                          " is from a newer schema than Graft knows"));
      }
      const std::string_view name = encoding_[fields[slot].name];
      record.Set(name, Value(fields[slot], at + offset, record));
      if (!fault_.ok()) return Leave(std::string(name));
    }
    for (const Field& field : fields) {
      if (field.form == Field::Form::kFarOffset) {
        ResolveFarBytes(fields, field, record);
      }
    }
    verifier_.EndTable();
    return fault_.ok() ? record.ToAttr() : Attr();
  }

  Context& context_;
  const Encoding& encoding_;
  std::string_view file_;
  const uint8_t* start_;
  flatbuffers::Verifier verifier_;
  int64_t budget_;
  size_t end_ = 0;
  absl::Status fault_;
  std::string path_;
};

}  // namespace

absl::StatusOr<Unpacked> Unpack(Context& context, const Encoding& encoding,
                                std::string_view file) {
  return Unpacker(context, encoding, file).Run();
}

}  // namespace graft::tflite
