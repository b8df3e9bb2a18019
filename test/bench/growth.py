"""What ten times the input costs, for each shape of graph and each feature."""

from pathlib import Path
from typing import Callable, Iterable, Iterator, Sequence

import networks
from extreme_graphs import FAMILIES, small_tensors
from measure import Command, Job, Workspace
from model_graph import model_graph
from rule_files import FEW_RULES, FORMS
from tables import Row, change, print_table

CONVERT = "--tfl-convert"
COLUMNS = ["CPU ms", "Peak MB"]
SIZES = (10_000, 100_000)
NETWORK_SIZES = (2_000, 20_000)


def growth(work: Workspace, jobs: Sequence[Job]) -> Row:
    small, large = work.best(*jobs)
    return [change(small.work_ms, large.work_ms),
            change(small.peak_mb, large.peak_mb)]


def shape_rows(work: Workspace, seed: int) -> Iterator[Row]:
    for title, size, generate in FAMILIES:
        graphs = [work.write(f"{n}x.mlir", generate(n * size, seed))
                  for n in (1, 10)]
        jobs = [Job([work.opt, path, CONVERT], work.output) for path in graphs]
        yield [title, f"{size:,} → {10 * size:,}", *growth(work, jobs)]


def report_shapes(work: Workspace, seed: int) -> None:
    print_table("Ten times the input, by shape",
                f"Read, `{CONVERT}` and write, on graphs that are extreme in "
                "one way.", ["Shape", "Size", *COLUMNS],
                shape_rows(work, seed))


class Features:
    """Each method that gives rows has its own kind of input."""

    def __init__(self, work: Workspace, seed: int) -> None:
        self.work, self.seed = work, seed

    def write(self, generate: Callable[[int, int], Iterable[str]],
              sizes: Sequence[int] = SIZES) -> list[Path]:
        return [self.work.write(f"{generate.__name__}{n}.mlir",
                                generate(n, self.seed)) for n in sizes]

    def as_tflite(self, texts: Sequence[Path], *flags: str) -> list[Path]:
        models = [path.with_suffix(".tflite") for path in texts]
        for text, model in zip(texts, models):
            self.work.once(Job([self.work.opt, text, *flags], model))
        return models

    def row(self, title: str, inputs: Sequence[Path],
            command: Callable[[Path], Command], phases: bool = True) -> Row:
        jobs = [Job(command(path), self.work.output, phases)
                for path in inputs]
        return [title, *growth(self.work, jobs)]

    def opt(self, title: str, inputs: Sequence[Path], *flags: str) -> Row:
        return self.row(title, inputs,
                        lambda path: [self.work.opt, path, *flags])

    def library(self, inputs: Sequence[Path]) -> Row:
        program = self.work.build / "bench/convert-by-library"
        return self.row("... through the library", inputs,
                        lambda path: [program, path])

    def rules(self, title: str, inputs: Sequence[Path],
              text: Iterable[str]) -> Row:
        flag = f"--rules={self.work.write('rules.td', text)}"
        self.work.once(Job([self.work.opt, inputs[0], flag], self.work.output))
        return self.opt(title, inputs, flag)

    def of_tf(self) -> Iterator[Row]:
        texts = self.write(model_graph)
        yield self.opt("Read and write", texts)
        yield self.opt(f"`{CONVERT}`", texts, CONVERT)
        for flag in ("--fast-math", "--verify-fixpoint", "--stats", "--trace",
                     "--explain=FoldDoubleTranspose", "--split-input-file",
                     "--mlir-print-debuginfo", "--emit=dot", "--emit=tflite"):
            yield self.opt(f"... with `{flag}`", texts, CONVERT, flag)
        yield self.library(texts)
        yield self.rules("`--rules`", texts, FEW_RULES)
        yield self.opt("Read and write `.tflite`",
                       self.as_tflite(texts, CONVERT), "--emit=tflite")

    def of_stablehlo(self) -> Iterator[Row]:
        texts = self.write(networks.stablehlo_network, NETWORK_SIZES)
        for text, ops in zip(texts, NETWORK_SIZES):
            text.with_suffix(".safetensors").write_bytes(
                networks.safetensors(ops, self.seed))
        yield self.opt("Read and write StableHLO", texts)
        yield self.opt(f"... with `{CONVERT}`", texts, CONVERT)
        yield self.library(texts)
        yield self.row("... with `--weights`", texts, lambda path: [
            self.work.opt, path,
            f"--weights={path.with_suffix('.safetensors')}", CONVERT,
            "--emit=tflite"])

    def of_models(self) -> Iterator[Row]:
        texts = self.write(networks.tfl_network, NETWORK_SIZES)
        models = self.as_tflite(texts)
        for flag in ("--tfl-optimize", "--tfl-tune", "--tfl-gpu",
                     "--tfl-micro", "--tfl-runtime=2.4",
                     "--tfl-quantize-weights=f16",
                     "--tfl-quantize-weights=i8", "--inputs=v1",
                     "--outputs=v1,y", "--rename=x=image",
                     "--resize-input=x=4x32", "--summary"):
            yield self.opt(f"`{flag}`", models, flag, "--emit=tflite")
        for form, text in FORMS.items():
            yield self.rules(f"`--rules` with {form}", texts,
                             ['include "tfl/ops.td"\n', text])

    def of_checks(self) -> Iterator[Row]:
        program = self.work.build / "bin/graft-check"
        small = self.write(small_tensors)
        yield self.opt("`--check-each`", small, CONVERT, "--check-each")
        for title, inputs in (
                ("`graft-check A B`", small),
                ("... with a signature for five ops",
                 self.as_tflite(self.write(networks.signatures)))):
            yield self.row(title, inputs, lambda path: [program, path, path],
                           phases=False)


def report_features(work: Workspace, seed: int) -> None:
    features = Features(work, seed)
    for title, sizes, rows in (
            ("converting", SIZES, features.of_tf()),
            ("StableHLO", NETWORK_SIZES, features.of_stablehlo()),
            ("models and rules", NETWORK_SIZES, features.of_models()),
            ("checking", SIZES, features.of_checks())):
        print_table(f"Ten times the input: {title}",
                    f"Graphs of {sizes[0]:,} → {sizes[1]:,} ops.",
                    ["Feature", *COLUMNS], rows)
