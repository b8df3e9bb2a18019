"""Tests rules and kernels on TensorFlow 2.19 and its Lite interpreter.

The flags that are not listed here go to graft-check: rule sets, --rules=FILE,
--only-rule, --examples, --trials, --seed, or --export-ops=GLOBS for kernels.
The exit status is 0 if all agree, 1 if something differs, and 2 if it could
not tell."""

import argparse
import json
import multiprocessing
import os
import subprocess
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from judge import Verdict, judge
from sandbox import Sandbox
from tensors import Json

SANDBOX = Sandbox()  # Each worker gets a copy.


@dataclass
class Subject:
    """A rule, an op or a function, and what its cases have shown."""
    facts: Json
    num_compared: int = 0
    faults: list[str] = field(default_factory=list)
    obstacles: Counter[str] = field(default_factory=Counter)

    def add(self, verdict: Verdict) -> None:
        if verdict.fault:
            self.faults.append(verdict.fault)
        elif verdict.compared:
            self.num_compared += 1
        else:
            self.obstacles[verdict.obstacle] += 1

    def say(self, severity: str, what: str) -> None:
        place = self.facts["place"] + ": " if "place" in self.facts else ""
        print(f"{place}{severity}: '{self.facts['subject']}' {what}",
              flush=True)

    def report(self, verbose: bool) -> None:
        for fault in sorted(self.faults, key=len)[:None if verbose else 1]:
            self.say("error", f"differs on {len(self.faults)} of "
                     f"{len(self.faults) + self.num_compared} graphs: {fault}")
        if not self.faults and not self.num_compared:
            why = [text for text, _ in self.obstacles.most_common(1)]
            self.say("warning", "was compared on no graph: "
                     + (why or ["graft-check found none"])[0][:200])
        elif verbose and not self.faults:
            self.say("note", f"agrees on {self.num_compared} graphs")


def read_subjects(lines: Iterable[str]) -> Iterator[tuple[Json, list[str]]]:
    facts: Json = {}
    cases: list[str] = []
    for line in lines:
        if not line.endswith("\n"):  # graft-check has died.
            break
        if line.startswith('{"before"'):
            cases.append(line)
            continue
        if facts:
            yield facts, cases
        facts, cases = json.loads(line), []
    if facts:
        yield facts, cases


def judge_subject(work: tuple[Json, list[str]]) -> Subject:
    facts, cases = work
    subject = Subject(facts)
    for line in cases:
        subject.add(
            judge(SANDBOX, json.loads(line), facts.get("fidelity", "exact")))
    return subject


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="graft-check-runtime", description=__doc__, allow_abbrev=False)
    parser.add_argument("--checker", default="graft-check",
                        help="the tool that draws the graphs")
    parser.add_argument("--jobs", type=int,
                        default=len(os.sched_getaffinity(0)))
    parser.add_argument("--verbose", action="store_true",
                        help="list every subject and every fault")
    options, flags = parser.parse_known_args()
    if not any(flag.startswith("--export") for flag in flags):
        flags.insert(0, "--export")
    warnings.simplefilter("ignore")

    subjects = []
    with (multiprocessing.get_context("fork").Pool(options.jobs) as pool,
          subprocess.Popen([options.checker, *flags], stdout=subprocess.PIPE,
                           encoding="utf-8", errors="replace") as checker):
        assert checker.stdout is not None
        for subject in pool.imap(judge_subject, read_subjects(checker.stdout)):
            subject.report(options.verbose)
            subjects.append(subject)
    if checker.returncode not in (0, 1):
        return 2
    differ = sum(bool(each.faults) for each in subjects)
    agree = sum(each.num_compared > 0 and not each.faults for each in subjects)
    print(f"{agree} agree on {sum(each.num_compared for each in subjects)} "
          f"graphs, {differ} differ, {len(subjects) - agree - differ} were "
          "not compared")
    return 1 if differ or checker.returncode else 0 if agree else 2


if __name__ == "__main__":
    sys.exit(main())
