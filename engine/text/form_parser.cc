#include "graft/engine/text/form_parser.h"

#include <algorithm>

namespace graft::text {

Attr FormParser::ParseAttr(const DialectAttrDef& def, const char* at) {
  const Scanner::Nested nested(in_);
  attrs_.assign(def.parts.size(), Attr());
  Run(def.steps);
  builder().TakeRefusal();
  const Attr attr = in_.ok() ? MakeDialectAttr(builder(), def, attrs_) : Attr();
  if (attr) return attr;
  if (in_.ok()) in_.Fail(at, "in #", def.name, ", ", builder().TakeRefusal());
  return Attr::Unit(builder().context());
}

bool FormParser::Accept(std::string_view token) {
  if (in_.Peek() != token[0]) return false;
  if (StartsIdentifier(token[0])) return in_.AcceptKeyword(token);
  if (token.size() > 1) return in_.AcceptExactly(token);
  in_.Skip(1);
  return true;
}

void FormParser::Expect(std::string_view token) {
  if (!Accept(token)) in_.FailExpecting(Quote(token));
}

std::string_view FormParser::ReadWord() {
  const std::string_view word = in_.ReadIdentifier();
  if (word.empty()) in_.FailExpecting("a word");
  return word;
}

std::string_view FormParser::PeekName() {
  const char* start = in_.position();
  const std::string_view name =
      in_.Peek() == '"' ? in_.ReadString() : in_.ReadIdentifier();
  in_.Seek(start);
  return name;
}

void FormParser::Run(Span<FormStep> steps) {
  for (const FormStep* step = steps.begin(); step < steps.end(); ++step) {
    // Most steps are a comma or a colon.
    if (step->kind == FormStep::kToken && step->text.size() == 1 &&
        in_.Peek() == step->text[0]) {
      in_.Skip(1);
      continue;
    }
    switch (step->kind) {
        // clang-format off
      case FormStep::kToken:
      case FormStep::kKeyword: Expect(step->text); break;
      case FormStep::kAttr: attrs_[step->subject] = ReadAs(*step->syntax); break;
      case FormStep::kOperands: ReadOperands(*step); break;
      case FormStep::kTypes: ReadTypes(*step); break;
      case FormStep::kFunctionType: ReadFunctionType(*step); break;
      case FormStep::kRegion: ReadRegion(region(step->subject), {}); break;
      case FormStep::kRegions: ReadRegions(); break;
      case FormStep::kAttrDict: ReadAttrDict(); break;
      case FormStep::kProperties: ReadProperties(); break;
      case FormStep::kCall: step->read(*this); break;
      case FormStep::kTypeFromList:
      case FormStep::kTypeFromAttr:
      case FormStep::kFixedType: DeriveTypes(*step); break;
        // clang-format on
      case FormStep::kSetUnit:
        attrs_[step->subject] = Attr::Unit(builder().context());
        break;
      case FormStep::kAttrDictWithKeyword:
        if (in_.AcceptKeyword("attributes")) dict_ = attr_parser_.ParseDict();
        break;
      case FormStep::kOptional:
        step += TryGroup(step) ? step->size + step->other : step->size;
        break;
      case FormStep::kClauses:
        ReadClauses({step + 1, step->size});
        step += step->size;
        break;
      case FormStep::kStruct:
        ReadStruct({step + 1, step->size});
        step += step->size;
        break;
    }
  }
}

bool FormParser::TryGroup(const FormStep* group) {
  const FormStep& first = group[1];
  if (first.kind == FormStep::kToken || first.kind == FormStep::kKeyword) {
    if (!Accept(first.text)) return false;
    Run({group + 2, group->size - 1});
  } else if (first.kind == FormStep::kCall) {
    // A directive that takes nothing says that the group is absent.
    const char* start = in_.Next();
    first.read(*this);
    if (in_.Next() == start) return false;
    Run({group + 2, group->size - 1});
  } else {
    if (!Starts(first)) return false;
    Run({group + 1, group->size});
  }
  return true;
}

bool FormParser::Starts(const FormStep& step) {
  switch (step.kind) {
    case FormStep::kToken:
      return in_.Peek() == step.text[0] && in_.rest().starts_with(step.text);
    case FormStep::kKeyword:
      return PeekName() == step.text;
    case FormStep::kAttr:
      return Starts(*step.syntax);
    case FormStep::kOperands:
      return in_.Peek() == '%';
    case FormStep::kTypes:
      return StartsType(step);
    case FormStep::kRegion:
    case FormStep::kRegions:
      return in_.Peek() == '{';
    case FormStep::kOptional:
      return Starts((&step)[1]) ||
             (step.other > 0 && Starts((&step)[1 + step.size]));
    case FormStep::kStruct:
      return std::any_of(&step + 1, &step + 1 + step.size,
                         [name = PeekName()](const FormStep& field) {
                           return field.text == name;
                         });
    default:
      return false;
  }
}

void FormParser::ReadClauses(Span<FormStep> groups) {
  absl::InlinedVector<const FormStep*, 8> seen;
  for (const FormStep* group = groups.begin(); group < groups.end();) {
    const char* at = in_.Next();
    if (!TryGroup(group)) {
      group += 1 + group->size;
      continue;
    }
    if (std::ranges::count(seen, group) != 0) {
      in_.Fail(at, Quote(group[1].text), " is given twice");
    }
    seen.push_back(group);
    group = groups.begin();
  }
}

void FormParser::ReadStruct(Span<FormStep> fields) {
  const auto starts_field = [&] { return StartsIdentifier(in_.Peek()); };
  for (bool more = starts_field(); more;
       more = AcceptBefore(',', starts_field)) {
    const std::string_view name = in_.ReadIdentifier();
    const FormStep* field = std::ranges::find(fields, name, &FormStep::text);
    if (field == fields.end()) {
      return in_.Fail(name.data(), "there is no part called ", Quote(name));
    }
    if (attrs_[field->subject]) {
      return in_.Fail(name.data(), Quote(name), " is given twice");
    }
    in_.Expect(" = ");
    attrs_[field->subject] = ReadAs(*field->syntax);
  }
}

}  // namespace graft::text
