#include "graft/engine/tflite/options.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "graft/engine/text/hex.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

constexpr std::string_view kTable = "builtin_options";
constexpr std::string_view kTableName = "builtin_options_type";
constexpr std::string_view kNoTable = "NONE";

// An attribute holds a copy, in hex. Larger options are compiled code.
constexpr int64_t kMaxSpelledBytes = 1 << 16;

Span<Field> FieldsOf(const Encoding& encoding, const Builtin& builtin) {
  if (builtin.options == kNoEntry) return {};
  return encoding[encoding.layouts[builtin.options].fields];
}

// The table that a new op gets: none, unless the op has something to put there.
std::string_view UsualTable(const Encoding& encoding, const Builtin& builtin,
                            Op op) {
  for (const Field& field : FieldsOf(encoding, builtin)) {
    if (field.role == Field::Role::kResultType ||
        op.info().FindSlot(encoding[field.name]) >= 0) {
      return encoding[encoding.layouts[builtin.options].name];
    }
  }
  return kNoTable;
}

bool IsOwnTable(const Encoding& encoding, const Builtin& builtin,
                std::string_view table) {
  return builtin.options != kNoEntry &&
         table == encoding[encoding.layouts[builtin.options].name];
}

// Ops spell a vector as `[1, 2]`.
Attr ToAttribute(Context& context, const Field& field, Attr value) {
  const Dense vector = Dense::From(value);
  if (!vector) return value;
  std::vector<Attr> elements;
  for (int64_t i = 0; i < vector.size(); ++i) {
    elements.push_back(
        IsFloat(field.scalar)
            ? Attr::FloatFromBits(vector.type().element(), vector.IntAt(i))
            : Integer(context, vector.IntAt(i)));
  }
  return Attr::Array(context, elements);
}

Attr DefaultOf(Context& context, const Encoding& encoding, const Field& field) {
  if (field.form == Field::Form::kVector) return Attr::Array(context, {});
  return ScalarToAttr(context, encoding, field, field.default_value);
}

Attr TypeOfResult(Context& context, const Field& field, Op op) {
  if (field.argument >= op.num_results()) return {};
  return Attr::String(context, ElementName(op.result(field.argument).type()));
}

bool HasNarrowBias(Op op) {
  return op.num_operands() > 0 && op.num_results() > 0 &&
         op.result().type().storage_kind() == TypeKind::kI16 &&
         op.operand(op.num_operands() - 1).type().storage_kind() ==
             TypeKind::kI32;
}

bool ReadCustomOptions(const Encoding& encoding, Record& record, Op op) {
  const Attr code = record.Take("custom_code");
  const Attr bytes = record.Take("custom_options");
  if (SizeInBytes(bytes) > kMaxSpelledBytes || record.Get("bytecode")) {
    return false;
  }
  std::string scratch;
  StringSink text;
  text.Write(encoding[encoding.bytes_prefix]);
  text::WriteHex(Contents(bytes, scratch), text);
  text.Write(encoding[encoding.bytes_suffix]);
  op.SetAttr(encoding[encoding.custom_code_attr], code);
  op.SetAttr(encoding[encoding.custom_options_attr],
             Attr::Opaque(op.context(), text.Take()));
  return true;
}

absl::Status WriteCustomOptions(const Encoding& encoding, Op op,
                                Record& record) {
  const std::string_view name = encoding[encoding.custom_options_attr];
  // Spaces around the colon are free.
  std::string_view text = op.FindAttr(name).string();
  text.remove_prefix(std::min(text.find("\"0x"), text.size()));
  const std::string_view digits =
      text::LeadingHexDigits(text.substr(std::min<size_t>(3, text.size())));
  if (digits.size() % 2 != 0 || text.find('"', 1) != digits.size() + 3) {
    return Fault("'", name, "' must be \"0x\" and pairs of hex digits");
  }
  record.Set("custom_code", op.FindAttr(encoding[encoding.custom_code_attr]));
  if (!digits.empty()) {
    record.SetString("custom_options",
                     absl::HexStringToBytes(std::string(digits)));
  }
  return absl::OkStatus();
}

}  // namespace

const Builtin* BuiltinOf(const Encoding& encoding, Op op) {
  const std::string_view name = op.name();
  if (name.starts_with(kSealedPrefix)) {
    return FindBuiltin(encoding, name.substr(kSealedPrefix.size()));
  }
  return op.def() != nullptr ? FindBuiltinOfOp(encoding, name) : nullptr;
}

