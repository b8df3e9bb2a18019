#!/usr/bin/env python3
"""Measures Graft, and prints the figures as Markdown."""

import argparse
import os
import re
import sys
import tempfile
from pathlib import Path

import growth
import latency
import mlir_baseline
import phases
from measure import Failed, Workspace

OTHER_PARTS = {"shapes": growth.report_shapes,
               "features": growth.report_features,
               "startup": latency.report_startup,
               "model": latency.report_large_model,
               "rules": latency.report_rules}
PARTS = ["phases", *OTHER_PARTS]


def positive(text: str) -> int:
    """Reads 1e6 too."""
    if not 1 <= float(text) < 1e9:
        raise ValueError(text)
    return int(float(text))


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("build", type=Path, help=argparse.SUPPRESS)
    add("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART",
        help=f"the parts to run: {', '.join(PARTS)} (default: all)")
    add("--mlir", action="store_true",
        help="build an MLIR baseline, compare each phase, and draw a chart")
    add("--ops", nargs="+", type=positive, default=[10_000, 1_000_000],
        metavar="N", help="the sizes for phases (default: 1e4 1e6)")
    add("--runs", type=positive, default=5, metavar="N",
        help="keep the best of this many runs (default: 5)")
    add("--seed", type=int, default=1, help="of the generated graphs")
    add("--llvm", type=Path, default=Path("/usr/lib/llvm-22"), metavar="DIR",
        help="where LLVM and MLIR 22 are installed")
    add("--chart", type=Path, metavar="FILE.svg",
        help="where the chart goes (default: build/bench/speed.svg)")
    return parser.parse_args()


def report_phases(work: Workspace, options: argparse.Namespace) -> None:
    graphs = phases.inputs(options.ops, options.seed)
    if not options.mlir:
        return phases.report_alone(work, graphs)
    baseline = mlir_baseline.build(options.llvm, work.build / "bench/mlir")
    chart = options.chart or work.build / "bench/speed.svg"
    phases.report_beside_mlir(work, graphs, baseline, chart)


def main() -> None:
    options = parse_options()
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{cpu[1] if cpu else os.uname().machine}, {os.cpu_count()} cores. "
          f"Seed {options.seed}, best of up to {options.runs} runs.")
    with tempfile.TemporaryDirectory(prefix="graft-bench-") as folder:
        work = Workspace(Path(folder), options.build.resolve(), options.runs)
        try:
            for part in options.only:
                if part == "phases":
                    report_phases(work, options)
                else:
                    OTHER_PARTS[part](work, options.seed)
        except Failed as failure:
            sys.exit(f"error: {failure}")


if __name__ == "__main__":
    main()
