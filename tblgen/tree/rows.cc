#include "graft/tblgen/tree/rows.h"

#include "graft/tblgen/records/text.h"
#include "llvm/ADT/SmallVectorExtras.h"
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
  // `root` is the op that `alternatives` lead to. `swap` is for the first
  // either.
  Row Flatten(const Rule& rule, int index, const PatternOp& root,
              llvm::ArrayRef<Alternative> alternatives, bool swap) {
    row_ = {&rule, index};
    swap_ = swap;
    AddOp(root, "op");
    for (const Guard& guard : rule.guards) {
      if (guard.key == nullptr || !row_.places.contains(guard.keyed_attr) ||
          !llvm::is_contained(alternatives, guard.within))
        continue;
      Add({.kind = Test::kKey,
           .subject = row_.places[guard.keyed_attr],
           .guard = &guard},
          {Cat(guard.key->type == Type::kStr, guard.key->literal)});
    }
    Places places = row_.places;
    for (const Guard& guard : rule.guards) {
      if (guard.key_decides || rule.searches) continue;
      Test test = {.kind = Test::kGuard, .guard = &guard};
      llvm::raw_string_ostream identity(test.subject);
      AppendIdentity(*guard.condition, places, identity);
      Add(std::move(test), {""});
    }
    return std::move(row_);
  }

 private:
  int Intern(const std::string& text) {
    return ids_.try_emplace(text, static_cast<int>(ids_.size())).first->second;
  }

  void Add(Test test, llvm::ArrayRef<std::string> answers) {
    test.question = Intern(Cat(static_cast<int>(test.kind), test.subject));
    for (const std::string& answer : answers)
      test.answers.push_back(Intern(answer));
    llvm::sort(test.answers);
    row_.tests.push_back(std::move(test));
  }

  void AddBinding(const Binding& binding, const std::string& place,
                  const std::string& op_place) {
    row_.places[binding.variable] = place;
    if (const std::vector<const OpSpec*> ops = OpsAt(binding); !ops.empty()) {
      Add({.kind = Test::kOp,
           .subject = place,
           .ops = ops,
           .op_place = op_place},
          llvm::map_to_vector(ops, [](const OpSpec* op) { return op->name; }));
    }
    if (binding.op != nullptr) AddOp(*binding.op, op_place);
    if (!binding.elements) return;
    const size_t count = binding.elements->size();
    Add({.kind = Test::kCount, .subject = place, .count = count},
        {std::to_string(count)});
    for (size_t i = 0; i < count; ++i) {
      AddBinding((*binding.elements)[i], Cat(place, "[", i, "]"),
                 Cat(op_place, "at", i));
    }
  }

  void AddArgument(const Binding& binding, const Parameter& at,
                   const std::string& owner) {
    if (at.kind == OpPart::kOperand && at.arity == Arity::kOptional &&
        !OpsAt(binding).empty()) {
      Add({.kind = Test::kCount,
           .subject = Cat(owner, ".operand_group(", at.IndexIn(owner), ")"),
           .count = 1},
          {"1"});
    }
    AddBinding(binding, at.AccessIn(owner),
               Cat(owner, at.kind == OpPart::kRegion ? "_region" : "_",
                   at.lookup != nullptr ? at.lookup->name : Cat(at.index),
                   at.is_plain || at.kind == OpPart::kRegion ? "" : "g"));
  }

  void AddOp(const PatternOp& op, const std::string& place) {
    row_.places[op.variable] = place;
    for (size_t i = 0; i < op.arguments.size(); ++i) {
      const Binding& first = op.arguments[i];
      if (!first.starts_either) {
        AddArgument(first, *first.parameter, place);
        continue;
      }
      const Binding& second = op.arguments[++i];
      const std::optional<bool> swap = std::exchange(swap_, std::nullopt);
      if (!swap) continue;
      AddArgument(first, *(*swap ? second : first).parameter, place);
      AddArgument(second, *(*swap ? first : second).parameter, place);
    }
  }

  llvm::StringMap<int> ids_;
  Row row_ = {nullptr, 0};
  std::optional<bool> swap_;  // Until the first either is met.
};

// Visits each op that can be the root, with the alternatives that lead to it.
void ForEachRootOp(
    const Binding& root, std::vector<Alternative> path,
    llvm::function_ref<void(const PatternOp&, llvm::ArrayRef<Alternative>)>
        visit) {
  if (root.op != nullptr) return visit(*root.op, path);
  path.emplace_back(root.one_of->choice, 0);
  for (const Binding& alternative : root.one_of->alternatives) {
    ForEachRootOp(alternative, path, visit);
    ++path.back().number;
  }
}

// A rule that searches needs one row for all the ways in which it can match.
bool RepeatsEarlierRow(const Row& row, llvm::ArrayRef<Row> rows) {
  for (const Row& earlier : llvm::reverse(rows)) {
    if (earlier.rule != row.rule || !row.rule->searches) break;
    if (earlier.AsksNoMoreThan(row)) return true;
  }
  return false;
}

}  // namespace

bool Test::SharesAnAnswerWith(const Test& other) const {
  return llvm::any_of(answers, [&](int answer) {
    return std::ranges::binary_search(other.answers, answer);
  });
}

bool Row::AsksNoMoreThan(const Row& other) const {
  return llvm::all_of(tests, [&](const Test& mine) {
    return llvm::any_of(other.tests, [&](const Test& theirs) {
      return mine.question == theirs.question &&
             std::ranges::includes(mine.answers, theirs.answers);
    });
  });
}

bool Row::Excludes(const Row& other) const {
  for (const Test& mine : tests) {
    if (mine.kind == Test::kGuard) break;
    for (const Test& theirs : other.tests) {
      if (mine.question == theirs.question && !mine.SharesAnAnswerWith(theirs))
        return true;
    }
  }
  return false;
}

std::vector<RootRows> FlattenRules(const std::vector<Rule>& rules) {
  Flattener flattener;
  std::map<std::string, RootRows> roots;
  for (const Rule& rule : rules) {
    const int index = static_cast<int>(&rule - rules.data());
    const auto add_rows = [&](const PatternOp& op,
                              llvm::ArrayRef<Alternative> path) {
      for (int swap = 0; swap <= std::min(rule.num_eithers, 1); ++swap) {
        const Row row = flattener.Flatten(rule, index, op, path, swap != 0);
        for (const OpSpec* member : MembersOf(*op.spec)) {
          std::vector<Row>& rows =
              roots.try_emplace(member->name, RootRows{member, {}})
                  .first->second.rows;
          if (!RepeatsEarlierRow(row, rows)) rows.push_back(row);
        }
      }
    };
    ForEachRootOp(rule.roots[0].binding, {Alternative()}, add_rows);
  }
  std::vector<RootRows> sorted;
  sorted.reserve(roots.size());
  for (auto& [name, root] : roots) sorted.push_back(std::move(root));
  return sorted;
}

}  // namespace graft::tblgen
