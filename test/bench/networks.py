"""Networks of many small layers, for the features that need a whole model."""

import json
import random
import struct
from typing import Iterator

from model_graph import tensor

WIDTH = 32
X, W, B = tensor((1, WIDTH)), tensor((WIDTH, WIDTH)), tensor((WIDTH,))
OPS_IN_LAYER = 5


def floats(source: random.Random, count: int) -> bytes:
    return struct.pack(f"{count}f",
                       *(source.random() - 0.5 for _ in range(count)))


def tfl_network(ops: int, seed: int) -> Iterator[str]:
    """Its tensors are named x, v1, v2... and y."""
    source = random.Random(seed)
    layers = ops // OPS_IN_LAYER
    yield (f"func.func @main(%v0: {X}) -> {X} attributes "
           '{tf.entry_function = {inputs = "x", outputs = "y"}} {\n')
    for i in range(layers):
        for name, type, count in (("w", W, WIDTH ** 2), ("b", B, WIDTH)):
            yield (f"  %{name}{i} = arith.constant "
                   f'dense<"0x{floats(source, count).hex()}"> : {type}\n')
        yield (f'  %f{i} = "tfl.fully_connected"(%v{i}, %w{i}, %b{i}) '
               '<{fused_activation_function = "NONE", keep_num_dims = false, '
               f'weights_format = "DEFAULT"}}> : ({X}, {W}, {B}) -> {X}\n'
               f'  %r{i} = "tfl.relu"(%f{i}) : ({X}) -> {X}\n'
               f'  %v{i + 1} = "tfl.gelu"(%r{i}) : ({X}) -> {X} '
               f'loc("v{i + 1}")\n')
    yield f"  return %v{layers} : {X}\n}}\n"


def stablehlo_network(ops: int, seed: int) -> Iterator[str]:
    """In custom forms, and with its weights as arguments, as JAX prints it."""
    layers = ops // OPS_IN_LAYER
    weights = "".join(f", %w{i}: {W} loc(\"params['w{i}']\")"
                      for i in range(layers))
    yield f"func.func public @main(%v0: {X}{weights}) -> {X} {{\n"
    for i in range(layers):
        yield (f"  %d{i} = stablehlo.dot_general %v{i}, %w{i}, "
               f"contracting_dims = [1] x [0] : ({X}, {W}) -> {X}\n"
               f"  %c{i} = stablehlo.constant dense<0.0> : tensor<f32>\n"
               f"  %z{i} = stablehlo.broadcast_in_dim %c{i}, dims = [] "
               f": (tensor<f32>) -> {X}\n"
               f"  %r{i} = stablehlo.maximum %d{i}, %z{i} : {X}\n"
               f"  %v{i + 1} = stablehlo.add %r{i}, %v{i} : {X}\n")
    yield f"  return %v{layers} : {X}\n}}\n"


def safetensors(ops: int, seed: int) -> bytes:
    """The weights of stablehlo_network."""
    layers, size = ops // OPS_IN_LAYER, 4 * WIDTH ** 2
    header = json.dumps({
        f"w{i}": {"dtype": "F32", "shape": [WIDTH, WIDTH],
                  "data_offsets": [i * size, (i + 1) * size]}
        for i in range(layers)}).encode()
    return (struct.pack("<Q", len(header)) + header
            + floats(random.Random(seed), layers * WIDTH ** 2))


def signatures(ops: int, seed: int) -> Iterator[str]:
    for i in range(ops // OPS_IN_LAYER):
        yield (f"func.func @f{i}(%0: {X}) -> {X} attributes "
               f'{{tf_saved_model.exported_names = ["s{i}"]}} {{\n')
        for k in range(OPS_IN_LAYER):
            yield f'  %{k + 1} = "tfl.tanh"(%{k}) : ({X}) -> {X}\n'
        yield f"  return %{OPS_IN_LAYER} : {X}\n}}\n"
