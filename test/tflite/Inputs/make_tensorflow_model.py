"""Writes tensorflow.tflite with TensorFlow's own converter, version 2.19.1.

It prints what TensorFlow's interpreter gives for the inputs of
../tensorflow.test. The tests use the file and never run this script.
"""

import tempfile
from pathlib import Path
from typing import Any

import tensorflow as tf  # type: ignore

FILTER = [[[[1.0, -1.0]], [[0.5, 2.0]]]]
IMAGE = [[[[1.0], [2.0], [3.0], [-4.0]], [[0.5], [0.25], [-1.0], [2.0]]]]


def classify(image: Any) -> dict[str, Any]:
    rounded = tf.quantization.fake_quant_with_min_max_args(image, -16, 15.875)
    features = tf.nn.conv2d(rounded, FILTER, strides=[1, 2], padding="VALID")
    features = tf.nn.relu6(features + [0.25, -0.5])
    return {"scores": tf.reduce_mean(features, axis=[1, 2])}


def double_past_100(start: Any) -> dict[str, Any]:
    (end,) = tf.while_loop(lambda n: n < 100, lambda n: (n * 2,), (start,))
    return {"end": end}


def main() -> None:
    signatures = {
        "classify": tf.function(classify).get_concrete_function(
            tf.TensorSpec([None, 2, 4, 1], tf.float32)),
        "double": tf.function(double_past_100).get_concrete_function(
            tf.TensorSpec([], tf.int32)),
    }
    with tempfile.TemporaryDirectory() as folder:
        tf.saved_model.save(tf.Module(), folder, signatures)
        model = tf.lite.TFLiteConverter.from_saved_model(folder).convert()
    Path(__file__).with_name("tensorflow.tflite").write_bytes(model)
    runner = tf.lite.Interpreter(model_content=model).get_signature_runner
    print(runner("classify")(image=tf.constant(IMAGE)))


if __name__ == "__main__":
    main()
