// Targets: what a runtime takes, op by op. The driver holds every rule to them,
// so a rule states only its mathematics. docs/targets.md has the contract.
#ifndef GRAFT_BASE_TARGET_TD
#define GRAFT_BASE_TARGET_TD

include "base/op.td"

class Target<string targetName_, string summary_> {
  string targetName = targetName_;
  // The runtime, as the subject of a sentence.
  string summary = summary_;
  // It is compiled with these ops, and holds wherever they are loaded.
  OpLibrary library = ?;

  // Without this it holds in full only if a pass asks for it, or if a deployed
  // model fits it whole. Otherwise rules only keep from what it `Breaks` or
  // `Miscomputes`.
  bit always = 1;
  // It is the meaning of its ops, so one that it miscomputes is left as it is.
  bit definesOps = 0;
  // It holds only if a pass asks for it, and gives it a `Setting`.
  bit takesSetting = 0;
  // It runs what it takes faster than the runtime that gets the rest. So it
  // never holds, and only informs the cost model: see base/cost.td.
  bit isAccelerator = 0;

  // If either list is given, the runtime has no other op. The second is for ops
  // that have no definition.
  list<Op> has = [];
  list<string> hasByName = [];
  // The dialects of its models. By default, those of the ops that it names.
  list<string> dialects = [];
}

// Something that `target` does to these ops, or with none to any op of its
// dialects, where the condition is true. That is an expression over the op's own
// names and $_op. The reason is a clause, such as "it takes at most 5 axes".
class Limit<string kind_, list<Op> ops_, dag condition_, string reason_> {
  Target target = ?;
  string kind = kind_;
  list<Op> ops = ops_;
  dag condition = condition_;
  string reason = reason_;
}
// The application must supply it. A rule may build it all the same.
class Leaves<list<Op> ops, dag condition, string reason> : Limit<"Leaves", ops, condition, reason>;
// The runtime fails on it, or a delegate leaves it to the CPU.
class Refuses<list<Op> ops, dag condition, string reason> : Limit<"Refuses", ops, condition, reason>;
// A delegate takes it, and then fails the whole model.
class Breaks<list<Op> ops, dag condition, string reason> : Limit<"Breaks", ops, condition, reason>;
// The runtime takes it, and gives wrong numbers.
class Miscomputes<list<Op> ops, dag condition, string reason> : Limit<"Miscomputes", ops, condition, reason>;

def Possibly : Define<(ins BoolT:$guard), (Not (Surely (Not $guard)))> {
  let summary = "Whether a guard is true or unknown.";
}
def OperandAt : Define<(ins OpT:$op, IntT:$index), (At (Operands $op), $index)> {
  let summary = "One operand of an op, by its place.";
}

let header = "graft/runtime/rewrite/target_queries.h" in {

def WillBeConstant : Fn<BoolT, (ins ValueT:$value), "graft::WillBeConstant($value)"> {
  let summary = "Whether the value is a constant, or the rewrite in hand builds it from constants.";
}
def IsRefused : Fn<BoolT, (ins ValueT:$result), "graft::IsRefused($_builder, $result.defining_op())"> {
  let summary = "Whether a target that holds in full objects to the op that gives this value.";
  let failure = (Say "no target objects to it");
  let advisory = 1;
}
def IsTaken : Fn<BoolT, (ins ValueT:$result), "graft::IsTaken($_builder, $result.defining_op())"> {
  let summary = "Whether none does, as to an op that a `Let` has built. graft-check takes both to hold.";
  let failure = (Say "a target would object to that too");
  let advisory = 1;
}
def Setting : Fn<StrT, (ins StrT:$target), "graft::SettingOf($_builder, $target)"> {
  let summary = "What the target of that name was asked for with, such as a release.";
}

}

#endif // GRAFT_BASE_TARGET_TD
