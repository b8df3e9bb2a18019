// The C++ of patterns/base/functions/lists.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_LISTS_H_
#define GRAFT_RUNTIME_FUNCTIONS_LISTS_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

// `index` counted from 0, or -1 if it is unknown or out of range.
inline int64_t Wrap(int64_t index, int64_t size) {
  if (index < -size || index >= size) return -1;
  return index < 0 ? index + size : index;
}

inline int64_t At(const Ints& list, int64_t index) {
  index = Wrap(index, list.size());
  return index < 0 ? kDynamic : list[index];
}
inline Value At(Values list, int64_t index) {
  index = Wrap(index, list.size());
  return index < 0 ? Value() : list[index];
}

Ints Take(const Ints& list, int64_t end);
Ints Drop(const Ints& list, int64_t start);
Ints WithAt(const Ints& list, int64_t index, int64_t entry);
Ints Without(const Ints& list, const Ints& indices);
Ints Gather(const Ints& list, const Ints& indices);
Ints Reverse(const Ints& list);
Ints Sorted(const Ints& list);
Ints Range(int64_t start, int64_t end);
Ints Repeat(int64_t entry, int64_t count);
Truth Contains(const Ints& list, int64_t entry);
int64_t IndexOf(const Ints& list, int64_t entry);
Ints Differences(const Ints& a, const Ints& b);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_LISTS_H_
