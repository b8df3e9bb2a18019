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

bool IsStructuralOp(StringRef name) {
  return llvm::is_contained({"builtin.module", "func.func", "func.return",
                             "func.call", "arith.constant"},
                            name);
}

bool OpSpec::Has(StringRef trait) const {
  return llvm::any_of(traits,
                      [&](const Record* own) { return IsDef(own, trait); });
}

bool OpSpec::HasFixedOperands() const { return AllSingle(operands); }
bool OpSpec::HasFixedResults() const { return AllSingle(results); }

const OpPart* OpSpec::FindPart(StringRef name) const {
  for (const auto* parts : {&operands, &attrs, &results, &regions}) {
    for (const OpPart& part : *parts) {
      if (part.variable.name == name) return &part;
    }
  }
  return nullptr;
}

const Record* OpSpec::OwnerOf(StringRef field) const {
  const auto sets = [&](const Record* owner) {
    return !llvm::isa_and_nonnull<llvm::UnsetInit>(InitField(owner, field)) &&
           InitField(owner, field) != nullptr;
  };
  for (const Record* extension : llvm::reverse(extensions)) {
    if (sets(extension)) return extension;
  }
  if (sets(record)) return record;
  const auto trait = llvm::find_if(traits, sets);
  return trait != traits.end() ? *trait : nullptr;
}

std::vector<TypeRelation> OpSpec::TypeRelations() const {
  std::vector<TypeRelation> relations;
  const auto add = [&](const OpPart* from, const OpPart* to,
                       const Record* trait) {
    if (from != nullptr && to != nullptr && from != to)
      relations.push_back({from, to, DagField(trait, "transform"), trait});
  };
  for (const Record* trait : traits) {
    if (IsA(trait, "TypesMatchWith")) {
      add(FindPart(StringField(trait, "lhs")),
          FindPart(StringField(trait, "rhs")), trait);
    } else if (IsA(trait, "AllTypesMatch")) {
      const std::vector<std::string> names = StringsField(trait, "values");
      for (const std::string& from : names) {
        for (const std::string& to : names)
          add(FindPart(from), FindPart(to), trait);
      }
    } else if (IsDef(trait, "FirstAttrDerivedResultType") && !attrs.empty()) {
      for (const OpPart& result : results) add(attrs.data(), &result, trait);
    }
  }
  return relations;
}

std::optional<TypeRelation> OpSpec::RelationGiving(const OpPart& result) const {
  for (const TypeRelation& relation : TypeRelations()) {
    if (relation.to == &result && relation.from->kind != OpPart::kResult &&
        relation.from->arity == Arity::kOne)
      return relation;
  }
  return std::nullopt;
}

bool OpSpec::InfersResultTypes() const {
  if (!HasFixedResults() && Inference("resultCount") == nullptr) return false;
  const DagInit* element = Inference("resultElement");
  return llvm::all_of(results, [&](const OpPart& result) {
    if (element != nullptr) return !Mentions(element, result.variable.name);
    return RelationGiving(result) ||
           DagField(result.constraint, "buildElement") != nullptr ||
           DagField(result.constraint, "build") != nullptr;
  });
}

}  // namespace graft::tblgen
