#include "graft/engine/text/other_formats.h"

namespace graft::text {
namespace {

constexpr std::string_view kBytecodeMagic = "ML\xEFR";

constexpr char kBytecodeAdvice[] =
    R"(this is MLIR bytecode, not MLIR text; get text with `mlir-opt --mlir-print-op-generic`, or from StableHLO in Python:
  import jax.extend.mlir, jax.interpreters.mlir
  with jax.interpreters.mlir.make_ir_context():
    text = str(jax.extend.mlir.deserialize_portable_artifact(open("model.mlirbc", "rb").read())))";

constexpr char kExportAdvice[] =
    R"(this file holds MLIR bytecode, as a serialized `jax.export` does, and is not MLIR text; get text in Python:
  text = jax.export.deserialize(bytearray(open("model.bin", "rb").read())).mlir_module())";

constexpr char kKerasAdvice[] =
    R"(this is an archive, such as a Keras or PyTorch model, not MLIR text; get text from Keras in Python, with KERAS_BACKEND=jax:
  import jax, keras
  model = keras.saving.load_model("model.keras")
  inputs = [jax.ShapeDtypeStruct((1, *x.shape[1:]), x.dtype) for x in model.inputs]
  text = jax.jit(lambda *x: model(list(x) if len(x) > 1 else x[0])).lower(*inputs).as_text())";

}  // namespace

const char* DescribeOtherFormat(std::string_view bytes) {
  const auto has = [&](std::string_view part) {
    return bytes.find(part) != std::string_view::npos;
  };
  const auto has_near_start = [&](char byte) {
    return bytes.substr(0, 64).find(byte) != std::string_view::npos;
  };
  if (bytes.starts_with(kBytecodeMagic)) return kBytecodeAdvice;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return "this file is in UTF-16; save it as UTF-8";
  }
  if (bytes.starts_with("version https://git-lfs")) {
    return "this is a Git LFS pointer, not the model; get the model with "
           "`git lfs pull`";
  }
  if (bytes.starts_with("\x1F\x8B")) {
    return "this file is compressed, not MLIR text; unpack it with `gunzip`";
  }
  if (bytes.starts_with("\x89HDF") || bytes.starts_with("PK\x03\x04")) {
    return kKerasAdvice;
  }
  // The first field of these messages: a version, or a GraphDef's first node.
  if (bytes.starts_with('\x08') ||
      (bytes.starts_with('\n') && has_near_start('\x12'))) {
    return "this is a protocol buffer, such as a SavedModel or an ONNX model, "
           "not MLIR text; get text from ONNX with `onnx-mlir --EmitONNXIR`, "
           "and from a SavedModel in Python:\n"
           "  text = tf.mlir.experimental.convert_saved_model_v1(\"FOLDER\", "
           "\"\", \"serve\", True, False)\n"
           "  text = tf.mlir.experimental.run_pass_pipeline(text, "
           "\"tf-standard-pipeline\")";
  }
  if (has_near_start('\0')) {
    return has(kBytecodeMagic) ? kExportAdvice
                               : "this is a binary file, not MLIR text";
  }
  return has("tf_executor.graph {") ? kExecutorAdvice : nullptr;
}

}  // namespace graft::text
