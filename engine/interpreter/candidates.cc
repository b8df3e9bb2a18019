// Finds the ops of a rule's pattern in a graph.
#include <algorithm>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "graft/engine/interpreter/interpreter.h"
#include "graft/runtime/rewrite/generated.h"

namespace graft {
namespace {

// Whether a kOp, a kGroup, or some alternative takes an op of that kind.
bool Fits(Op op, const Term& pattern) {
  if (!op || op.def() == nullptr) return false;
  if (pattern.any_constant) return op.Has(kConstantLike);
  // One op may have been loaded from several libraries.
  if (pattern.def != nullptr)
    return op.def() == pattern.def || op.name() == pattern.def->name;
  return pattern.kind != Node::kArgument && pattern.kind != Node::kAnyOperand &&
         pattern.kind != Node::kAt &&
         std::ranges::any_of(pattern.children,
                             [&](const Term& each) { return Fits(op, each); });
}

void CollectNames(const Term& pattern, std::vector<std::string_view>& names) {
  if (pattern.def != nullptr) {
    if (std::ranges::count(names, pattern.def->name) == 0)
      names.emplace_back(pattern.def->name);
  } else if (pattern.kind != Node::kArgument &&
             pattern.kind != Node::kAnyOperand && pattern.kind != Node::kAt &&
             pattern.kind != Node::kVariadic) {
    for (const Term& each : pattern.children) CollectNames(each, names);
  }
}

// The op that a pattern looks at, given what it is matched against.
Op OpOf(const Datum& subject, ExprType type) {
  if (type == ExprType::kOp) return subject.As<Op>();
  if (type == ExprType::kRegion) return OnlyOpOf(*subject.As<Region*>());
  const Value value = type == ExprType::kValue       ? subject.As<Value>()
                      : subject.As<Values>().empty() ? Value()
                                                     : subject.As<Values>()[0];
  return value ? value.defining_op() : Op();
}

// Matches in the one way that `choices` gives. It asks them in the order in
// which the generated matcher does.
class Binder {
 public:
  Binder(const Interpreter& interpreter, int num_slots, Choices& choices)
      : interpreter_(interpreter),
        choices_(choices),
        candidate_{Bindings(num_slots), {}} {}

  Candidate& candidate() { return candidate_; }
  Mismatch& mismatch() { return mismatch_; }

  bool MatchRule(const RuleModel& model, Op root) {
    candidate_.bindings[0] = root;
    candidate_.ops.push_back(root);
    const Place place = {root, ExprType::kOp, &model.pattern, root, -1};
    return Match(model.pattern, place) &&
           std::ranges::all_of(model.further, [&](const Term& further) {
             return Match(further, place);
           });
  }

 private:
  // What a pattern is matched against, and where that stands.
  struct Place {
    Datum subject;
    ExprType type;
    const Term* bind;
    Op user;
    int position;
    // The outermost oneOf at this place, and how many were taken before it.
    const Term* one_of = nullptr;
    size_t num_taken = 0;
  };

  bool Bind(const Term& bind, const Datum& subject, Op user, int position) {
    candidate_.bindings[bind.slot] = subject;
    return MatchEach(bind, {subject, bind.type, &bind, user, position});
  }

  bool MatchEach(const Term& parent, const Place& place) {
    return std::ranges::all_of(parent.children, [&](const Term& pattern) {
      return Match(pattern, place);
    });
  }

  bool Match(const Term& pattern, Place place) {
    switch (pattern.kind) {
      case Node::kOp:
      case Node::kGroup: {
        const Op op = OpOf(place.subject, place.type);
        if (!Fits(op, pattern)) return Fail(pattern, place);
        if (place.type != ExprType::kOp) candidate_.ops.push_back(op);
        return MatchArguments(pattern, op);
      }
      case Node::kVariadic:
        return MatchVariadic(pattern, place);
      case Node::kOneOf: {
        const int number =
            choices_.Next(static_cast<int>(pattern.children.size()));
        candidate_.bindings[pattern.slot] = number + 1;
        if (place.one_of == nullptr) {
          place.one_of = &pattern;
          place.num_taken = candidate_.taken.size();
        }
        candidate_.taken.push_back({&pattern, number});
        return MatchEach(pattern.children[number], place);
      }
      case Node::kAt:
        return Bind(
            pattern.children[1],
            interpreter_.Evaluate(pattern.children[0], candidate_.bindings),
            place.user, -1);
      case Node::kAround:
        return MatchRoot(pattern);
      default:
        return MatchEach(pattern, place);
    }
  }

