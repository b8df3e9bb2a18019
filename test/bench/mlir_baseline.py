"""Builds mlir/, which runs the twelve benchmark rules on MLIR itself, and
compares the graphs that two engines reach.

As a program, given LLVM's prefix and a folder, it only generates the headers,
which the linter needs.
"""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parent / "mlir"
LIBRARIES = """Analysis ArithDialect AsmParser BytecodeReader CallInterfaces
    CastInterfaces ControlFlowInterfaces FuncDialect FunctionInterfaces IR
    InferIntRangeCommon InferIntRangeInterface InferTypeOpInterface PDLDialect
    PDLInterpDialect PDLToPDLInterp Parser Pass QuantDialect Rewrite RewritePDL
    ShapedOpInterfaces SideEffectInterfaces Support TransformUtils
    UBDialect""".split()
VALUE = re.compile(r"%\w+")


def generate_headers(llvm: Path, folder: Path) -> None:
    if not ((llvm / "bin/mlir-tblgen").exists()
            and (llvm / "lib/libMLIRIR.a").exists()):
        sys.exit(f"error: there is no MLIR in {llvm}; install libmlir-22-dev "
                 "and mlir-22-tools, or give --llvm")
    folder.mkdir(parents=True, exist_ok=True)

    def generate(records: Path, output: str, *flags: str) -> None:
        subprocess.run(
            [llvm / "bin/mlir-tblgen", "-I", llvm / "include", "-I", SOURCE,
             records, *flags, "-o", folder / output], check=True)

    for dialect in ("tf", "tfl"):
        # Generated functions are named after the file, so each has its own.
        records = folder / f"{dialect}.td"
        records.write_text('include "ops.td"\n')
        for part, suffix in (("decls", "h"), ("defs", "cc")):
            generate(records, f"{dialect}_dialect.{suffix}.inc",
                     f"-gen-dialect-{part}", f"-dialect={dialect}")
            generate(records, f"{dialect}_ops.{suffix}.inc", f"-gen-op-{part}",
                     rf"-op-include-regex=^{dialect}\.")
    generate(SOURCE / "rules.td", "rules.inc", "-gen-rewriters")


def build(llvm: Path, folder: Path) -> Path:
    """Gives the program, which is built unless it is up to date."""
    program = folder / "mlir-baseline"
    newest = max(path.stat().st_mtime for path in SOURCE.iterdir())
    if program.exists() and program.stat().st_mtime > newest:
        return program
    print("Building the MLIR baseline, once.", file=sys.stderr)
    generate_headers(llvm, folder)
    compiler = subprocess.run(
        ["c++", "-std=c++17", "-O2", "-DNDEBUG", "-fno-exceptions",
         "-isystem", llvm / "include", "-I", folder, *SOURCE.glob("*.cc"),
         "-static", "-Wl,--gc-sections", "-L", llvm / "lib",
         "-Wl,--start-group", *(f"-lMLIR{name}" for name in LIBRARIES),
         "-lLLVMSupport", "-lLLVMDemangle", "-Wl,--end-group", "-o", program],
        stderr=subprocess.PIPE, text=True)
    # Otherwise it only warns that MLIR links parts of libc that are not used.
    if compiler.returncode != 0:
        sys.exit(compiler.stderr)
    return program


def digest(path: Path) -> str:
    """Hashes all that a function returns, as MLIR prints it, but not the names
    of values, the order of ops, or whether equal ops are shared."""
    hashes: dict[str, str] = {}
    with path.open() as file:
        for line in map(str.strip, file):
            if line.startswith("func.func"):
                hashes = {name: name for name in VALUE.findall(line)}
            elif line.startswith(("%", "return")):
                name, text = line.split(" ", 1)
                text = VALUE.sub(lambda use: hashes[use[0]], text)
                hashes[name] = hashlib.blake2b(
                    text.encode(), digest_size=8).hexdigest()
    return hashes["return"]


if __name__ == "__main__":
    generate_headers(*map(Path, sys.argv[1:]))
