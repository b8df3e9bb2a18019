// The tables that hold a builtin's options. A table does not say which of its
// slots are offsets, so even one that is only copied needs its layout here.
#ifndef GRAFT_TFL_ENCODING_OPTIONS_TD
#define GRAFT_TFL_ENCODING_OPTIONS_TD

include "tfl/encoding/tensor.td"
include "tfl/ops.td"

def FB_Activation : FB_Enum<FB_Byte, ["NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT"]>;
def FB_CombinerType : FB_Enum<FB_Byte, ["SUM", "MEAN", "SQRTN"]>;
def FB_WeightsFormat : FB_Enum<FB_Byte, ["DEFAULT", "SHUFFLED4x16INT8"]>;
def FB_LSHProjectionType : FB_Enum<FB_Byte, ["UNKNOWN", "SPARSE", "DENSE"]>;
def FB_LSTMKernelType : FB_Enum<FB_Byte, ["FULL", "BASIC"]>;
def FB_Padding : FB_Enum<FB_Byte, ["SAME", "VALID"]>;
// As tfl.mirror_pad spells them.
def FB_MirrorPadMode : FB_Enum<FB_Byte, [TFL_Reflect, TFL_Symmetric]>;

def FB_AddOptions : FB_Table<(slots FB_Activation:$fused_activation_function,
    FB_Default<FB_Bool, 1>:$pot_scale_int16)>;
def FB_ArgMaxOptions : FB_Table<(slots FB_TypeOfResult<FB_TensorType>:$output_type)>;
def FB_ArgMinOptions : FB_Table<(slots FB_TypeOfResult<FB_TensorType>:$output_type)>;
def FB_BatchMatMulOptions : FB_Table<(slots FB_Bool:$adj_x, FB_Bool:$adj_y, FB_Bool:$asymmetric_quantize_inputs)>;
def FB_BidirectionalSequenceLSTMOptions : FB_Table<(slots FB_Activation:$fused_activation_function,
    FB_Float:$cell_clip, FB_Float:$proj_clip, FB_Bool:$merge_outputs, FB_Default<FB_Bool, 1>:$time_major,
    FB_Bool:$asymmetric_quantize_inputs)>;
def FB_BidirectionalSequenceRNNOptions : FB_Table<(slots FB_Bool:$time_major,
    FB_Activation:$fused_activation_function, FB_Bool:$merge_outputs, FB_Bool:$asymmetric_quantize_inputs)>;
def FB_BucketizeOptions : FB_Table<(slots FB_Floats:$boundaries)>;
def FB_CallOnceOptions : FB_Table<(slots FB_Subgraph<>:$init_subgraph_index)>;
def FB_CallOptions : FB_Table<(slots FB_Subgraph<FB_UInt>:$subgraph)>;
def FB_CastOptions : FB_Table<(slots FB_TensorType:$in_data_type, FB_TensorType:$out_data_type)>;
def FB_ConcatEmbeddingsOptions : FB_Table<(slots FB_Int:$num_channels, FB_Ints:$num_columns_per_channel,
    FB_Ints:$embedding_dim_per_channel)>;
def FB_ConcatenationOptions : FB_Table<(slots FB_Int:$axis, FB_Activation:$fused_activation_function)>;
def FB_Conv2DOptions : FB_Table<(slots FB_Padding:$padding, FB_Int:$stride_w, FB_Int:$stride_h,
    FB_Activation:$fused_activation_function, FB_Default<FB_Int, 1>:$dilation_w_factor,
    FB_Default<FB_Int, 1>:$dilation_h_factor, FB_TypeOfBias<FB_TensorType>:$quantized_bias_type)>;
def FB_Conv3DOptions : FB_Table<(slots FB_Padding:$padding, FB_Int:$stride_d, FB_Int:$stride_w, FB_Int:$stride_h,
    FB_Activation:$fused_activation_function, FB_Default<FB_Int, 1>:$dilation_d_factor,
    FB_Default<FB_Int, 1>:$dilation_w_factor, FB_Default<FB_Int, 1>:$dilation_h_factor)>;
def FB_CumsumOptions : FB_Table<(slots FB_Bool:$exclusive, FB_Bool:$reverse)>;
def FB_DepthToSpaceOptions : FB_Table<(slots FB_Int:$block_size)>;
def FB_DepthwiseConv2DOptions : FB_Table<(slots FB_Padding:$padding, FB_Int:$stride_w, FB_Int:$stride_h,
    FB_Int:$depth_multiplier, FB_Activation:$fused_activation_function, FB_Default<FB_Int, 1>:$dilation_w_factor,
    FB_Default<FB_Int, 1>:$dilation_h_factor)>;
