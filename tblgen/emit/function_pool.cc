#include "graft/tblgen/emit/function_pool.h"

#include <array>

namespace graft::tblgen {
namespace {

using Piece = Snippet::Piece;

void ReturnIfUnknown(const Function& function,
                     const std::vector<std::string>& names, Code& body) {
  const bool is_fn = function.origin == Function::Origin::kFn;
  const std::string unknown =
      !is_fn && function.result == Type::kBool
          ? "false"
          : Cat("Unknown<", CppType(function.result), ">()");
  for (const auto [i, param] : llvm::enumerate(function.params)) {
    // A general constraint may be asking whether an attribute is
    // there.
    const bool may_be_absent =
        !is_fn && param.type == Type::kAttr &&
        (param.name != "_self" || function.sees_absent_self);
    const size_t placeholder = function.outputs.size() + i;
    if (!is_fn &&
        (may_be_absent || !function.snippet.UsesArgument(placeholder)))
      continue;
    const bool passes_conflict =
        param.type == Type::kInts && function.result == Type::kInts;
    body.Line("if (!IsKnown(", names[i], ")) return ",
              passes_conflict ? Cat("UnknownFrom(", names[i], ")") : unknown,
              ";");
  }
}

Code BodyOf(const Function& function, const std::vector<std::string>& names) {
  Code body;
  if (!function.sees_unknown) ReturnIfUnknown(function, names, body);
  const size_t num_outputs = function.outputs.size();
  for (size_t i = 0; i < num_outputs; ++i)
    body.Line(CppType(function.outputs[i]), " out", i, ";");
  const auto substitute = [&](const Piece& piece) -> std::string {
    if (piece.kind == Piece::kBuilder) return "rw";
    if (piece.argument < num_outputs) return Cat("out", piece.argument);
    const size_t i = piece.argument - num_outputs;
    const bool is_bool =
        function.params[i].type == Type::kBool && !function.sees_unknown;
    return is_bool ? Cat("Holds(", names[i], ")") : names[i];
  };
  if (function.origin == Function::Origin::kFn) {
    body.Statement("return ", function.snippet, substitute, ";");
  } else if (function.output < 0) {
    body.Statement("return static_cast<bool>(", function.snippet, substitute,
                   ");");
  } else {
    body.Statement("if (!(", function.snippet, substitute, ")) return {};");
    body.Line("return out", function.output, ";");
  }
  return body;
}

// Whether inlining it would cost much compile time and gain little speed.
bool IsBulky(const Function& function) {
  const auto is_bulky = [](Type type) {
    return type == Type::kInts || type == Type::kFloat || type == Type::kTensor;
  };
  return is_bulky(function.result) ||
         llvm::any_of(function.params, [&](const Variable& param) {
           return is_bulky(param.type);
         });
}

}  // namespace

StringRef CppType(Type type) {
  static constexpr std::array<llvm::StringLiteral, 13> kTypes = {
      "Truth",   "int64_t", "Real",   "Ints", "std::string_view",
      "Type",    "Value",   "Values", "Attr", "Dense",
      "Region*", "Op",      "auto"};
  return kTypes[static_cast<int>(type)];
}

StringRef CppParamType(Type type) {
  return type == Type::kInts ? "const Ints&" : CppType(type);
}

const std::string& FunctionPool::NameOf(const Function& function) {
  std::string& name = wrappers_[&function];
  if (!name.empty()) return name;
  if (!function.header.empty()) headers_.insert(function.header);
  Names locals = {"rw"};
  std::vector<std::string> names;
  std::vector<std::string> params;
  if (TakesBuilder(function))
    params.emplace_back(function.builds ? "Rewriter& rw" : "Builder& rw");
  for (const Variable& param : function.params) {
    names.push_back(locals.TakeLocal(param.name));
    params.push_back(Cat(CppParamType(param.type), " ", names.back()));
  }
  name =
      Define(Cat(IsBulky(function) ? "[[gnu::noinline]] " : "",
                 CppType(function.result)),
             function.name, llvm::join(params, ", "), BodyOf(function, names));
  return name;
}

const std::string& FunctionPool::Define(StringRef result, StringRef name,
                                        const std::string& params,
                                        const Code& body) {
  std::string& defined =
      by_definition_[Cat(result, "(", params, ")", body.text())];
  if (!defined.empty()) return defined;
  // The suffix keeps it from hiding the function of that name that it calls.
  defined = names_.Take(name, "_");
  code_.Open(result, " ", defined, "(", params, ")");
  code_.Append(body);
  code_.Close();
  code_.Line();
  return defined;
}

}  // namespace graft::tblgen
