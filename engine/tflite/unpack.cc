#include "graft/engine/tflite/unpack.h"

#include <algorithm>
#include <string>
#include <vector>

#include "graft/engine/tflite/flat_table.h"
#include "graft/engine/tflite/memo.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

class Unpacker {
 public:
  Unpacker(Context& context, const Encoding& encoding, std::string_view file)
      : context_(context), encoding_(encoding), file_(file) {}

  ModelTables Run() {
    const Layout& layout = LayoutOf(encoding_, "Model");
    const FlatTable table(
        encoding_, layout,
        Follow(reinterpret_cast<const uint8_t*>(file_.data())));
    const int subgraphs = SlotOf(layout, "subgraphs");
    ModelTables model = {RecordOf(table, {subgraphs, subgraphs})};
    ForEachTable(table, subgraphs, [&](const FlatTable& subgraph) {
      model.subgraphs.push_back(Subgraph(subgraph));
    });
    return model;
  }

 private:
  // Two slots that stay out of a record.
  struct Apart {
    bool Has(int slot) const { return slot == first || slot == second; }

    int first;
    int second;
  };
  static constexpr Apart kWhole = {-1, -1};

  int SlotOf(const Layout& layout, std::string_view name) const {
    return static_cast<int>(FindField(encoding_, layout, name) -
                            encoding_[layout.fields].begin());
  }
  Apart SlotsOf(std::string_view table, std::string_view first,
                std::string_view second) const {
    const Layout& layout = LayoutOf(encoding_, table);
    return {SlotOf(layout, first), SlotOf(layout, second)};
  }

  // Empty for an absent field. It serves for offsets too.
  static Span<int32_t> Int32sAt(const uint8_t* at) {
    if (at == nullptr) return {};
    const std::string_view bytes = ElementsAt(at, sizeof(int32_t));
    return {reinterpret_cast<const int32_t*>(bytes.data()),
            static_cast<int>(bytes.size() / sizeof(int32_t))};
  }

  template <class Visit>
  void ForEachTable(const FlatTable& table, int slot, const Visit& visit) {
    for (const int32_t& offset : Int32sAt(table.At(slot))) {
      visit(FlatTable(encoding_, *table.LayoutAt(slot),
                      Follow(reinterpret_cast<const uint8_t*>(&offset))));
    }
  }

  SubgraphTables Subgraph(const FlatTable& table) {
    const auto [tensors, operators] = subgraph_slots_;
    SubgraphTables subgraph = {RecordOf(table, subgraph_slots_)};
    subgraph.tensors.reserve(Int32sAt(table.At(tensors)).size());
    ForEachTable(table, tensors, [&](const FlatTable& tensor) {
      const auto [name, buffer] = tensor_slots_;
      TensorRow& row = subgraph.tensors.emplace_back();
      row.record = SharedRecordOf(tensor, tensor_slots_);
      if (tensor.At(name) != nullptr) row.name = ElementsAt(tensor.At(name), 1);
      row.buffer = static_cast<uint32_t>(tensor.Number(buffer));
    });
    subgraph.operators.reserve(Int32sAt(table.At(operators)).size());
    ForEachTable(table, operators, [&](const FlatTable& op) {
      const auto [inputs, outputs] = operator_slots_;
      subgraph.operators.push_back({SharedRecordOf(op, operator_slots_),
                                    Int32sAt(op.At(inputs)),
                                    Int32sAt(op.At(outputs))});
    });
    return subgraph;
  }

  Attr SharedRecordOf(const FlatTable& table, Apart apart) {
    MemoKey key(table.fields().data());
    AddContents(table, apart, key);
    return records_.Get(key, [&] { return RecordOf(table, apart); });
  }

