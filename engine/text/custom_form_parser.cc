// The part of OpParser that reads ops whose names are not in quotes.
#include <algorithm>

#include "graft/engine/text/form_parser.h"
#include "graft/engine/text/op_parser.h"

namespace graft::text {
namespace {

std::string_view WithDialect(std::string_view name) {
  if (name == "module") return "builtin.module";
  if (name == "func") return "func.func";
  if (name == "return") return "func.return";
  if (name == "call") return "func.call";
  return name;
}

// One dictionary for each argument or result, or null if all are empty.
Attr ArrayOfDicts(Context& context, std::vector<Attr>& dicts) {
  if (std::ranges::all_of(dicts, [](Attr d) { return d.entries().empty(); })) {
    return {};
  }
  std::ranges::replace(dicts, Attr(), Attr::Dict(context, {}));
  return Attr::Array(context, dicts);
}

void SetIfGiven(Op op, std::string_view name, Attr value) {
  if (value) op.set_attr(op.info().FindSlot(name), value);
}

}  // namespace

Op OpParser::ParseCustom(Pending& pending) {
  const std::string_view written = in_.ReadIdentifier();
  const OpInfo*& info = bare_names_[written];
  if (info == nullptr) {
    const std::string_view name = WithDialect(written);
    if (name.find('.') == std::string_view::npos) {
      if (name.empty() && in_.AtEnd()) in_.FailExpecting("an op");
      in_.Fail(pending.at, "expected an op in MLIR text");
      return {};
    }
    info = &context_.GetOp(name);
  }
  pending.info = info;
  const OpForm* form = info->def != nullptr ? info->def->form : nullptr;
  if (form != nullptr && form->fault.empty()) return ParseByForm(pending);
  if (info->name == "func.func") return ParseFunction(pending);
  if (info->name == "builtin.module") return ParseModule(pending);
  in_.Fail(pending.at, "cannot read the custom form of ", Quote(info->name),
           form != nullptr        ? form->fault
           : info->def != nullptr ? ", which has no assemblyFormat"
                                  : "",
           "; print the file with --mlir-print-op-generic");
  return {};
}

Op OpParser::ParseByForm(const Pending& pending) {
  if (form_depth_ == form_parsers_.size()) {
    form_parsers_.push_back(std::make_unique<FormParser>(in_, attrs_, this));
  }
  const Op op = form_parsers_[form_depth_++]->ParseOp(pending);
  --form_depth_;
  return op;
}

// module @name attributes {...} {...}
Op OpParser::ParseModule(const Pending& pending) {
  Attr name;
  if (in_.Peek() == '@')
    name = Attr::String(context_, attrs_.ParseSymbolName());
  const Attr dict =
      in_.AcceptKeyword("attributes") ? attrs_.ParseDict() : Attr();
  Region body;
  ParseRegion(*pending.info, body);
  if (body.front() == nullptr) graph_.AddBlock(body);
  const Op op = CreateWithRegion(pending, body, dict);
  if (op) SetIfGiven(op, "sym_name", name);
  return op;
}

// func.func private @name(%a: type {...}) -> (type {...}) attributes {...}
// {...}
Op OpParser::ParseFunction(const Pending& pending) {
  Attr visibility;
  for (std::string_view word : {"private", "public", "nested"}) {
    if (!visibility && in_.AcceptKeyword(word)) {
      visibility = Attr::String(context_, word);
    }
  }
  const Attr name = Attr::String(context_, attrs_.ParseSymbolName());
  const Scanner::Nested nested(in_);
  EnterRegion(*pending.info);
  Arguments arguments;
  std::vector<Type> results;
  std::vector<Attr> argument_attrs;
  std::vector<Attr> result_attrs;
  ParseFunctionArguments(arguments, argument_attrs);
  if (in_.Accept(" -> ")) ParseFunctionResults(results, result_attrs);
  const Attr dict =
      in_.AcceptKeyword("attributes") ? attrs_.ParseDict() : Attr();
  Region body;
  if (const char* brace = in_.Next();
      *brace == '{' && !in_.rest().starts_with("{-#")) {
    ParseBlocks(body, arguments.names.empty() ? nullptr : &arguments);
    if (body.front() == nullptr)
      in_.Fail(brace, "the function's body is empty");
  }
  names_.ExitRegion();
  const Op op = CreateWithRegion(pending, body, dict);
  if (!op) return op;
  SetIfGiven(op, "sym_name", name);
  SetIfGiven(op, "sym_visibility", visibility);
  SetIfGiven(op, "function_type",
             Attr::OfType(Type::Function(context_, arguments.types, results)));
  SetIfGiven(op, "arg_attrs", ArrayOfDicts(context_, argument_attrs));
  SetIfGiven(op, "res_attrs", ArrayOfDicts(context_, result_attrs));
  return op;
}

// Either all arguments have names, or none has.
void OpParser::ParseFunctionArguments(Arguments& arguments,
                                      std::vector<Attr>& attrs) {
  in_.Expect("(");
  const bool named = in_.Peek() == '%';
  in_.ReadList(")", [&] {
    const char* at = in_.Next();
    if (named) {
      arguments.names.push_back(names_.ReadName());
      in_.Expect(": ");
    }
    arguments.types.push_back(types_.Parse());
    attrs.push_back(ParseOptionalDict());
    arguments.locations.push_back(ParseLocation(at));
  });
}

void OpParser::ParseFunctionResults(std::vector<Type>& types,
                                    std::vector<Attr>& attrs) {
  if (!in_.Accept("(")) return types.push_back(types_.Parse());
  in_.ReadList(")", [&] {
    types.push_back(types_.Parse());
    attrs.push_back(ParseOptionalDict());
  });
}

Op OpParser::CreateWithRegion(const Pending& pending, Region& region,
                              Attr dict) {
  result_types_.clear();
  const Op op = Create(pending, {}, dict, /*num_regions=*/1);
  if (op) op.region().TakeBlocks(region);
  return op;
}

}  // namespace graft::text
