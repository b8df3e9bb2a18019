"""Checks that includes point the way that docs/architecture.md draws them."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INCLUDE = re.compile(r'^(#?)include [<"]([^">]+)[">]', re.M)

GENERATED_CODE = ["runtime/", "patterns/base/"]
TFL = [*GENERATED_CODE, "patterns/generic/", "patterns/tfl/"]
DRIVER = ["runtime/", "engine/io/", "engine/text/", "engine/driver/"]

# What the files that start so may include, besides one another. The longest
# start counts.
MAY_INCLUDE: dict[str, list[str]] = {
    "tblgen/": ["llvm/"],
    "runtime/ir/": [],
    "runtime/forms/": ["runtime/ir/"],
    "runtime/functions/": ["runtime/ir/"],
    "runtime/rewrite/": ["runtime/ir/", "runtime/functions/"],
    "runtime/kernels/": ["runtime/ir/", "runtime/tensor/"],
    "runtime/tensor/": ["runtime/ir/", "runtime/functions/",
                        "runtime/kernels/"],
    "engine/": ["runtime/"],
    "engine/io/": ["runtime/"],
    "engine/text/": ["runtime/", "engine/io/"],
    "engine/tflite/": ["runtime/", "engine/io/", "engine/text/"],
    "engine/driver/": DRIVER,
    "engine/interpreter/": DRIVER,
    "engine/passes/": [*DRIVER, "engine/tflite/"],
    "engine/checker/": [*DRIVER, "engine/interpreter/", "engine/tflite/"],
    "engine/tools/tflite_": ["runtime/", "engine/", "patterns/"],
    "patterns/base/": ["runtime/"],
    "patterns/generic/": GENERATED_CODE,
    "patterns/stablehlo/": GENERATED_CODE,
    "patterns/stablehlo_to_tfl/": [*GENERATED_CODE, "patterns/generic/",
                                   "patterns/stablehlo/", "patterns/tf/"],
    "patterns/tf/": GENERATED_CODE,
    "patterns/tfl/": TFL,
    # A rule file gets both dialects from this one include.
    "patterns/tfl/ops.td": [*TFL, "patterns/tf/ops.td"],
    # These three tie the dialect to its file format.
    "patterns/tfl/encoding.h": ["engine/tflite/"],
    "patterns/tfl/targets/versions.": [*TFL, "engine/tflite/"],
    "patterns/tfl/deploy/": [*TFL, "engine/passes/"],
    "patterns/tf_to_tfl/": [*TFL, "patterns/tf/"],
}


def included_by(file: Path) -> list[tuple[int, str]]:
    """The lines that include Graft's own files or LLVM's, and those files."""
    text = file.read_text(encoding="utf-8")
    found = []
    for match in INCLUDE.finditer(text):
        is_cpp, name = match.groups()
        path = name.removeprefix("graft/") if is_cpp else "patterns/" + name
        if path != name or name.startswith(("llvm/", "mlir/")):
            found.append((text.count("\n", 0, match.start()) + 1, path))
    return found


def faults_of(file: Path) -> list[str]:
    name = file.relative_to(ROOT).as_posix()
    layer = max((start for start in MAY_INCLUDE if name.startswith(start)),
                key=len, default=None)
    if layer is None:
        return [f"{name}: error: .ci/layers.py gives it no layer"]
    return [f"{name}:{line}: error: {layer} may not include {path}"
            for line, path in included_by(file)
            if not path.startswith((layer, *MAY_INCLUDE[layer]))]


def main() -> int:
    faults = [fault
              for folder in ("engine", "patterns", "runtime", "tblgen")
              for file in sorted((ROOT / folder).rglob("*"))
              if file.suffix in (".cc", ".h", ".td")
              for fault in faults_of(file)]
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
