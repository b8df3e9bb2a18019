"""Runs the Python of docs/converting.md, and that of graft-opt's errors.

With "jax", each example leaves a folder with its model.mlir, an input, and
what the framework makes of that. With "tensorflow" the SavedModels do too, and
then every folder is converted and run on the real interpreter.
"""

import contextlib
import importlib
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

np = importlib.import_module("numpy")
GUIDE = (Path(__file__).parents[3] / "docs/converting.md").read_text()
EXAMPLES = dict(
    re.findall(r"^```python file=(\w+)\.py\n(.*?)^```$", GUIDE, re.M | re.S))
COMMANDS = re.findall(r"^```sh\n(.*?)^```$", GUIDE, re.M | re.S)


def follow_example(name: str) -> dict[str, Any]:
    """Gives its variables, among which are a function f and an input x."""
    names: dict[str, Any] = {}
    Path(name).mkdir()
    with contextlib.chdir(name):
        exec(EXAMPLES[name], names)
        result = names["f"](names["x"])
        if isinstance(result, dict):
            [result] = result.values()
        np.savez("sample.npz", x=names["x"], y=result)
    return names


def follow_advice(example: str, file: str, **names: Any) -> None:
    """Gets text from another form of an example, as the error says to."""
    with contextlib.chdir(example):
        error = subprocess.run(["graft-opt", file, "--tfl-convert"],
                               capture_output=True, text=True).stderr
        lines = re.findall(r"^ +(?:import|with|\w+ =) .*\n", error, re.M)
        exec(textwrap.dedent("".join(lines)).replace("FOLDER", "saved"), names)
    folder = Path(f"{example}, {Path(file).name}")
    folder.mkdir()
    (folder / "model.mlir").write_text(names["text"])
    (folder / "sample.npz").hardlink_to(Path(example, "sample.npz"))


def follow_jax() -> None:
    jax = importlib.import_module("jax")
    names = follow_example("from_jax")
    exported = jax.export.export(names["f"])(names["x"])
    Path("from_jax/model.bin").write_bytes(exported.serialize())
    follow_advice("from_jax", "model.bin", jax=jax)
    Path("from_jax/model.mlirbc").write_bytes(exported.mlir_module_serialized)
    follow_advice("from_jax", "model.mlirbc")
    follow_example("from_flax")
    follow_example("from_keras")["model"].save("from_keras/model.keras")
    follow_advice("from_keras", "model.keras")
    follow_example("from_weights")


def follow_tensorflow() -> None:
    example = "from_saved_model"
    tf = follow_example(example)["tf"]
    follow_advice(example, "saved", tf=tf)
    follow_advice(example, "saved/saved_model.pb", tf=tf)
    text = tf.mlir.experimental.convert_saved_model_v1(
        f"{example}/saved", "", "serve", True, False)
    Path(example, "executor.mlir").write_text(text)
    follow_advice(example, "executor.mlir", tf=tf, text=text)

    missed = [name for name in EXAMPLES if not Path(name).is_dir()]
    assert not missed, f"these examples did not run: {missed}"
    for folder in sorted(Path().iterdir()):
        convert_and_compare(folder, tf)
        print(f"{folder}: the same as its framework")


def convert_and_compare(folder: Path, tf: Any) -> None:
    has_weights = (folder / "weights.safetensors").exists()
    [command] = [c for c in COMMANDS if ("--weights" in c) == has_weights]
    subprocess.run(["bash", "-ec", command], cwd=folder, check=True,
                   stdout=subprocess.DEVNULL)
    sample = np.load(folder / "sample.npz")
    interpreter = tf.lite.Interpreter(str(folder / "model.tflite"))
    [given] = interpreter.get_input_details()
    [taken] = interpreter.get_output_details()
    interpreter.resize_tensor_input(given["index"], sample["x"].shape, True)
    interpreter.allocate_tensors()
    interpreter.set_tensor(given["index"], sample["x"])
    interpreter.invoke()
    np.testing.assert_allclose(interpreter.get_tensor(taken["index"]),
                               sample["y"], 1e-4, 1e-4, err_msg=str(folder))


if __name__ == "__main__":
    {"jax": follow_jax, "tensorflow": follow_tensorflow}[sys.argv[1]]()
