// What generated code calls for the forms If, List, Every, Map and Filter.
#ifndef GRAFT_RUNTIME_FUNCTIONS_FORMS_H_
#define GRAFT_RUNTIME_FUNCTIONS_FORMS_H_

#include "graft/runtime/functions/unknown.h"
#include "graft/runtime/ir/builder.h"

namespace graft {

template <class T, class Then, class Else>
T Choose(Truth condition, const Then& then, const Else& otherwise) {
  if (Holds(condition)) return then();
  if (Fails(condition)) return otherwise();
  return Unknown<T>();
}

// The parts, one after another. Unknown if the length of one is.
Ints Join(Span<Ints> parts);
Values Join(Builder& builder, Span<Values> parts);

template <class List, class Guard>
Truth Every(const List& list, const Guard& guard) {
  if (!IsKnown(list)) return {};
  Truth all = true;
  for (int i = 0; i < list.size() && !Fails(all); ++i) {
    all = all & guard(list[i]);
  }
  return all;
}

template <class List, class Function>
Ints MapToInts(const List& list, const Function& function) {
  if (!IsKnown(list)) return Ints::Unknown();
  Ints mapped;
  for (int i = 0; i < list.size(); ++i) mapped.push_back(function(list[i]));
  return mapped;
}

template <class List, class Function>
Values MapToValues(Builder& builder, const List& list,
                   const Function& function) {
  if (!IsKnown(list)) return Values::Unknown();
  Value* mapped = builder.NewValues(list.size());
  for (int i = 0; i < list.size(); ++i) mapped[i] = function(list[i]);
  return Span<Value>(mapped, list.size());
}

template <class Guard>
Ints Filter(Builder& /*builder*/, const Ints& list, const Guard& guard) {
  if (!IsKnown(list)) return Ints::Unknown();
  Ints kept;
  for (const int64_t entry : list) {
    if (Holds(guard(entry))) kept.push_back(entry);
  }
  return kept;
}

template <class Guard>
Values Filter(Builder& builder, Values list, const Guard& guard) {
  if (!IsKnown(list)) return Values::Unknown();
  Value* kept = builder.NewValues(list.size());
  int count = 0;
  for (const Value entry : list) {
    if (Holds(guard(entry))) kept[count++] = entry;
  }
  return Span<Value>(kept, count);
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_FORMS_H_
