"""Writes a seeded, shape-correct graph that resembles a converted model.

A share `density` of its ops belongs to motifs that the twelve benchmark rules
rewrite. The rest are near misses and inert ops. No op is dead and constants
are unique, so density 0 is already a fixpoint. An inert op closes each motif,
so the fixpoint does not depend on the order of rewrites; that caps the density
at about 0.65.
"""

import functools
import itertools
import random
from typing import Iterator, NamedTuple, Optional, Sequence

Shape = tuple[int, ...]

BASE_SHAPES = [
    (1, 4, 7, 16, 32), (1, 1, 3, 8, 24), (1, 56, 28, 64), (1, 14, 7, 256),
    (2, 12, 128, 64), (1, 1, 49, 96), (8, 3, 5, 48), (1, 224, 112, 3),
    (4, 1, 77, 40), (1, 197, 768), (16, 50, 512), (1, 10, 1000), (32, 384),
    (1, 1280),
]
SHAPES = sorted({p for s in BASE_SHAPES for p in itertools.permutations(s)})
WITH_UNIT_DIM = [s for s in SHAPES if 1 in s]
NO_UNIT_DIM = [s for s in SHAPES if 1 not in s]
QUANTIZED = [f"!quant.uniform<i8:f32, {scale:.6e}:{zero}>"
             for scale in (0.5, 0.125) for zero in (-128, 3)]


@functools.cache
def tensor(shape: Shape, element: str = "f32") -> str:
    return "tensor<" + "".join(f"{size}x" for size in shape) + element + ">"


class Value(NamedTuple):
    name: str
    shape: Shape
    type: str


