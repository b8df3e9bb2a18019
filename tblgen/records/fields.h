// Reads the fields of records. Where LLVM's accessors end the process, these
// give an empty value, so that one run can report every mistake.

#ifndef GRAFT_TBLGEN_RECORDS_FIELDS_H_
#define GRAFT_TBLGEN_RECORDS_FIELDS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "llvm/TableGen/Record.h"

namespace graft::tblgen {

using llvm::DagInit;
using llvm::Init;
using llvm::Record;
using llvm::StringRef;

// One argument of a dag: `init:$name`. Either part may be missing.
struct Argument {
  // `$name` or `?`.
  bool IsBare() const { return llvm::isa<llvm::UnsetInit>(init); }
  // `?` or `$_`.
  bool IsBlank() const { return IsBare() && name.empty(); }

  const Init* init;
  std::string name = {};  // Empty for `$_` too.
};

std::vector<Argument> ArgumentsOf(const DagInit* dag);
// What a dag names with `(Op:$name ...)` or `(Op ...):$name`.
std::string NameOf(const DagInit* dag, StringRef outer_name = "");

// Null unless it is a record.
const Record* AsRecord(const Init* init);
// Null unless it is a dag whose operator is a record.
const Record* OperatorOf(const Init* init);
std::optional<int64_t> AsInt(const Init* init);

bool IsA(const Record* record, StringRef class_name);
bool IsDef(const Record* record, StringRef name);

const Init* InitField(const Record* record, StringRef name);
bool IsSet(const Record* record, StringRef name);
std::optional<std::string> OptionalStringField(const Record* record,
                                               StringRef name);
std::string StringField(const Record* record, StringRef name);
int64_t IntField(const Record* record, StringRef name);
bool BitField(const Record* record, StringRef name);
const DagInit* DagField(const Record* record, StringRef name);
const Record* RecordField(const Record* record, StringRef name);
std::vector<const Init*> ListField(const Record* record, StringRef name);
std::vector<const Record*> RecordsField(const Record* record, StringRef name);
std::vector<std::string> StringsField(const Record* record, StringRef name);

// The records of a class, in order of definition.
std::vector<const Record*> DefinitionsOf(const llvm::RecordKeeper& records,
                                         StringRef class_name);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_RECORDS_FIELDS_H_
