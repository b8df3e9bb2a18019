"""Graphs that are extreme in one way each, to expose work that grows faster
than the input. Each takes a size and a seed, and yields text."""

import random
from typing import Callable, Iterable, Iterator, NamedTuple

from model_graph import model_graph, tensor
from networks import floats

T = tensor((4, 4))
PERMUTATION = "  %p = arith.constant dense<[1, 0]> : tensor<2xi32>\n"
NO_ACTIVATION = '<{fused_activation_function = "NONE"}>'
WEIGHT_SHAPE = (512, 512)  # One mebibyte of floats.


def transpose(result: str, x: str) -> str:
    return (f'  {result} = "tf.Transpose"({x}, %p)'
            f" : ({T}, tensor<2xi32>) -> {T}\n")


def add(result: str, x: str, y: str, type: str = T) -> str:
    return (f'  {result} = "tfl.add"({x}, {y}) {NO_ACTIVATION}'
            f" : ({type}, {type}) -> {type}\n")


def scale(result: str, x: str, factor: str, type: str) -> str:
    return (f'  {result} = "tfl.mul"({x}, {factor}) {NO_ACTIVATION}'
            f" : ({type}, tensor<f32>) -> {type}\n")


def keep(x: str, type: str = T) -> str:
    """An unknown op, which no pass removes."""
    return f'  "bench.keep"({x}) : ({type}) -> ()\n'


def function(body: Iterable[str], name: str = "main") -> Iterator[str]:
    yield f"func.func @{name}(%0: {T}) {{\n"
    yield from body
    yield "  return\n}\n"


def small_functions(count: int, seed: int) -> Iterator[str]:
    body = [PERMUTATION, transpose("%1", "%0"), transpose("%2", "%1"),
            add("%3", "%2", "%0"), keep("%3")]
    for i in range(count):  # Calls are inlined, so they nest only four deep.
        call = [f"  call @f{i - 1}(%0) : ({T}) -> ()\n"] if i % 4 else []
        yield from function(body + call, f"f{i}")


def chain(length: int, seed: int) -> Iterator[str]:
    links = (transpose(f"%{i + 1}", f"%{i}") for i in range(length))
    return function([PERMUTATION, *links, keep(f"%{length}")])


def small_tensors(ops: int, seed: int) -> Iterator[str]:
    """A graph that the evaluator can run, and half of which rules remove."""
    yield f"func.func @main(%v0: {T}) -> {T} {{\n{PERMUTATION}"
    for i in range(0, ops, 4):
        yield transpose(f"%v{i + 1}", f"%v{i}")
        yield transpose(f"%v{i + 2}", f"%v{i + 1}")
        yield add(f"%v{i + 3}", f"%v{i + 2}", "%v0")
        yield f'  %v{i + 4} = "tfl.tanh"(%v{i + 3}) : ({T}) -> {T}\n'
    yield f"  return %v{ops} : {T}\n}}\n"


def many_users(count: int, seed: int) -> Iterator[str]:
    users = (transpose(f"%{i + 2}", "%1") + keep(f"%{i + 2}")
             for i in range(count))
    return function([PERMUTATION, transpose("%1", "%0"), *users])


def transposed_branches(count: int, seed: int) -> Iterator[str]:
    """The one transpose sinks into each branch, and cancels there."""
    def branch(i: int) -> str:
        return (f"  %c{i} = arith.constant dense<{i}.5> : tensor<f32>\n"
                + scale(f"%m{i}", "%1", f"%c{i}", T)
                + transpose(f"%t{i}", f"%m{i}") + keep(f"%t{i}"))
    return function([PERMUTATION, transpose("%1", "%0"),
                     *map(branch, range(count))])


def chain_of_folds(length: int, seed: int) -> Iterator[str]:
    type = tensor((256, 256))
    data = floats(random.Random(seed), 256 * 256).hex()
    links = (f"  %c{i} = arith.constant dense<1.001> : tensor<f32>\n"
             + scale(f"%w{i + 1}", f"%w{i}", f"%c{i}", type)
             for i in range(length))
    return function([f'  %w0 = arith.constant dense<"0x{data}"> : {type}\n',
                     *links, keep(f"%w{length}", type)])


def many_operands(count: int, seed: int) -> Iterator[str]:
    """Each operand is rewritten, which brings up their one user again."""
    operands = (add(f"%s{i}", "%0", f"%r{i - 1}" if i else "%0")
                + f'  %r{i} = "tfl.relu"(%s{i}) : ({T}) -> {T}\n'
                for i in range(count))
    names = ", ".join(f"%r{i}" for i in range(count))
    joined = tensor((4 * count, 4))
    user = (f'  %1 = "tfl.concatenation"({names}) <{{axis = 0 : i32, '
            f'fused_activation_function = "NONE"}}>'
            f" : ({', '.join([T] * count)}) -> {joined}\n")
    return function([*operands, user, keep("%1", joined)])


def distinct_constants(count: int, seed: int) -> Iterator[str]:
    def use(i: int) -> str:
        type = tensor((i, 3))
        return (f"  %c{i} = arith.constant dense<{i}.5> : {type}\n"
                + keep(f"%c{i}", type))
    return function(map(use, range(1, count + 1)))


def deep_regions(depth: int, seed: int) -> Iterator[str]:
    level = '  "bench.region"() ({\n' + keep("%0")
    nest = level * depth + "  }) : () -> ()\n" * depth
    return function([nest] * 400)


def weights(count: int, literal: Callable[[], str]) -> Iterator[str]:
    type = tensor(WEIGHT_SHAPE)
    types = ", ".join([type] * count)
    yield f"func.func @main() -> ({types}) {{\n"
    for i in range(count):
        yield f"  %{i} = arith.constant dense<{literal()}> : {type}\n"
    names = ", ".join(f"%{i}" for i in range(count))
    yield f"  return {names} : {types}\n}}\n"


def hex_weights(count: int, seed: int) -> Iterator[str]:
    source = random.Random(seed)
    return weights(
        count, lambda: f'"0x{source.randbytes(1 << 20).hex().upper()}"')


def decimal_weights(count: int, seed: int) -> Iterator[str]:
    source = random.Random(seed)
    rows, columns = WEIGHT_SHAPE

    def row() -> str:
        numbers = (f"{source.random() - 0.5:.8e}" for _ in range(columns))
        return "[" + ", ".join(numbers) + "]"
    return weights(
        count, lambda: "[" + ", ".join(row() for _ in range(rows)) + "]")


class Family(NamedTuple):
    title: str
    size: int  # It is measured at this size and at ten times that.
    generate: Callable[[int, int], Iterable[str]]


FAMILIES = [
    Family("Model graph, ops", 10_000, model_graph),
    Family("Small functions", 2_000, small_functions),
    Family("One chain, ops", 10_000, chain),
    Family("Users of one value", 10_000, many_users),
    Family("Branches below one transpose", 3_000, transposed_branches),
    Family("Folds of one 256 KiB constant", 100, chain_of_folds),
    Family("Operands of one op", 1_000, many_operands),
    Family("Distinct types and constants", 10_000, distinct_constants),
    Family("Depth of regions", 25, deep_regions),
    Family("Weights in hex, MiB", 4, hex_weights),
    Family("Weights in decimal, MiB", 1, decimal_weights),
]
