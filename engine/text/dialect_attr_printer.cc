#include "graft/engine/text/dialect_attr_printer.h"

#include <utility>

#include "graft/engine/text/attr_printer.h"
#include "graft/engine/text/characters.h"
#include "graft/runtime/forms/directive.h"

namespace graft::text {
namespace {

class FormPrinter final : public FormWriter {
 public:
  explicit FormPrinter(Attr attr) : attr_(attr), parts_(attr.elements()) {}

  std::string Body() {
    Run(attr_.storage()->def->steps);
    return std::move(body_);
  }

  void Write(std::string_view text) override { out_.Write(text); }
  void Write(int64_t number) override { WriteInteger(number, out_); }
  void Write(Attr attr) override { attrs_.Print(attr); }

 private:
  void Run(Span<FormStep> steps) {
    for (const FormStep* step = steps.begin(); step < steps.end(); ++step) {
      if (step->kind == FormStep::kOptional) {
        if (!WritesFirstBranch(step)) {
          step += step->size;
          continue;
        }
        Run({step + 1, step->size});
        step += step->size + step->other;
      } else if (step->kind == FormStep::kStruct) {
        WriteStruct({step + 1, step->size});
        step += step->size;
      } else if (step->kind == FormStep::kCall) {
        step->write(*this, parts_);
      } else if (step->kind != FormStep::kAttr) {
        Write(step->text);
      } else if (parts_[step->subject]) {
        WriteAs(*step->syntax, parts_[step->subject]);
      }
      EndPiece();
    }
  }

  bool WritesFirstBranch(const FormStep* group) const {
    return group->subject < 0 ||
           IsGiven(group->subject) != (group->arity == Arity::kOptional);
  }
  bool IsGiven(int part) const {
    const auto make_default = attr_.storage()->def->parts[part].make_default;
    if (!parts_[part] || make_default == nullptr) return !!parts_[part];
    Builder builder(attr_.type().context());
    return parts_[part] != make_default(builder);
  }

  // Moves what was written to the body, with a space where MLIR has one.
  void EndPiece() {
    static constexpr CharacterSet kOpens("<([{");
    static constexpr CharacterSet kSeparates(",=:");
    static constexpr CharacterSet kClings("<>(){}[],");
    const std::string piece = out_.Take();
    if (piece.empty()) return;
    if (!body_.empty() && !kOpens(body_.back()) &&
        (kSeparates(body_.back()) || !kClings(piece[0]))) {
      body_ += ' ';
    }
    body_ += piece;
  }

  void WriteStruct(Span<FormStep> fields) {
    std::string_view separator;
    for (const FormStep& field : fields) {
      if (!IsGiven(field.subject)) continue;
      Write(std::exchange(separator, ", "));
      Write(field.text);
      Write(" = ");
      WriteAs(*field.syntax, parts_[field.subject]);
    }
  }

  void WriteAs(const AttrSyntax& syntax, Attr part) {
    switch (syntax.kind) {
      case AttrSyntax::kNumber:
        return attrs_.PrintNumber(syntax.type, part.int_value());
      case AttrSyntax::kNumbers:
        Write("[");
        WriteList(syntax, part);
        return Write("]");
      case AttrSyntax::kBareList:
        return WriteList(syntax, part);
      case AttrSyntax::kSymbolName:
        Write("@");
        return WriteName(part.string(), out_);
      case AttrSyntax::kCaseText:
        return WriteName(part.string(), out_);
      case AttrSyntax::kCaseNumber:
      case AttrSyntax::kFlags:
        return WriteCases(syntax, part.int_value());
      default:
        return Write(part);
    }
  }

  void WriteList(const AttrSyntax& syntax, Attr list) {
    const Dense numbers = Dense::From(list);
    const int64_t size = numbers ? numbers.size() : list.elements().size();
    for (int64_t i = 0; i < size; ++i) {
      if (i > 0) Write(", ");
      if (numbers) {
        attrs_.PrintNumber(syntax.type, numbers.IntAt(i));
      } else {
        WriteAs(*syntax.element, list.elements()[i]);
      }
    }
  }

  // The case that has this value, or else the flags that make it up.
  void WriteCases(const AttrSyntax& syntax, int64_t value) {
    for (const EnumCase& each : syntax.cases) {
      if (each.value == value) return WriteName(each.text, out_);
    }
    std::string_view separator;
    int64_t written = 0;
    for (const EnumCase& each : syntax.cases) {
      if ((each.value & ~value) != 0 || (each.value & ~written) == 0) continue;
      written |= each.value;
      Write(std::exchange(separator, syntax.text));
      WriteName(each.text, out_);
    }
  }

  const Attr attr_;
  const Span<Attr> parts_;
  std::string body_;
  StringSink out_;
  AttrPrinter attrs_{out_, {}};
};

}  // namespace

std::string DialectAttrText(Attr attr) {
  std::string text = "#" + std::string(attr.storage()->def->name);
  const std::string body = FormPrinter(attr).Body();
  if (body.empty() || (body.starts_with('<') && body.ends_with('>'))) {
    return text + body;
  }
  text[text.find('.')] = '<';
  return text + ' ' + body + '>';
}

}  // namespace graft::text
