// The names under which a graph holds what its types and ops cannot say about
// a model. docs/tflite.md describes each.
#ifndef GRAFT_ENGINE_TFLITE_ATTRIBUTES_H_
#define GRAFT_ENGINE_TFLITE_ATTRIBUTES_H_

#include <string_view>

namespace graft::tflite {

// Ops that no rule touches: a builtin under the schema's name for it, and a
// tensor that is neither computed nor a plain constant.
inline constexpr std::string_view kSealedPrefix = "tflite.";
inline constexpr std::string_view kTensorOp = "tflite.tensor";

// Each of these holds the part of a record that the graph does not imply.
inline constexpr std::string_view kModelAttr = "tflite.model";
inline constexpr std::string_view kSubgraphAttr = "tflite.subgraph";
inline constexpr std::string_view kSignatureAttr = "tflite.signature";
inline constexpr std::string_view kOperatorAttr = "tflite.operator";
inline constexpr std::string_view kTensorAttr = "tflite.tensor";
inline constexpr std::string_view kTensorsAttr = "tflite.tensors";
inline constexpr std::string_view kDataAttr = "tflite.data";

// TensorFlow's.
inline constexpr std::string_view kEntryFunctionAttr = "tf.entry_function";
inline constexpr std::string_view kSavedModelAttr = "tf_saved_model.semantics";
inline constexpr std::string_view kExportedNamesAttr =
    "tf_saved_model.exported_names";
inline constexpr std::string_view kIndexPathAttr = "tf_saved_model.index_path";
inline constexpr std::string_view kDescriptionAttr = "tfl.description";
inline constexpr std::string_view kMetadataAttr = "tfl.metadata";
inline constexpr std::string_view kMainFunction = "main";

// The index of an input that is left out.
inline constexpr int kOmitted = -1;

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_ATTRIBUTES_H_
