#include "graft/engine/interpreter/variants.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"

namespace graft {
namespace {

constexpr int64_t kMaxCount = 1000000000;
// The places that are tried for an `anyOperand`.
constexpr int kNumPlaces = 3;

// One way to go at a kOneOf, a kGroup or a kAnyOperand.
using Way = std::pair<const Term*, int>;

// 0 for a term that is no choice.
int CountWays(const Term& term) {
  if (term.kind == Node::kAnyOperand) return kNumPlaces;
  if (term.kind == Node::kOneOf) return static_cast<int>(term.children.size());
  return static_cast<int>(
      std::ranges::count(term.children, Node::kMember, &Term::kind));
}

Term* FindBind(Term& term, int slot) {
  if (term.kind == Node::kBind && term.slot == slot) return &term;
  for (Term& child : term.children) {
    if (Term* found = FindBind(child, slot)) return found;
  }
  return nullptr;
}

class Flattener {
 public:
  Flattener(const RuleModel& whole, std::function<int(const Term&)> pick)
      : whole_(whole),
        pick_(std::move(pick)),
        flat_{.set = whole.set,
              .index = whole.index,
              .pattern = {Node::kBind, ExprType::kOp},
              .numbers = whole.numbers,
              .num_slots = whole.num_slots,
              .builds = whole.builds} {}

  RuleModel Flatten() {
    AddPattern(whole_.pattern, flat_.pattern);
    flat_.pattern = Term(std::move(flat_.pattern.children[0]));
    flat_.root = flat_.pattern.number;
    Continue();
    for (const Term& around : whole_.further) {
      Term root = around;
      root.children = {Simplify(around.children[0]),
                       FlatBind(around.children[1])};
      flat_.further.push_back(std::move(root));
      Continue();
    }
    for (const Guard& guard : whole_.guards) AddGuard(guard);
    for (const Term& argument : whole_.rewrite_arguments)
      flat_.rewrite_arguments.push_back(Simplify(argument));
    return std::move(flat_);
  }

  // The way that made it unable to match.
  Way dead_end() const { return dead_end_; }

 private:
  void Say(const std::string& choice) {
    absl::StrAppend(&flat_.variant, flat_.variant.empty() ? "" : ", ", choice);
  }

  Term NewBind(ExprType type) {
    return {.kind = Node::kBind, .type = type, .slot = flat_.num_slots++};
  }

  Term FlatBind(const Term& bind) {
    Term flat = {.kind = bind.kind,
                 .type = bind.type,
                 .text = bind.text,
                 .slot = bind.slot};
    for (const Term& child : bind.children) {
      if (bind.kind == Node::kBind)
        AddPattern(child, flat);
      else
        flat.children.push_back(
            FlatBind(child));  // Of an either or a variadic.
    }
    return flat;
  }

  void AddPattern(const Term& pattern, Term& bind) {
    if (pattern.kind == Node::kOp || pattern.kind == Node::kGroup) {
      bind.children.push_back(FlatOp(pattern));
    } else if (pattern.kind == Node::kVariadic) {
      bind.children.push_back(FlatBind(pattern));
    } else if (pattern.kind == Node::kAt) {
      continuations_.push_back(&pattern);
    } else if (pattern.kind == Node::kOneOf) {
      const int number = pick_(pattern);
      taken_[pattern.slot] = {&pattern, number};
      Say(absl::StrCat("alternative ", number + 1, " of ",
                       std::string(pattern.text)));
      AddPattern(pattern.children[number], bind);
    } else {
      for (const Term& child : pattern.children) AddPattern(child, bind);
    }
  }

  // A kBind for each argument, of which nothing is asked.
  std::vector<Term> FreeArguments(const OpDef& def) {
    std::vector<Term> binds;
    for (const ValueDef& operand : def.operands) {
      binds.push_back(NewBind(operand.arity == Arity::kVariadic
                                  ? ExprType::kValues
                                  : ExprType::kValue));
    }
    for (int i = 0; i < def.attrs.size(); ++i)
      binds.push_back(NewBind(ExprType::kAttr));
    for (int i = 0; i < def.num_regions; ++i)
      binds.push_back(NewBind(ExprType::kRegion));
    return binds;
  }

