#include "graft/tblgen/model/op.h"

namespace graft::tblgen {
namespace {

bool AllSingle(const std::vector<OpPart>& parts) {
  return llvm::all_of(
      parts, [](const OpPart& part) { return part.arity == Arity::kOne; });
}

bool Mentions(const DagInit* dag, StringRef name) {
  return llvm::any_of(ArgumentsOf(dag), [&](const Argument& argument) {
    return argument.name == name ||
           Mentions(llvm::dyn_cast<DagInit>(argument.init), name);
  });
}

}  // namespace

bool OpSpec::Has(StringRef trait) const {
  return llvm::any_of(traits,
                      [&](const Record* own) { return IsDef(own, trait); });
}

bool OpSpec::HasFixedOperands() const { return AllSingle(operands); }
bool OpSpec::HasFixedResults() const { return AllSingle(results); }

const DagInit* OpSpec::Inference(StringRef field) const {
  if (const DagInit* own = DagField(record, field)) return own;
  for (const Record* trait : traits) {
    if (const DagInit* given = DagField(trait, field)) return given;
  }
  return nullptr;
}

bool OpSpec::InfersResultTypes() const {
  if (!HasFixedResults() && Inference("resultCount") == nullptr) return false;
  const DagInit* element = Inference("resultElement");
  return llvm::all_of(results, [&](const OpPart& result) {
    if (element != nullptr) return !Mentions(element, result.variable.name);
    return DagField(result.constraint, "buildElement") != nullptr ||
           DagField(result.constraint, "build") != nullptr;
  });
}

}  // namespace graft::tblgen
