"""What one job takes from start to end: a small graph, a large model, a rule
file."""

import subprocess
from typing import Iterator

from extreme_graphs import hex_weights
from measure import Cost, Job, Workspace
from model_graph import model_graph
from rule_files import FEW_RULES, tag_rules, tagged_graph
from tables import Row, change, figure, print_table

COLUMNS = ["Job", "Wall ms", "CPU ms", "Peak MB"]


def row(title: str, cost: Cost) -> Row:
    return [title, *map(figure, (cost.wall_ms, cost.cpu_ms, cost.peak_mb))]


def report_startup(work: Workspace, seed: int) -> None:
    graph = work.write("ten.mlir", model_graph(10, seed))
    costs = work.best(Job([work.opt, graph], work.output),
                      Job([work.opt, graph, "--tfl-convert"], work.output),
                      runs=10 * work.runs)
    print_table("Start-up", "The whole of `graft-opt`, on about ten ops.",
                COLUMNS,
                map(row, ["Read and write", "`--tfl-convert`"], costs))
    microseconds = subprocess.check_output(
        [work.build / "bench/small-jobs",
         work.write("twenty.mlir", model_graph(20, seed))], text=True).split()
    print("\nThrough the library, a new context and `--tfl-optimize`'s rules "
          "on about twenty ops take {} µs, and parsing them {} µs more."
          .format(*microseconds))


def report_large_model(work: Workspace, seed: int) -> None:
    model, copy = work.folder / "large.tflite", work.folder / "copy.tflite"
    text = work.write("large.mlir", hex_weights(96, seed))
    work.once(Job([work.opt, text], model))
    costs = work.best(
        Job([work.opt, model, "--tfl-optimize"], copy),
        Job(["cp", "--reflink=never", model, copy], copy, has_phases=False))
    print_table("A large model",
                f"A `.tflite` file of {model.stat().st_size / 1e6:.0f} MB.",
                COLUMNS, map(row, ["Read, `--tfl-optimize` and write",
                                   "`cp --reflink=never`"], costs))


def report_rules(work: Workspace, seed: int) -> None:
    graph = work.write("ten.mlir", model_graph(10, seed))
    few, many = (f"--rules={work.write(name, text)}" for name, text in
                 (("few.td", FEW_RULES), ("many.td", tag_rules(1009))))

    def rows() -> Iterator[Row]:
        for title, flag, cold in (("10 rules, after an edit", few, True),
                                  ("10 rules, from the cache", few, False),
                                  ("1,010 rules, after an edit", many, True)):
            job = Job([work.opt, graph, flag], work.output, cold=cold)
            yield row(title, *work.best(job))

    print_table("Loading rules", "`graft-opt --rules` on about ten ops, with "
                "`graft-tblgen` and the compiler.", COLUMNS, rows())
    tagged = work.write("tagged.mlir", tagged_graph(100_000))
    costs = work.best(*(Job([work.opt, tagged, flag], work.output)
                        for flag in (few, many)))
    print("\nRewriting 100,000 ops, in ms, without and with 1,000 more rules "
          f"on their root: {change(*(cost.rewrite_ms for cost in costs))}.")