class Graph:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.arguments: list[Value] = []
        self.constants: dict[Shape, Value] = {}
        self.body: list[str] = []
        # The newest f32 value of each shape. All of them are returned.
        self.latest: dict[Shape, Value] = {}

    def size(self) -> int:
        return len(self.constants) + len(self.body)

    def op(self, name: str, operands: Sequence[Value],
           shape: Optional[Shape] = None, element: str = "f32",
           attribute: str = "") -> Value:
        shape = shape or operands[0].shape
        result = Value(f"%{len(self.body)}", shape, tensor(shape, element))
        names = ", ".join(value.name for value in operands)
        types = ", ".join(value.type for value in operands)
        properties = attribute and f" <{{{attribute}}}>"
        self.body.append(f'  {result.name} = "{name}"({names}){properties}'
                         f" : ({types}) -> {result.type}\n")
        return result

    def constant(self, numbers: Shape) -> Value:
        if numbers not in self.constants:
            shape = (len(numbers),)
            self.constants[numbers] = Value(
                f"%cst_{len(self.constants)}", shape, tensor(shape, "i32"))
        return self.constants[numbers]

    def source(self, shape: Shape) -> Value:
        if shape not in self.latest:
            argument = Value(
                f"%arg{len(self.arguments)}", shape, tensor(shape))
            self.arguments.append(argument)
            self.latest[shape] = argument
        return self.latest[shape]

    def pick(self, shapes: Sequence[Shape] = SHAPES) -> Value:
        return self.source(self.random.choice(shapes))

    def row(self, x: Value) -> Value:
        return self.source(x.shape[-1:])

    def close(self, x: Value) -> None:
        old = self.latest.get(x.shape)
        self.latest[x.shape] = (self.op("tfl.maximum", [x, old]) if old
                                else self.op("tfl.tanh", [x]))

    def transpose(self, x: Value) -> Value:
        order = tuple(self.random.sample(range(len(x.shape)), len(x.shape)))
        return self.op("tf.Transpose", [x, self.constant(order)],
                       tuple(x.shape[axis] for axis in order))

    def reshape(self, x: Value, shape: Shape) -> Value:
        return self.op("tf.Reshape", [x, self.constant(shape)], shape)

    def broadcast(self, x: Value, shape: Shape, element: str = "f32") -> Value:
        return self.op("tfl.broadcast_to", [x, self.constant(shape)], shape,
                       element)

    def fake_quant(self, x: Value, blocked: bool = False) -> Value:
        element = self.random.choice(QUANTIZED)
        stored = self.op("tfl.quantize", [x], None, element,
                         f"qtype = {tensor(x.shape, element)}")
        if blocked:
            stored = self.op("tfl.tanh", [stored], None, element)
        return self.op("tfl.dequantize", [stored])

    def binary(self, x: Value, activation: str,
               names: Sequence[str] = ("tfl.add", "tfl.mul")) -> Value:
        return self.op(
            self.random.choice(names), [x, self.row(x)],
            attribute=f'fused_activation_function = "{activation}"')

    def mask(self, x: Value) -> Value:
        return self.op("tfl.greater", [x, self.row(x)], None, "i1")

    def select_of_broadcast(self, x: Value) -> Value:
        operand = self.random.randrange(3)
        if operand == 0:
            mask = self.broadcast(self.mask(self.row(x)), x.shape, "i1")
            operands = [mask, x, x]
        else:
            operands = [self.mask(x), x, x]
            operands[operand] = self.broadcast(self.row(x), x.shape)
        name = self.random.choice(("tfl.select", "tfl.select_v2"))
        return self.op(name, operands)

    def add_match(self) -> int:
        """Adds one motif, and returns how many ops its rules match."""
        kind, x = self.random.randrange(12), self.pick()
        self.row(x)
        if kind == 0:
            out, count = self.transpose(self.transpose(x)), 2
        elif kind == 1:
            out, count = self.transpose(self.transpose(self.transpose(x))), 3
        elif kind == 2:
            moved = self.transpose(self.pick(WITH_UNIT_DIM))
            sizes = list(moved.shape)
            sizes.remove(1)
            sizes.insert(self.random.randrange(len(sizes) + 1), 1)
            out, count = self.reshape(moved, tuple(sizes)), 2
        elif kind in (3, 4):
            out, count = self.reshape(self.fake_quant(x), x.shape[::-1]), 3
        elif kind in (5, 6):
            out, count = self.transpose(self.fake_quant(x)), 3
        elif kind == 7:  # One rewrite exposes the next.
            out, count = self.transpose(self.transpose(self.fake_quant(x))), 4
        elif kind in (8, 9):
            out, count = self.select_of_broadcast(x), 2
        else:
            out, count = self.op("tfl.relu", [self.binary(x, "NONE")]), 2
        self.close(out)
        return count

    def add_filler(self) -> None:
        kind, x = self.random.randrange(16), self.pick()
        if kind == 0:  # The inner transpose has two uses.
            inner = self.transpose(x)
            self.close(inner)
            out = self.transpose(inner)
        elif kind == 1:  # The reshape is not a transpose.
            inner = self.transpose(self.pick(NO_UNIT_DIM))
            out = self.reshape(inner, inner.shape[::-1])
        elif kind == 2:
            out = self.transpose(self.fake_quant(x, blocked=True))
        elif kind == 3:
            out = self.reshape(self.fake_quant(x, blocked=True), x.shape[::-1])
        elif kind == 4:
            mask = self.op("tfl.logical_not", [self.mask(x)], None, "i1")
            out = self.op("tfl.select", [mask, x, x])
        elif kind == 5:  # Only the broadcast gives the result its shape.
            row = self.row(x)
            mask = self.broadcast(self.mask(row), x.shape, "i1")
            out = self.op("tfl.select_v2", [mask, row, row])
        elif kind == 6:
            out = self.op("tfl.relu", [self.binary(x, "RELU6")])
        elif kind == 7:  # The add or mul has two uses.
            inner = self.binary(x, "NONE")
            out = self.op("tfl.maximum", [self.op("tfl.relu", [inner]), inner])
        else:
            out = self.op(self.random.choice(("tfl.tanh", "tfl.logistic")),
                          [self.binary(x, "NONE", ("tfl.sub",))])
        self.close(out)

    def lines(self) -> Iterator[str]:
        results = self.latest.values()
        arguments = ", ".join(f"{v.name}: {v.type}" for v in self.arguments)
        types = ", ".join(value.type for value in results)
        yield f"func.func @main({arguments}) -> ({types}) {{\n"
        for numbers, value in self.constants.items():
            yield (f"  {value.name} = arith.constant dense<{list(numbers)}>"
                   f" : {value.type}\n")
        yield from self.body
        yield f"  return {', '.join(v.name for v in results)} : {types}\n}}\n"


def model_graph(ops: int, seed: int, density: float = 0.1) -> Iterator[str]:
    graph, matched = Graph(seed), 0
    while graph.size() < ops:
        if matched < density * graph.size():
            matched += graph.add_match()
        else:
            graph.add_filler()
    return graph.lines()
