"""Judges one case of the export by the real runtimes."""

import contextlib
import re
from dataclasses import dataclass
from typing import Any

from runtimes import BUILTIN, XNNPACK
from sandbox import Sandbox
from tensors import (Array, Json, NoKernel, Refused, decode, distance, encode,
                     is_discrete, largest, np, nudged, show, stepped)

# As shares of an output's largest value, taken as at least 1. Even an exact
# rule needs one, since two kernels sum and approximate each in its own way.
TOLERANCES = {"exact": 1e-5, "rounding": 1e-4, "fast-math": 1e-4}
COARSE_TOLERANCES = {
    r"[x<]f16>": 1e-2,
    r"bf16>": 1e-1,
    # A layer with quantized weights rounds its floats to 8 bits.
    r"\(tensor<[^>]*xf32>, tensor<[^>]*!quant": 3e-2,
    # Both kernels keep a running sum of squares, in which terms cancel.
    r"local_response_normalization|tf.LRN": 1e-3,
    # The builtin clamps to the whole range, since a file holds no other.
    r'"tfl.quantize".*<-127:127>': 1e-2,
}
# In steps. Fixed-point kernels round twice, and interpolate in tables.
QUANTIZED_TOLERANCES = {1: 1, 2: 64, 4: 64}
XNNPACK_AXES = 6
NUM_NUDGES = 8
# Ops that have many right results. A quantized division by 0 may give any.
IS_OPEN = re.compile(
    r'"tfl?\.(random|multinomial)|sorted = false|"tfl.div".*!quant', re.I)


class Fault(Exception):
    """What is wrong with a case."""


@dataclass
class Verdict:
    # Whether a real runtime's result was compared with another.
    compared: bool = False
    fault: str = ""
    # Why nothing was compared.
    obstacle: str = ""


def has_file(graph: Json) -> bool:
    return any("file" in step for step in graph["steps"])


def is_for_tensorflow(graph: Json) -> bool:
    return any("op" in step for step in graph["steps"])


def is_quantized(tensor: Json | None) -> bool:
    return tensor is not None and tensor["quantized"]


def with_nudged_constants(graph: Json, random: Any,
                          spares_short: bool) -> Json:
    """Weights meet ties too, which TensorFlow's three FakeQuants break in two
    ways. Those inside a file stay."""
    def moved(tensor: Json) -> Json:
        return encode(nudged(decode(tensor), random, spares_short), tensor)

    return graph | {"steps": [
        step | {"constant": moved(step["constant"])}
        if step.get("constant") else step for step in graph["steps"]]}


