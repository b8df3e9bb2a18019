"""Cuts the project's tests and rules into small inputs for the fuzzers."""

import hashlib
import re
import subprocess
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
COMMENT = re.compile(r"^\s*//.*\n", re.M)
# Of split-file, and of --split-input-file.
DIVIDER = re.compile(r"^// ?---.*\n", re.M)
FUNCTION = re.compile(r"^func\.func .*?^}\n", re.M | re.S)
PREPROCESSOR = re.compile(r"^#(ifndef|define|endif).*\n", re.M)


def parts_of(*patterns: str) -> Iterator[str]:
    for pattern in patterns:
        for path in sorted(ROOT.glob(pattern)):
            for part in DIVIDER.split(path.read_text(errors="replace")):
                yield COMMENT.sub("", part)


def texts() -> Iterator[bytes]:
    for part in parts_of("test/**/*.mlir", "test/**/*.test"):
        if "RUN:" not in part:
            yield part.encode()
        yield from map(str.encode, FUNCTION.findall(part))


def models(graft_opt: Path) -> Iterator[bytes]:
    for text in texts():
        if b'"tfl.' in text and b'"tf.' not in text:
            yield subprocess.run([graft_opt, "--emit=tflite"], input=text,
                                 capture_output=True).stdout


def records() -> Iterator[bytes]:
    for part in parts_of("test/**/*.td", "test/**/*.test",
                         "patterns/tf*/*.td"):
        if part.lstrip().startswith(("include", "#ifndef")):
            yield PREPROCESSOR.sub("", part).encode()


def write(fuzzer: str, folder: Path, graft_opt: Path) -> None:
    folder.mkdir(exist_ok=True)
    seeds = {"text": texts(), "tflite": models(graft_opt),
             "backend": records()}
    for seed in filter(None, seeds[fuzzer]):
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
