#include "graft/engine/tflite/flat_writer.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <map>
#include <utility>

#include "graft/engine/tflite/memo.h"
#include "graft/engine/tflite/pack.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"

namespace graft::tflite {
namespace {

// The size of an offset and of a vector's length, and that of the widest field.
constexpr size_t kWord = sizeof(uint32_t);
constexpr size_t kWidest = sizeof(uint64_t);

// Places count from the first table. What a table points to follows it, and the
// vtables grow backwards from the start, so each offset is known at once.
class FlatWriter {
 public:
  explicit FlatWriter(const Encoding& encoding) : encoding_(encoding) {}

  FlatBuffer Run(const ModelTables& model) && {
    // Room that stays unused costs no memory.
    constexpr size_t kRoomForRow = 256;
    size_t num_rows = 0;
    for (const SubgraphTables& subgraph : model.subgraphs) {
      num_rows += subgraph.tensors.size() + subgraph.operators.size();
    }
    out_.reserve(kRoomForRow * num_rows);
    const Placed root =
        Table(LayoutOf(encoding_, "Model"), model.record, {"subgraphs"});
    Link(root.open[0], Tables(model.subgraphs, &FlatWriter::Subgraph));

    WriteSharedVectors();

    std::string head(kWord, '\0');
    head += kFileIdentifier;
    head.resize(AlignUp(std::ssize(head) + std::ssize(vtables_), kWidest) -
                vtables_.size());
    head += vtables_;
    const auto offset = static_cast<uint32_t>(head.size() + root.table);
    std::memcpy(head.data(), &offset, kWord);
    return {std::move(head), std::move(out_), std::move(references_)};
  }

 private:
  // The names of fields of one word, which the caller fills in.
  using Open = std::array<std::string_view, 2>;
  struct Placed {
    size_t table;
    std::array<size_t, 2> open;
  };
  struct Counts {
    size_t tables;
    size_t references;
    size_t shared;
  };
  // A row's table, with all that it points to.
  struct Stamp {
    Placed placed;
    size_t end;
    size_t alignment;
    // The sizes of the lists before it was written, and after.
    Counts first;
    Counts last;
  };
  struct Shared {
    const Field* field;
    Attr value;
    size_t slot;
  };
  struct Slot {
    size_t width = 0;  // 0 if it is absent.
    uint64_t bits = 0;
    size_t at = 0;
  };

  // Adds zeros, so that what comes `before` bytes on is aligned.
  size_t Align(size_t alignment, size_t before = 0) {
    alignment_ = std::max(alignment_, alignment);
    while (((out_.size() + before) & (alignment - 1)) != 0) out_ += '\0';
    return out_.size();
  }
  void Append(uint64_t bits, size_t width) {
    out_.append(reinterpret_cast<const char*>(&bits), width);
  }
  void AddTo(size_t at, size_t amount) {
    uint32_t word = 0;
    std::memcpy(&word, &out_[at], kWord);
    Set(at, word + amount);
  }
  void Set(size_t at, size_t word) { std::memcpy(&out_[at], &word, kWord); }
  void Link(size_t at, size_t target) { Set(at, target - at); }

  size_t Vector(std::string_view bytes, size_t width) {
    const size_t at = Align(std::max(width, kWord), kWord);
    Append(bytes.size() / width, kWord);
    out_ += bytes;
    return at;
  }
  size_t Vector(const Field& field, Attr value) {
    return Vector(AttrToVector(encoding_, field, value).value_or(""),
                  ByteWidth(field.scalar));
  }
  size_t Int32s(Span<int32_t> list) {
    return Vector(
        {reinterpret_cast<const char*>(list.data()), list.size() * kWord},
        kWord);
  }
  size_t String(std::string_view text) {
    const size_t at = Vector(text, 1);
    out_ += '\0';
    return at;
  }
  template <class List, class Write>
  size_t Tables(const List& list, const Write& write) {
    size_t at = Align(kWord);
    const size_t start = at;
    Append(list.size(), kWord);
    out_.append(list.size() * kWord, '\0');
    for (const auto& element : list) {
      Link(at += kWord, std::invoke(write, this, element));
    }
    return start;
  }