def FB_DivOptions : FB_Table<(slots FB_Activation:$fused_activation_function)>;
def FB_EmbeddingLookupSparseOptions : FB_Table<(slots FB_CombinerType:$combiner)>;
def FB_FakeQuantOptions : FB_Table<(slots FB_Float:$min, FB_Float:$max, FB_Int:$num_bits, FB_Bool:$narrow_range)>;
def FB_FullyConnectedOptions : FB_Table<(slots FB_Activation:$fused_activation_function,
    FB_WeightsFormat:$weights_format, FB_Bool:$keep_num_dims, FB_Bool:$asymmetric_quantize_inputs,
    FB_TypeOfBias<FB_TensorType>:$quantized_bias_type)>;
def FB_GatherOptions : FB_Table<(slots FB_Int:$axis, FB_Int:$batch_dims)>;
def FB_GeluOptions : FB_Table<(slots FB_Bool:$approximate)>;
def FB_HashtableOptions : FB_Table<(slots FB_Int:$table_id, FB_TensorType:$key_dtype, FB_TensorType:$value_dtype)>;
def FB_IfOptions : FB_Table<(slots FB_Subgraph<>:$then_subgraph_index, FB_Subgraph<>:$else_subgraph_index)>;
def FB_L2NormOptions : FB_Table<(slots FB_Activation:$fused_activation_function)>;
def FB_LSHProjectionOptions : FB_Table<(slots FB_LSHProjectionType:$type)>;
def FB_LSTMOptions : FB_Table<(slots FB_Activation:$fused_activation_function, FB_Float:$cell_clip,
    FB_Float:$proj_clip, FB_LSTMKernelType:$kernel_type, FB_Bool:$asymmetric_quantize_inputs)>;
def FB_LeakyReluOptions : FB_Table<(slots FB_Float:$alpha)>;
def FB_LocalResponseNormalizationOptions : FB_Table<(slots FB_Int:$radius, FB_Float:$bias, FB_Float:$alpha,
    FB_Float:$beta)>;
def FB_MirrorPadOptions : FB_Table<(slots FB_MirrorPadMode:$mode)>;
def FB_MulOptions : FB_Table<(slots FB_Activation:$fused_activation_function)>;
def FB_OneHotOptions : FB_Table<(slots FB_Int:$axis)>;
def FB_PackOptions : FB_Table<(slots FB_Int:$values_count, FB_Int:$axis)>;
def FB_Pool2DOptions : FB_Table<(slots FB_Padding:$padding, FB_Int:$stride_w, FB_Int:$stride_h,
    FB_Int:$filter_width, FB_Int:$filter_height, FB_Activation:$fused_activation_function)>;
def FB_RNNOptions : FB_Table<(slots FB_Activation:$fused_activation_function, FB_Bool:$asymmetric_quantize_inputs)>;
def FB_RandomOptions : FB_Table<(slots FB_Long:$seed, FB_Long:$seed2)>;
def FB_ReducerOptions : FB_Table<(slots FB_Bool:$keep_dims)>;
def FB_ReshapeOptions : FB_Table<(slots FB_InPlaceOf<FB_Ints, 1>:$new_shape)>;
def FB_ResizeBilinearOptions : FB_Table<(slots FB_Int:$new_height, FB_Int:$new_width, FB_Bool:$align_corners,
    FB_Bool:$half_pixel_centers)>;
def FB_ResizeNearestNeighborOptions : FB_Table<(slots FB_Bool:$align_corners, FB_Bool:$half_pixel_centers)>;
def FB_ReverseSequenceOptions : FB_Table<(slots FB_Int:$seq_dim, FB_Int:$batch_dim)>;
def FB_SVDFOptions : FB_Table<(slots FB_Int:$rank, FB_Activation:$fused_activation_function,
    FB_Bool:$asymmetric_quantize_inputs)>;
def FB_SequenceRNNOptions : FB_Table<(slots FB_Bool:$time_major, FB_Activation:$fused_activation_function,
    FB_Bool:$asymmetric_quantize_inputs)>;
def FB_ShapeOptions : FB_Table<(slots FB_TypeOfResult<FB_TensorType>:$out_type)>;
def FB_SkipGramOptions : FB_Table<(slots FB_Int:$ngram_size, FB_Int:$max_skip_size, FB_Bool:$include_all_ngrams)>;
def FB_SoftmaxOptions : FB_Table<(slots FB_Float:$beta)>;
def FB_SpaceToDepthOptions : FB_Table<(slots FB_Int:$block_size)>;
def FB_SparseToDenseOptions : FB_Table<(slots FB_Bool:$validate_indices)>;
def FB_SplitOptions : FB_Table<(slots FB_Int:$num_splits)>;
def FB_SplitVOptions : FB_Table<(slots FB_Int:$num_splits)>;
def FB_SqueezeOptions : FB_Table<(slots FB_Ints:$squeeze_dims)>;
def FB_StridedSliceOptions : FB_Table<(slots FB_Int:$begin_mask, FB_Int:$end_mask, FB_Int:$ellipsis_mask,
    FB_Int:$new_axis_mask, FB_Int:$shrink_axis_mask, FB_Bool:$offset)>;
