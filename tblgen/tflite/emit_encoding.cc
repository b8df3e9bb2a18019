#include "graft/tblgen/tflite/emit_encoding.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace graft::tblgen {
namespace {

using ::llvm::formatv;
using Rows = std::vector<std::string>;

constexpr int kNoEntry = -1;
constexpr StringRef kTablePrefix = "FB_";

struct Slot {
  std::string name;
  const Record* type;
  // The slot before a union, which says what member it holds.
  bool is_tag = false;
};

struct Table {
  std::vector<Slot> slots;
  int index = kNoEntry;
};

std::string OpName(const Record& op) {
  return (op.getValueAsDef("opDialect")->getValueAsString("name") + "." +
          op.getValueAsString("opName"))
      .str();
}

// Appends `rows` to an array, and gives the Run that stands for them.
std::string AddRun(Rows& array, const Rows& rows) {
  auto start = std::ranges::search(array, rows).begin();
  if (start == array.end())
    start = array.insert(start, rows.begin(), rows.end());
  return formatv("{{{0}, {1}}", start - array.begin(), rows.size());
}

class Emitter {
 public:
  Emitter(Sources& sources, const Record& encoding)
      : sources_(sources), records_(sources.records()), encoding_(encoding) {}

  void Run(llvm::raw_ostream& out) {
    CollectTable(encoding_.getValueAsDef("root")->getName());
    for (const Record* table : records_.getAllDerivedDefinitions("FB_Table")) {
      if (FindTable(table->getName()) == nullptr) {
        Error(*table, "no other table or union leads to this one");
      }
    }
    AddLayouts();
    for (const Record* op : records_.getAllDerivedDefinitions("TFL_Builtin")) {
      AddDefined(*op);
    }
    for (const Record* run :
         records_.getAllDerivedDefinitions("TFL_Undefined")) {
      int64_t code = run->getValueAsInt("first");
      for (StringRef name : run->getValueAsListOfStrings("names")) {
        AddBuiltin(*run, code++, name,
                   formatv("{{}, {0}, {{}, false", kNoEntry));
      }
    }
    Print(out);
  }

 private:
  void Error(const Record& record, const llvm::Twine& message) {
    sources_.Error(&record, message.str());
  }

  std::string Text(StringRef text) {
    if (text_.find(text) == std::string::npos) text_ += text;
    return formatv("{{{0}, {1}}", text_.find(text), text.size());
  }

  const Table* FindTable(StringRef name) const {
    name.consume_front(kTablePrefix);
    const auto found = tables_.find(name);
    return found == tables_.end() ? nullptr : &found->second;
  }

  int IndexOf(StringRef table_name) const {
    const Table* table = FindTable(table_name);
    return table == nullptr ? kNoEntry : table->index;
  }

  void CollectTable(StringRef name) {
    name.consume_front(kTablePrefix);
    const auto [entry, is_new] = tables_.try_emplace(name);
    const Record* table = records_.getDef((kTablePrefix + name).str());
    if (!is_new || table == nullptr) return;
    const llvm::DagInit* fields = table->getValueAsDag("fields");
    for (unsigned i = 0; i < fields->getNumArgs(); ++i) {
      const auto* field = llvm::dyn_cast<llvm::DefInit>(fields->getArg(i));
      if (field == nullptr || !field->getDef()->isSubClassOf("FB_Type")) {
        return Error(*table, "a slot's type must be an FB_Type");
      }
      const Record* type = field->getDef();
      const std::string field_name = fields->getArgNameStr(i).str();
      if (type->getValueAsString("form") == "Union") {
        entry->second.slots.push_back({field_name + "_type", type, true});
        const std::vector members = type->getValueAsListOfStrings("cases");
        for (StringRef member : llvm::drop_begin(members)) CollectTable(member);
      }
      entry->second.slots.push_back({field_name, type});
      const StringRef inner = type->getValueAsString("table");
      if (!inner.empty()) CollectTable(inner);
    }
  }

