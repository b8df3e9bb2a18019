// RUN: %mistakes
include "ops.td"

def Letters : OpGroup<[AOp, BOp]>;
def Mixed : OpGroup<[AOp, PaintOp]>;
def Twins : OpTable<[[AOp, COp]]>;
def Doubled : Fragment<(ins $x), (oneOf (PairOp $x, $x), (AOp:$inner $x))>;
def Faulty : Fragment<(ins $x), (PairOp $x)>;
def Lopsided : Fragment<(ins $x), (oneOf (AOp $x), (LoadOp))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoSuchName': PaintOp has no argument 'colour'; did you mean 'color'?
def NoSuchName : Pat<(PaintOp (with "colour", Red, "x", $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'GivenTwice': 'x' of AOp is given twice
def GivenTwice : Pat<(AOp $x, (with "x", $y)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'OddWith': with takes pairs of a name in quotes and an argument
def OddWith : Pat<(AOp $x, (with "x")), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'WithFirst': (with ...) must be the last argument
def WithFirst : Pat<(AOp (with), $x), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoDefault': 'finish' of PaintOp has no default, so it must be given
def NoDefault : Pat<(AOp $x), (PaintOp Red, $x, (with))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'OneLacksIt': AOp has no argument 'finish'; it has x
def OneLacksIt : Pat<(Mixed (with "x", $x, "finish", "matt")), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'PlacesDiffer': the ops of Mixed differ: 'x' of AOp is a value, but 'color' of PaintOp is an attribute
def PlacesDiffer : Pat<(Mixed $x), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoneFits': no op of OpsWith<{{.*}}> takes these arguments
def NoneFits : Pat<(OpsWith<Terminator> $x, $y), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'BuildsAGroup': Letters is a group, so it does not say which op to build
def BuildsAGroup : Pat<(COp $x), (Letters $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'LikeAValue': like starts with the name of a matched op, but $x is a value
def LikeAValue : Pat<(COp $x), (like $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoRow': Twins has no row for BOp
def NoRow : Pat<(Letters:$op $x), (Twins $op, $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NotAlwaysBound': '$x' is used outside oneOf, but its alternative 2 does not bind it
def NotAlwaysBound : Pat<(COp (oneOf (AOp $x), (BOp $y))), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'TypesDiffer': '$n' differs between alternatives: it is an integer, then a string
def TypesDiffer : Pat<(oneOf (where (AOp $x), (Let:$n 1)), (where (BOp $x), (Let:$n "a"))), (HitOp $n, $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'RootIsNoOp': the root must be an op, but is $x
def RootIsNoOp : Pat<(oneOf (AOp $x), $x), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Private': '$inner' is not bound
def Private : Pat<(COp (Doubled $x)), (BOp $inner)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'TooMany': Doubled takes 1 argument, but has 2
def TooMany : Pat<(COp (Doubled $x, $y)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'InAFragment': in 'Faulty': PairOp takes 2 arguments
def InAFragment : Pat<(COp (Faulty $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NotAlwaysPassed': '$x' is used outside Lopsided, but its alternative 2 does not bind it
def NotAlwaysPassed : Pat<(COp (Lopsided $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'FragmentAsResult': (Doubled $x) belongs in a source pattern
def FragmentAsResult : Pat<(COp $x), (Doubled $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Nameless': Let takes a name and one expression
def Nameless : Pat<(COp $x), (BOp $x), [(Let (Rank $x))]>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'LetInAResult': (Let:$y ...) belongs among the guards
def LetInAResult : Pat<(COp $x), (BOp (Let:$y $x))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Apart': root 2 shares the name of no value with the others
def Apart : MultiPattern<[(AOp $x), (BOp $y)], [(COp $x), (COp $y)]>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'OneShort': AOp has 1 result, but the rule gives 0 values for root 1
def OneShort : MultiPattern<[(AOp $x), (BOp $x)], [(COp $x)]>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoRoot': it has no source pattern
def NoRoot : MultiPattern<[], []>;
