// Lists of integers. An index may be negative, and then counts from the end.
#ifndef GRAFT_BASE_FUNCTIONS_LISTS_TD
#define GRAFT_BASE_FUNCTIONS_LISTS_TD

include "base/functions/numbers.td"

def IntsLength : Fn<IntT, (ins IntsT:$list), "$list.size()">;
def ValuesLength : Fn<IntT, (ins ValuesT:$list), "$list.size()">;
def Length : Overloaded<[IntsLength, ValuesLength]> {
  let summary = "The number of entries.";
}

let header = "graft/runtime/functions/lists.h" in {

def IntAt : Fn<IntT, (ins IntsT:$list, IntT:$index), "graft::At($list, $index)">;
def ValueAt : Fn<ValueT, (ins ValuesT:$list, IntT:$index), "graft::At($list, $index)">;
def At : Overloaded<[IntAt, ValueAt]> {
  let summary = "One entry.";
}
def Take : Fn<IntsT, (ins IntsT:$list, IntT:$end), "graft::Take($list, $end)"> {
  let summary = "The entries before `end`.";
}
def Drop : Fn<IntsT, (ins IntsT:$list, IntT:$start), "graft::Drop($list, $start)"> {
  let summary = "The entries from `start` on.";
}
def WithAt : Fn<IntsT, (ins IntsT:$list, IntT:$index, IntT:$entry),
                "graft::WithAt($list, $index, $entry)"> {
  let summary = "The list with one entry replaced.";
  let seesUnknown = 1;
}
def Without : Fn<IntsT, (ins IntsT:$list, IntsT:$indices), "graft::Without($list, $indices)"> {
  let summary = "The list without the entries at these indices.";
}
def Gather : Fn<IntsT, (ins IntsT:$list, IntsT:$indices), "graft::Gather($list, $indices)"> {
  let summary = "The entries at these indices.";
}
def Reverse : Fn<IntsT, (ins IntsT:$list), "graft::Reverse($list)"> {
  let summary = "The list, backwards.";
}
def Sorted : Fn<IntsT, (ins IntsT:$list), "graft::Sorted($list)"> {
  let summary = "The distinct entries, in rising order.";
}
def Range : Fn<IntsT, (ins IntT:$start, IntT:$end), "graft::Range($start, $end)"> {
  let summary = "start, start + 1... up to but without `end`.";
}
def Repeat : Fn<IntsT, (ins IntT:$entry, IntT:$count), "graft::Repeat($entry, $count)"> {
  let summary = "`count` times the same entry.";
}
def Product : Fn<IntT, (ins IntsT:$list), "graft::Product($list)"> {
  let summary = "The product of the entries.";
}
def Contains : Fn<BoolT, (ins IntsT:$list, IntT:$entry), "graft::Contains($list, $entry)"> {
  let summary = "Whether an entry equals this one.";
}
def IndexOf : Fn<IntT, (ins IntsT:$list, IntT:$entry), "graft::IndexOf($list, $entry)"> {
  let summary = "The index of the first such entry. Unknown if there is none.";
}
def Differences : Fn<IntsT, (ins IntsT:$a, IntsT:$b), "graft::Differences($a, $b)"> {
  let summary = "The indices at which two lists of one length may differ.";
}

}

def AllAre : Define<(ins IntsT:$list, IntT:$number), (Every $entry, $list, (Eq $entry, $number))> {
  let summary = "Whether every entry is this number.";
}
def IsStatic : Fn<BoolT, (ins IntsT:$list), "$list.IsStatic()"> {
  let summary = "Whether the length and every entry are known. Never unknown.";
  let seesUnknown = 1;
}

#endif // GRAFT_BASE_FUNCTIONS_LISTS_TD
