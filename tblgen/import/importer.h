// Spells MLIR's records in Graft's TableGen. Every record here is MLIR's.
#ifndef GRAFT_TBLGEN_IMPORT_IMPORTER_H_
#define GRAFT_TBLGEN_IMPORT_IMPORTER_H_

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "graft/tblgen/records/sources.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {

class Importer {
 public:
  // The ways in which an import says less than its source.
  enum class Loss : uint8_t {
    // clang-format off
    kConstraint, kVerifier, kTransform, kDefault, kConstant, kForm, kDirective,
    kCarried, kOp, kRenamed,
    // clang-format on
  };

  Importer(const Sources& ods, const Sources& base);

  // import_ods.cc
  void PrintDefinitions(llvm::raw_ostream& out);
  void PrintLosses(StringRef file_name, llvm::raw_ostream& out) const;

 private:
  // A record's class with its arguments, or another record's name, and fields.
  struct Definition {
    std::string head;
    std::vector<std::pair<StringRef, std::string>> fields = {};
  };
  // It accepts all that the original does, and if it is not `exact`, more.
  struct Predicate {
    std::string text;  // Empty if it accepts anything.
    bool exact;
  };

  // import_ods.cc
  bool IsFromMlirBase(const Record* record) const;
  bool BaseHas(StringRef name, StringRef class_name) const;
  // What stands for the record in another's definition.
  std::string Refer(const Record* record);
  std::string ReferToEach(const std::vector<const Record*>& records);
  std::optional<Definition> Define(const Record* record);
  void Write(const Record* record, std::string name,
             const Definition& definition);
  void Lose(Loss loss, const std::string& what) { losses_[loss].insert(what); }

  // predicates.cc. `owner` is the constraint that is being defined.
  Predicate Translate(const Record* predicate, const Record* owner,
                      bool negated = false);
  // A constraint that has this very predicate and can stand for it, or null.
  const Record* OtherOwner(const Record* predicate, const Record* owner) const;
  Predicate TranslateCpp(const Record* predicate) const;
  std::string PredicateOf(const Record* constraint);
  void LoseConstraint(const Record* constraint);

  // types.cc
  Definition DefineType(const Record* type);
  std::optional<std::string> ShapedType(const Record* type);
  std::string ElementType(const Record* predicate, const Record* owner);

  // attributes.cc
  Definition DefineAttr(const Record* attr);
  std::string WithDefault(const Record* base, StringRef value);
  // The name of Graft's kind that stores the same, such as "I64Attr".
  std::string StoredKind(const Record* attr) const;
  std::string PlainAttr(const Record* attr);

  // dialect_attrs.cc
  Definition DefineCase(const Record* member) const;
  Definition DefineEnum(const Record* info);
  Definition DefineAttrDef(const Record* def);
  std::optional<std::string> Parameter(const Init* parameter);
  std::optional<std::string> ParameterOfType(StringRef cpp_type);

  // ops.cc
  std::optional<Definition> DefineOp(const Record* op);
  std::string Parts(StringRef head, const Record* op, StringRef field);
  void AddTrait(const Record* trait, const Record* op,
                std::vector<std::string>& traits);
  std::string TypeRelation(const Record* trait, const Record* op);
  std::optional<std::string> FormatOf(const Record* op);

  const Sources& ods_;
  const Sources& base_;
  std::map<const Record*, std::string> names_;  // Of those that were written.
  // Those that are being defined. A faulty one may refer to itself.
  std::set<const Record*> open_;
  // The first type or attribute that has each predicate.
  std::map<const Record*, const Record*> owners_;
  std::map<Loss, std::set<std::string>> losses_;
  std::string text_;
};

// A string literal of TableGen.
std::string Literal(StringRef text);
// C++ without its spaces, and without the namespaces of LLVM and MLIR.
std::string Normalized(StringRef cpp);
// The normalized C++ of a CPred, without the parentheses that CPred adds. Empty
// for another predicate, and where a part of it is unset.
std::string CppOf(const Record* predicate);
// MLIR 19 and 20 have other classes for these than later releases.
bool IsEnum(const Record* record);
bool IsEnumCase(const Record* record);
// The enumeration of an attribute or a property, or null.
const Record* EnumOf(const Record* attr);
// What stands for C++ such as `Flags::a | Flags::b` in a DefaultValuedAttr.
std::optional<std::string> EnumValue(const Record* info, StringRef cpp,
                                     bool as_text);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_IMPORT_IMPORTER_H_