bool ReadOptions(const Encoding& encoding, const Builtin& builtin,
                 Record& record, Op op) {
  Context& context = op.context();
  if (op.name() == encoding[encoding.custom_op]) {
    return ReadCustomOptions(encoding, record, op);
  }
  const Attr member = record.Get(kTableName);
  if (member && !member.Is(AttrKind::kString)) return false;
  const std::string_view table = member ? member.string() : kNoTable;
  const std::string_view usual = UsualTable(encoding, builtin, op);
  const Attr given = record.Take(kTable);
  // A kernel that finds no table of its own takes zeros, and not the defaults.
  const bool is_own = given && IsOwnTable(encoding, builtin, table);
  if (!is_own &&
      (!given.entries().empty() || (usual != kNoTable && table != kNoTable))) {
    return false;
  }

  Record options(context, given);
  for (const Field& field : FieldsOf(encoding, builtin)) {
    const std::string_view name = encoding[field.name];
    const int slot = op.info().FindSlot(name);
    const Attr fallback = DefaultOf(context, encoding, field);
    if (slot >= 0) {
      if (!is_own && field.default_value != 0) return false;
      const Attr value = options.Take(name);
      if (value || op.def()->attrs[slot].required) {
        op.set_attr(slot,
                    value ? ToAttribute(context, field, value) : fallback);
      }
    } else if (field.role == Field::Role::kResultType) {
      const Attr value = options.Take(name);
      if ((value ? value : fallback) != TypeOfResult(context, field, op)) {
        return false;
      }
    } else if (field.role == Field::Role::kBiasType && HasNarrowBias(op) &&
               !options.Get(name)) {
      // Left out, it would be taken for an op that is new.
      options.Set(name, fallback);
    }
  }
  record.Set(kTable, options.ToAttrOrNull());
  record.Set(kTableName,
             table == usual ? Attr() : Attr::String(context, table));
  return true;
}

absl::Status WriteOptions(const Encoding& encoding, const Builtin& builtin,
                          Op op, Record& record) {
  Context& context = op.context();
  if (op.name() == encoding[encoding.custom_op]) {
    return WriteCustomOptions(encoding, op, record);
  }
  Record options(context, record.Get(kTable));
  for (const Field& field : FieldsOf(encoding, builtin)) {
    const std::string_view name = encoding[field.name];
    const int slot = op.info().FindSlot(name);
    Attr value = slot >= 0 ? op.attr(slot) : options.Get(name);
    if (field.role == Field::Role::kResultType) {
      value = TypeOfResult(context, field, op);
    } else if (field.role == Field::Role::kBiasType && HasNarrowBias(op) &&
               !value) {
      value = Attr::String(context, "INT32");
    }
    const bool is_implied = slot >= 0 && field.form == Field::Form::kScalar &&
                            IsDefault(encoding, field, value);
    options.Set(name, is_implied ? Attr() : value);
  }
  std::string_view table = record.GetString(kTableName);
  if (!options.empty() && builtin.options != kNoEntry) {
    table = encoding[encoding.layouts[builtin.options].name];
  } else if (table.empty()) {
    table = UsualTable(encoding, builtin, op);
  }
  record.SetString(kTableName, table);
  record.Set(kTable, table == kNoTable ? Attr() : options.ToAttr());
  return absl::OkStatus();
}

void AddTypesThatOptionsTell(Op op, MemoKey& key) {
  key.Add(HasNarrowBias(op));
  for (const Value result : op.results()) {
    const Type type = result.type();
    key.Add(type.quantization() != nullptr
                ? Type::Get(op.context(), type.storage_kind()).storage()
                : type.element().storage());
  }
}

int CountUpToLastPresent(Values operands) {
  int count = operands.size();
  while (count > 0 && operands[count - 1].type().kind() == TypeKind::kNone)
    --count;
  return count;
}

const Field* FindOperandOption(const Encoding& encoding,
                               const Builtin& builtin) {
  const Span<Field> fields = FieldsOf(encoding, builtin);
  const Field* found =
      std::ranges::find(fields, Field::Role::kOperand, &Field::role);
  return found == fields.end() ? nullptr : found;
}

}  // namespace graft::tflite