  void AddContents(const FlatTable& table, Apart apart, MemoKey& key) const {
    for (int slot = 0; slot < table.num_slots(); ++slot) {
      const uint8_t* at = table.At(slot);
      if (at == nullptr || apart.Has(slot)) continue;
      const Field& field = table.fields()[slot];
      key.Add(&field);
      switch (field.form) {
        case Field::Form::kScalar:
          key.Add(ScalarAt(at, field.scalar));
          break;
        case Field::Form::kVector:
          key.Add(ElementsAt(at, ByteWidth(field.scalar)));
          break;
        case Field::Form::kTable:
        case Field::Form::kUnion:
          if (const Layout* layout = table.LayoutAt(slot)) {
            AddContents({encoding_, *layout, Follow(at)}, kWhole, key);
          }
          break;
        default:  // These are rare, and may be large. Their place will do.
          key.Add(at);
      }
    }
  }

  Attr VectorOf(const Field& field, const uint8_t* at) {
    std::string bytes(ElementsAt(at, ByteWidth(field.scalar)));
    if (field.scalar == TypeKind::kI1) {
      for (char& byte : bytes) byte = static_cast<char>(byte != 0);
    }
    return Dense::Array(Type::Get(context_, field.scalar), bytes);
  }

  Attr FieldOf(const FlatTable& table, int slot) {
    const Field& field = table.fields()[slot];
    const uint8_t* at = table.At(slot);
    switch (field.form) {
      case Field::Form::kFarOffset:
        return {};
      case Field::Form::kFarSize:
        if (!HasFarBytes(table, slot - 1)) return {};
        [[fallthrough]];
      case Field::Form::kScalar:
        if (table.Number(slot) == field.default_value) return {};
        return ScalarToAttr(context_, encoding_, field, table.Number(slot));
      case Field::Form::kVector:
        return VectorOf(field, at);
      case Field::Form::kString:
        return Attr::String(context_, ElementsAt(at, 1));
      case Field::Form::kBytes:
        return ReferToBytes(context_, ElementsAt(at, 1));
      case Field::Form::kTables: {
        std::vector<Attr> records;
        ForEachTable(table, slot, [&](const FlatTable& element) {
          records.push_back(RecordOf(element, kWhole));
        });
        return Attr::Array(context_, records);
      }
      case Field::Form::kTable:
      case Field::Form::kUnion:
        break;
    }
    const Layout* layout = table.LayoutAt(slot);
    if (layout == nullptr) return {};
    return RecordOf({encoding_, *layout, Follow(at)}, kWhole);
  }

  static bool HasFarBytes(const FlatTable& table, int slot) {
    return table.fields()[slot].form == Field::Form::kFarOffset &&
           static_cast<uint64_t>(table.Number(slot)) > 1;
  }

  Attr RecordOf(const FlatTable& table, Apart apart) {
    const Span<Field> fields = table.fields();
    Record record(context_);
    int far = -1;
    for (int slot = 0; slot < table.num_slots(); ++slot) {
      if (table.At(slot) == nullptr || apart.Has(slot)) continue;
      record.Set(encoding_[fields[slot].name], FieldOf(table, slot));
      if (HasFarBytes(table, slot)) far = slot;
    }
    if (far >= 0) {
      const Field* bytes =
          std::ranges::find(fields, Field::Form::kBytes, &Field::form);
      record.Set(encoding_[bytes->name],
                 ReferToBytes(context_, file_.substr(table.Number(far),
                                                     table.Number(far + 1))));
    }
    return record.ToAttr();
  }

  Context& context_;
  const Encoding& encoding_;
  std::string_view file_;
  const Apart subgraph_slots_ = SlotsOf("SubGraph", "tensors", "operators");
  const Apart tensor_slots_ = SlotsOf("Tensor", "name", "buffer");
  const Apart operator_slots_ = SlotsOf("Operator", "inputs", "outputs");
  Memo<Attr> records_;
};

}  // namespace

ModelTables Unpack(Context& context, const Encoding& encoding,
                   std::string_view file) {
  return Unpacker(context, encoding, file).Run();
}

}  // namespace graft::tflite
