#include "graft/engine/interpreter/interpreter.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/rewrite/bound_rules.h"

namespace graft {
namespace {

using Arguments = absl::InlinedVector<Datum, 4>;

Datum UnknownOf(ExprType type) {
  switch (type) {
    case ExprType::kBool:
      return Truth();
    case ExprType::kInt:
      return kDynamic;
    case ExprType::kFloat:
      return Real();
    case ExprType::kInts:
      return Ints::Unknown();
    case ExprType::kValues:
      return Values::Unknown();
    default:
      return {};  // The rest are null handles.
  }
}

bool AreEqual(const Term& a, const Term& b) {
  return a.kind == b.kind && a.slot == b.slot && a.number == b.number &&
         std::ranges::equal(a.children, b.children, AreEqual);
}

}  // namespace

Datum Interpreter::Evaluate(const Term& expression, Bindings& bindings) const {
  if (model_.builds && rewriter_.root() != bindings[0].As<Op>())
    rewriter_.Begin(bindings[0].As<Op>());
  const std::vector<Term>& children = expression.children;
  const auto truth_of = [&](const Term& term) {
    return Evaluate(term, bindings).As<Truth>();
  };
  switch (expression.kind) {
    case Node::kVariable:
      return bindings[expression.slot];
    case Node::kCall:
      return expression.function->takes == RuleSet::Function::kRewriter
                 ? Build(expression, bindings)
                 : Call(expression, bindings);
    case Node::kChoose: {
      const int taken = bindings[expression.slot].As<int>();
      return taken > 0 ? Evaluate(children[taken - 1], bindings)
                       : UnknownOf(expression.type);
    }
    case Node::kNot:
      return !truth_of(children[0]);
    case Node::kAll:
    case Node::kAny: {
      const bool is_all = expression.kind == Node::kAll;
      Truth truth = is_all;
      for (const Term& child : children) {
        truth = is_all ? truth & truth_of(child) : truth | truth_of(child);
        if (truth == Truth(!is_all)) break;
      }
      return truth;
    }
    case Node::kIf: {
      const Truth condition = truth_of(children[0]);
      if (!IsKnown(condition)) return UnknownOf(expression.type);
      return Evaluate(children[Holds(condition) ? 1 : 2], bindings);
    }
    case Node::kList:
      return Join(expression, bindings);
    case Node::kEvery:
    case Node::kMap:
    case Node::kFilter:
      return Iterate(expression, bindings);
    default:
      return expression.literal;
  }
}

Datum Interpreter::Build(const Term& call, Bindings& bindings) const {
  if (built_ != nullptr) {
    for (const auto& [earlier, value] : *built_) {
      if (AreEqual(*earlier, call)) return value;
    }
    const Datum value = Call(call, bindings);
    return built_->emplace_back(&call, value).second;
  }
  // A rewriter that only weighs guards may be using another set, or none.
  const BoundRules* in_use = rewriter_.rules();
  if (in_use != nullptr && &in_use->set() == model_.set)
    return Call(call, bindings);
  const BoundRules own(rewriter_.context(), *model_.set,
                       std::vector<uint8_t>(model_.set->rules.size(), 1));
  rewriter_.Use(own);
  Datum value = Call(call, bindings);
  if (in_use != nullptr)
    rewriter_.Use(*in_use);
  else
    rewriter_.UseNone();
  return value;
}

Datum Interpreter::Call(const Term& call, Bindings& bindings) const {
  Arguments arguments;
  if (call.function->takes == RuleSet::Function::kRewriter)
    arguments.emplace_back(&rewriter_);
  if (call.function->takes == RuleSet::Function::kBuilder)
    arguments.emplace_back(static_cast<Builder*>(&rewriter_));
  for (const Term& child : call.children)
    arguments.push_back(Evaluate(child, bindings));
  return (*call.function->callable)(arguments.data());
}

Datum Interpreter::Join(const Term& list, Bindings& bindings) const {
  std::vector<Ints> numbers;
  std::vector<Values> values;
  for (const Term& child : list.children) {
    const Datum part = Evaluate(child, bindings);
    if (child.type == ExprType::kInt) numbers.push_back({part.As<int64_t>()});
    if (child.type == ExprType::kInts) numbers.push_back(part.As<Ints>());
    if (child.type == ExprType::kValue)
      values.push_back(graft::Join(rewriter_, {Values{part.As<Value>()}}));
    if (child.type == ExprType::kValues) values.push_back(part.As<Values>());
  }
  if (list.type == ExprType::kInts) return graft::Join(numbers);
  return graft::Join(rewriter_, values);
}

Datum Interpreter::Iterate(const Term& loop, Bindings& bindings) const {
  const auto over = [&](const auto& list) -> Datum {
    const auto body = [&]<class T>(T /*type*/) {
      return [&](auto entry) {
        bindings[loop.slot] = entry;
        return Evaluate(loop.children[1], bindings).As<T>();
      };
    };
    if (loop.kind == Node::kEvery) return Every(list, body(Truth()));
    if (loop.kind == Node::kFilter)
      return Filter(rewriter_, list, body(Truth()));
    if (loop.type == ExprType::kInts) return MapToInts(list, body(int64_t{}));
    return MapToValues(rewriter_, list, body(Value()));
  };
  const Datum list = Evaluate(loop.children[0], bindings);
  return loop.children[0].type == ExprType::kInts ? over(list.As<Ints>())
                                                  : over(list.As<Values>());
}

int Interpreter::FirstFailingGuard(Bindings& bindings,
                                   int skipped_guard) const {
  for (int i = 0; i < std::ssize(model_.guards); ++i) {
    const Guard& guard = model_.guards[i];
    const bool counts = guard.choice < 0 ||
                        bindings[guard.choice].As<int>() == guard.alternative;
    if (i != skipped_guard && counts &&
        !Holds(Evaluate(guard.condition, bindings).As<Truth>()))
      return i;
  }
  return -1;
}

bool Interpreter::Rewrite(const Candidate& candidate) const {
  if (!rewriter_.Begin(model_.index, candidate.ops)) return false;
  std::vector<std::pair<const Term*, Datum>> built;
  built_ = &built;
  Bindings bindings = candidate.bindings;
  Arguments arguments = {Datum(&rewriter_)};
  for (const Term& argument : model_.rewrite_arguments)
    arguments.push_back(Evaluate(argument, bindings));
  built_ = nullptr;
  return (*model_.rule().rewrite)(arguments.data()).As<bool>();
}

bool Interpreter::Apply(Op root, int skipped_guard) const {
  return ForEachCandidate(root, [&](Candidate& candidate) {
    return FirstFailingGuard(candidate.bindings, skipped_guard) < 0 &&
           Rewrite(candidate);
  });
}

}  // namespace graft