  Term FlatOp(const Term& pattern) {
    const bool is_group = pattern.kind == Node::kGroup;
    const Term& kind = is_group ? pattern.children[pick_(pattern)] : pattern;
    const OpDef& def = *kind.def;
    Term op = {.kind = Node::kOp,
               .type = ExprType::kOp,
               .slot = pattern.slot,
               .def = &def,
               .number = kind.number,
               .any_constant = kind.any_constant};
    if (is_group) {
      Say(def.name);
      op.children = FreeArguments(def);
    }
    std::set<int> second_halves;
    for (const Term& child : pattern.children) {
      if (child.kind == Node::kBind || child.kind == Node::kEither)
        op.children.push_back(FlatBind(child));
      if (child.kind != Node::kArgument) continue;
      int index = IndexOfArgument(child, def);
      if (child.type == ExprType::kAttr || child.type == ExprType::kRegion)
        index += def.operands.size();
      if (child.type == ExprType::kRegion) index += def.attrs.size();
      op.children[index] = FlatBind(child.children[0]);
      if (child.children[0].kind == Node::kEither)
        second_halves.insert(index + 1);
    }
    for (auto half = second_halves.rbegin(); half != second_halves.rend();
         ++half)
      op.children.erase(op.children.begin() + *half);
    for (const Term& child : pattern.children) {
      if (child.kind == Node::kAnyOperand) PlaceOperand(child, op);
    }
    return op;
  }

  // Adds the kBinds of single operands. An open variadic is given some.
  void CollectOperands(Term& parent, std::vector<Term*>& operands) {
    for (Term& child : parent.children) {
      if (child.kind == Node::kBind && child.type == ExprType::kValues &&
          child.children.empty()) {
        child.children = {
            {Node::kVariadic,
             ExprType::kValues,
             {NewBind(ExprType::kValue), NewBind(ExprType::kValue)}}};
      }
      if (child.type == ExprType::kValue) operands.push_back(&child);
      if (child.type == ExprType::kValues) CollectOperands(child, operands);
    }
  }

  void PlaceOperand(const Term& any, Term& op) {
    std::vector<Term*> operands;
    CollectOperands(op, operands);
    const int number = pick_(any);
    if (operands.empty()) {
      flat_.can_match = false;
      return;
    }
    const size_t place = number % operands.size();
    Say(absl::StrCat("operand ", place));
    Graft(FlatBind(any.children[0]), *operands[place]);
  }

  // Has `target` match what `bind` does, and stand for it.
  void Graft(Term bind, Term& target) {
    aliases_[bind.slot] = target.slot;
    if (target.text.empty()) target.text = bind.text;
    for (Term& pattern : bind.children)
      target.children.push_back(std::move(pattern));
  }

  // Moves what each kAt matches to the place that its subject has in this
  // variant.
  void Continue() {
    for (; !continuations_.empty(); continuations_.pop_front()) {
      const Term& at = *continuations_.front();
      Term subject = Simplify(at.children[0]);
      if (subject.kind == Node::kCall && subject.text == "NoValue") {
        flat_.can_match = false;
        dead_end_ = last_chosen_;
      }
      Term bind = FlatBind(at.children[1]);
      Term* target = nullptr;
      if (subject.kind == Node::kVariable) {
        target = FindBind(flat_.pattern, subject.slot);
        for (Term& further : flat_.further) {
          if (target == nullptr) target = FindBind(further, subject.slot);
        }
      }
      if (target != nullptr)
        Graft(std::move(bind), *target);
      else
        flat_.further.push_back(
            {at.kind, at.type, {std::move(subject), std::move(bind)}});
    }
  }

