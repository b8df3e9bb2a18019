// The tables of an operator's second union of options, which are mostly those
// of StableHLO's ops.
#ifndef GRAFT_TFL_ENCODING_STABLEHLO_TD
#define GRAFT_TFL_ENCODING_STABLEHLO_TD

include "tfl/encoding/table.td"

def FB_CustomOptionsFormat : FB_Enum<FB_Byte, ["FLEXBUFFERS"]>;
def FB_ReduceWindowFunction : FB_Enum<FB_Int, ["UNSUPPORTED", "ADD", "MUL", "MINIMUM", "MAXIMUM", "ALL", "ANY"]>;
def FB_RngAlgorithm : FB_Enum<FB_Byte, ["DEFAULT", "PHILOX", "THREEFRY"]>;
def FB_StablehloComparisonDirection : FB_Enum<FB_UInt, ["STABLEHLO_COMPARISON_DIRECTION_EQ",
    "STABLEHLO_COMPARISON_DIRECTION_NE", "STABLEHLO_COMPARISON_DIRECTION_GE", "STABLEHLO_COMPARISON_DIRECTION_GT",
    "STABLEHLO_COMPARISON_DIRECTION_LE", "STABLEHLO_COMPARISON_DIRECTION_LT"]>;
def FB_StablehloComparisonType : FB_Enum<FB_UInt, ["STABLEHLO_COMPARISON_TYPE_NOTYPE",
    "STABLEHLO_COMPARISON_TYPE_FLOAT", "STABLEHLO_COMPARISON_TYPE_FLOAT_TOTAL_ORDER",
    "STABLEHLO_COMPARISON_TYPE_SIGNED", "STABLEHLO_COMPARISON_TYPE_UNSIGNED"]>;
def FB_StablehloPrecisionConfig : FB_Enum<FB_UInt, ["DEFAULT", "HIGH", "HIGHEST"]>;

def FB_ReduceWindowOptions : FB_Table<(slots FB_ReduceWindowFunction:$reduce_function)>;
def FB_StableHLOCompositeOptions : FB_Table<(slots FB_String:$name, FB_Subgraph<>:$decomposition_subgraph_index,
    FB_Bytes:$composite_attributes, FB_CustomOptionsFormat:$composite_attributes_format, FB_Int:$version)>;
def FB_StablehloBroadcastInDimOptions : FB_Table<(slots FB_Longs:$broadcast_dimensions)>;
def FB_StablehloCaseOptions : FB_Table<(slots FB_Subgraph<FB_Ints>:$branch_subgraph_indices)>;
def FB_StablehloCompareOptions : FB_Table<(slots FB_StablehloComparisonDirection:$comparison_direction,
    FB_StablehloComparisonType:$compare_type)>;
def FB_StablehloConcatenateOptions : FB_Table<(slots FB_Long:$dimension)>;
def FB_StablehloConvolutionOptions : FB_Table<(slots FB_Longs:$window_strides, FB_Longs:$padding,
    FB_Longs:$lhs_dilation, FB_Longs:$rhs_dilation, FB_Vector<FB_Bool>:$window_reversal,
    FB_Long:$input_batch_dimension, FB_Long:$input_feature_dimension, FB_Longs:$input_spatial_dimensions,
    FB_Long:$kernel_input_feature_dimension, FB_Long:$kernel_output_feature_dimension,
    FB_Longs:$kernel_spatial_dimensions, FB_Long:$output_batch_dimension, FB_Long:$output_feature_dimension,
    FB_Longs:$output_spatial_dimensions, FB_Long:$feature_group_count, FB_Long:$batch_group_count,
    FB_Vector<FB_StablehloPrecisionConfig>:$precision_config)>;
def FB_StablehloCustomCallOptions : FB_Table<(slots FB_String:$call_target_name, FB_Bool:$has_side_effect,
    FB_String:$backend_config, FB_Int:$api_version, FB_Subgraph<FB_Ints>:$called_computations,
    FB_Bytes:$custom_attributes)>;
def FB_StablehloDotGeneralOptions : FB_Table<(slots FB_Longs:$lhs_batching_dimensions,
    FB_Longs:$rhs_batching_dimensions, FB_Longs:$lhs_contracting_dimensions, FB_Longs:$rhs_contracting_dimensions,
    FB_Vector<FB_StablehloPrecisionConfig>:$precision_config)>;
def FB_StablehloDynamicSliceOptions : FB_Table<(slots FB_Longs:$slice_sizes)>;
def FB_StablehloGatherOptions : FB_Table<(slots FB_Longs:$offset_dims, FB_Longs:$collapsed_slice_dims,
    FB_Longs:$start_index_map, FB_Long:$index_vector_dim, FB_Longs:$slice_sizes, FB_Bool:$indices_are_sorted)>;
def FB_StablehloIotaOptions : FB_Table<(slots FB_Long:$iota_dimension)>;
def FB_StablehloPadOptions : FB_Table<(slots FB_Longs:$edge_padding_low, FB_Longs:$edge_padding_high,
    FB_Longs:$interior_padding)>;
def FB_StablehloReduceOptions : FB_Table<(slots FB_Longs:$dimensions, FB_Subgraph<>:$body_subgraph_index)>;
def FB_StablehloReduceWindowOptions : FB_Table<(slots FB_Longs:$window_dimensions, FB_Longs:$window_strides,
    FB_Longs:$base_dilations, FB_Longs:$window_dilations, FB_Longs:$padding, FB_Subgraph<>:$body_subgraph_index)>;
def FB_StablehloRngBitGeneratorOptions : FB_Table<(slots FB_RngAlgorithm:$algorithm)>;
def FB_StablehloScatterOptions : FB_Table<(slots FB_Bool:$indices_are_sorted, FB_Longs:$update_window_dims,
    FB_Longs:$inserted_window_dims, FB_Longs:$scatter_dims_to_operand_dims, FB_Long:$index_vector_dim,
    FB_Bool:$unique_indices, FB_Subgraph<>:$update_computation_subgraph_index)>;
def FB_StablehloSliceOptions : FB_Table<(slots FB_Longs:$start_indices, FB_Longs:$limit_indices,
    FB_Longs:$strides)>;
def FB_StablehloSortOptions : FB_Table<(slots FB_Long:$dimension, FB_Bool:$is_stable,
    FB_Subgraph<>:$comparator_subgraph_index)>;
def FB_StablehloTransposeOptions : FB_Table<(slots FB_Longs:$permutation)>;
def FB_StablehloWhileOptions : FB_Table<(slots FB_Subgraph<>:$cond_subgraph_index,
    FB_Subgraph<>:$body_subgraph_index)>;

def FB_BuiltinOptions2 : FB_Union<["StablehloConcatenateOptions", "StablehloBroadcastInDimOptions",
    "StablehloSliceOptions", "StablehloConvolutionOptions", "StablehloCustomCallOptions", "StablehloReduceOptions",
    "StablehloScatterOptions", "StablehloCompareOptions", "StablehloDynamicSliceOptions", "StablehloPadOptions",
    "StablehloIotaOptions", "StablehloDotGeneralOptions", "StablehloReduceWindowOptions", "StablehloSortOptions",
    "StablehloWhileOptions", "StablehloGatherOptions", "StablehloTransposeOptions", "DilateOptions",
    "StablehloRngBitGeneratorOptions", "ReduceWindowOptions", "StableHLOCompositeOptions",
    "StablehloShiftLeftOptions", "StablehloCaseOptions"]>;

#endif // GRAFT_TFL_ENCODING_STABLEHLO_TD
