"""Checks format, lint and types. `./dev lint` calls it, once the tools are
installed and build/ has the generated headers.

clang-tidy spends most of its time on library headers. So it reads the sources
of a folder as one file, which is also how the build compiles them.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PACKAGE = ROOT / "test/package"
BASELINE = ROOT / "test/bench/mlir"
EVERYTHING = [".ci", "dev", "engine", "patterns", "runtime", "tblgen", "test"]
STARTS_A_PROGRAM = re.compile(
    r"^(int main|TEST\w*|.* LLVMFuzzerTestOneInput)\(", re.M)

Command = list[str | Path]


def files_under(paths: list[Path]) -> list[Path]:
    found = {file for path in paths for file in [path, *path.rglob("*")]}
    return sorted(file for file in found if file.is_file())


def with_suffix(files: list[Path], *suffixes: str) -> list[Path]:
    return [file for file in files if file.suffix in suffixes]


def is_shell_script(file: Path) -> bool:
    return not file.suffix and bool(re.match(rb"#!.*sh\n", file.read_bytes()))


def stands_alone(file: Path) -> bool:
    return bool(STARTS_A_PROGRAM.search(file.read_text(encoding="utf-8")))


def unit_of(file: Path) -> tuple[Path, ...]:
    """What clang-tidy reads along with the file. A header goes with the
    sources beside it."""
    if stands_alone(file):
        return (file,)
    beside = sorted(file.parent.glob("*.cc"))
    return tuple(source for source in beside if not stands_alone(source))


def compiler_flags() -> list[str]:
    """One list for all files: the macros and include folders of any target."""
    flags = set()
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags |= {w for w in words if w.startswith(("-D", "-I", "-isystem"))}
    return [*sorted(flags), "-std=c++20", "-fno-caret-diagnostics",
            "-Wall", "-Wextra", "-Wno-missing-field-initializers"]


def generate_headers(files: list[Path], llvm: str, scratch: Path) -> None:
    """For the baseline, which is no part of Graft's own build."""
    if any(file.is_relative_to(BASELINE) for file in files):
        subprocess.run(
            [sys.executable, BASELINE.parent / "mlir_baseline.py",
             f"/usr/lib/llvm-{llvm}", scratch], check=True)


def tidy_commands(files: list[Path], llvm: str,
                  scratch: Path) -> list[Command]:
    generate_headers(files, llvm, scratch)
    flags = [*compiler_flags(), f"-I{PACKAGE}", f"-isystem{scratch}"]
    # The largest go first, so that no job is left running alone at the end.
    units = sorted({unit_of(file) for file in files} - {()}, key=len)[::-1]
    commands: list[Command] = []
    for index, unit in enumerate(units):
        source = unit[0]
        if len(unit) > 1:
            source = scratch / f"unit{index}.cc"
            source.write_text("".join(f'#include "{file}"\n' for file in unit))
        commands.append([f"clang-tidy-{llvm}", "--quiet", source,
                         f"--config-file={ROOT}/.clang-tidy", "--", *flags])
    return commands


def other_commands(files: list[Path], llvm: str) -> list[Command]:
    python = with_suffix(files, ".py")
    checks: list[tuple[Command, list[Path]]] = [
        ([f"clang-format-{llvm}", "--dry-run", "--Werror"],
         with_suffix(files, ".cc", ".h")),
        (["flake8"], python),
        (["shellcheck"], [file for file in files if is_shell_script(file)]),
    ]
    # Scripts in different folders may share a name.
    for folder in {file.parent for file in python}:
        cache = BUILD / "mypy" / folder.name
        checks.append(
            (["mypy", "--strict", "--no-error-summary", "--cache-dir", cache],
             [file for file in python if file.parent == folder]))
    return [[*tool, *chosen] for tool, chosen in checks if chosen]


def passes(command: Command) -> bool:
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True)
    print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llvm", required=True, help="its major version")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("paths", type=Path, nargs="*",
                        default=[ROOT / name for name in EVERYTHING])
    args = parser.parse_args()
    for path in args.paths:
        if not path.exists():
            parser.error(f"{path} does not exist")
    files = files_under([path.resolve() for path in args.paths])

    with tempfile.TemporaryDirectory() as scratch, \
            ThreadPoolExecutor(args.jobs) as pool:
        cpp = with_suffix(files, ".cc", ".h")
        commands = tidy_commands(cpp, args.llvm, Path(scratch))
        commands += other_commands(files, args.llvm)
        commands.append([sys.executable, ROOT / ".ci/layers.py"])
        failures = list(pool.map(passes, commands)).count(False)
    print(f"lint: {failures} of {len(commands)} checks failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
