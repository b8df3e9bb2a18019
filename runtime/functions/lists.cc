#include "graft/runtime/functions/lists.h"

#include <algorithm>
#include <numeric>

#include "graft/runtime/functions/numbers.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

// A place between entries, from 0 to the size, or -1.
int Boundary(const Ints& list, int64_t index) {
  return static_cast<int>(index == list.size() ? index
                                               : Wrap(index, list.size()));
}

}  // namespace

Ints Take(const Ints& list, int64_t end) {
  const int size = Boundary(list, end);
  if (size < 0) return Ints::Unknown();
  return Span<int64_t>(list.data(), size);
}

Ints Drop(const Ints& list, int64_t start) {
  const int first = Boundary(list, start);
  if (first < 0) return Ints::Unknown();
  return Span<int64_t>(list.data() + first, list.size() - first);
}

Ints WithAt(const Ints& list, int64_t index, int64_t entry) {
  index = Wrap(index, list.size());
  if (index < 0) return Ints::Unknown();
  Ints changed = list;
  changed[index] = entry;
  return changed;
}

Ints Without(const Ints& list, const Ints& indices) {
  Ints dropped = Ints::Filled(list.size(), 0);
  for (int64_t index : indices) {
    index = Wrap(index, list.size());
    if (index < 0) return Ints::Unknown();
    dropped[index] = 1;
  }
  Ints kept;
  for (int i = 0; i < list.size(); ++i) {
    if (dropped[i] == 0) kept.push_back(list[i]);
  }
  return kept;
}

Ints Gather(const Ints& list, const Ints& indices) {
  Ints gathered = indices;
  for (int64_t& entry : gathered) entry = At(list, entry);
  return gathered;
}

Ints Reverse(const Ints& list) {
  Ints reversed = list;
  std::reverse(reversed.begin(), reversed.end());
  return reversed;
}

Ints Sorted(const Ints& list) {
  if (!list.IsStatic()) return Ints::Unknown();
  Ints sorted = list;
  std::sort(sorted.begin(), sorted.end());
  sorted.resize(static_cast<int>(std::unique(sorted.begin(), sorted.end()) -
                                 sorted.begin()));
  return sorted;
}

Ints Range(int64_t start, int64_t end) {
  Ints range = Repeat(0, Apply(Arithmetic::kSub, std::max(start, end), start));
  std::iota(range.begin(), range.end(), start);
  return range;
}

Ints Repeat(int64_t entry, int64_t count) {
  if (count < 0 || count > kMaxListLength) return Ints::Unknown();
  return Ints::Filled(static_cast<int>(count), entry);
}

Truth Contains(const Ints& list, int64_t entry) {
  Truth any = false;
  for (int64_t other : list) any = any | Equal(other, entry);
  return any;
}

int64_t IndexOf(const Ints& list, int64_t entry) {
  for (int i = 0; i < list.size() && IsKnown(list[i]); ++i) {
    if (list[i] == entry) return i;
  }
  return kDynamic;
}

Ints Differences(const Ints& a, const Ints& b) {
  if (a.size() != b.size()) return Ints::Unknown();
  Ints indices;
  for (int i = 0; i < a.size(); ++i) {
    if (!SurelyEqual(a[i], b[i])) indices.push_back(i);
  }
  return indices;
}

}  // namespace graft
