#!/usr/bin/env python3
"""Runs the fuzzers in turn, from seeds that it cuts out of the project's own
tests and rules. Each keeps its corpus and its findings in build-fuzz/fuzz/."""

import argparse
import subprocess
import sys
from pathlib import Path

import seeds

FUZZERS = ["text", "tflite", "weights", "backend", "ods"]
MAX_INPUT_BYTES = 8192
MAX_SECONDS_PER_INPUT = 20
KEEP_GOING = ["-fork=1", "-ignore_crashes=1"]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./dev fuzz", description=__doc__,
        epilog="To see a finding again: build-fuzz/fuzz/NAME-fuzzer FILE")
    add = parser.add_argument
    add("build", type=Path, help=argparse.SUPPRESS)
    add("--only", nargs="+", choices=FUZZERS, default=FUZZERS,
        help="the fuzzers to run (default: all)")
    add("--minutes", type=float, default=1, help="for each (default: 1)")
    add("--seeds", type=Path, action="append", default=[], metavar="FOLDER",
        help="a folder with more seeds")
    add("--keep-going", action="store_true",
        help="save each finding and go on, instead of stopping at the first")
    return parser.parse_args()


def findings(folder: Path) -> set[Path]:
    return {path for kind in ("crash", "leak", "oom", "timeout")
            for path in folder.glob(f"{kind}-*")}


def fuzz(name: str, options: argparse.Namespace) -> bool:
    """Whether it ended without a finding."""
    folder = options.build / "fuzz" / name
    corpus, own_seeds = folder / "corpus", folder / "seeds"
    corpus.mkdir(parents=True, exist_ok=True)
    seeds.write(name, own_seeds, options.build / "bin/graft-opt")
    old_findings = findings(folder)
    run = subprocess.run(
        [f"{folder}-fuzzer", corpus, own_seeds, *options.seeds,
         f"-max_total_time={max(1, round(60 * options.minutes))}",
         f"-max_len={MAX_INPUT_BYTES}", f"-timeout={MAX_SECONDS_PER_INPUT}",
         f"-artifact_prefix={folder}/", "-verbosity=0", "-print_funcs=0",
         "-entropic_scale_per_exec_time=1", "-mutate_depth=2",
         "-print_final_stats=1", *(KEEP_GOING if options.keep_going else [])])
    return run.returncode == 0 and findings(folder) == old_findings


def main() -> None:
    options = parse_options()
    failed = []
    for name in options.only:
        print(f"== {name}", flush=True)
        if not fuzz(name, options):
            failed.append(name)
    if failed:
        sys.exit(f"error: there are findings in: {', '.join(failed)}")


if __name__ == "__main__":
    main()