  size_t Subgraph(const SubgraphTables& subgraph) {
    const Placed placed = Table(LayoutOf(encoding_, "SubGraph"),
                                subgraph.record, {"tensors", "operators"});
    Link(placed.open[0], Tables(subgraph.tensors, &FlatWriter::Tensor));
    Link(placed.open[1], Tables(subgraph.operators, &FlatWriter::Operator));
    return placed.table;
  }

  size_t Tensor(const TensorRow& row) {
    const Placed placed =
        Row(tensor_layout_, row.record,
            {row.name ? "name" : "", row.buffer != 0 ? "buffer" : ""});
    if (row.name) Link(placed.open[0], String(*row.name));
    if (row.buffer != 0) Set(placed.open[1], row.buffer);
    return placed.table;
  }

  size_t Operator(const OperatorRow& row) {
    const Placed placed =
        Row(operator_layout_, row.record, {"inputs", "outputs"});
    Link(placed.open[0], Int32s(row.inputs));
    Link(placed.open[1], Int32s(row.outputs));
    return placed.table;
  }

  // It is copied and not shared, since Micro writes to a tensor's shape.
  Placed Row(const Layout& layout, Attr record, const Open& open) {
    const size_t start = out_.size();
    const Stamp& stamp = stamps_.Get(
        MemoKey(&layout, record.storage(), open[0].size(), open[1].size()),
        [&] {
          const auto count = [&] {
            return Counts{tables_.size(), references_.size(), shared_.size()};
          };
          const Counts first = count();
          alignment_ = kWord;
          const Placed placed = Table(layout, record, open);
          return Stamp{placed, out_.size(), alignment_, first, count()};
        });
    const auto [table, slots] = stamp.placed;
    if (table >= start) return stamp.placed;
    const size_t shift =
        Align(stamp.alignment, kWidest - table % kWidest) - table;
    out_.append(out_, table, stamp.end - table);
    for (size_t i = stamp.first.tables; i < stamp.last.tables; ++i) {
      AddTo(tables_[i] + shift, shift);
    }
    for (size_t i = stamp.first.references; i < stamp.last.references; ++i) {
      references_.emplace_back(references_[i]).slot += shift;
    }
    for (size_t i = stamp.first.shared; i < stamp.last.shared; ++i) {
      shared_.emplace_back(shared_[i]).slot += shift;
    }
    return {table + shift, {slots[0] + shift, slots[1] + shift}};
  }

  // Equal vectors of the widest numbers are written once, after all that points
  // to them. They are zero points, which are mostly all 0.
  void WriteSharedVectors() {
    Memo<size_t> places;
    for (const Shared& shared : shared_) {
      Link(shared.slot, places.Get(MemoKey(shared.value.storage()), [&] {
        return Vector(*shared.field, shared.value);
      }));
    }
  }

  // How far before the start that vtable lies.
  size_t Vtable(const std::vector<uint16_t>& entries) {
    const auto [entry, is_new] = vtable_places_.try_emplace(entries);
    if (is_new) entry->second = vtables_.insert(0, RawBytes(entries)).size();
    return entry->second;
  }

  // Writes the table proper, with its widest fields first.
  size_t LayOut(std::vector<Slot>& slots) {
    while (!slots.empty() && slots.back().width == 0) slots.pop_back();
    const bool is_wide = std::ranges::count(slots, kWidest, &Slot::width) > 0;
    const size_t table = Align(is_wide ? kWidest : kWord, kWord);
    Append(0, kWord);
    std::vector<uint16_t> vtable(2 + slots.size());
    for (size_t width = kWidest; width > 0; width /= 2) {
      for (size_t i = 0; i < slots.size(); ++i) {
        if (slots[i].width != width) continue;
        slots[i].at = out_.size();
        vtable[2 + i] = slots[i].at - table;
        Append(slots[i].bits, width);
      }
    }
    vtable[0] = RawBytes(vtable).size();
    vtable[1] = out_.size() - table;
    Set(table, table + Vtable(vtable));
    return tables_.emplace_back(table);
  }

