// What the C++ of a `custom<...>` directive is written against. Its function
// takes the reader, and then each argument of the directive, to fill in:
//
//   $attribute      Attr&             type($x)   FormTypes&
//   $operand        FormOperands&     $region    Region&
//
// `attr-dict` is passed as nothing, and read by ReadAttrDict. An operand whose
// types are left empty has the type that it was defined with.
#ifndef GRAFT_RUNTIME_FORMS_DIRECTIVE_H_
#define GRAFT_RUNTIME_FORMS_DIRECTIVE_H_

#include <string_view>
#include <vector>

#include "graft/runtime/forms/dialect_attr.h"

namespace graft {

// A use of a value, which is null if it is defined further down.
struct FormOperand {
  Value value;
  const char* at;
};
using FormOperands = std::vector<FormOperand>;
using FormTypes = std::vector<Type>;

// An argument of a region, which the form names before the region begins.
struct FormArgument {
  const char* name;
  Type type;
  Location location;
};

// The first error is kept, and ends the text. What is read after it is a
// stand-in and never null, so a function needs no checks of its own.
class FormReader {
 public:
  virtual Builder& builder() = 0;
  virtual bool ok() const = 0;
  // An error at the next token.
  virtual void Fail(std::string_view message) = 0;

  // The first character of the next token, or 0 at the end.
  virtual char Peek() = 0;
  // A token is punctuation, or a whole word.
  virtual bool Accept(std::string_view token) = 0;
  virtual void Expect(std::string_view token) = 0;
  // Calls `read` for each item of a list with commas, and takes its brackets.
  template <class Read>
  void ReadList(std::string_view open, std::string_view close,
                const Read& read) {
    Expect(open);
    if (Accept(close)) return;
    do {
      read();
    } while (Accept(","));
    Expect(close);
  }

  // Such as `f` or `my.add`.
  virtual std::string_view ReadWord() = 0;
  virtual int64_t ReadInteger() = 0;
  // `[1, 2]`, as array<i64: 1, 2>.
  virtual Dense ReadIntegers() = 0;
  virtual Type ReadType() = 0;
  virtual Attr ReadAttr() = 0;
  // The attribute of this name, such as "my.mode", in full or without its name.
  virtual Attr ReadDialectAttr(std::string_view name) = 0;

  // The rest is for the forms of ops.
  virtual FormOperand ReadOperand() = 0;
  // Both are optional: `{...}` and `<{...}>`.
  virtual void ReadAttrDict() = 0;
  virtual void ReadProperties() = 0;
  // `%name: type`, or `%name` alone, whose type the caller then sets.
  virtual FormArgument ReadArgument(bool has_type) = 0;
  // `{...}`. If there are `arguments`, its first block has no label.
  virtual void ReadRegion(Region& region, Span<FormArgument> arguments) = 0;
  // Makes a region that applies `op` to its arguments, and gives the results to
  // `terminator`, for a form that names only that op.
  virtual void WrapOp(Region& region, std::string_view op, Span<Type> arguments,
                      Span<Type> results, std::string_view terminator) = 0;

  // For generated code, which passes these on.
  virtual Attr& attr(int slot) = 0;
  virtual FormOperands& operands(int list) = 0;
  virtual FormTypes& types(int list) = 0;
  virtual Region& region(int index) = 0;

 protected:
  ~FormReader() = default;
};

// Ops are written in the generic form, but attributes only have their own. So a
// directive in an attribute has a second function, which takes this and parts.
class FormWriter {
 public:
  virtual void Write(std::string_view text) = 0;
  virtual void Write(int64_t number) = 0;
  virtual void Write(Attr attr) = 0;

 protected:
  ~FormWriter() = default;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_FORMS_DIRECTIVE_H_
