"""Runs commands several times, and keeps the least of each cost."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Iterable, NamedTuple, Optional, Sequence

Command = Sequence[object]  # Strings and paths.

# Slow jobs are not repeated past this, once they have run twice.
PATIENCE_SECONDS = 15


class Job(NamedTuple):
    command: Command
    output: Optional[Path] = None
    # Whether it takes -o and --stats-json, as graft-opt does.
    has_phases: bool = True
    # Whether it starts with an empty cache of compiled rules.
    cold: bool = False


class Cost(NamedTuple):
    """Times are of the CPU, but for wall_ms."""
    parse_ms: float
    rewrite_ms: float
    print_ms: float
    # Those three together, which leaves out start-up. For a command that
    # reports no phases, cpu_ms.
    work_ms: float
    # These are of the whole process, with its children.
    cpu_ms: float
    wall_ms: float
    peak_mb: float


PHASES = Cost._fields[:3]


class Failed(Exception):
    pass


class Workspace:
    """A scratch folder, and the way to measure a command in it."""

    def __init__(self, folder: Path, build: Path, runs: int) -> None:
        self.folder, self.build, self.runs = folder, build, runs
        self.opt = build / "bin/graft-opt"
        self.output = folder / "out.mlir"

    def write(self, name: str, text: Iterable[str]) -> Path:
        path = self.folder / name
        with path.open("w") as file:
            file.writelines(text)
        return path

    def once(self, job: Job) -> Cost:
        command = [str(word) for word in job.command]
        stats, log = self.folder / "stats.json", self.folder / "stderr"
        if job.has_phases:
            command += ["-o", str(job.output), f"--stats-json={stats}"]
        # So that no tool pays for freeing the files of an earlier run.
        for path in (job.output or stats, stats):
            path.unlink(missing_ok=True)
        cache = self.folder / f"cache{time.time_ns() if job.cold else ''}"
        cache.mkdir(exist_ok=True)
        with log.open("w") as errors:
            run = subprocess.run(
                [self.build / "bench/run-once", *command],
                env=os.environ | {"XDG_CACHE_HOME": str(cache)},
                stdout=subprocess.PIPE, stderr=errors)
        if run.returncode != 0:
            raise Failed(f"{' '.join(command)} failed:\n"
                         + log.read_text()[-2000:])
        figures = json.loads(run.stdout)
        if job.has_phases:
            figures |= json.loads(stats.read_text())
        figures["work_ms"] = (sum(figures.get(key, 0) for key in PHASES)
                              or figures["cpu_ms"])
        return Cost(*(figures.get(key, 0) for key in Cost._fields))

    def best(self, *jobs: Job, runs: int = 0) -> list[Cost]:
        """The jobs take turns, so that all see the same machine."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        rounds: list[list[Cost]] = []
        while len(rounds) < (runs or self.runs) and (
                len(rounds) < 2 or time.monotonic() < deadline):
            rounds.append([self.once(job) for job in jobs])
        return [Cost._make(map(min, zip(*costs))) for costs in zip(*rounds)]
