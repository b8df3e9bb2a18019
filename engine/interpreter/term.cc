#include "graft/engine/interpreter/term.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "absl/strings/charconv.h"

namespace graft {
namespace {

Datum ParseLiteral(ExprType type, const char* text) {
  const std::string_view view = text;
  if (type == ExprType::kBool) return Truth(view == "1");
  if (type == ExprType::kInt) return int64_t{std::strtoll(text, nullptr, 10)};
  if (type == ExprType::kStr) return view;
  double number = 0;
  absl::from_chars(view.data(), view.data() + view.size(), number);
  return Real(number);
}

class Decoder {
 public:
  explicit Decoder(const RuleSet& set) : set_(set) {}

  int num_slots() const { return std::max(num_bound_, num_slots_); }
  bool builds() const { return builds_; }

  // Moves `next` past the term. `root_slot` is for an op that is a root.
  Term Take(const Node*& next, int root_slot = -1) {
    const Node& node = *next++;
    if (node.kind == Node::kAgain) {
      const Node* first = &set_.nodes[node.payload];
      return Take(first, root_slot);
    }
    Term term = {.kind = node.kind, .type = node.type, .number = node.payload};
    SetPayload(term, root_slot);
    if (term.kind == Node::kBind && term.type == ExprType::kOp)
      root_slot = term.slot;
    else if (term.kind != Node::kOneOf && term.kind != Node::kAlternative)
      root_slot = -1;
    term.children.reserve(node.num_children);
    for (int i = 0; i < node.num_children; ++i)
      term.children.push_back(Take(next, root_slot));
    return term;
  }

 private:
  void SetPayload(Term& term, int root_slot) {
    const int payload = term.number;
    switch (term.kind) {
      case Node::kOp:
        term.slot = root_slot >= 0 ? root_slot : num_bound_++;
        [[fallthrough]];
      case Node::kMember:
        term.def = &set_.def(payload);
        term.any_constant =
            std::string_view(term.def->name) == "arith.constant";
        break;
      case Node::kGroup:
        term.slot = root_slot >= 0 ? root_slot : num_bound_++;
        term.text = set_.text(payload);
        break;
      case Node::kBind:
      case Node::kOneOf:
        term.slot = num_bound_++;
        [[fallthrough]];
      case Node::kAlternative:
      case Node::kGuard:
      case Node::kProfitable:
      case Node::kSupported:
      case Node::kTerminating:
      case Node::kLet:
        term.text = set_.text(payload);
        break;
      case Node::kArgument:
        if (payload < 0) term.text = set_.text(~payload);
        break;
      case Node::kLiteral:
        term.literal = ParseLiteral(term.type, set_.text(payload));
        break;
      case Node::kCall:
        term.function = &set_.functions[payload];
        term.text = set_.text(term.function->name);
        builds_ |= term.function->takes == RuleSet::Function::kRewriter;
        break;
      case Node::kVariable:
      case Node::kChoose:
      case Node::kEvery:
      case Node::kMap:
      case Node::kFilter:
        term.slot = payload;
        num_slots_ = std::max(num_slots_, payload + 1);
        break;
      default:
        break;
    }
  }

  const RuleSet& set_;
  int num_bound_ = 0;
  int num_slots_ = 0;
  bool builds_ = false;
};

// A guard has its condition, then its reason. A kWithin has a choice, then a
// guard.
Guard ToGuard(Term term) {
  std::vector<Term>& children = term.children;
  if (term.kind == Node::kWithin) {
    Guard guard = ToGuard(std::move(children[1]));
    guard.choice = children[0].slot;
    guard.alternative = term.number + 1;
    return guard;
  }
  const auto purpose = static_cast<Purpose>(term.kind - Node::kGuard);
  Guard guard = {term.text, purpose, purpose != Purpose::kNeeded,
                 std::move(children[0])};
  guard.reason.assign(std::move_iterator(children.begin() + 1),
                      std::move_iterator(children.end()));
  return guard;
}

}  // namespace

// A kRule has four lists: roots, guards, the rewrite's arguments, and numbers.
RuleModel RuleModel::Decode(const RuleSet& set, int rule) {
  Decoder decoder(set);
  const Node* first = &set.nodes[set.rules[rule].model];
  std::vector<Term> lists = decoder.Take(first).children;
  std::vector<Term>& roots = lists[0].children;
  RuleModel model = {.set = &set,
                     .index = rule,
                     .pattern = std::move(roots[0]),
                     .root = set.ops_of(set.rules[rule])[0].op,
                     .further = {roots.begin() + 1, roots.end()},
                     .rewrite_arguments = std::move(lists[2].children),
                     .num_slots = decoder.num_slots(),
                     .builds = decoder.builds()};
  if (model.pattern.children.size() == 1)
    model.pattern = Term(std::move(model.pattern.children[0]));
  for (Term& guard : lists[1].children) {
    model.guards.push_back(ToGuard(std::move(guard)));
    model.guards.back().number = static_cast<int>(model.guards.size()) - 1;
  }
  for (const Term& number : lists[3].children)
    model.numbers.push_back(number.literal.As<Real>());
  return model;
}

int IndexOfArgument(const Term& argument, const OpDef& def) {
  const auto find = [&](const auto& parts) {
    const auto* found = std::ranges::find_if(
        parts, [&](const auto& part) { return argument.text == part.name; });
    return static_cast<int>(found - parts.begin());
  };
  if (argument.text.empty()) return argument.number;
  return argument.type == ExprType::kAttr ? find(def.attrs)
                                          : find(def.operands);
}

}  // namespace graft