class Case:
    def __init__(self, sandbox: Sandbox, case: Json, fidelity: str) -> None:
        self.sandbox = sandbox
        self.before: Json = case["before"]
        self.after: Json | None = case["after"]
        self.fidelity = fidelity
        self.is_lite = has_file(self.after or self.before)
        self.inputs = [decode(tensor) for tensor in self.before["inputs"]]

    def judge(self) -> Verdict:
        if self.before["objection"] and self.after is None:
            return Verdict(obstacle=self.before["objection"])
        if not self.before["ordinary"]:
            return Verdict(obstacle="its numbers are huge, tiny or not finite")
        verdict = Verdict()
        for runtime in [BUILTIN, XNNPACK] if self.is_lite else [BUILTIN]:
            try:
                if self.after is None:
                    self.judge_kernels(runtime)
                else:
                    self.judge_rule(self.after, runtime)
                verdict.compared = True
            except Refused as refusal:
                verdict.obstacle = str(refusal)
            except Fault as fault:
                return Verdict(fault=self.report(runtime, str(fault)))
        return verdict

    def judge_kernels(self, runtime: str) -> None:
        """What no target objects to must run, and as the evaluator has it."""
        try:
            outputs = self.sandbox.run(self.before, self.inputs, runtime)
        except Refused as refusal:
            if self.is_fault(self.before, refusal):
                raise Fault(f"no target objects, but it fails: {refusal}")
            raise
        self.compare(self.evaluated(), outputs, self.before, runtime)

    def judge_rule(self, after: Json, runtime: str) -> None:
        """The evaluator stands in for an original that meets a limit, or that
        TensorFlow runs only on a GPU."""
        wanted = self.evaluated()
        ran = not self.before["objection"]
        try:
            if ran:
                wanted = self.sandbox.run(self.before, self.inputs, runtime)
        except Refused:
            ran = False
        # A limit may hold at only some sizes. It then bars no conversion, and
        # no rule on a tensor of unknown rank.
        if after["objection"] and (is_for_tensorflow(self.before) or not ran
                                   or "<*x" in after["text"]):
            raise Refused(after["objection"])
        if "<*x" in after["text"] and any(
                array.ndim > XNNPACK_AXES for array in self.inputs):
            raise Refused("an unranked tensor hides its rank from XNNPACK")
        if not after["ordinary"] and '"tfl.quantize"' in after["text"]:
            raise Refused("it may quantize what is not finite")
        try:
            outputs = self.sandbox.run(after, self.inputs, runtime)
        except Refused as refusal:
            if ran and self.is_fault(after, refusal):
                raise Fault(f"it ran before, and now fails: {refusal}")
            raise
        if '"tfl.div"' in after["text"] and any(
                np.isnan(output).any() for output in outputs):
            raise Refused("it may divide 0 by 0")
        try:
            self.compare(wanted, outputs, self.before if ran else after,
                         runtime)
        except Fault as fault:
            # At a step or a tie, the original may be the one that is off.
            with contextlib.suppress(Fault):
                return self.compare(self.evaluated(), outputs, after, runtime)
            raise fault

    def is_fault(self, graph: Json, refusal: Refused) -> bool:
        """A tf op on the way to a builtin needs no kernel of TensorFlow's."""
        return has_file(graph) and not isinstance(refusal, NoKernel)

    def evaluated(self) -> list[Array]:
        return [decode(tensor) for tensor in self.before["outputs"]]

    def compare(self, wanted: list[Array], outputs: list[Array], probe: Json,
                runtime: str) -> None:
        """`probe` is a graph that ran."""
        for i, (want, got) in enumerate(zip(wanted, outputs, strict=True)):
            # SELECT keeps the stored rank of one element, even if it has none.
            if want.size == got.size == 1 and "<*x" in self.before["text"]:
                got = got.reshape(want.shape)
            if (want.shape, want.dtype) != (got.shape, got.dtype):
                excess = np.inf
            elif not IS_OPEN.search(self.before["text"]):
                excess = distance(want, got) - self.tolerance(i, want)
                if np.any(excess > 0):
                    excess = excess - self.noise(i, probe, runtime)
            else:
                continue
            if np.any(excess > 0):
                raise Fault(f"output {i} differs, most at element "
                            f"{np.argmax(excess)}\n  wanted {show(want)}\n"
                            f"  got    {show(got)}")

    def tolerance(self, index: int, want: Array) -> float:
        if is_quantized(self.before["outputs"][index]):
            return QUANTIZED_TOLERANCES[want.itemsize]
        if is_discrete(want):
            return 0
        share = max([TOLERANCES[self.fidelity]] + [
            coarse for pattern, coarse in COARSE_TOLERANCES.items()
            if re.search(pattern, self.before["text"])])
        return share * max(largest(want), 1)

    def noise(self, index: int, graph: Json, runtime: str) -> Array:
        """How far rounding alone moves each element of an output: far, where
        terms cancel, or at a step."""
        # Even a short number rounds on its way to a quantized one.
        spares_short = (self.fidelity == "exact"
                        and not re.search("Quant|quant", graph["text"]))
        by_steps = is_quantized(graph["outputs"][index])
        center = self.sandbox.run(graph, self.inputs, runtime)[index]
        noise = np.zeros(center.shape)
        for seed in range(NUM_NUDGES):
            random = np.random.default_rng(seed)
            inputs = [
                stepped(array, random) if by_steps and is_quantized(tensor)
                else nudged(array, random, spares_short)
                for array, tensor in zip(self.inputs, graph["inputs"])]
            moved = self.sandbox.run(
                with_nudged_constants(graph, random, spares_short), inputs,
                runtime)[index]
            if moved.shape == center.shape:
                apart = distance(center, moved)
                noise = np.maximum(noise, np.where(apart < np.inf, apart, 0))
        return noise if is_discrete(center) else noise * 4

    def report(self, runtime: str, fault: str) -> str:
        lines = [f"on {runtime if self.is_lite else 'TensorFlow'}, {fault}"]
        lines += [f"  %arg{i} = {show(array)}"
                  for i, array in enumerate(self.inputs)]
        for graph in filter(None, [self.before, self.after]):
            lines += graph["text"].splitlines()[1:-1]
        return "\n".join(lines)


def judge(sandbox: Sandbox, case: Json, fidelity: str) -> Verdict:
    try:
        verdict = Case(sandbox, case, fidelity).judge()
        if verdict.fault:
            # An earlier graph may have damaged the process.
            sandbox.reset()
            verdict = Case(sandbox, case, fidelity).judge()
    except Refused as refusal:
        return Verdict(obstacle=str(refusal))
    return verdict
