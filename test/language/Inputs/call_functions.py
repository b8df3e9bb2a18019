"""Reads `llvm-tblgen --dump-json`, and writes rule files that call each Fn.

Generated code includes the headers of the functions that it calls, so a file
has the functions of one header: no other can supply what they lack.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

PRELUDE = """
include "everything.td"
def Probe_Dialect : Dialect { let name = "probe"; }
def ProbeOp : Op<Probe_Dialect, "op"> {
  let arguments = (ins AnyType:$x);
  let results = (outs AnyType:$y);
}
class Sample<ExprType type> : Fn<type, (ins), "{}">;
"""


def rule_that_calls(name: str, function: dict[str, Any]) -> str:
    samples = ", ".join(f"(Sample<{kind['def']}>)"
                        for kind, _ in function["params"]["args"])
    return (f"def Call{name}_{function['!name']} : "
            "Pat<(ProbeOp $x), (replaceWithValue $x), "
            f"[(Let:$result ({name} {samples}))]>;\n")


def main() -> None:
    records = json.load(sys.stdin)
    classes = records["!instanceof"]
    calls = [(name, name) for name in classes["Fn"]]
    calls += [(name, choice["def"]) for name in classes["Overloaded"]
              for choice in records[name]["choices"]]
    rules = defaultdict(list)
    for name, chosen in calls:
        if not records[name]["!anonymous"]:
            header = records[chosen]["header"] or records[name]["header"]
            rules[header].append(rule_that_calls(name, records[chosen]))
    for header, texts in rules.items():
        stem = header.replace("/", "_").removesuffix(".h")
        Path(f"calls_{stem}.td").write_text(PRELUDE + "".join(texts))
    print(sum(map(len, rules.values())), "functions")


if __name__ == "__main__":
    main()
