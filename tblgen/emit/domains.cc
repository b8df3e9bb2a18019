#include "graft/tblgen/emit/domains.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "graft/tblgen/records/text.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

namespace graft::tblgen {
namespace {

using llvm::dyn_cast;
using Words = std::vector<std::string>;

// The kinds that a predicate allows by its tests of `test_class`, or nothing if
// it allows any.
using Kinds = std::optional<std::set<std::string>>;

Kinds KindsIn(const Record* predicate, StringRef test_class) {
  if (IsA(predicate, "Holds")) {
    const Record* test = OperatorOf(InitField(predicate, "expr"));
    if (!IsA(test, test_class)) return {};
    const std::string kind = StringField(test, "kindName");
    return kind == "Tensor" ? Kinds() : std::set{kind};
  }
  if (IsA(predicate, "On"))
    return KindsIn(RecordField(predicate, "child"), test_class);
  const bool is_or = IsA(predicate, "Or");
  if (!is_or && !IsA(predicate, "And")) return {};
  Kinds all;
  for (const Record* child : RecordsField(predicate, "children")) {
    const Kinds kinds = KindsIn(child, test_class);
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

class DomainWriter {
 public:
  DomainWriter(const OpSpec& op, Sources& sources)
      : op_(op), sources_(sources) {}

  std::string Write() {
    Scope scope;
    for (const OpPart* part : op_.arguments) {
      const std::string& name = part->variable.name;
      scope[name] = {{name}, {name}, {}};
      Describe(*part);
    }
    for (const OpPart& part : op_.results) Describe(part);
    State(op_.record, scope);
    for (const char* field : {"resultShape", "kernel"}) {
      if (const DagInit* call = DagField(op_.record, field)) Visit(call, scope);
    }
    return text_;
  }

 private:
  void Add(StringRef statement, StringRef subject, Words words) {
    words.insert(words.begin(), {statement.str(), "$" + subject.str()});
    const std::string line = llvm::join(words, "\t") + "\n";
    if (lines_.insert(line).second) text_ += line;
  }

  void Describe(const OpPart& part) {
    const std::string& name = part.variable.name;
    const Record* predicate = RecordField(part.constraint, "predicate");
    if (const Kinds kinds = KindsIn(predicate, "IsKind")) {
      Add("Elements", name, {kinds->begin(), kinds->end()});
    }
    if (part.kind != OpPart::kAttr || predicate == nullptr) return;
    if (const Kinds kinds = KindsIn(predicate, "IsAttrKind")) {
      Add("Attribute", name, {kinds->begin(), kinds->end()});
    }
    Words cases;
    CollectStrings(predicate, cases);
    if (cases.empty()) cases = StringsField(part.constraint, "cases");
    if (!cases.empty()) Add("PickOneOf", name, cases);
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
        sources_.Error(owner, Cat("in the domains of '", sources_.Spell(owner),
                                  "': ", statement->getAsString(), " ", fault));
        continue;
      }
      const std::vector<Argument> arguments =
          ArgumentsOf(llvm::cast<DagInit>(statement));
      Words rest;
      for (const Argument& argument : llvm::drop_begin(arguments)) {
        const Origin origin = OriginOf(argument, scope);
        rest.push_back(origin.reads.size() == 1 ? "$" + *origin.reads.begin()
                                                : origin.literal.value_or("?"));
      }
      // What is computed from one tensor mostly has its rank.
      const StringRef domain = OperatorOf(statement)->getName();
      const Origin subject = OriginOf(arguments[0], scope);
      const bool loosely =
          domain.starts_with("PickRank") && subject.reads.size() == 1;
      for (const std::string& name : loosely ? subject.reads : subject.holds)
        Add(domain, name, rest);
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
  Sources& sources_;
  std::set<const Record*> open_;  // The Defines that are being expanded.
  std::set<std::string> lines_;
  std::string text_;
};

}  // namespace

std::string DomainsOf(const OpSpec& op, Sources& sources) {
  return DomainWriter(op, sources).Write();
}

}  // namespace graft::tblgen
