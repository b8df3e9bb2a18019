#include "graft/tblgen/model/expr.h"

#include <array>

#include "llvm/ADT/SmallPtrSet.h"

namespace graft::tblgen {
namespace {

struct TypeWords {
  llvm::StringLiteral name;
  llvm::StringLiteral description;
};

constexpr std::array<TypeWords, 13> kTypeWords = {{
    {"Bool", "a truth value"},
    {"Int", "an integer"},
    {"Float", "a float"},
    {"Ints", "a list of integers"},
    {"Str", "a string"},
    {"Type", "a type"},
    {"Value", "a value"},
    {"Values", "a list of values"},
    {"Attr", "an attribute"},
    {"Tensor", "a tensor"},
    {"Region", "a region"},
    {"Op", "an op"},
    {"Native", "the result of C++"},
}};

void VisitParts(const Expr& expr, llvm::SmallPtrSetImpl<const Expr*>& seen,
                llvm::function_ref<void(const Expr&)> visit) {
  if (!seen.insert(&expr).second) return;
  for (const Expr* arg : expr.args) VisitParts(*arg, seen, visit);
  visit(expr);
}

void CollectInputs(const Expr& expr, llvm::SmallPtrSetImpl<const void*>& seen,
                   std::vector<const Expr*>& inputs) {
  if (!seen.insert(&expr).second) return;
  if (expr.IsBound()) {
    if (expr.kind != Expr::kVariable || seen.insert(expr.variable).second)
      inputs.push_back(&expr);
    return;
  }
  // The entry of a loop is no input.
  if (expr.variable != nullptr) seen.insert(expr.variable);
  for (const Expr* arg : expr.args) CollectInputs(*arg, seen, inputs);
}

}  // namespace

StringRef NameOf(Type type) { return kTypeWords[static_cast<int>(type)].name; }

StringRef Describe(Type type) {
  return kTypeWords[static_cast<int>(type)].description;
}

std::optional<Type> TypeOfRecord(const Record* record) {
  const std::string name = StringField(record, "typeName");
  for (int i = 0; i < static_cast<int>(Type::kNative); ++i) {
    if (kTypeWords[i].name == name) return static_cast<Type>(i);
  }
  return std::nullopt;
}

const Expr* OpRecipe::NativeTypes() const {
  const Expr* only = result_types.size() == 1 ? result_types[0] : nullptr;
  return only != nullptr && only->kind == Expr::kFromNative ? only->args[0]
                                                            : nullptr;
}

void ForEachPart(const Expr& expr,
                 llvm::function_ref<void(const Expr&)> visit) {
  llvm::SmallPtrSet<const Expr*, 32> seen;
  VisitParts(expr, seen, visit);
}

std::vector<const Expr*> InputsOf(llvm::ArrayRef<const Expr*> exprs) {
  llvm::SmallPtrSet<const void*, 32> seen;
  std::vector<const Expr*> inputs;
  for (const Expr* expr : exprs) CollectInputs(*expr, seen, inputs);
  return inputs;
}

bool Builds(const Expr& expr) {
  return expr.IsBuild() ||
         (!expr.IsBound() && llvm::any_of(expr.args, [](const Expr* arg) {
           return Builds(*arg);
         }));
}

}  // namespace graft::tblgen
