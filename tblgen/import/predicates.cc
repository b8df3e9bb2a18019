// The C++ predicates that MLIR's base files use, as Graft's.
#include "graft/tblgen/import/importer.h"
#include "llvm/Support/Regex.h"

namespace graft::tblgen {
namespace {

struct KnownPredicate {
  // A regular expression over Normalized C++, where `@` stands for `$_self`,
  // cast or not.
  const char* cpp;
  // A constraint, or a predicate that starts with Holds or ends in Pred.
  const char* meaning;
};

constexpr KnownPredicate kKnownPredicates[] = {
    // clang-format off
    {R"(isa<TensorType>\(@\))", "AnyTensor"},
    {R"(isa<RankedTensorType>\(@\))", "AnyRankedTensor"},
    {R"(isa<UnrankedTensorType>\(@\))", "AnyUnrankedTensor"},
    {R"(isa<(Fixed|Scalable)?VectorType>\(@\))", "AnyVectorOfAnyRank"},
    {R"(isa<MemRefType>\(@\))", "AnyMemRef"},
    {R"(isa<(Base|Unranked)MemRefType>\(@\))", R"(ShapedOf<["MemRef"], [AnyType]>)"},
    {R"(isa<ShapedType>\(@\))", "AnyShaped"},
    {R"(@\.hasTrait<ValueSemantics>\(\))", R"(ShapedOf<["Tensor", "Vector"], [AnyType]>)"},
    {R"(isa<IntegerType>\(@\))", "AnyInteger"},
    {R"(isa<FloatType>\(@\))", "AnyFloat"},
    {R"(isa<quant::[A-Za-z]*QuantizedType>\(@\))", "AnyQuantizedOrOpaque"},
    {R"(isa<ComplexType>\(@\))", "AnyComplex"},
    {R"(isa<(Index)Type>\(@\))", R"(\1)"},
    {R"(isa<(None|Function)Type>\(@\))", R"(\1Type)"},
    {R"(isa<BFloat16Type>\(@\)|@\.isBF16\(\))", "BF16"},
    {R"(isa<FloatTF32Type>\(@\))", R"(OpaqueType<"tf32">)"},
    {R"(isa<Float([468]E[0-9A-Z]+)Type>\(@\))", R"(OpaqueType<"f\1">)"},
    {R"(@\.isIndex\(\))", "Index"},
    {R"(@\.isF(16|32|64)\(\))", R"(F\1)"},
    {R"(@\.isF([0-9]+)\(\))", R"(OpaqueType<"f\1">)"},
    {R"(@\.is(Signless|Signed|Unsigned)Integer\(\))", R"(Any\1Integer)"},
    {R"(@\.isSignlessIntOrIndex\(\))", "AnySignlessIntegerOrIndex"},
    {R"(@\.isSignlessInteger\((1|2|4|8|16|32|64)\))", R"(I\1)"},
    {R"(@\.isSignlessInteger\(([0-9]+)\))", R"(OpaqueType<"i\1">)"},
    {R"(@\.isSignedInteger\((8|16|32|64)\))", R"(SI\1)"},
    {R"(@\.isSignedInteger\(([0-9]+)\))", R"(OpaqueType<"si\1">)"},
    {R"(@\.isUnsignedInteger\((4|8|16|32|64)\))", R"(UI\1)"},
    {R"(@\.isUnsignedInteger\(([0-9]+)\))", R"(OpaqueType<"ui\1">)"},
    {R"(@\.isInteger\((8|16|32|64)\))", R"(AnyI\1)"},
    {R"(@\.hasRank\(\))", "HasRankPred"},
    {R"(@\.hasStaticShape\(\))", "HasStaticShapePred"},
    {R"(@\.getRank\(\)==([0-9]+))", R"(HasRank<\1>)"},
    {R"(@\.getRank\(\)>=([0-9]+))", R"(HasRankAtLeast<\1>)"},
    {R"(@\.getRank\(\)<=([0-9]+))", R"(HasRankAtMost<\1>)"},
    {R"(@\.getRank\(\)>0)", "HasRankAtLeast<1>"},
    {R"(@\.getInt\(\)>=(-?[0-9]+))", R"(IntMinValue<\1>)"},
    {R"(@\.getInt\(\)<=(-?[0-9]+))", R"(IntMaxValue<\1>)"},
    {R"(@\.getInt\(\)!=(-?[0-9]+))", R"(IntNEQValue<\1>)"},
    {R"(@>=(-?[0-9]+))", R"(IntMinValue<\1>)"},
    {R"(!@\.getValue\(\)\.isNegative\(\))", "IntNonNegative"},
    {R"(@\.getValue\(\)\.isStrictlyPositive\(\))", "IntPositive"},
    {R"(@\.size\(\)==([0-9]+))", R"(ArrayCount<\1>)"},
    {R"(@\.size\(\)>=([0-9]+))", R"(ArrayMinCount<\1>)"},
    {R"(@\.size\(\)<=([0-9]+))", R"(ArrayMaxCount<\1>)"},
    // clang-format on
};

// Graft's counterpart does not tell these from their kin.
bool IsCoarse(StringRef cpp) {
  return cpp.contains("FixedVector") || cpp.contains("ScalableVector") ||
         cpp.contains("UnrankedMemRef") || cpp.contains("Quantized");
}

}  // namespace

std::string Normalized(StringRef cpp) {
  std::string text;
  bool quoted = false;
  while (!cpp.empty()) {
    const bool starts_name = text.empty() || !llvm::isAlnum(text.back());
    if (!quoted && starts_name &&
        (cpp.consume_front("llvm::") || cpp.consume_front("mlir::") ||
         cpp.consume_front("::")))
      continue;
    quoted ^= cpp[0] == '"';
    if (quoted || !llvm::isSpace(cpp[0])) text += cpp[0];
    cpp = cpp.drop_front();
  }
  return text;
}

std::string CppOf(const Record* predicate) {
  const std::string cpp = Normalized(StringField(predicate, "predExpr"));
  return cpp.size() < 2 ? "" : cpp.substr(1, cpp.size() - 2);
}

Importer::Predicate Importer::TranslateCpp(const Record* predicate) const {
  std::string cpp = CppOf(predicate);
  if (cpp == "true") return {"", true};
  cpp = llvm::Regex(R"(cast<[A-Za-z0-9]+>\(\$_self\)|\$_self)").sub("@", cpp);
  for (const auto& [pattern, meaning] : kKnownPredicates) {
    const llvm::Regex regex(Cat("^", pattern, "$"));
    llvm::SmallVector<StringRef> match;
    if (!regex.match(cpp, &match) || match[0] != cpp) continue;
    const std::string text = regex.sub(meaning, cpp);
    return {StringRef(text).ends_with("Pred") ? text : text + ".predicate",
            !IsCoarse(cpp)};
  }
  return {"", false};
}

const Record* Importer::OtherOwner(const Record* predicate,
                                   const Record* owner) const {
  const auto found = owners_.find(predicate);
  const Record* first = found != owners_.end() ? found->second : owner;
  const bool can_be_named =
      first != owner &&
      (first->isAnonymous() || names_.contains(first) || IsFromMlirBase(first));
  return can_be_named ? first : nullptr;
}

Importer::Predicate Importer::Translate(const Record* predicate,
                                        const Record* owner, bool negated) {
  if (predicate == nullptr) return {"", true};
  if (IsA(predicate, "CPred")) {
    const Predicate known = TranslateCpp(predicate);
    if (!known.exact && !known.text.empty()) LoseConstraint(owner);
    if (known.exact || !known.text.empty()) return known;
  }
  // Another constraint may have come to accept more than it did.
  if (const Record* other = OtherOwner(predicate, owner);
      other != nullptr && !negated)
    return {Refer(other) + ".predicate", false};
  // A predicate with a name is listed once, and not with each of its users.
  if (!predicate->isAnonymous()) owner = predicate;
  const std::vector<const Record*> children =
      RecordsField(predicate, "children");
  if (IsA(predicate, "Neg")) {
    const Predicate child = Translate(children[0], owner, /*negated=*/true);
    if (child.exact && !child.text.empty())
      return {"Neg<" + child.text + ">", true};
  }
  const bool is_and = IsA(predicate, "And");
  if (!is_and && !IsA(predicate, "Or")) {
    LoseConstraint(owner);
    return {"", false};
  }
  std::vector<std::string> texts;
  bool exact = true;
  for (const Record* each : children) {
    Predicate child = Translate(each, owner, negated);
    exact &= child.exact;
    if (child.text.empty() && !is_and) return child;
    if (!child.text.empty() && !llvm::is_contained(texts, child.text))
      texts.push_back(std::move(child.text));
  }
  if (texts.size() == 1) return {texts[0], exact};
  if (texts.empty() && is_and) return {"", exact};
  return {Cat(is_and ? "And<[" : "Or<[", llvm::join(texts, ", "), "]>"), exact};
}

void Importer::LoseConstraint(const Record* constraint) {
  const std::string spelled = ods_.Spell(constraint);
  const StringRef class_name = StringRef(spelled).split('<').first;
  const bool says_nothing = llvm::is_contained(
      {"Attr", "AttrConstraint", "PredOpTrait", "Type", "TypeConstraint"},
      class_name);
  Lose(Loss::kConstraint, says_nothing
                              ? Literal(StringField(constraint, "summary"))
                              : class_name.str());
}

std::string Importer::PredicateOf(const Record* constraint) {
  const Predicate predicate =
      Translate(RecordField(constraint, "predicate"), constraint);
  return predicate.text.empty() ? "TruePred" : predicate.text;
}

}  // namespace graft::tblgen
