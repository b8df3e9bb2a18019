"""Runs the examples of a Markdown page, in order, in one scratch folder
that starts with copies of docs/, patterns/ and test/.

A block that opens with ```LANGUAGE file=NAME is written to that file. In a
```console block, each line that starts with "$ " is a command, and the lines
below it are what it must print. There, "..." stands for any text. A command
must succeed, unless what it prints has "error:" in it or it ends in a comment
such as "# exits with 2".
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(\S*)(?: file=(\S+))?\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def normalize(text: str) -> str:
    return "".join(line.rstrip() + "\n" for line in text.rstrip().splitlines())


def matches(expected: str, actual: str) -> bool:
    pattern = re.escape(normalize(expected))
    pattern = re.sub(r"(?m)^(\\ )*(\\\.){3}\\\n", ".*?", pattern)
    pattern = pattern.replace(re.escape("..."), ".*?")
    return re.fullmatch(pattern, normalize(actual), re.S) is not None


def fault_of(command: str, expected: str, folder: Path) -> str | None:
    """Runs the command, and says how it departs from the page."""
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command], cwd=folder, text=True,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT)
    if not matches(expected, result.stdout):
        return f"should print\n{expected}\nbut printed\n{result.stdout}"
    stated = re.search(r"# exits with (\d+)$", command)
    status = int(stated[1]) if stated else int("error:" in expected)
    if result.returncode != status:
        return f"exited with {result.returncode}, not {status}"
    return None


def run_page(page: Path, folder: Path) -> bool:
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        language, name, body = block.groups()
        if name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(body, encoding="utf-8")
        if language != "console":
            continue
        for step in COMMAND.finditer(body):
            if fault := fault_of(step[1], step[2], folder):
                line = text.count("\n", 0, block.start(3) + step.start()) + 1
                print(f"{page}:{line}: error: `{step[1]}` {fault}")
                return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("build", type=Path, help="Graft's build folder")
    parser.add_argument("llvm_tools", help="the folder that has FileCheck")
    args = parser.parse_args()
    build = args.build.resolve()
    os.environ["PATH"] = os.pathsep.join(
        [str(build / "bin"), args.llvm_tools, os.environ["PATH"]])
    os.environ["XDG_CACHE_HOME"] = str(build / "cache")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("docs", "patterns", "test"):
            shutil.copytree(Path(__file__).parents[2] / name, folder / name)
        return 0 if run_page(args.page, folder) else 1


if __name__ == "__main__":
    sys.exit(main())
