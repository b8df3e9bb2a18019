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
  Decoder(const RuleSet& set, int first)
      : set_(set), next_(&set.nodes[first]) {}

  const Node& Take() { return *next_++; }
  int num_slots() const { return num_slots_; }

  Term TakeTerm() {
    const Node& node = Take();
    Term term = {node.kind, node.type};
    switch (node.kind) {
      case Node::kOp:
        term.def = &set_.def(node.payload);
        term.any_constant =
            std::string_view(term.def->name) == "arith.constant";
        term.slot = num_slots_++;
        break;
      case Node::kBind:
        term.text = set_.text(node.payload);
        term.slot = num_slots_++;
        break;
      case Node::kLiteral:
        term.literal = ParseLiteral(node.type, set_.text(node.payload));
        break;
      case Node::kCall:
        term.function = &set_.functions[node.payload];
        term.text = set_.text(term.function->name);
        break;
      case Node::kVariable:
      case Node::kEvery:
      case Node::kMap:
        term.slot = node.payload;
        num_slots_ = std::max(num_slots_, term.slot + 1);
        break;
      default:
        break;
    }
    term.children = TakeTerms(node.num_children);
    return term;
  }

  std::vector<Term> TakeTerms(int count) {
    std::vector<Term> terms;
    terms.reserve(count);
    for (int i = 0; i < count; ++i) terms.push_back(TakeTerm());
    return terms;
  }

 private:
  const RuleSet& set_;
  const Node* next_;
  int num_slots_ = 0;
};

}  // namespace

// A kRule has the pattern, then the guards, then a list of the rewrite's
// arguments. A guard has its condition, then its reason.
RuleModel RuleModel::Decode(const RuleSet& set, int rule) {
  Decoder decoder(set, set.rules[rule].model);
  const int num_guards = decoder.Take().num_children - 2;
  RuleModel model = {&set, rule, decoder.TakeTerm(), {}, {}, 0};
  for (int i = 0; i < num_guards; ++i) {
    const Node& guard = decoder.Take();
    model.guards.push_back(
        {set.text(guard.payload), guard.kind == Node::kAdvisoryGuard,
         decoder.TakeTerm(), decoder.TakeTerms(guard.num_children - 1)});
  }
  const Term arguments = decoder.TakeTerm();
  for (const Term& argument : arguments.children)
    model.rewrite_arguments.push_back(argument.slot);
  model.num_slots = decoder.num_slots();
  return model;
}

}  // namespace graft
