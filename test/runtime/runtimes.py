"""Runs an exported graph: its files on TensorFlow Lite's interpreter, and its
tf ops on TensorFlow."""

import base64
import importlib
import re
from typing import Any

from tensors import Array, Json, NoKernel, decode, dtype_of, np

tf: Any = importlib.import_module("tensorflow")
op_defs: Any = importlib.import_module(
    "tensorflow.python.framework.op_def_registry")
# tf.raw_ops would do, but it renames some attributes and hides some ops.
eager: Any = importlib.import_module("tensorflow.python.eager.execute")
context: Any = importlib.import_module("tensorflow.python.eager.context")

BUILTIN = "the builtin kernels"
XNNPACK = "XNNPACK"
RESOLVERS = {
    BUILTIN: "BUILTIN_WITHOUT_DEFAULT_DELEGATES",
    XNNPACK: "AUTO",
}

tf.config.threading.set_inter_op_parallelism_threads(1)
tf.config.threading.set_intra_op_parallelism_threads(1)
tf.config.set_visible_devices([], "GPU")


def run_file(file: bytes, inputs: list[Array], runtime: str) -> list[Array]:
    resolver = getattr(tf.lite.experimental.OpResolverType, RESOLVERS[runtime])
    interpreter = tf.lite.Interpreter(
        model_content=file, num_threads=1,
        experimental_op_resolver_type=resolver)
    slots = list(zip(interpreter.get_input_details(), inputs, strict=True))
    for slot, array in slots:
        if tuple(slot["shape"]) != array.shape:
            interpreter.resize_tensor_input(
                slot["index"], np.array(array.shape, "int32"))
    interpreter.allocate_tensors()
    for slot, array in slots:
        if array.size:
            interpreter.set_tensor(slot["index"], array)
    interpreter.invoke()
    return [interpreter.get_tensor(slot["index"]) if slot["shape"].all()
            else np.zeros(slot["shape"], slot["dtype"])
            for slot in interpreter.get_output_details()]


def attribute(kind: str, value: Any) -> Any:
    if kind == "shape":
        sizes = re.findall(r"\d+|\?", value)
        return None if "*" in value else [
            None if size == "?" else int(size) for size in sizes]
    return {"bool": bool, "float": float}.get(kind, lambda x: x)(value)


def derived_attributes(formal: Any, dtypes: list[Any]) -> Json:
    """Those that MLIR leaves out, as a group's types tell them."""
    codes = [tf.as_dtype(dtype).as_datatype_enum for dtype in dtypes]
    return {formal.type_attr: codes[0], formal.number_attr: len(codes),
            formal.type_list_attr: codes}


def run_op(step: Json, operands: list[list[Array]]) -> list[Array]:
    dialect, name = step["op"].split(".", 1)
    definition = op_defs.get(name) if dialect == "tf" else None
    if definition is None:
        raise NoKernel(f"no runtime has {step['op']} in this form")
    given = dict(step["attributes"])
    if name == "PlaceholderWithDefault":
        given["shape"] = "*"
    results = [dtype_of(element) for element in step["elements"]]
    for i, formal in enumerate(definition.output_arg):
        given |= derived_attributes(formal, results[i:])
    for formal, group in zip(definition.input_arg, operands):
        given |= derived_attributes(formal, [array.dtype for array in group])
    attributes = tuple(
        word for each in definition.attr if each.name in given
        for word in (each.name, attribute(each.type, given[each.name])))
    tensors = [tf.constant(array) for group in operands for array in group]
    try:
        outputs = eager.quick_execute(name.encode(), len(results), tensors,
                                      attributes, context.context())
        return [np.asarray(output.numpy()) for output in outputs]
    except tf.errors.OpError as error:
        raise NoKernel(re.sub(r"{{.*?}} ", "", error.message))


def run(graph: Json, inputs: list[Array], runtime: str) -> list[Array]:
    if re.search(r'"tf\..*!quant', graph["text"]):
        raise NoKernel("TensorFlow has no quantized types")
    if '"tfl.custom"' in graph["text"]:
        raise NoKernel("only its application has a custom op")
    values: dict[int | None, Array] = dict(enumerate(inputs))
    for step in graph["steps"]:
        if "constant" in step:
            results = [decode(step["constant"])]
        elif "file" in step:
            results = run_file(base64.b64decode(step["file"]),
                               [values[i] for i in step["operands"]], runtime)
        else:
            results = run_op(step, [[values[i] for i in group]
                                    for group in step["operands"]])
        values.update(zip(step["results"], results))
    return [values[i] for i in graph["returned"]]