  std::string CasesOf(const Record& type) {
    const bool is_union = type.getValueAsString("form") == "Union";
    Rows cases;
    for (StringRef name : type.getValueAsListOfStrings("cases")) {
      cases.push_back(formatv("{{{0}, {1}},  // {2}", Text(name),
                              is_union ? IndexOf(name) : kNoEntry, name));
    }
    return AddRun(cases_, cases);
  }

  std::string FieldRow(const Slot& slot) {
    const Record& type = *slot.type;
    const StringRef form = type.getValueAsString("form");
    return formatv(
        "{{{0}, Form::k{1}, TypeKind::k{2}, Role::k{3}, {4}, {5}, {6}, {7}},"
        "  // {8}",
        Text(slot.name), slot.is_tag ? "Scalar" : form,
        type.getValueAsString("scalar"), type.getValueAsString("role"),
        type.getValueAsInt("argument"), type.getValueAsInt("default"),
        IndexOf(type.getValueAsString("table")), CasesOf(type), slot.name);
  }

  void AddLayouts() {
    int index = 0;
    for (Table& table : llvm::make_second_range(tables_)) table.index = index++;
    for (const auto& [name, table] : tables_) {
      Rows fields;
      for (const Slot& slot : table.slots) fields.push_back(FieldRow(slot));
      layouts_.push_back(formatv("{{{0}, {1}},  // {2}", Text(name),
                                 AddRun(fields_, fields), name));
    }
  }

  int64_t SlotOf(const Record& op, StringRef option) {
    if (const Table* table = FindTable(op.getValueAsString("builtinOptions"))) {
      const auto slot = std::ranges::find(table->slots, option, &Slot::name);
      if (slot != table->slots.end()) return slot - table->slots.begin();
    }
    Error(op, "the op's options have no field '" + option + "'");
    return 0;
  }

  int64_t TypeMask(const Record& op, StringRef names) {
    const std::vector types =
        records_.getDef("FB_TensorType")->getValueAsListOfStrings("cases");
    int64_t mask = 0;
    for (StringRef name : llvm::split(names, ' ')) {
      const auto type = llvm::find(types, name);
      if (type == types.end()) Error(op, "'" + name + "' is no tensor type");
      mask |= int64_t{1} << (type - types.begin());
    }
    return mask;
  }

  std::string VersionRow(const Record& op, const Record& version) {
    Rows conditions;
    for (const Record* when : version.getValueAsListOfDefs("conditions")) {
      const StringRef test = when->getValueAsString("test");
      const StringRef names = when->getValueAsString("names");
      int64_t argument = when->getValueAsInt("number");
      if (test == "TypeIn") argument = TypeMask(op, names);
      if (test == "HasOption") argument = SlotOf(op, names);
      conditions.push_back(formatv("{{Test::k{0}, {1}, {2}, {3}, {4}},", test,
                                   when->getValueAsBit("negated"),
                                   when->getValueAsBit("ofOutput"),
                                   when->getValueAsInt("tensor"), argument));
    }
    return formatv("{{{0}, {1}, {2}},", version.getValueAsInt("number"),
                   Text(version.getValueAsString("release")),
                   AddRun(conditions_, conditions));
  }

  // An attribute with no field would be lost on the way to a file.
  void CheckAttributes(const Record& op) {
    if (&op == encoding_.getValueAsDef("custom")) return;
    const llvm::DagInit* arguments = op.getValueAsDag("arguments");
    for (unsigned i = 0; i < arguments->getNumArgs(); ++i) {
      const auto* kind = llvm::dyn_cast<llvm::DefInit>(arguments->getArg(i));
      const StringRef name = arguments->getArgNameStr(i);
      if (kind != nullptr && kind->getDef()->isSubClassOf("Attr") &&
          name != encoding_.getValueAsString("resultTypeAttr")) {
        SlotOf(op, name);
      }
    }
  }

