// The part of OpParser that reads ops whose names are not in quotes.
#include <algorithm>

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
  const std::string_view name = WithDialect(in_.ReadIdentifier());
  if (name.find('.') == std::string_view::npos) {
    if (name.empty() && in_.AtEnd()) in_.FailExpecting("an op");
    in_.Fail(pending.at, "expected an op in MLIR text");
    return {};
  }
  pending.info = &context_.GetOp(name);
  if (pending.info->traits & kConstantSyntax) return ParseConstant(pending);
  if (pending.info->traits & kBinarySyntax) return ParseBinary(pending);
  if (name == "func.return") return ParseReturn(pending);
  if (name == "func.func") return ParseFunction(pending);
  if (name == "func.call") return ParseCall(pending);
  if (name == "builtin.module") return ParseModule(pending);
  in_.Fail(pending.at, "cannot read the custom form of ", Quote(name),
           "; print the file with --mlir-print-op-generic");
  return {};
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

// return {...} %a, %b : type, type
Op OpParser::ParseReturn(const Pending& pending) {
  const Attr dict = ParseOptionalDict();
  if (in_.Peek() == '%') {
    do {
      ParseOperand();
    } while (in_.Accept(", "));
    in_.Expect(" : ");
    for (size_t i = pending.first_operand; i < operands_.size(); ++i) {
      if (i > pending.first_operand) in_.Expect(", ");
      ParseOperandType(i);
    }
  }
  result_types_.clear();
  return Create(pending, {}, dict);
}

// call @name(%a, %b) {...} : signature
Op OpParser::ParseCall(const Pending& pending) {
  const Attr callee = Attr::Symbol(context_, attrs_.ParseSymbolName());
  in_.Expect("(");
  in_.ReadList(")", [&] { ParseOperand(); });
  const Attr dict = ParseOptionalDict();
  in_.Expect(": ");
  in_.Expect("(");
  ParseSignature(pending);
  const Op op = Create(pending, {}, dict);
  if (op) SetIfGiven(op, "callee", callee);
  return op;
}

// arith.constant {...} value
Op OpParser::ParseConstant(const Pending& pending) {
  const Attr dict = ParseOptionalDict();
  const char* at = in_.Next();
  const Attr value = attrs_.Parse();
  if (!value.type() || value.Is(AttrKind::kType) ||
      value.Is(AttrKind::kDenseArray)) {
    in_.Fail(at, "expected a constant that has a type");
  }
  result_types_.assign(1, value.type());
  const Op op = Create(pending, {}, dict);
  if (op && op.slots().empty()) {
    in_.Fail(at, Quote(op.name()), " declares no attribute for this value");
  } else if (op) {
    op.set_attr(0, value);
  }
  return op;
}

// op %a, %b {...} : type
// op(%a, %b) <{...}> {...} : signature
Op OpParser::ParseBinary(const Pending& pending) {
  const bool parenthesized = in_.Accept("(");
  ParseOperand();
  in_.Expect(", ");
  ParseOperand();
  if (parenthesized) in_.Expect(")");
  const Attr properties = ParseProperties();
  const Attr dict = ParseOptionalDict();
  in_.Expect(": ");
  if (in_.Accept("(")) {
    ParseSignature(pending);
  } else {
    const Type type = types_.Parse();
    SetOperandType(pending.first_operand, type);
    SetOperandType(pending.first_operand + 1, type);
    result_types_.assign(1, type);
  }
  return Create(pending, properties, dict);
}

}  // namespace graft::text
