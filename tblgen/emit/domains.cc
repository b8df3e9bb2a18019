#include "graft/tblgen/emit/domains.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "graft/tblgen/records/text.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace graft::tblgen {
namespace {

using llvm::dyn_cast;
using Words = std::vector<std::string>;

// The kinds that a predicate allows, or nothing if it allows any.
using Kinds = std::optional<std::set<std::string>>;

enum class Subject : uint8_t { kElement, kContainer, kAttribute };

Kinds KindTested(const Record* test, Subject subject) {
  if (!IsA(test, subject == Subject::kAttribute ? "IsAttrKind" : "IsKind"))
    return {};
  const std::string kind = StringField(test, "kindName");
  const bool is_container =
      kind == "Tensor" || kind == "Vector" || kind == "MemRef";
  if (subject != Subject::kContainer)
    return is_container ? Kinds() : std::set{kind};
  if (kind == "None") return {};
  return std::set{is_container ? kind : "Scalar"};
}

Kinds KindsIn(const Record* predicate, Subject subject) {
  if (IsA(predicate, "Holds"))
    return KindTested(OperatorOf(InitField(predicate, "expr")), subject);
  if (IsA(predicate, "On")) {
    return subject == Subject::kContainer
               ? Kinds()
               : KindsIn(RecordField(predicate, "child"), subject);
  }
  const bool is_or = IsA(predicate, "Or");
  if (!is_or && !IsA(predicate, "And")) return {};
  Kinds all;
  for (const Record* child : RecordsField(predicate, "children")) {
    const Kinds kinds = KindsIn(child, subject);
    // A test of another sort, such as C++, names no kind to draw.
    if (is_or && !kinds && (IsA(child, "And") || IsA(child, "Or"))) return {};
    if (!kinds) continue;
    // The storage of a quantized type is no kind of element.
    if (!is_or && all == std::set<std::string>{"Quantized"}) break;
    if (!all) {
      all = kinds;
    } else if (is_or) {
      llvm::set_union(*all, *kinds);
    } else {
      llvm::set_intersect(*all, *kinds);
    }
  }
  return all;
}

void CollectStrings(const Record* predicate, Words& strings);

// Appends the strings that a predicate compares with.
void CollectStrings(const Init* init, Words& strings) {
  if (const auto* text = dyn_cast<llvm::StringInit>(init)) {
    strings.push_back(text->getValue().str());
  } else if (const auto* dag = dyn_cast<DagInit>(init)) {
    for (const Init* argument : dag->getArgs())
      CollectStrings(argument, strings);
  } else if (const auto* list = dyn_cast<llvm::ListInit>(init)) {
    for (const Init* element : *list) CollectStrings(element, strings);
  } else if (const Record* record = AsRecord(init)) {
    CollectStrings(record, strings);
  }
}

void CollectStrings(const Record* predicate, Words& strings) {
  for (const char* name : {"children", "expr"}) {
    if (const Init* field = InitField(predicate, name))
      CollectStrings(field, strings);
  }
}

// What an expression is made of, in terms of the op's arguments.
struct Origin {
  // Those whose very elements it holds.
  std::set<std::string> holds;
  // Those that it depends on in any way.
  std::set<std::string> reads;
  std::optional<std::string> literal;
};
using Scope = std::map<std::string, Origin, std::less<>>;

std::string KindSetOf(StringRef enumeration, const Kinds& kinds) {
  if (!kinds) return "{}";
  Words cases;
  for (const std::string& kind : *kinds)
    cases.push_back(Cat(enumeration, "::k", kind));
  return Cat("KindSet::Of(", llvm::join(cases, ", "), ")");
}

std::string LiteralWord(const std::string& text) {
  double number = 0;
  if (!llvm::to_float(text, number) || !std::isfinite(number)) number = 0;
  return Cat("{Statement::Word::kLiteral, ",
             llvm::formatv("{0:e17}", number).str(), ", ", Quote(text), "}");
}

}  // namespace

// Reads the domains of one op.
class DomainTables::Reader {
 public:
  Reader(const OpSpec& op, DomainTables& tables) : op_(op), tables_(tables) {}

  // An ArgumentDomain for each part of the op.
  Words Rows() {
    for (const auto* parts : {&op_.operands, &op_.attrs, &op_.results}) {
      for (const OpPart& part : *parts) Describe(part);
    }
    Scope scope;
    for (const OpPart* part : op_.arguments) {
      const std::string& name = part->variable.name;
      scope[name] = {{name}, {name}, {}};
    }
    for (const Record* extension : op_.extensions) State(extension, scope);
    State(op_.record, scope);
    for (const char* field : {"resultShape", "kernel"}) {
      if (const DagInit* call = op_.Inference(field)) Visit(call, scope);
    }
    Words rows;
    for (const Row& row : rows_) {
      rows.push_back(Cat("{", row.elements, ", ", row.containers, ", ",
                         row.attr_kinds, ", ", row.shape.value_or("{}"), ", ",
                         row.contents.value_or("{}"), "}"));
    }
    return rows;
  }

 private:
  struct Row {
    std::string name;
    std::string elements;
    std::string containers;
    std::string attr_kinds = "{}";
    std::optional<std::string> shape = {};
    std::optional<std::string> contents = {};
  };

  size_t PlaceOf(const std::string& name) const {
    return std::ranges::find(rows_, name, &Row::name) - rows_.begin();
  }

  // The first statement counts.
  void Add(std::optional<std::string>& statement, StringRef pick,
           const Words& words) {
    if (statement) return;
    pick.consume_front("Pick");
    statement = Cat("{Pick::k", pick, ", ",
                    tables_.Table("Statement::Word", words), "}");
  }

