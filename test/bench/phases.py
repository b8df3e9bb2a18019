"""Parse, rewrite and print with twelve rules, alone or beside MLIR."""

from pathlib import Path
from typing import Iterable, Iterator, NamedTuple, Sequence

import mlir_baseline
from chart import bar_chart
from extreme_graphs import hex_weights
from measure import Failed, Job, Workspace
from model_graph import model_graph
from tables import Row, figure, print_table, ratio

TWELVE_RULES = [
    "--tfl-prepare-tf", "--tfl-optimize",
    "--only-rule=FoldDoubleTranspose,FoldTrivialReshapeIntoTranspose,"
    "Reorder*DequantQuant,FuseBroadcastIntoSelect*,FuseRelu*"]
COLUMNS = {"parse_ms": "Parse", "rewrite_ms": "Rewrite", "print_ms": "Print",
           "work_ms": "All three", "peak_mb": "Peak memory"}
NOTE = "Twelve rules. CPU time in ms, and memory in MB."


class Input(NamedTuple):
    title: str
    text: Iterable[str]
    charted: Sequence[str]  # The columns that go into the chart.


def inputs(sizes: Sequence[int], seed: int) -> Iterator[Input]:
    for ops in sizes:
        for density in (0, 0.1, 0.6):
            yield Input(f"{ops:,} ops, density {density}",
                        model_graph(ops, seed, density),
                        list(COLUMNS) if density == 0.1 else [])
    yield Input("64 MiB of weights", hex_weights(64, seed), ["work_ms"])


def graft_job(work: Workspace, graph: Path) -> Job:
    return Job([work.opt, graph, *TWELVE_RULES], work.output)


def report_alone(work: Workspace, graphs: Iterable[Input]) -> None:
    def row(graph: Input) -> Row:
        [cost] = work.best(graft_job(work, work.write("in.mlir", graph.text)))
        return [graph.title, *(figure(getattr(cost, key)) for key in COLUMNS)]

    print_table("Phases", NOTE, ["Input", *COLUMNS.values()], map(row, graphs))


def report_beside_mlir(work: Workspace, graphs: Iterable[Input],
                       baseline: Path, chart: Path) -> None:
    bars = []
    its_output, reprinted = work.folder / "its.mlir", work.folder / "re.mlir"

    def row(graph: Input) -> Row:
        path = work.write("in.mlir", graph.text)
        ours, its = work.best(graft_job(work, path),
                              Job([baseline, path], its_output))
        work.once(Job([baseline, work.output, "--no-rules"], reprinted))
        if mlir_baseline.digest(reprinted) != mlir_baseline.digest(its_output):
            raise Failed(f"{graph.title}: Graft and MLIR reach other graphs")
        cells = [graph.title]
        for key, name in COLUMNS.items():
            a, b = getattr(ours, key), getattr(its, key)
            cells.append(f"{figure(a)} / {figure(b)} (**{ratio(b, a)}**)")
            if key in graph.charted:
                label = f"{graph.title.split(', ')[0]}: {name.lower()}"
                bars.append((label, b / a))
        return cells

    print_table("Phases", f"{NOTE} Each cell is Graft / MLIR; both reach the "
                "same graph.",
                ["Input", *COLUMNS.values()], map(row, graphs))
    chart.write_text(bar_chart("Times faster, or smaller, than MLIR", bars))
    print(f"\n![The ratios as a chart]({chart})")
