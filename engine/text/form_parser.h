// Reads the custom form of an op or of an attribute, by following the steps of
// its assemblyFormat.
#ifndef GRAFT_ENGINE_TEXT_FORM_PARSER_H_
#define GRAFT_ENGINE_TEXT_FORM_PARSER_H_

#include <memory>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "graft/engine/text/attr_parser.h"
#include "graft/engine/text/op_parser.h"
#include "graft/runtime/forms/directive.h"

namespace graft::text {

class FormParser final : public FormReader {
 public:
  // `ops` is null for attributes. Forms nest, and each level needs a parser.
  FormParser(Scanner& in, AttrParser& attrs, OpParser* ops = nullptr)
      : in_(in), attr_parser_(attrs), ops_(ops) {}

  // These two start after the name, which is at `at` or in `pending`.
  Attr ParseAttr(const DialectAttrDef& def, const char* at);
  Op ParseOp(const OpParser::Pending& pending);

  Builder& builder() override { return attr_parser_.builder(); }
  bool ok() const override { return in_.ok(); }
  void Fail(std::string_view message) override {
    in_.Fail(in_.Next(), message);
  }
  char Peek() override { return in_.Peek(); }
  bool Accept(std::string_view token) override;
  void Expect(std::string_view token) override;
  std::string_view ReadWord() override;
  int64_t ReadInteger() override { return in_.ReadInteger("an integer"); }
  Dense ReadIntegers() override {
    return attr_parser_.ParseNumbers(TypeKind::kI64);
  }
  Type ReadType() override;
  Attr ReadAttr() override { return attr_parser_.Parse(); }
  Attr ReadDialectAttr(std::string_view name) override;
  FormOperand ReadOperand() override;
  void ReadAttrDict() override;
  void ReadProperties() override;
  FormArgument ReadArgument(bool has_type) override;
  void ReadRegion(Region& region, Span<FormArgument> arguments) override;
  void WrapOp(Region& region, std::string_view op, Span<Type> arguments,
              Span<Type> results, std::string_view terminator) override;
  Attr& attr(int slot) override { return attrs_[slot]; }
  FormOperands& operands(int list) override { return lists_[list].operands; }
  FormTypes& types(int list) override { return lists_[list].types; }
  Region& region(int index) override { return *regions_[index]; }

 private:
  struct List {
    FormOperands operands;
    FormTypes types;
  };

  // The order of steps, in form_parser.cc.
  void Run(Span<FormStep> steps);
  // Reads the first branch of a kOptional step, if the text starts it.
  bool TryGroup(const FormStep* group);
  bool Starts(const FormStep& step);
  void ReadClauses(Span<FormStep> groups);
  void ReadStruct(Span<FormStep> fields);
  // Takes `separator` only if `starts` holds after it.
  template <class Test>
  bool AcceptBefore(char separator, const Test& starts) {
    const char* before = in_.position();
    if (in_.Peek() == separator) {
      in_.Skip(1);
      if (starts()) return true;
    }
    in_.Seek(before);
    return false;
  }
  // The word or the string that comes next, which is left there.
  std::string_view PeekName();

  // Attributes, in form_attr_parser.cc.
  Attr ReadAs(const AttrSyntax& syntax);
  bool Starts(const AttrSyntax& syntax);
  bool StartsAnyAttr();
  const EnumCase& ReadCase(const AttrSyntax& syntax);
  int64_t ReadFlags(const AttrSyntax& syntax);
  void FailCase(const char* at, const AttrSyntax& syntax);
  Attr ReadBareList(const AttrSyntax& syntax);

  // What only ops have, in form_op_parser.cc.
  void ReadOperands(const FormStep& step);
  void DealOperands();
  bool StartsType(const FormStep& step);
  void ReadTypes(const FormStep& step);
  void ReadFunctionType(const FormStep& step);
  void ReadRegions();
  void DeriveTypes(const FormStep& step);
  bool IsResultList(int list) const;
  void GatherOperands();
  void GatherResultTypes();
  // The sizes of `count` lists from `first` on, as an attribute.
  Attr SegmentSizes(int first, int count);
  void InferMissingTypes(Op op);
  void EndWithTerminator(Region& region);
  void AppendOp(Block& block, std::string_view name, Values operands,
                Span<Type> results);

  Scanner& in_;
  AttrParser& attr_parser_;
  OpParser* const ops_;

  absl::InlinedVector<Attr, 12> attrs_;
  const OpParser::Pending* pending_ = nullptr;
  const OpDef* def_ = nullptr;
  std::vector<List> lists_;  // By FormList. Their room is reused.
  // Blocks point to their region, so it must not move.
  std::vector<std::unique_ptr<Region>> regions_;
  Attr properties_;
  Attr dict_;
  Type likely_type_;  // That of the last operand.
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_FORM_PARSER_H_