  void AddDefined(const Record& op) {
    CheckAttributes(op);
    const StringRef options = op.getValueAsString("builtinOptions");
    if (!options.empty() && FindTable(options) == nullptr) {
      Error(op, "'" + options + "' is no table of options");
    }
    Rows versions;
    for (const Record* version : op.getValueAsListOfDefs("builtinVersions")) {
      versions.push_back(VersionRow(op, *version));
    }
    codes_by_op_[OpName(op)] = op.getValueAsInt("builtinCode");
    AddBuiltin(op, op.getValueAsInt("builtinCode"),
               op.getValueAsString("opName").upper(),
               formatv("{0}, {1}, {2}, {3}", Text(OpName(op)), IndexOf(options),
                       AddRun(versions_, versions),
                       op.getValueAsBit("dropsOmittedInputs")));
  }

  void AddBuiltin(const Record& record, int64_t code, StringRef name,
                  const std::string& rest) {
    const std::string row =
        formatv("{{{0}, {1}, {2}},  // {3}", code, Text(name), rest, name);
    if (!builtins_.emplace(code, row).second) {
      Error(record, "builtin code " + llvm::Twine(code) + " is taken");
    }
  }

  void Print(llvm::raw_ostream& out) {
    std::string members = formatv("    {0},  // tensor types\n",
                                  CasesOf(*records_.getDef("FB_TensorType")));
    for (const char* op : {"constant", "quantizedConstant", "omittedInput",
                           "custom", "reshape"}) {
      members += formatv("    {0},  // {1}\n",
                         Text(OpName(*encoding_.getValueAsDef(op))), op);
    }
    for (const char* name :
         {"resultTypeAttr", "customCodeAttr", "customOptionsAttr",
          "bytesPrefix", "bytesSuffix"}) {
      members += formatv("    {0},  // {1}\n",
                         Text(encoding_.getValueAsString(name)), name);
    }

    out << "// Generated by graft-tblgen -gen-tflite. Do not edit.\n\n"
           "#include \"graft/patterns/tfl/encoding.h\"\n\n"
           "namespace graft::tfl {\nnamespace {\n\n"
           "using Form = tflite::Field::Form;\n"
           "using Role = tflite::Field::Role;\n"
           "using Test = tflite::Condition::Test;\n\n"
           "constexpr char kText[] = \"";
    out.write_escaped(text_) << "\";\n";
    const auto print = [&](StringRef type, const auto& rows) {
      out << formatv("\nconstexpr tflite::{0} k{0}s[] = {{\n", type);
      for (const std::string& row : rows) out << "    " << row << "\n";
      out << "};\n";
    };
    print("EnumCase", cases_);
    print("Field", fields_);
    print("Layout", layouts_);
    print("Condition", conditions_);
    print("Version", versions_);
    print("Builtin", llvm::make_second_range(builtins_));
    out << "\nconstexpr uint16_t kBuiltinsByOp[] = {\n";
    for (const auto& [op, code] : codes_by_op_) {
      out << formatv("    {0},  // {1}\n",
                     std::distance(builtins_.begin(), builtins_.find(code)),
                     op);
    }
    out << "};\n\n}  // namespace\n\n"
           "constinit const tflite::Encoding kEncoding = {\n"
           "    kText, kEnumCases, kFields, kLayouts, kConditions, kVersions, "
           "kBuiltins, kBuiltinsByOp,\n"
        << members << "};\n\n}  // namespace graft::tfl\n";
  }

  Sources& sources_;
  const llvm::RecordKeeper& records_;
  const Record& encoding_;
  std::map<StringRef, Table> tables_;
  std::string text_;
  Rows cases_;
  Rows fields_;
  Rows layouts_;
  Rows conditions_;
  Rows versions_;
  std::map<int64_t, std::string> builtins_;
  std::map<std::string, int64_t> codes_by_op_;
};

}  // namespace

bool EmitTfliteEncoding(Sources& sources, const Record& encoding,
                        llvm::raw_ostream& out) {
  Emitter(sources, encoding).Run(out);
  return sources.num_errors() == 0;
}

}  // namespace graft::tblgen
