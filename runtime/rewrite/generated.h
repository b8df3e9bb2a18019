// All that generated code includes, and the few functions that only it needs.
// It is kept lean, as `--rules` compiles it on every edit.

#ifndef GRAFT_RUNTIME_REWRITE_GENERATED_H_
#define GRAFT_RUNTIME_REWRITE_GENERATED_H_

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/ir/target.h"
#include "graft/runtime/rewrite/choices.h"
#include "graft/runtime/rewrite/like.h"
#include "graft/runtime/rewrite/rewriter.h"
#include "graft/runtime/rewrite/typed_op.h"

namespace graft {

// Which of the set's ops defines the value. If one does, `op` is set to it.
inline int Inspect(const Rewriter& rw, Value value, Op& op) {
  op = value.defining_op();
  return op ? rw.OpOf(op) : RuleSet::kNoOp;
}
// Likewise for the first of the values.
inline int Inspect(const Rewriter& rw, Values values, Op& op) {
  return values.empty() ? RuleSet::kNoOp : Inspect(rw, values[0], op);
}
// Likewise for the only op in a region.
inline int Inspect(const Rewriter& rw, const Region* region, Op& op) {
  op = OnlyOpOf(*region);
  return op ? rw.OpOf(op) : RuleSet::kNoOp;
}

// Which op Inspect would find.
template <class Place>
int OpAt(const Rewriter& rw, Place place) {
  Op op;
  return Inspect(rw, place, op);
}

// These two are false unless all the lists are known.
template <class Test, class... Lists>
bool HoldsForSome(const Test& test, const Lists&... lists) {
  const auto has_one = [&](const auto& list) {
    for (int i = 0; i < list.size(); ++i) {
      if (test(list[i])) return true;
    }
    return false;
  };
  return (IsKnown(lists) && ...) && (has_one(lists) || ...);
}
template <class Test, class... Lists>
bool HoldsForAll(const Test& test, const Lists&... lists) {
  return (IsKnown(lists) && ...) &&
         !HoldsForSome([&](auto entry) { return !test(entry); }, lists...);
}

// Null unless there is just one.
inline Value Only(Values values) {
  return values.size() == 1 ? values[0] : Value();
}

// What a NativeCodeCall may give for values.
inline Values AsValues(Builder& builder, Values values) {
  return Join(builder, {values});
}
inline Values AsValues(Builder& builder, Value value) {
  return AsValues(builder, Values{value});
}
inline Values AsValues(Builder& /*builder*/, Op op) { return op.results(); }

// What a NativeCodeCall may give for a returnType.
inline Span<Type> AsTypes(const Type& type) { return {&type, 1}; }
inline Span<Type> AsTypes(Span<Type> types) { return types; }

inline Type TypeOf(Value value) { return value ? value.type() : Type(); }

inline Location LocationOf(Value value) {
  return value ? value.location() : Location::kUnknown;
}
inline Location LocationOf(Op op) {
  return op ? op.location() : Location::kUnknown;
}

// The result of a function of a list that is not known. A conflict passes on.
inline Ints UnknownFrom(const Ints& list) {
  return list.conflict() != nullptr ? list : Ints::Unknown();
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_GENERATED_H_
