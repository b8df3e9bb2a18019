#include "graft/tblgen/records/fields.h"

#include "llvm/ADT/STLExtras.h"

namespace graft::tblgen {
namespace {

using llvm::dyn_cast_or_null;

std::string UnlessBlank(StringRef name) {
  return name == "_" ? "" : name.str();
}

std::optional<std::string> AsString(const Init* init) {
  const auto* string = dyn_cast_or_null<llvm::StringInit>(init);
  if (string == nullptr) return std::nullopt;
  std::string text = string->getValue().str();
  // A block of code keeps the line ends of its file.
  std::erase(text, '\r');
  return text;
}

}  // namespace

std::vector<Argument> ArgumentsOf(const DagInit* dag) {
  std::vector<Argument> arguments;
  for (unsigned i = 0; dag != nullptr && i < dag->getNumArgs(); ++i) {
    arguments.push_back({dag->getArg(i), UnlessBlank(dag->getArgNameStr(i))});
  }
  return arguments;
}

std::string NameOf(const DagInit* dag, StringRef outer_name) {
  return UnlessBlank(dag->getNameStr().empty() ? outer_name
                                               : dag->getNameStr());
}

const Record* AsRecord(const Init* init) {
  const auto* def = dyn_cast_or_null<llvm::DefInit>(init);
  return def != nullptr ? def->getDef() : nullptr;
}

const Record* OperatorOf(const Init* init) {
  const auto* dag = dyn_cast_or_null<DagInit>(init);
  return dag != nullptr ? AsRecord(dag->getOperator()) : nullptr;
}

std::optional<int64_t> AsInt(const Init* init) {
  if (const auto* bit = dyn_cast_or_null<llvm::BitInit>(init))
    return bit->getValue();
  if (const auto* number = dyn_cast_or_null<llvm::IntInit>(init))
    return number->getValue();
  return std::nullopt;
}

bool IsA(const Record* record, StringRef class_name) {
  return record != nullptr && record->isSubClassOf(class_name);
}

bool IsDef(const Record* record, StringRef name) {
  return record != nullptr && record->getName() == name;
}

const Init* InitField(const Record* record, StringRef name) {
  const llvm::RecordVal* field =
      record != nullptr ? record->getValue(name) : nullptr;
  return field != nullptr ? field->getValue() : nullptr;
}

bool IsSet(const Record* record, StringRef name) {
  const Init* value = InitField(record, name);
  return value != nullptr && value->isComplete();
}

std::optional<std::string> OptionalStringField(const Record* record,
                                               StringRef name) {
  return AsString(InitField(record, name));
}

std::string StringField(const Record* record, StringRef name) {
  return OptionalStringField(record, name).value_or("");
}

int64_t IntField(const Record* record, StringRef name) {
  return AsInt(InitField(record, name)).value_or(0);
}

bool BitField(const Record* record, StringRef name) {
  return IntField(record, name) != 0;
}

const DagInit* DagField(const Record* record, StringRef name) {
  return dyn_cast_or_null<DagInit>(InitField(record, name));
}

const Record* RecordField(const Record* record, StringRef name) {
  return AsRecord(InitField(record, name));
}

std::vector<const Init*> ListField(const Record* record, StringRef name) {
  const auto* list = dyn_cast_or_null<llvm::ListInit>(InitField(record, name));
  if (list == nullptr) return {};
  return {list->begin(), list->end()};
}

std::vector<const Record*> RecordsField(const Record* record, StringRef name) {
  std::vector<const Record*> records;
  for (const Init* element : ListField(record, name)) {
    if (const Record* def = AsRecord(element)) records.push_back(def);
  }
  return records;
}

std::vector<std::string> StringsField(const Record* record, StringRef name) {
  std::vector<std::string> strings;
  for (const Init* element : ListField(record, name)) {
    strings.push_back(AsString(element).value_or(""));
  }
  return strings;
}

std::vector<const Record*> DefinitionsOf(const llvm::RecordKeeper& records,
                                         StringRef class_name) {
  std::vector<const Record*> found;
  const Record* base = records.getClass(class_name);
  if (base == nullptr) return found;
  for (const auto& [name, def] : records.getDefs()) {
    if (def->isSubClassOf(base)) found.push_back(def.get());
  }
  llvm::sort(found, llvm::LessRecordByID());
  return found;
}

}  // namespace graft::tblgen
