"""What ten times the input costs, for each shape of graph and each feature."""

from pathlib import Path
from typing import Callable, Iterator, Sequence

from extreme_graphs import FAMILIES, small_tensors
from measure import Command, Job, Workspace
from model_graph import model_graph
from rule_files import FEW_RULES
from tables import Row, change, print_table

CONVERT = "--tfl-convert"
COLUMNS = ["CPU ms", "Peak MB"]
SIZES = (10_000, 100_000)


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


def feature_rows(work: Workspace, seed: int) -> Iterator[Row]:
    texts = [work.write(f"model{n}.mlir", model_graph(n, seed)) for n in SIZES]

    def row(title: str, job: Callable[[Path], Job],
            inputs: Sequence[Path] = texts) -> Row:
        return [title, *growth(work, [job(path) for path in inputs])]

    def opt(*flags: str) -> Callable[[Path], Job]:
        return lambda path: Job([work.opt, path, *flags], work.output)

    def check(arguments: Callable[[Path], Command]) -> Callable[[Path], Job]:
        program = work.build / "bin/graft-check"
        return lambda path: Job([program, *arguments(path)], has_phases=False)

    yield row("Read and write", opt())
    yield row(f"`{CONVERT}`", opt(CONVERT))
    for flag in ("--fast-math", "--verify-fixpoint", "--stats", "--trace",
                 "--explain=FoldDoubleTranspose", "--split-input-file",
                 "--mlir-print-debuginfo", "--emit=dot", "--emit=tflite"):
        yield row(f"... with `{flag}`", opt(CONVERT, flag))
    library = work.build / "bench/convert-by-library"
    yield row("... through the library",
              lambda path: Job([library, path], work.output))
    yield row("`--rules`", opt(f"--rules={work.write('few.td', FEW_RULES)}"))

    models = [path.with_suffix(".tflite") for path in texts]
    for text, model in zip(texts, models):
        work.once(Job([work.opt, text, CONVERT], model))
    yield row("Read and write `.tflite`", opt("--emit=tflite"), models)

    small = [work.write(f"small{n}.mlir", small_tensors(n, seed))
             for n in SIZES]
    yield row("`--check-each`", opt(CONVERT, "--check-each"), small)
    yield row("`graft-check A B`", check(lambda path: [path, path]), small)


def report_features(work: Workspace, seed: int) -> None:
    print_table("Ten times the input, by feature",
                f"Graphs of {SIZES[0]:,} → {SIZES[1]:,} ops.",
                ["Feature", *COLUMNS], feature_rows(work, seed))
