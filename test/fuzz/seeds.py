"""Cuts the project's tests and rules into small inputs for the fuzzers."""

import hashlib
import json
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
                         "patterns/tf*/*.td", "patterns/tfl/optimize/*.td"):
        if part.lstrip().startswith(("include", "#ifndef")):
            yield PREPROCESSOR.sub("", part).encode()


def ods_files() -> Iterator[bytes]:
    """Each begins with the base file that it includes."""
    parts = list(parts_of("test/dialects/import.test"))
    base = next(part for part in parts if "mlir/IR/OpBase.td" in part)
    for part in parts:
        if part.startswith('include "ShopBase.td"'):
            text = part.replace('include "ShopBase.td"', base)
            yield PREPROCESSOR.sub("", text).encode()


def weights() -> Iterator[bytes]:
    for dtype, width in [("F32", 4), ("F16", 2), ("BF16", 2), ("I8", 1)]:
        ends = 6 * width, 9 * width
        header = {
            "__metadata__": {"format": "np"},
            "w": {"dtype": dtype, "shape": [2, 3],
                  "data_offsets": [0, ends[0]]},
            "a.b": {"dtype": dtype, "shape": [1, 3], "data_offsets": ends}}
        yield json.dumps(header).encode() + b"\n" + b"<" * ends[1]


def write(fuzzer: str, folder: Path, graft_opt: Path) -> None:
    folder.mkdir(exist_ok=True)
    seeds = {"text": texts(), "tflite": models(graft_opt),
             "weights": weights(), "backend": records(), "ods": ods_files()}
    for seed in filter(None, seeds[fuzzer]):
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
