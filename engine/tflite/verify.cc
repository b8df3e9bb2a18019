#include "graft/engine/tflite/verify.h"

#include <algorithm>
#include <limits>
#include <string>

#include "graft/engine/tflite/flat_table.h"
#include "graft/engine/tflite/schema.h"

namespace graft::tflite {
namespace {

// Parts of a FlatBuffer can be shared, so a small file could unfold without
// end. It may unfold to this many times its size.
constexpr int64_t kMaxUnfolding = 16;
constexpr int64_t kTableCost = 16;

// Each check gives false at a fault. Its `at` is the place of a field.
class TableVerifier {
 public:
  TableVerifier(const Encoding& encoding, std::string_view file)
      : encoding_(encoding),
        size_(file.size()),
        start_(reinterpret_cast<const uint8_t*>(file.data())),
        // The layouts bound the depth, and the budget the number of tables.
        verifier_(start_,
                  std::min<size_t>(size_, FLATBUFFERS_MAX_BUFFER_SIZE - 1),
                  /*max_depth=*/64, std::numeric_limits<uint32_t>::max()),
        budget_(kMaxUnfolding * std::ssize(file)) {}

  absl::StatusOr<size_t> Run() {
    if (CheckTable(LayoutOf(encoding_, "Model"), start_)) return end_;
    return path_.empty() ? fault_ : Within(fault_, path_);
  }

 private:
  template <class... Parts>
  [[gnu::noinline]] bool Fail(const Parts&... parts) {
    fault_ = Fault(parts...);
    return false;
  }
  bool Expect(bool holds) {
    return holds || Fail("the file is truncated or damaged");
  }

  // The path to a fault is gathered on the way out of it.
  [[gnu::noinline]] bool Leave(std::string_view step) {
    if (!path_.empty() && path_.front() != '[') path_.insert(0, ".");
    path_.insert(0, step);
    return false;
  }

  void Reach(const void* from, size_t size) {
    end_ = std::max(end_, static_cast<const uint8_t*>(from) - start_ + size);
  }

  bool Spend(size_t cost) {
    budget_ -= static_cast<int64_t>(cost);
    return budget_ >= 0 || Fail("shared tables unfold to over ", kMaxUnfolding,
                                " times the size of the file");
  }

  bool IsOffset(const uint8_t* at) const {
    return verifier_.VerifyOffset(at - start_) != 0;
  }

  bool CheckVector(const uint8_t* at, size_t width) {
    if (!Expect(IsOffset(at) &&
                verifier_.VerifyVectorOrString(Follow(at), width))) {
      return false;
    }
    Reach(ElementsAt(at, width).data(), ElementsAt(at, width).size());
    return true;
  }

  bool CheckTables(const Layout& layout, const uint8_t* at) {
    constexpr size_t kWidth = sizeof(flatbuffers::uoffset_t);
    if (!CheckVector(at, kWidth)) return false;
    const std::string_view offsets = ElementsAt(at, kWidth);
    for (size_t i = 0; i < offsets.size(); i += kWidth) {
      if (!CheckTable(layout, reinterpret_cast<const uint8_t*>(&offsets[i]))) {
        return Leave(absl::StrCat("[", i / kWidth, "]"));
      }
    }
    return true;
  }

  bool CheckField(const FlatTable& table, int slot, const uint8_t* at) {
    const Field& field = table.fields()[slot];
    const int width = ByteWidth(field.scalar);
    switch (field.form) {
      case Field::Form::kScalar:
      case Field::Form::kFarOffset:
      case Field::Form::kFarSize:
        Reach(at, width);
        return Expect(verifier_.VerifyFromPointer(at, width));
      case Field::Form::kVector:
        return CheckVector(at, width) && Spend(ElementsAt(at, width).size());
      case Field::Form::kString:
        return CheckVector(at, 1) && Spend(ElementsAt(at, 1).size()) &&
               Expect(verifier_.VerifyString(
                   reinterpret_cast<const flatbuffers::String*>(Follow(at))));
      case Field::Form::kBytes:
        return CheckVector(at, 1);
      case Field::Form::kTables:
        return CheckTables(*table.LayoutAt(slot), at);
      case Field::Form::kTable:
      case Field::Form::kUnion:
        break;
    }
    if (const Layout* layout = table.LayoutAt(slot)) {
      return CheckTable(*layout, at);
    }
    return table.Number(slot - 1) == 0 ||
           Fail("table type ", table.Number(slot - 1),
                " is from a newer schema than Graft knows");
  }

  bool CheckFarBytes(uint64_t offset, uint64_t size) {
    if (offset <= 1) return true;
    if (offset > size_ || size > size_ - offset) {
      return Fail("the file is truncated: it has ", size_, " bytes, but ", size,
                  " are said to lie at offset ", offset);
    }
    Reach(start_ + offset, size);
    return true;
  }

  bool CheckTable(const Layout& layout, const uint8_t* at) {
    if (!Expect(IsOffset(at) && verifier_.VerifyTableStart(Follow(at)))) {
      return false;
    }
    const FlatTable table(encoding_, layout, Follow(at));
    if (!Spend(kTableCost + table.vtable().size() / 8)) return false;
    Reach(table.vtable().data(), table.vtable().size());
    Reach(Follow(at), sizeof(flatbuffers::soffset_t));
    int far = -1;
    for (int slot = 0; slot < table.num_slots(); ++slot) {
      const uint8_t* place = table.At(slot);
      if (place == nullptr) continue;
      if (slot >= table.fields().size()) {
        return Fail("slot ", slot, " of ", encoding_[layout.name],
                    " is from a newer schema than Graft knows");
      }
      const Field& field = table.fields()[slot];
      if (!CheckField(table, slot, place)) return Leave(encoding_[field.name]);
      if (field.form == Field::Form::kFarOffset) far = slot;
    }
    verifier_.EndTable();
    return far < 0 || CheckFarBytes(table.Number(far), table.Number(far + 1));
  }

  const Encoding& encoding_;
  const size_t size_;
  const uint8_t* start_;
  flatbuffers::Verifier verifier_;
  int64_t budget_;
  size_t end_ = 0;
  absl::Status fault_;
  std::string path_;
};

}  // namespace

absl::StatusOr<size_t> VerifyTables(const Encoding& encoding,
                                    std::string_view file) {
  return TableVerifier(encoding, file).Run();
}

}  // namespace graft::tflite
