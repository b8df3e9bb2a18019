// RUN: %tblgen -gen-rewriters %s -o %t 2>&1 | grep warning: | FileCheck %s --implicit-check-not=warning:
include "ops.td"

def General : Pat<(AOp (AOp $x)), (replaceWithValue $x)>;
// CHECK-DAG: [[#@LINE+1]]:5: warning: rule 'Special' can never fire: 'General' ({{.*}}shadowing.td:[[#@LINE-1]]) matches all that it does, and is tried first
def Special : Pat<(AOp (AOp:$inner $x)), (BOp $x), [(HasOneUse $inner)]>;
// It has more ops, so it is tried first.
def Larger : Pat<(AOp (AOp (BOp $x))), (BOp $x)>;

def BothOrders : Pat<(PairOp (either (AOp $x), $y)), (BOp $x)>;
// CHECK-DAG: [[#@LINE+1]]:5: warning: rule 'OneOrder' can never fire: 'BothOrders'
def OneOrder : Pat<(PairOp $y, (AOp $x)), (COp $x)>;

// CHECK-DAG: [[#@LINE+1]]:5: warning: rule 'NoSuchCase' can never fire: 'finish' is matt or gloss, never "satin"
def NoSuchCase : Pat<(PaintOp $_, $x, "satin"), (AOp $x)>;

// The first of each pair may leave the op to the second.
def Guarded : Pat<(BOp $x), (AOp $x), [(IsFloat $x)]>;
def Unguarded : Pat<(BOp $x), (COp $x)>;

def OnlyWithFastMath : Pat<(COp $x), (AOp $x)> { let fidelity = FastMath; }
def Always : Pat<(COp $x), (BOp $x)>;

def OnlyIfRanked : Pat<(MaybeOp $x, $_), (HoldOp (MakeIntAttr (Rank $x), I32))>;
def AnyRank : Pat<(MaybeOp $x, $_), (AOp $x)>;

def OnlyIfSameType : Pat<(CastOp $x), (replaceWithValue $x)>;
// CHECK-DAG: [[#@LINE+1]]:5: warning: rule 'Copy' can never fire: 'OnlyIfSameType'
def Copy : Pat<(CastOp $x), (replaceWithValue $x)>;
def OtherTypes : Pat<(CastOp $x), (HitOp "cast", $x)>;
