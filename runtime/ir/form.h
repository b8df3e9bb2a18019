// An `assemblyFormat`, as the table that graft-tblgen makes of it and that
// engine/text follows.
#ifndef GRAFT_RUNTIME_IR_FORM_H_
#define GRAFT_RUNTIME_IR_FORM_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/builder.h"

namespace graft {

class FormReader;
class FormWriter;

struct EnumCase {
  std::string_view text;
  int64_t value;
};

// How an attribute is written in a form, which leaves out what its kind says.
struct AttrSyntax {
  enum Kind : uint8_t {
    kFull,        // As anywhere else.
    kNumber,      // `3`, of `type`.
    kNumbers,     // `[1, 2]`, for a dense array of `type`.
    kString,      // `"text"`, with no type after it.
    kSymbolName,  // `@name`, for a string.
    kCaseText,    // One of `cases`, for its text.
    kCaseNumber,  // One of `cases`, for its value as a number of `type`.
    kFlags,       // Several of them, with `text` between, for their union.
    kDialect,     // What follows the name of the attribute that `text` names.
    kBareList,    // `a, b`: an array of `element`, or a dense one of `type`.
  };

  Kind kind;
  TypeKind type = TypeKind::kNone;
  std::string_view text = {};
  Span<EnumCase> cases = {};
  const AttrSyntax* element = nullptr;
};

// A step refers to an attribute by its slot, and to a list of operands or types
// by one of these numbers. Those of the declared operands follow, and then
// those of the declared results.
enum FormList : int16_t { kAllOperands, kAllResults, kFirstDeclared };

struct FormStep {
  enum Kind : uint8_t {
    kToken,
    kKeyword,
    kAttr,
    kSetUnit,   // Reads nothing.
    kOperands,  // If `other`, kAllOperands are then dealt to the other lists.
    // If `other`, one for each operand that was read. `text` is what a type
    // that starts with `<` leaves out.
    kTypes,
    kFunctionType,  // Its results go to the list `other`.
    kRegion,
    kRegions,
    kAttrDict,
    kAttrDictWithKeyword,
    kProperties,
    kCall,
    // The next `size` steps if the first of them fits, or else `other` more.
    // It is written if the attribute `subject` is given or, with the arity
    // kOptional, if it is not. Without such an anchor, `subject` is -1.
    kOptional,
    // The next `size` steps are kOptional groups, in any order.
    kClauses,
    // The next `size` steps are kAttr, as `text = value` in any order.
    kStruct,
    // These give the list `subject` types that the text leaves out: `derive` of
    // type `size` in the list `other`, of the attribute `other`, or of nothing.
    kTypeFromList,
    kTypeFromAttr,
    kFixedType,
  };

  Kind kind;
  Arity arity = Arity::kOne;
  int16_t subject = 0;
  int16_t other = 0;
  int16_t size = 0;
  std::string_view text = {};
  const AttrSyntax* syntax = nullptr;
  Type (*derive)(Builder&, Type) = nullptr;  // If null, the type itself.
  void (*read)(FormReader&) = nullptr;
  void (*write)(FormWriter&, Span<Attr> parts) = nullptr;
};

struct OpForm {
  Span<FormStep> steps;
  // Whether it leaves a result's type to the op's resultShape and
  // resultElement.
  bool infers_results = false;
  // The op that ends each of its regions, where the text may leave that out.
  std::string_view terminator = {};
  // Why the form cannot be read, if its definition is incomplete.
  std::string_view fault = {};
};

struct DialectAttrDef {
  std::string_view name;  // "arith.overflow"
  Span<AttrDef> parts;
  Span<FormStep> steps;
  // What is wrong with the parts, or null.
  const char* (*verify)(Builder&, Span<Attr> parts);
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_FORM_H_