  void Describe(const OpPart& part) {
    const Record* predicate = RecordField(part.constraint, "predicate");
    Row& row = rows_.emplace_back(
        Row{part.variable.name,
            KindSetOf("TypeKind", KindsIn(predicate, Subject::kElement)),
            KindSetOf("Container", KindsIn(predicate, Subject::kContainer))});
    if (part.kind != OpPart::kAttr || predicate == nullptr) return;
    row.attr_kinds =
        KindSetOf("AttrKind", KindsIn(predicate, Subject::kAttribute));
    Words cases;
    for (const Record* attr = part.constraint; attr != nullptr && cases.empty();
         attr = RecordField(attr, "baseAttr"))
      cases = StringsField(attr, "examples");
    if (cases.empty()) CollectStrings(predicate, cases);
    if (cases.empty()) cases = StringsField(part.constraint, "cases");
    llvm::transform(cases, cases.begin(), LiteralWord);
    if (!cases.empty()) Add(row.contents, "PickOneOf", cases);
  }

  std::string WordOf(const Origin& origin) const {
    if (origin.reads.size() == 1)
      return Cat("{", PlaceOf(*origin.reads.begin()), "}");
    return origin.literal ? LiteralWord(*origin.literal)
                          : "{Statement::Word::kOpen}";
  }

  Origin OriginOf(const Argument& argument, const Scope& scope) {
    if (const auto* dag = dyn_cast<DagInit>(argument.init))
      return Visit(dag, scope);
    if (const auto* text = dyn_cast<llvm::StringInit>(argument.init)) {
      return {{}, {}, text->getValue().str()};
    }
    if (const auto number = AsInt(argument.init))
      return {{}, {}, std::to_string(*number)};
    const auto found = scope.find(argument.name);
    return found != scope.end() ? found->second : Origin();
  }

  Origin Visit(const DagInit* call, const Scope& scope) {
    const Record* callee = OperatorOf(call);
    if (callee == nullptr) return {};
    const bool passes_on = IsA(callee, "Conversion") ||
                           IsDef(callee, "IntOf") || IsDef(callee, "FloatOf") ||
                           IsDef(callee, "IntsOf") || IsDef(callee, "List");
    const DagInit* params = DagField(callee, "params");
    Origin result;
    Scope inner;
    for (const auto& [i, argument] : llvm::enumerate(ArgumentsOf(call))) {
      const Origin origin = OriginOf(argument, scope);
      llvm::set_union(result.reads, origin.reads);
      if (passes_on || (IsDef(callee, "If") && i > 0))
        llvm::set_union(result.holds, origin.holds);
      if (params != nullptr && i < params->getNumArgs()) {
        inner[params->getArgNameStr(i).str()] = origin;
      }
    }
    const DagInit* body = DagField(callee, "body");
    if (body != nullptr && ListField(callee, "domains").empty() &&
        open_.insert(callee).second) {
      Visit(body, inner);
      open_.erase(callee);
    }
    State(callee, inner);
    return result;
  }

  void State(const Record* owner, const Scope& scope) {
    for (const Init* statement : ListField(owner, "domains")) {
      if (const char* fault = FaultOf(statement, scope)) {
        Sources& sources = tables_.sources_;
        sources.Error(owner, Cat("in the domains of '", sources.Spell(owner),
                                 "': ", statement->getAsString(), " ", fault));
        continue;
      }
      const std::vector<Argument> arguments =
          ArgumentsOf(llvm::cast<DagInit>(statement));
      Words words;
      for (const Argument& argument : llvm::drop_begin(arguments))
        words.push_back(WordOf(OriginOf(argument, scope)));
      // What is computed from one tensor mostly has its rank.
      const Record* pick = OperatorOf(statement);
      const Origin subject = OriginOf(arguments[0], scope);
      const bool loosely =
          pick->getName().starts_with("PickRank") && subject.reads.size() == 1;
      for (const std::string& name : loosely ? subject.reads : subject.holds) {
        // Nothing can be drawn to fit itself.
        if (llvm::is_contained(words, Cat("{", PlaceOf(name), "}"))) continue;
        Row& row = rows_[PlaceOf(name)];
        Add(IsA(pick, "ShapeDomain") ? row.shape : row.contents,
            pick->getName(), words);
      }
    }
  }

  static const char* FaultOf(const Init* statement, const Scope& scope) {
    if (!IsA(OperatorOf(statement), "Domain"))
      return "is no statement of base/domains.td";
    const std::vector<Argument> arguments =
        ArgumentsOf(llvm::cast<DagInit>(statement));
    if (arguments.empty() || arguments[0].name.empty())
      return "must start with a name";
    for (const Argument& argument : arguments) {
      if (!argument.name.empty() && !scope.contains(argument.name)) {
        return "has a name that is not one of its arguments";
      }
    }
    return nullptr;
  }

  const OpSpec& op_;
  DomainTables& tables_;
  std::set<const Record*> open_;  // The Defines that are being expanded.
  std::vector<Row> rows_;
};

std::string DomainTables::Table(StringRef type, const Words& rows) {
  const auto [entry, is_new] = names_.try_emplace(rows);
  if (is_new)
    entry->second = out_.Table(type, Cat("kDomain", names_.size()), rows);
  return entry->second;
}

std::string DomainTables::Emit(const OpSpec& op) {
  return Table("ArgumentDomain", Reader(op, *this).Rows());
}

}  // namespace graft::tblgen
