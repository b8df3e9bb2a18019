// The tables of a .tflite file, from an operator up to the root.
#ifndef GRAFT_TFL_ENCODING_MODEL_TD
#define GRAFT_TFL_ENCODING_MODEL_TD

include "tfl/encoding/options.td"
include "tfl/encoding/stablehlo.td"
include "tfl/encoding/tensor.td"

def FB_OperatorCode : FB_Table<(slots FB_Byte:$deprecated_builtin_code, FB_String:$custom_code,
    FB_Default<FB_Int, 1>:$version, FB_Int:$builtin_code)>;
def FB_Operator : FB_Table<(slots FB_UInt:$opcode_index, FB_Ints:$inputs, FB_Ints:$outputs,
    FB_BuiltinOptions:$builtin_options, FB_Bytes:$custom_options, FB_CustomOptionsFormat:$custom_options_format,
    FB_Vector<FB_Bool>:$mutating_variable_inputs, FB_TensorIndex<FB_Ints>:$intermediates,
    FB_FarOffset:$large_custom_options_offset, FB_FarSize:$large_custom_options_size,
    FB_BuiltinOptions2:$builtin_options_2, FB_Default<FB_Int, -1>:$debug_metadata_index)>;
def FB_SubGraph : FB_Table<(slots FB_Vector<FB_Tensor>:$tensors, FB_Ints:$inputs, FB_Ints:$outputs,
    FB_Vector<FB_Operator>:$operators, FB_String:$name, FB_Default<FB_Int, -1>:$debug_metadata_index)>;

def FB_Buffer : FB_Table<(slots FB_Bytes:$data, FB_FarOffset:$offset, FB_FarSize:$size)>;
def FB_ExternalBufferGroup : FB_Table<(slots FB_String:$name)>;
def FB_ExternalBuffer : FB_Table<(slots FB_UInt:$id, FB_UInt:$group, FB_ULong:$offset, FB_ULong:$length,
    FB_String:$packing)>;
def FB_Metadata : FB_Table<(slots FB_String:$name, FB_UInt:$buffer)>;
def FB_TensorMap : FB_Table<(slots FB_String:$name, FB_TensorIndex<FB_UInt>:$tensor_index)>;
def FB_SignatureDef : FB_Table<(slots FB_Vector<FB_TensorMap>:$inputs, FB_Vector<FB_TensorMap>:$outputs,
    FB_String:$signature_key, FB_String:$deprecated_tag, FB_Subgraph<FB_UInt>:$subgraph_index)>;

def FB_Model : FB_Table<(slots FB_UInt:$version, FB_Vector<FB_OperatorCode>:$operator_codes,
    FB_Vector<FB_SubGraph>:$subgraphs, FB_String:$description, FB_Vector<FB_Buffer>:$buffers,
    FB_Ints:$metadata_buffer, FB_Vector<FB_Metadata>:$metadata, FB_Vector<FB_SignatureDef>:$signature_defs,
    FB_Vector<FB_ExternalBufferGroup>:$external_buffer_groups, FB_Vector<FB_ExternalBuffer>:$external_buffers)>;

#endif // GRAFT_TFL_ENCODING_MODEL_TD
