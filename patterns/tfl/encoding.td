// How tfl ops are stored in a .tflite file: the input of `graft-tblgen -gen-tflite`.
#ifndef GRAFT_TFL_ENCODING_TD
#define GRAFT_TFL_ENCODING_TD

include "tfl/encoding/model.td"
include "tfl/ops.td"

def TFL_Encoding {
  FB_Table root = FB_Model;
  Op constant = TFL_ConstOp;
  Op quantizedConstant = TFL_QConstOp;
  Op omittedInput = TFL_NoValueOp;
  Op custom = TFL_CustomOp;
  Op reshape = TFL_ReshapeOp;
  // The attribute in which an op repeats the type of its result.
  string resultTypeAttr = "qtype";
  // A custom op's attributes, and the text around the hex digits of the second.
  string customCodeAttr = "custom_code";
  string customOptionsAttr = "custom_option";
  string bytesPrefix = TFL_BytesPrefix;
  string bytesSuffix = TFL_BytesSuffix;
}

// Builtins that no op stands for, with codes that count up from `first`. They
// pass through whole. To define one, take it off its list.
class TFL_Undefined<int first_, list<string> names_> {
  int first = first_;
  list<string> names = names_;
}
def : TFL_Undefined<10, ["HASHTABLE_LOOKUP"]>;
def : TFL_Undefined<12, ["L2_POOL_2D"]>;
def : TFL_Undefined<15, ["LSH_PROJECTION", "LSTM"]>;
def : TFL_Undefined<24, ["RNN"]>;
def : TFL_Undefined<27, ["SVDF"]>;
def : TFL_Undefined<29, ["CONCAT_EMBEDDINGS", "SKIP_GRAM", "CALL"]>;
def : TFL_Undefined<33, ["EMBEDDING_LOOKUP_SPARSE"]>;
def : TFL_Undefined<35, ["UNIDIRECTIONAL_SEQUENCE_RNN"]>;
def : TFL_Undefined<44, ["UNIDIRECTIONAL_SEQUENCE_LSTM"]>;
def : TFL_Undefined<46, ["BIDIRECTIONAL_SEQUENCE_RNN"]>;
def : TFL_Undefined<51, ["DELEGATE", "BIDIRECTIONAL_SEQUENCE_LSTM"]>;
def : TFL_Undefined<118, ["IF", "WHILE"]>;
def : TFL_Undefined<129, ["CALL_ONCE"]>;
def : TFL_Undefined<136, ["HASHTABLE", "HASHTABLE_FIND", "HASHTABLE_IMPORT", "HASHTABLE_SIZE"]>;
def : TFL_Undefined<142, ["VAR_HANDLE", "READ_VARIABLE", "ASSIGN_VARIABLE"]>;
def : TFL_Undefined<162, ["STABLEHLO_LOGISTIC", "STABLEHLO_ADD", "STABLEHLO_DIVIDE", "STABLEHLO_MULTIPLY",
    "STABLEHLO_MAXIMUM", "STABLEHLO_RESHAPE", "STABLEHLO_CLAMP", "STABLEHLO_CONCATENATE",
    "STABLEHLO_BROADCAST_IN_DIM", "STABLEHLO_CONVOLUTION", "STABLEHLO_SLICE", "STABLEHLO_CUSTOM_CALL",
    "STABLEHLO_REDUCE", "STABLEHLO_ABS", "STABLEHLO_AND", "STABLEHLO_COSINE", "STABLEHLO_EXPONENTIAL",
    "STABLEHLO_FLOOR", "STABLEHLO_LOG", "STABLEHLO_MINIMUM", "STABLEHLO_NEGATE", "STABLEHLO_OR", "STABLEHLO_POWER",
    "STABLEHLO_REMAINDER", "STABLEHLO_RSQRT", "STABLEHLO_SELECT", "STABLEHLO_SUBTRACT", "STABLEHLO_TANH",
    "STABLEHLO_SCATTER", "STABLEHLO_COMPARE", "STABLEHLO_CONVERT", "STABLEHLO_DYNAMIC_SLICE",
    "STABLEHLO_DYNAMIC_UPDATE_SLICE", "STABLEHLO_PAD", "STABLEHLO_IOTA", "STABLEHLO_DOT_GENERAL",
    "STABLEHLO_REDUCE_WINDOW", "STABLEHLO_SORT", "STABLEHLO_WHILE", "STABLEHLO_GATHER", "STABLEHLO_TRANSPOSE",
    "DILATE", "STABLEHLO_RNG_BIT_GENERATOR", "REDUCE_WINDOW", "STABLEHLO_COMPOSITE", "STABLEHLO_SHIFT_LEFT",
    "STABLEHLO_CBRT", "STABLEHLO_CASE"]>;

#endif // GRAFT_TFL_ENCODING_TD
