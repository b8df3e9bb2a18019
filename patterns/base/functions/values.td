// Values, their uses, and regions.
#ifndef GRAFT_BASE_FUNCTIONS_VALUES_TD
#define GRAFT_BASE_FUNCTIONS_VALUES_TD

include "base/expr.td"
include "base/functions/numbers.td"

def NumUses : Fn<IntT, (ins ValueT:$value), "$value.num_uses()"> {
  let summary = "How many operands use the value.";
  let seesUsers = 1;
}
let failure = (Say "it has ", (NumUses $value), " uses") in {
  def Base_HasOneUse : Fn<BoolT, (ins ValueT:$value), "$value.has_one_use()">, AsConstraint {
    let summary = "Whether just one operand uses the value, so that it goes when its user does.";
    let advisory = 1;
    string spelledAs = "HasOneUse";
  }
  def HasNoUse : Fn<BoolT, (ins ValueT:$value), "$value.num_uses() == 0">, AsConstraint {
    let summary = "Whether nothing uses the value.";
  }
}
// Many DRR files define their own, and a `def` takes the place of a `defvar`.
defvar HasOneUse = Base_HasOneUse;
let header = "graft/runtime/functions/users.h", seesUsers = 1 in {
  def UsesAreAlike : Fn<BoolT, (ins ValueT:$value), "graft::UsesAreAlike($value)"> {
    let summary = "Whether ops of one kind use the value, all in one place, so that it goes once a rule has met them all.";
    let failure = (Say "it has uses of other kinds");
    let advisory = 1;
  }
  def ReadersOf : Fn<ValuesT, (ins ValueT:$value), "graft::ReadersOf($_builder, $value)"> {
    let summary = "The first result of each op that uses the value, or the value itself for one with none. Unknown past 64.";
  }
  def NumPartsTaken : Fn<IntT, (ins ValueT:$whole, TypeT:$part), "graft::NumPartsTaken($whole, $part)"> {
    let summary = "How many values of this type the ops that move data take from the value.";
  }
}
def IsArgument : Fn<BoolT, (ins ValueT:$value), "$value.is_argument()"> {
  let summary = "Whether the value is an argument of a function or a region.";
}
def ResultNumber : Fn<IntT, (ins ValueT:$value), "$value.index()"> {
  let summary = "The place of the value among its op's results or its block's arguments.";
}
def DefiningOp : Fn<OpT, (ins ValueT:$value), "$value.defining_op()"> {
  let summary = "The op that defines the value.";
  let reach = 1;
}
def OpName : Fn<StrT, (ins OpT:$op), "$op.name()"> {
  let summary = "The name of an op, with its dialect.";
}
def Results : Fn<ValuesT, (ins OpT:$op), "$op.results()">, Conversion {
  let summary = "An op's results.";
}
def Operands : Fn<ValuesT, (ins OpT:$op), "$op.operands()"> {
  let summary = "An op's operands.";
}
def FirstResult : Fn<ValueT, (ins OpT:$op), "$op.result()">;
def OnlyResult : Fn<ValueT, (ins OpT:$op), "graft::Only($op.results())">;
def ResultGroup : Fn<ValuesT, (ins OpT:$op, IntT:$group), "$op.result_group($group)">;
def UnlessAbsent : Fn<ValuesT, (ins ValueT:$value),
                      "$value ? graft::AsValues($_builder, $value) : graft::Values()"> {
  let summary = "An optional operand, as a list of one value or none.";
  let seesUnknown = 1;
}
def NumBlocks : Fn<IntT, (ins RegionT:$region), "$region->num_blocks()"> {
  let summary = "The number of blocks in a region.";
}

#endif // GRAFT_BASE_FUNCTIONS_VALUES_TD