  Term Simplify(const Term& expression) {
    if (expression.kind == Node::kChoose) {
      last_chosen_ = taken_.at(expression.slot);
      return Simplify(expression.children[last_chosen_.second]);
    }
    Term flat = expression;
    while (flat.kind == Node::kVariable && aliases_.contains(flat.slot))
      flat.slot = aliases_[flat.slot];
    for (size_t i = 0; i < flat.children.size(); ++i)
      flat.children[i] = Simplify(expression.children[i]);
    return flat;
  }

  void AddGuard(const Guard& guard) {
    const auto taken = taken_.find(guard.choice);
    if (guard.choice >= 0 && (taken == taken_.end() ||
                              taken->second.second + 1 != guard.alternative))
      return;
    Guard& flat = flat_.guards.emplace_back(guard);
    flat.choice = -1;
    flat.condition = Simplify(guard.condition);
    for (Term& part : flat.reason) part = Simplify(part);
  }

  const RuleModel& whole_;
  const std::function<int(const Term&)> pick_;
  RuleModel flat_;
  std::map<int, Way> taken_;  // By the slot of the kOneOf.
  std::map<int, int> aliases_;
  std::deque<const Term*> continuations_;
  Way last_chosen_ = {};
  Way dead_end_ = {};
};

// Whether a way has not been taken yet, at the term or below it.
bool HasOpenWay(const Term& term, const std::set<Way>& closed,
                const std::set<Way>& dead) {
  for (int way = 0; way < CountWays(term); ++way) {
    if (!closed.contains({&term, way})) return true;
  }
  for (int i = 0; i < std::ssize(term.children); ++i) {
    const bool is_dead = term.kind == Node::kOneOf && dead.contains({&term, i});
    if (!is_dead && HasOpenWay(term.children[i], closed, dead)) return true;
  }
  return false;
}

int64_t CountBelow(const Term& term) {
  const bool adds = term.kind == Node::kOneOf;
  int64_t count = adds ? 0 : std::max(CountWays(term), 1);
  for (const Term& child : term.children)
    count =
        std::min(adds ? count + CountBelow(child) : count * CountBelow(child),
                 kMaxCount);
  return count;
}

}  // namespace

RuleModel PickVariant(const RuleModel& whole,
                      const std::function<int(int count)>& pick) {
  return Flattener(whole,
                   [&](const Term& choice) { return pick(CountWays(choice)); })
      .Flatten();
}

std::vector<RuleModel> CoveringVariants(const RuleModel& whole) {
  std::vector<RuleModel> variants;
  std::set<Way> closed;
  std::set<Way> dead;
  for (int round = 0;; ++round) {
    std::vector<Way> ways;
    // It takes turns where no way is open, so that the others meet them all.
    Flattener flattener(whole, [&](const Term& choice) {
      const int count = CountWays(choice);
      const auto rank = [&](int way) {
        if (dead.contains({&choice, way})) return 0;
        const bool is_open = !closed.contains({&choice, way}) ||
                             (choice.kind == Node::kOneOf &&
                              HasOpenWay(choice.children[way], closed, dead));
        return is_open ? 2 : 1;
      };
      int best = round % count;
      for (int way = 0; way < count; ++way) {
        if (rank(way) > rank(best)) best = way;
      }
      return ways.emplace_back(&choice, best).second;
    });
    RuleModel variant = flattener.Flatten();
    const size_t progress = closed.size() + dead.size();
    if (flattener.dead_end().first != nullptr) {
      dead.insert(flattener.dead_end());
      closed.insert(flattener.dead_end());
    } else {
      closed.insert(ways.begin(), ways.end());
    }
    if (round > 0 && closed.size() + dead.size() == progress) return variants;
    if (variant.can_match &&
        std::ranges::count(variants, variant.variant, &RuleModel::variant) == 0)
      variants.push_back(std::move(variant));
  }
}

int64_t CountVariants(const RuleModel& whole) {
  int64_t count = CountBelow(whole.pattern);
  for (const Term& root : whole.further)
    count = std::min(count * CountBelow(root), kMaxCount);
  return count;
}

}  // namespace graft