  Slot SlotFor(const Field& field, Attr value, Attr far_bytes) const {
    switch (field.form) {
      case Field::Form::kFarOffset:
        return {far_bytes ? kWidest : 0};
      case Field::Form::kFarSize:
        return {far_bytes ? kWidest : 0,
                static_cast<uint64_t>(SizeInBytes(far_bytes))};
      case Field::Form::kBytes:
        return {value && !far_bytes ? kWord : 0};
      case Field::Form::kScalar:
        if (IsDefault(encoding_, field, value)) return {};
        return {static_cast<size_t>(ByteWidth(field.scalar)),
                static_cast<uint64_t>(
                    AttrToScalar(encoding_, field, value).value_or(0))};
      default:
        return {value ? kWord : 0};
    }
  }

  // Writes what the slot at `at` points to, if anything.
  void Child(const Field& field, size_t at, Attr record, Attr far_bytes) {
    const Attr value = record.Find(encoding_[field.name]);
    const auto table = [&](FlatWriter* writer, Attr inner) {
      return writer->Table(encoding_.layouts[field.layout], inner).table;
    };
    switch (field.form) {
      case Field::Form::kScalar:
      case Field::Form::kFarSize:
        return;
      case Field::Form::kFarOffset:
        return references_.push_back({far_bytes, at, true});
      case Field::Form::kBytes:
        return references_.push_back({value, at, false});
      case Field::Form::kVector:
        if (ByteWidth(field.scalar) == kWidest) {
          return shared_.push_back({&field, value, at});
        }
        return Link(at, Vector(field, value));
      case Field::Form::kString:
        return Link(at, String(value.string()));
      case Field::Form::kTable:
        return Link(at, table(this, value));
      case Field::Form::kTables:
        return Link(at, Tables(value.elements(), table));
      case Field::Form::kUnion: {
        const Attr member = record.Find(encoding_[(&field - 1)->name]);
        return Link(at,
                    Table(*FindMember(encoding_, field, member), value).table);
      }
    }
  }

  Placed Table(const Layout& layout, Attr record, const Open& open = {}) {
    const Span<Field> fields = encoding_[layout.fields];
    const auto value_of = [&](Field::Form form) {
      const Field* field = std::ranges::find(fields, form, &Field::form);
      return field != fields.end() ? record.Find(encoding_[field->name])
                                   : Attr();
    };
    const Attr far_bytes = value_of(Field::Form::kFarSize)
                               ? value_of(Field::Form::kBytes)
                               : Attr();
    std::vector<Slot> slots;
    slots.reserve(fields.size());
    for (const Field& field : fields) {
      const std::string_view name = encoding_[field.name];
      slots.push_back(name == open[0] || name == open[1]
                          ? Slot{kWord}
                          : SlotFor(field, record.Find(name), far_bytes));
    }
    Placed placed = {LayOut(slots), {}};
    for (int i = 0; i < std::ssize(slots); ++i) {
      const std::string_view name = encoding_[fields[i].name];
      if (name == open[0] || name == open[1]) {
        placed.open[name == open[0] ? 0 : 1] = slots[i].at;
      } else if (slots[i].width != 0) {
        Child(fields[i], slots[i].at, record, far_bytes);
      }
    }
    return placed;
  }

  const Encoding& encoding_;
  const Layout& tensor_layout_ = LayoutOf(encoding_, "Tensor");
  const Layout& operator_layout_ = LayoutOf(encoding_, "Operator");
  std::string out_;
  size_t alignment_ = kWord;  // The largest since a stamp was begun.
  std::string vtables_;
  std::map<std::vector<uint16_t>, size_t> vtable_places_;
  std::vector<size_t> tables_;  // Those that are no copies.
  std::vector<FlatBuffer::Reference> references_;
  std::vector<Shared> shared_;
  Memo<Stamp> stamps_;
};

}  // namespace

FlatBuffer WriteTables(const Encoding& encoding, const ModelTables& model) {
  return FlatWriter(encoding).Run(model);
}

}  // namespace graft::tflite
