"""Tensors of graft-check's export as NumPy arrays, and their distances."""

import base64
import importlib
import math
from typing import Any

# By name, so that checking the types here needs none of these packages.
np: Any = importlib.import_module("numpy")
importlib.import_module("ml_dtypes")  # It gives NumPy its bfloat16.

Array = Any
Json = dict[str, Any]

DTYPES = {
    "i1": "bool", "i8": "int8", "i16": "int16", "i32": "int32", "i64": "int64",
    "ui8": "uint8", "ui16": "uint16", "ui32": "uint32", "ui64": "uint64",
    "f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64",
    "complex<f32>": "complex64", "complex<f64>": "complex128",
}


class Refused(Exception):
    """A runtime did not run a graph."""


class NoKernel(Refused):
    """TensorFlow did not run an op. No target states its limits."""


def dtype_of(element: str) -> Any:
    if element not in DTYPES:
        raise NoKernel(f"NumPy has no {element}")
    return np.dtype(DTYPES[element])


def decode(tensor: Json | None) -> Array:
    """An omitted operand is None."""
    if tensor is None:
        return None
    data = base64.b64decode(tensor["bytes"])
    stored = np.frombuffer(data, dtype_of(tensor["element"]))
    return np.resize(stored, math.prod(tensor["shape"])).reshape(
        tensor["shape"])


def encode(array: Array, like: Json) -> Json:
    return like | {"bytes": base64.b64encode(array.tobytes()).decode()}


def is_discrete(array: Array) -> bool:
    return array.dtype.kind in "biu"


def distance(a: Array, b: Array) -> Array:
    """For each element. It is infinite beside a NaN."""
    if is_discrete(a):
        return np.where(a != b, np.maximum(abs(a * 1.0 - b * 1.0), 1), 0)
    apart = abs(a.astype("complex128") - b.astype("complex128"))
    return np.nan_to_num(apart, nan=math.inf, posinf=math.inf)


def largest(array: Array) -> float:
    return float(abs(array.astype("complex128")).max(initial=0))


def nudged(array: Array, random: Any, spares_short: bool) -> Array:
    """Floats that are a few roundings away. Arithmetic on short numbers, such
    as 2.5, does not round, so a tie among those must go the same way."""
    if array is None or is_discrete(array):
        return array
    step = {"float16": 2.0 ** -9, "bfloat16": 2.0 ** -6}.get(
        array.dtype.name, 2.0 ** -20)
    signs = random.choice([-1, 1], array.shape)
    wide = array.astype("complex128" if array.dtype.kind == "c" else "float64")
    if spares_short:
        signs = np.where(np.round(wide * 16) == wide * 16, 0, signs)
    return np.asarray(wide * (1 + signs * step)).astype(array.dtype)


def stepped(array: Array, random: Any) -> Array:
    """Quantized numbers that are a step away."""
    limits = np.iinfo(array.dtype)
    moved = array + random.choice([-1, 1], array.shape)
    return np.asarray(moved).clip(limits.min, limits.max).astype(array.dtype)


def show(array: Array) -> str:
    if array is None:
        return "none"
    first = ", ".join(str(number) for number in array.ravel()[:24])
    more = ", ..." if array.size > 24 else ""
    return f"{array.dtype}{list(array.shape)} = [{first}{more}]"
