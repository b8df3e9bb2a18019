// Ops and attributes that use every element of an assemblyFormat.
include "dialect.td"

def Order : I64EnumAttr<"Order", "", [I64EnumAttrCase<"Less", 2, "lt">, I64EnumAttrCase<"ge", 5>]>;
def Token : TypeDef<My_Dialect, "Token"> { let mnemonic = "token"; }
def Sized : TypeDef<My_Dialect, "Sized"> { let mnemonic = "sized"; let parameters = (ins "int":$n); }

def AddOp : My_Op<"add", (ins AnyType:$a, AnyType:$b, UnitAttr:$exact), (outs AnyType:$r),
    "$a `,` $b (`exact` $exact^)? attr-dict `:` type($r)", [SameOperandsAndResultType]>;
def CompareOp : My_Op<"cmp", (ins Order:$order, AnyType:$a, AnyType:$b), (outs BoolLike:$r),
    "$order `,` $a `,` $b attr-dict `:` type($a)",
    [AllTypesMatch<["a", "b"]>, TypesMatchWith<"it gives booleans", "a", "r", (WithElement $_self, I1)>]>;
def PickOp : My_Op<"pick", (ins AnyTensor:$from, Variadic<Index>:$at), (outs AnyType:$r),
    "$from `[` $at `]` attr-dict `:` type($from)",
    [TypesMatchWith<"it gives an element", "from", "r", (ElementType $_self)>]>;
def JoinOp : My_Op<"join", (ins Variadic<AnyType>:$parts, I64Attr:$dim), (outs AnyType:$r),
    "$parts `,` `dim` `=` $dim attr-dict `:` functional-type(operands, results)">;
def PairOp : My_Op<"pair", (ins AnyType:$a, Sized:$b), (outs Token:$r),
    "operands attr-dict-with-keyword `:` type($a) `,` type($b)">;
def NumberOp : My_Op<"number", (ins TypedAttrInterface:$value), (outs AnyType:$r),
    "attr-dict $value", [AllTypesMatch<["value", "r"]>]>;
def NegOp : My_Op<"neg", (ins AnyTensor:$x), (outs AnyTensor:$r), "$x attr-dict"> {
  let resultShape = (Reverse (Shape $x));
  let resultElement = (ElementType $x);
}
def LaunchOp : My_Op<"launch",
    (ins SymbolNameAttr:$name, Optional<I32>:$limit, Variadic<AnyType>:$inputs, UnitAttr:$eager,
         OptionalAttr<DenseI64ArrayAttr>:$grid, OptionalAttr<F32Attr>:$rate), (outs),
    [{$name oilist(`limit` $limit | `eager` $eager | `grid` $grid | `with` `(` $inputs `:` type($inputs) `)`)
      (`at` $rate^) : (`freely`)? attr-dict}], [AttrSizedOperandSegments]>;
def SliceOp : My_Op<"slice", (ins Variadic<Index>:$values, DenseI64ArrayAttr:$numbers), (outs),
    "custom<DynamicIndexList>($values, $numbers) attr-dict">;
def YieldOp : My_Op<"yield", (ins Variadic<AnyType>:$values), (outs),
    "attr-dict ($values^ `:` type($values))?", [Terminator]>;
def BothOp : My_Op<"both", (ins), (outs), "regions attr-dict", [SingleBlockImplicitTerminator<"YieldOp">]> {
  let regions = (region AnyRegion:$first, AnyRegion:$second);
}
def OddOp : My_Op<"odd", (ins I64Attr:$n), (outs), "custom<Missing>($n)">;

// Hand-written forms.
def : CppCode<[{
  void ReadLoop(graft::FormReader& in, graft::FormOperands& inits, graft::FormTypes& results, graft::Region& body) {
    std::vector<graft::FormArgument> arguments;
    in.ReadList("(", ")", [&] {
      arguments.push_back(in.ReadArgument(true));
      results.push_back(arguments.back().type);
      in.Expect("=");
      inits.push_back(in.ReadOperand());
    });
    if (in.Accept("applies")) return in.WrapOp(body, in.ReadWord(), results, {results[0]}, "my.yield");
    in.ReadRegion(body, arguments);
  }
}]>;
def : Directive<"Loop", "ReadLoop">;
def LoopOp : My_Op<"loop", (ins Variadic<AnyType>:$inits), (outs Variadic<AnyType>:$finals),
    "custom<Loop>($inits, type($finals), $body) attr-dict", [IsolatedFromAbove]> {
  let regions = (region AnyRegion:$body);
}

// Attributes with parts.
def Mode : EnumAttr<My_Dialect, I32EnumAttr<"Mode", "", [I32EnumAttrCase<"FAST", 0>, I32EnumAttrCase<"SAFE", 1>]>, "mode">;
def Wrap : I32BitEnumAttr<"Wrap", "", [
    I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"nsw", 0>, I32BitEnumAttrCaseBit<"nuw", 1>]> {
  let separator = ", ";
}
def Overflow : EnumAttr<My_Dialect, Wrap, "overflow"> { let assemblyFormat = "`<` $value `>`"; }
def Window : My_Attr<"window",
    (ins DefaultValuedAttr<DenseI64ArrayAttr, "{}">:$dims, I64Attr:$axis, OptionalAttr<Mode>:$mode),
    "`<` struct(params) `>`">;
def Tag : My_Attr<"tag", (ins StrAttr:$name, NumbersParameter<I32>:$ids, OptionalAttr<TypeAttr>:$type),
    "`<` $name `,` `[` $ids `]` (`of` $type^)? `>`">;
def Pair : My_Attr<"pair", (ins I64Attr:$first, DefaultValuedAttr<I64Attr, "1">:$second), "`<` params `>`">;
def Carried : AttrDef<My_Dialect, "Carried"> { let mnemonic = "carried"; let hasCustomAssemblyFormat = 1; }

def : CppCode<[{
  void ReadSquare(graft::FormReader& in, graft::Attr& side) {
    side = in.builder().IntAttr(graft::TypeKind::kI64, in.ReadInteger());
    in.Expect("squared");
  }
  void WriteSquare(graft::FormWriter& out, graft::Attr side) {
    out.Write(side.int_value());
    out.Write(" squared");
  }
}]>;
def : Directive<"Square", "ReadSquare"> { let write = "WriteSquare"; }
def Square : My_Attr<"square", (ins I64Attr:$side), "`<` custom<Square>($side) `>`">;

def StepOp : My_Op<"step", (ins I32:$x, Mode:$mode, DefaultValuedAttr<Overflow, "0">:$flags), (outs I32:$r),
    "$x $mode (`overflow` `` $flags^)? attr-dict", [Pure]>;
def PoolOp : My_Op<"pool", (ins Window:$window, OptionalAttr<Carried>:$extra), (outs), "$window ($extra^)? attr-dict">;
def NoteOp : My_Op<"note", (ins AnyAttr:$note), (outs), "$note attr-dict">;
