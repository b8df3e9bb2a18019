#include "graft/tblgen/tree/rows.h"

#include "graft/tblgen/records/text.h"
#include "llvm/ADT/StringMap.h"

namespace graft::tblgen {
namespace {

// Appends a text that is the same for expressions that compute the same.
void AppendIdentity(const Expr& aliased, Places& places,
                    llvm::raw_ostream& out) {
  const Expr& expr = aliased.Unwrapped();
  if (expr.variable != nullptr) {
    // The entry of a loop is told by how many variables came before it.
    out << places.try_emplace(expr.variable, std::to_string(places.size()))
               .first->second;
  }
  out << '(' << static_cast<int>(expr.kind) << NameOf(expr.type)
      << expr.function << ' ' << expr.literal.size() << ' ' << expr.literal;
  for (const Expr* arg : expr.args) AppendIdentity(*arg, places, out);
  out << ')';
}

class Flattener {
 public:
  // Bit `n` of `swaps`, counted from the top, swaps the rule's `n`th either.
  Row Flatten(const Rule& rule, int index, unsigned swaps) {
    row_ = {&rule, index};
    swaps_ = swaps;
    eithers_left_ = rule.num_eithers;
    AddOp(*rule.pattern, "op");
    for (const Guard& guard : rule.guards) {
      if (guard.key == nullptr) continue;
      Add({.kind = Test::kKey,
           .subject = row_.places[guard.keyed_attr],
           .guard = &guard},
          Cat(guard.key->type == Type::kStr, guard.key->literal));
    }
    Places places = row_.places;
    for (const Guard& guard : rule.guards) {
      if (guard.key_decides) continue;
      Test test = {.kind = Test::kGuard, .guard = &guard};
      llvm::raw_string_ostream identity(test.subject);
      AppendIdentity(*guard.condition, places, identity);
      Add(std::move(test), "");
    }
    return std::move(row_);
  }

 private:
  int Intern(const std::string& text) {
    return ids_.try_emplace(text, static_cast<int>(ids_.size())).first->second;
  }

  void Add(Test test, const std::string& answer) {
    test.question = Intern(Cat(static_cast<int>(test.kind), test.subject));
    test.answer = Intern(answer);
    row_.tests.push_back(std::move(test));
  }

  void AddBinding(const Binding& binding, const std::string& place,
                  const std::string& op_place) {
    row_.places[binding.variable] = place;
    if (binding.op != nullptr) {
      Add({.kind = Test::kOp,
           .subject = place,
           .op = binding.op->spec,
           .op_place = op_place},
          binding.op->spec->name);
      AddOp(*binding.op, op_place);
    }
    if (!binding.elements) return;
    const size_t count = binding.elements->size();
    Add({.kind = Test::kCount, .subject = place, .count = count},
        std::to_string(count));
    for (size_t i = 0; i < count; ++i) {
      AddBinding((*binding.elements)[i], Cat(place, "[", i, "]"),
                 Cat(op_place, "at", i));
    }
  }

  void AddOperand(const Binding& binding, const OpSpec& op, size_t i,
                  const std::string& owner) {
    const std::string group = Cat(owner, ".operand_group(", i, ")");
    const Arity arity = op.operands[i].arity;
    std::string place = group + "[0]";
    if (op.HasFixedOperands())
      place = Cat(owner, ".operand(", i, ")");
    else if (arity == Arity::kVariadic)
      place = group;
    else if (arity == Arity::kOptional)
      place = Cat("Only(", group, ")");
    if (arity == Arity::kOptional && binding.op != nullptr) {
      Add({.kind = Test::kCount, .subject = group, .count = 1}, "1");
    }
    AddBinding(binding, place,
               Cat(owner, "_", i, op.HasFixedOperands() ? "" : "g"));
  }

  void AddOp(const PatternOp& op, const std::string& place) {
    row_.places[op.variable] = place;
    for (size_t i = 0; i < op.operands.size(); ++i) {
      if (!op.operands[i].starts_either) {
        AddOperand(op.operands[i], *op.spec, i, place);
        continue;
      }
      const unsigned swap = (swaps_ >> --eithers_left_) & 1;
      AddOperand(op.operands[i], *op.spec, i + swap, place);
      AddOperand(op.operands[i + 1], *op.spec, i + 1 - swap, place);
      ++i;
    }
    for (size_t i = 0; i < op.attrs.size(); ++i) {
      AddBinding(op.attrs[i], Cat(place, ".attr(", i, ")"), "");
    }
    for (size_t i = 0; i < op.regions.size(); ++i) {
      AddBinding(op.regions[i], Cat("&", place, ".region(", i, ")"),
                 Cat(place, "_region", i));
    }
  }

  llvm::StringMap<int> ids_;
  Row row_ = {nullptr, 0};
  unsigned swaps_ = 0;
  int eithers_left_ = 0;
};

}  // namespace

bool Row::Excludes(const Row& other) const {
  for (const Test& mine : tests) {
    if (mine.kind == Test::kGuard) break;
    for (const Test& theirs : other.tests) {
      if (mine.question == theirs.question && mine.answer != theirs.answer)
        return true;
    }
  }
  return false;
}

std::vector<RootRows> FlattenRules(const std::vector<Rule>& rules) {
  Flattener flattener;
  std::map<std::string, RootRows> roots;
  for (const auto [index, rule] : llvm::enumerate(rules)) {
    RootRows& root = roots
                         .try_emplace(rule.pattern->spec->name,
                                      RootRows{rule.pattern.get(), {}})
                         .first->second;
    for (unsigned swaps = 0; swaps < 1U << rule.num_eithers; ++swaps) {
      root.rows.push_back(
          flattener.Flatten(rule, static_cast<int>(index), swaps));
    }
  }
  std::vector<RootRows> sorted;
  sorted.reserve(roots.size());
  for (auto& [name, root] : roots) sorted.push_back(std::move(root));
  return sorted;
}

}  // namespace graft::tblgen
