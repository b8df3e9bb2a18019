// The tables that describe a tensor in a .tflite file.
#ifndef GRAFT_TFL_ENCODING_TENSOR_TD
#define GRAFT_TFL_ENCODING_TENSOR_TD

include "tfl/encoding/table.td"

def FB_TensorType : FB_Enum<FB_Byte, ["FLOAT32", "FLOAT16", "INT32", "UINT8", "INT64", "STRING", "BOOL", "INT16",
    "COMPLEX64", "INT8", "FLOAT64", "COMPLEX128", "UINT64", "RESOURCE", "VARIANT", "UINT32", "UINT16", "INT4",
    "BFLOAT16", "INT2", "UINT4", "FLOAT8_E4M3FN", "FLOAT8_E5M2"]>;

def FB_CustomQuantization : FB_Table<(slots FB_Bytes:$custom)>;
def FB_BlockwiseQuantization : FB_Table<(slots FB_TensorIndex<>:$scales, FB_TensorIndex<>:$zero_points,
    FB_Int:$block_size)>;
def FB_MultiAxisQuantization : FB_Table<(slots FB_TensorIndex<>:$scales, FB_TensorIndex<>:$zero_points,
    FB_Int:$block_size, FB_Ints:$quantized_dimensions)>;
def FB_QuantizationDetails : FB_Union<["CustomQuantization", "BlockwiseQuantization", "MultiAxisQuantization"]>;
def FB_QuantizationParameters : FB_Table<(slots FB_Floats:$min, FB_Floats:$max, FB_Floats:$scale,
    FB_Longs:$zero_point, FB_QuantizationDetails:$details, FB_Int:$quantized_dimension)>;

def FB_DimensionType : FB_Enum<FB_Byte, ["DENSE", "SPARSE_CSR"]>;
def FB_Int32Vector : FB_Table<(slots FB_Ints:$values)>;
def FB_Uint16Vector : FB_Table<(slots FB_Vector<FB_UShort>:$values)>;
def FB_Uint8Vector : FB_Table<(slots FB_Vector<FB_UByte>:$values)>;
def FB_SparseIndexVector : FB_Union<["Int32Vector", "Uint16Vector", "Uint8Vector"]>;
def FB_DimensionMetadata : FB_Table<(slots FB_DimensionType:$format, FB_Int:$dense_size,
    FB_SparseIndexVector:$array_segments, FB_SparseIndexVector:$array_indices)>;
def FB_SparsityParameters : FB_Table<(slots FB_Ints:$traversal_order, FB_Ints:$block_map,
    FB_Vector<FB_DimensionMetadata>:$dim_metadata)>;

def FB_VariantSubType : FB_Table<(slots FB_Ints:$shape, FB_TensorType:$type, FB_Bool:$has_rank)>;
def FB_Tensor : FB_Table<(slots FB_Ints:$shape, FB_TensorType:$type, FB_UInt:$buffer, FB_String:$name,
    FB_QuantizationParameters:$quantization, FB_Bool:$is_variable, FB_SparsityParameters:$sparsity,
    FB_Ints:$shape_signature, FB_Bool:$has_rank, FB_Vector<FB_VariantSubType>:$variant_tensors,
    FB_UInt:$external_buffer)>;

#endif // GRAFT_TFL_ENCODING_TENSOR_TD