  bool MatchRoot(const Term& around) {
    std::vector<Op>& ops = candidate_.ops;
    const Term& bind = around.children[1];
    const Op op = choices_.NextOpAround(
        interpreter_.Evaluate(around.children[0], candidate_.bindings)
            .As<Value>(),
        around.number >> 8, around.number & 0xff);
    if (!op || std::count(ops.begin(), ops.begin() + num_roots_, op) != 0 ||
        !Fits(op, bind))
      return Fail(bind, {op, ExprType::kOp, &bind, ops[0], -1});
    ops.insert(ops.begin() + num_roots_++, op);
    return Bind(bind, op, ops[0], -1);
  }

  bool MatchVariadic(const Term& pattern, const Place& place) {
    const auto values = place.subject.As<Values>();
    if (std::ssize(pattern.children) != values.size())
      return Fail(pattern, place);
    for (int i = 0; i < values.size(); ++i) {
      if (!Bind(pattern.children[i], values[i], place.user,
                place.position < 0 ? -1 : place.position + i))
        return false;
    }
    return true;
  }

  bool MatchArguments(const Term& pattern, Op op) {
    candidate_.bindings[pattern.slot] = op;
    int operand = 0;
    int attr = 0;
    int region = 0;
    return std::ranges::all_of(pattern.children, [&](const Term& child) {
      if (child.kind == Node::kMember) return true;
      if (child.kind == Node::kArgument)
        return MatchArgument(child.children[0], op,
                             IndexOfArgument(child, *op.def()));
      if (child.kind == Node::kAnyOperand) {
        const int count = op.num_operands();
        const int index = count > 0 ? choices_.Next(count) : 0;
        const Term& bind = child.children[0];
        return count > 0 ? Bind(bind, op.operand(index), op, index)
                         : Fail(bind, {{}, bind.type, &bind, op, 0});
      }
      int& next = child.type == ExprType::kAttr     ? attr
                  : child.type == ExprType::kRegion ? region
                                                    : operand;
      const int index = next;
      next += child.kind == Node::kEither ? 2 : 1;
      return MatchArgument(child, op, index);
    });
  }

  bool MatchArgument(const Term& bind, Op op, int index) {
    if (bind.kind == Node::kEither) {
      const int swap = choices_.Next(2);
      return MatchArgument(bind.children[0], op, index + swap) &&
             MatchArgument(bind.children[1], op, index + 1 - swap);
    }
    if (bind.type == ExprType::kAttr)
      return Bind(bind, op.attr(index), op, index);
    if (bind.type == ExprType::kRegion)
      return Bind(bind, &op.region(index), op, index);
    const Values values = op.operand_group(index);
    int position = 0;
    for (int i = 0; i < index; ++i) position += op.operand_group(i).size();
    return Bind(
        bind,
        bind.type == ExprType::kValue ? Datum(Only(values)) : Datum(values), op,
        position);
  }

  bool Fail(const Term& wanted, const Place& place) {
    mismatch_ = {place.user,
                 place.bind,
                 &wanted,
                 place.position,
                 static_cast<int>(candidate_.ops.size()),
                 candidate_.taken};
    // An alternative that fails at its first op is no closer than the others.
    if (place.one_of != nullptr && wanted.kind != Node::kVariadic) {
      mismatch_.wanted = place.one_of;
      mismatch_.taken.resize(place.num_taken);
      if (place.type == ExprType::kOp) mismatch_.ops_matched = 0;
    }
    return false;
  }

  const Interpreter& interpreter_;
  Choices& choices_;
  Candidate candidate_;
  Mismatch mismatch_;
  int num_roots_ = 1;
};

}  // namespace

std::string NamesOfOps(const Term& pattern) {
  constexpr size_t kMaxShown = 6;
  std::vector<std::string_view> names;
  CollectNames(pattern, names);
  std::string text;
  for (size_t i = 0; i < names.size() && i <= kMaxShown; ++i) {
    const bool is_last = i + 1 == names.size();
    absl::StrAppend(&text,
                    i == 0                      ? ""
                    : is_last || i == kMaxShown ? " or "
                                                : ", ",
                    is_last || i < kMaxShown
                        ? std::string(names[i])
                        : absl::StrCat("one of ", names.size() - i, " more"));
  }
  return text;
}

bool IsRoot(const RuleModel& model, Op op) { return Fits(op, model.pattern); }

bool Interpreter::ForEachCandidate(Op root,
                                   const std::function<bool(Candidate&)>& visit,
                                   Mismatch* furthest) const {
  if (!IsRoot(model_, root)) return false;
  Choices choices;
  do {
    Binder binder(*this, model_.num_slots, choices);
    if (binder.MatchRule(model_, root)) {
      if (visit(binder.candidate())) return true;
    } else if (furthest != nullptr &&
               binder.mismatch().ops_matched > furthest->ops_matched) {
      *furthest = std::move(binder.mismatch());
    }
  } while (choices.Advance());
  return false;
}

}  // namespace graft
