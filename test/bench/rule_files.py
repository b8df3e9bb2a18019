"""Rule files to load, and a graph for them."""

from typing import Iterator

from extreme_graphs import T, function, keep

HEADER = """include "tfl/ops.td"
def Bench_Dialect : Dialect { let name = "bench"; let cppNamespace = "bench"; }
def Bench_TagOp
    : Op<Bench_Dialect, "tag", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnyTensor:$x, StrAttr:$tag);
  let results = (outs AnyTensor:$out);
}
def FuseRelu : Pat<(TFL_ReluOp (TFL_AddOp:$sum $x, $y, TFL_AF_None)),
                   (TFL_AddOp $x, $y, TFL_AF_Relu), [(HasOneUse $sum)]>;
"""


def tag_rules(count: int) -> Iterator[str]:
    """Rules on one root, which a string attribute tells apart."""
    yield HEADER
    for i in range(count):
        yield (f"def Tag{i} : Pat<"
               f'(Bench_TagOp $x, ConstantStrAttr<StrAttr, "rule {i}">), '
               "(TFL_NegOp $x), [(HasOneUse $x)]>;\n")


def tagged_graph(ops: int) -> Iterator[str]:
    """The first of tag_rules fires on a tenth of the ops, and no other."""
    tags = ["rule 0", *(f"other {i}" for i in range(9))]
    body = (f'  %{i + 1} = "bench.tag"(%{i}) <{{tag = "{tags[i % 10]}"}}>'
            f" : ({T}) -> {T}\n" for i in range(ops))
    return function([*body, keep(f"%{ops}")])


FEW_RULES = list(tag_rules(9))

# For tfl_network: each of these has one rule in one form of the language.
FORMS = {
    "`like` and `with`": """def Fuse : Pat<
        (TFL_ReluOp (TFL_FullyConnectedOp:$layer
            (with "fused_activation_function", TFL_AF_None))),
        (like $layer, (with "fused_activation_function", TFL_AF_Relu))>;""",
    "a fragment with `oneOf`": """def Rectified : Fragment<(ins $x),
        (oneOf (TFL_Relu6Op $x), (TFL_AbsOp $x), (TFL_ReluOp $x))>;
    def ToTanh : Pat<(TFL_GeluOp (Rectified $x), $_), (TFL_TanhOp $x)>;""",
    "several roots": """def Swap : MultiPattern<
        [(TFL_ReluOp:$r $x), (TFL_GeluOp $r, $_)],
        [(TFL_AbsOp $x), (TFL_TanhOp $x)]>;""",
    "`Composite`": """def Wrap : Pat<(TFL_ReluOp $x),
        (Composite "bench.relu", (variadic $x), (FlexMap "version", 1))>;""",
    "a target": """def Chip : Target<"chip", "the chip">;
    let target = Chip in
    def : Refuses<[TFL_AbsOp], (Gt (Rank $x), 2), "it takes matrices">;
    def ToAbs : Pat<(TFL_ReluOp $x), (TFL_AbsOp $x)>;""",
}
