#include "graft/engine/text/other_formats.h"

namespace graft::text {

const char* DescribeOtherFormat(std::string_view bytes) {
  const auto has_near_start = [&](char byte) {
    return bytes.substr(0, 64).find(byte) != std::string_view::npos;
  };
  if (bytes.starts_with("ML\xEFR")) {
    return "this is MLIR bytecode, not MLIR text; get text with "
           "`mlir-opt --mlir-print-op-generic`";
  }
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
    return "this is an archive, such as a Keras or PyTorch model, not MLIR "
           "text; convert the model to .tflite, or dump it as MLIR";
  }
  // The first field of these messages: a version, or a GraphDef's first node.
  if (bytes.starts_with('\x08') ||
      (bytes.starts_with('\n') && has_near_start('\x12'))) {
    return "this is a protocol buffer, such as a SavedModel or an ONNX model, "
           "not MLIR text; get text from a SavedModel with "
           "`tf.mlir.experimental.convert_saved_model` and from ONNX with "
           "`onnx-mlir --EmitONNXIR`, or convert the model to .tflite";
  }
  if (has_near_start('\0')) return "this is a binary file, not MLIR text";
  return nullptr;
}

}  // namespace graft::text