def FB_SubOptions : FB_Table<(slots FB_Activation:$fused_activation_function,
    FB_Default<FB_Bool, 1>:$pot_scale_int16)>;
def FB_TransposeConvOptions : FB_Table<(slots FB_Padding:$padding, FB_Int:$stride_w, FB_Int:$stride_h,
    FB_Activation:$fused_activation_function, FB_TypeOfBias<FB_TensorType>:$quantized_bias_type)>;
def FB_UnidirectionalSequenceLSTMOptions : FB_Table<(slots FB_Activation:$fused_activation_function,
    FB_Float:$cell_clip, FB_Float:$proj_clip, FB_Bool:$time_major, FB_Bool:$asymmetric_quantize_inputs,
    FB_Bool:$diagonal_recurrent_tensors)>;
def FB_UniqueOptions : FB_Table<(slots FB_TypeOfResult<FB_Default<FB_TensorType, 2>, 1>:$idx_out_type)>;
def FB_UnpackOptions : FB_Table<(slots FB_Int:$num, FB_Int:$axis)>;
def FB_VarHandleOptions : FB_Table<(slots FB_String:$container, FB_String:$shared_name)>;
def FB_WhileOptions : FB_Table<(slots FB_Subgraph<>:$cond_subgraph_index, FB_Subgraph<>:$body_subgraph_index)>;

def FB_BuiltinOptions : FB_Union<["Conv2DOptions", "DepthwiseConv2DOptions", "ConcatEmbeddingsOptions",
    "LSHProjectionOptions", "Pool2DOptions", "SVDFOptions", "RNNOptions", "FullyConnectedOptions", "SoftmaxOptions",
    "ConcatenationOptions", "AddOptions", "L2NormOptions", "LocalResponseNormalizationOptions", "LSTMOptions",
    "ResizeBilinearOptions", "CallOptions", "ReshapeOptions", "SkipGramOptions", "SpaceToDepthOptions",
    "EmbeddingLookupSparseOptions", "MulOptions", "PadOptions", "GatherOptions", "BatchToSpaceNDOptions",
    "SpaceToBatchNDOptions", "TransposeOptions", "ReducerOptions", "SubOptions", "DivOptions", "SqueezeOptions",
    "SequenceRNNOptions", "StridedSliceOptions", "ExpOptions", "TopKV2Options", "SplitOptions", "LogSoftmaxOptions",
    "CastOptions", "DequantizeOptions", "MaximumMinimumOptions", "ArgMaxOptions", "LessOptions", "NegOptions",
    "PadV2Options", "GreaterOptions", "GreaterEqualOptions", "LessEqualOptions", "SelectOptions", "SliceOptions",
    "TransposeConvOptions", "SparseToDenseOptions", "TileOptions", "ExpandDimsOptions", "EqualOptions",
    "NotEqualOptions", "ShapeOptions", "PowOptions", "ArgMinOptions", "FakeQuantOptions", "PackOptions",
    "LogicalOrOptions", "OneHotOptions", "LogicalAndOptions", "LogicalNotOptions", "UnpackOptions",
    "FloorDivOptions", "SquareOptions", "ZerosLikeOptions", "FillOptions", "BidirectionalSequenceLSTMOptions",
    "BidirectionalSequenceRNNOptions", "UnidirectionalSequenceLSTMOptions", "FloorModOptions", "RangeOptions",
    "ResizeNearestNeighborOptions", "LeakyReluOptions", "SquaredDifferenceOptions", "MirrorPadOptions",
    "AbsOptions", "SplitVOptions", "UniqueOptions", "ReverseV2Options", "AddNOptions", "GatherNdOptions",
    "CosOptions", "WhereOptions", "RankOptions", "ReverseSequenceOptions", "MatrixDiagOptions", "QuantizeOptions",
    "MatrixSetDiagOptions", "HardSwishOptions", "IfOptions", "WhileOptions", "DepthToSpaceOptions",
    "NonMaxSuppressionV4Options", "NonMaxSuppressionV5Options", "ScatterNdOptions", "SelectV2Options",
    "DensifyOptions", "SegmentSumOptions", "BatchMatMulOptions", "CumsumOptions", "CallOnceOptions",
    "BroadcastToOptions", "Rfft2dOptions", "Conv3DOptions", "HashtableOptions", "HashtableFindOptions",
    "HashtableImportOptions", "HashtableSizeOptions", "VarHandleOptions", "ReadVariableOptions",
    "AssignVariableOptions", "RandomOptions", "BucketizeOptions", "GeluOptions", "DynamicUpdateSliceOptions",
    "UnsortedSegmentProdOptions", "UnsortedSegmentMaxOptions", "UnsortedSegmentMinOptions",
    "UnsortedSegmentSumOptions", "ATan2Options", "SignOptions", "BitcastOptions", "BitwiseXorOptions",
    "RightShiftOptions"]>;

#endif // GRAFT_TFL_ENCODING_OPTIONS_TD
