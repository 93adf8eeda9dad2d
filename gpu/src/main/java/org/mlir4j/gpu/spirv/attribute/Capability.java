package org.mlir4j.gpu.spirv.attribute;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/**
 * A feature that a module declares. The capabilities that one {@link Needs} are those that it
 * implies.
 */
@Enumeration(attribute = "spirv.capability", specified = true, width = 32)
public enum Capability {
  MATRIX,
  @Needs("Matrix")
  SHADER,
  @Needs("Shader")
  GEOMETRY,
  @Needs("Shader")
  TESSELLATION,
  ADDRESSES,
  LINKAGE,
  KERNEL,
  @Needs("Kernel")
  VECTOR16,
  @Needs("Kernel")
  FLOAT16_BUFFER,
  FLOAT16,
  FLOAT64,
  INT64,
  @Needs("Int64")
  INT64_ATOMICS,
  @Needs("Kernel")
  IMAGE_BASIC,
  @Needs("ImageBasic")
  IMAGE_READ_WRITE,
  @Needs("ImageBasic")
  IMAGE_MIPMAP,
  @Case(17)
  @Needs("Kernel")
  PIPES,
  GROUPS,
  @Needs("Kernel")
  DEVICE_ENQUEUE,
  @Needs("Kernel")
  LITERAL_SAMPLER,
  @Needs("Shader")
  ATOMIC_STORAGE,
  INT16,
  @Needs("Tessellation")
  TESSELLATION_POINT_SIZE,
  @Needs("Geometry")
  GEOMETRY_POINT_SIZE,
  @Needs("Shader")
  IMAGE_GATHER_EXTENDED,
  @Case(27)
  @Needs("Shader")
  STORAGE_IMAGE_MULTISAMPLE,
  @Needs("Shader")
  UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Needs("Shader")
  SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING,
  @Needs("Shader")
  STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Needs("Shader")
  STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING,
  @Needs("Shader")
  CLIP_DISTANCE,
  @Needs("Shader")
  CULL_DISTANCE,
  @Needs("SampledCubeArray")
  IMAGE_CUBE_ARRAY,
  @Needs("Shader")
  SAMPLE_RATE_SHADING,
  @Needs("SampledRect")
  IMAGE_RECT,
  @Needs("Shader")
  SAMPLED_RECT,
  @Needs("Addresses")
  GENERIC_POINTER,
  INT8,
  @Needs("Shader")
  INPUT_ATTACHMENT,
  @Needs("Shader")
  SPARSE_RESIDENCY,
  @Needs("Shader")
  MIN_LOD,
  @Case(keyword = "Sampled1D")
  SAMPLED1D,
  @Case(keyword = "Image1D")
  @Needs("Sampled1D")
  IMAGE1D,
  @Needs("Shader")
  SAMPLED_CUBE_ARRAY,
  SAMPLED_BUFFER,
  @Needs("SampledBuffer")
  IMAGE_BUFFER,
  @Case(keyword = "ImageMSArray")
  @Needs("Shader")
  IMAGE_MS_ARRAY,
  @Needs("Shader")
  STORAGE_IMAGE_EXTENDED_FORMATS,
  @Needs("Shader")
  IMAGE_QUERY,
  @Needs("Shader")
  DERIVATIVE_CONTROL,
  @Needs("Shader")
  INTERPOLATION_FUNCTION,
  @Needs("Shader")
  TRANSFORM_FEEDBACK,
  @Needs("Geometry")
  GEOMETRY_STREAMS,
  @Needs("Shader")
  STORAGE_IMAGE_READ_WITHOUT_FORMAT,
  @Needs("Shader")
  STORAGE_IMAGE_WRITE_WITHOUT_FORMAT,
  @Needs("Geometry")
  MULTI_VIEWPORT,
  @Needs("1.1 DeviceEnqueue")
  SUBGROUP_DISPATCH,
  @Needs("1.1 Kernel")
  NAMED_BARRIER,
  @Needs("1.1 Pipes")
  PIPE_STORAGE,
  @Needs("1.3")
  GROUP_NON_UNIFORM,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_VOTE,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_ARITHMETIC,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_BALLOT,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_SHUFFLE,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_SHUFFLE_RELATIVE,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_CLUSTERED,
  @Needs("1.3 GroupNonUniform")
  GROUP_NON_UNIFORM_QUAD,
  @Needs("1.5")
  SHADER_LAYER,
  @Needs("1.5")
  SHADER_VIEWPORT_INDEX,
  @Needs("1.6")
  UNIFORM_DECORATION,
  @Case(keyword = "TensorsARM", value = 4174)
  @Needs("Int8 SPV_ARM_tensors")
  TENSORS_ARM,
  @Case(keyword = "StorageTensorArrayDynamicIndexingEXT")
  @Needs("TensorsARM Shader SPV_ARM_tensors")
  STORAGE_TENSOR_ARRAY_DYNAMIC_INDEXING_EXT,
  @Case(keyword = "StorageTensorArrayNonUniformIndexingEXT")
  @Needs("TensorsARM ShaderNonUniform SPV_ARM_tensors")
  STORAGE_TENSOR_ARRAY_NON_UNIFORM_INDEXING_EXT,
  @Case(keyword = "GraphARM", value = 4191)
  @Needs("TensorsARM SPV_ARM_graph")
  GRAPH_ARM,
  @Case(keyword = "FragmentShadingRateKHR", value = 4422)
  @Needs("Shader SPV_KHR_fragment_shading_rate")
  FRAGMENT_SHADING_RATE_KHR,
  @Case(keyword = "SubgroupBallotKHR")
  @Needs("SPV_KHR_shader_ballot")
  SUBGROUP_BALLOT_KHR,
  @Case(4427)
  @Needs("Shader SPV_KHR_shader_draw_parameters")
  DRAW_PARAMETERS,
  @Case(keyword = "WorkgroupMemoryExplicitLayoutKHR")
  @Needs("Shader SPV_KHR_workgroup_memory_explicit_layout")
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR,
  @Case(keyword = "WorkgroupMemoryExplicitLayout8BitAccessKHR")
  @Needs("+WorkgroupMemoryExplicitLayoutKHR")
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT8_BIT_ACCESS_KHR,
  @Case(keyword = "WorkgroupMemoryExplicitLayout16BitAccessKHR")
  @Needs("Shader SPV_KHR_workgroup_memory_explicit_layout")
  WORKGROUP_MEMORY_EXPLICIT_LAYOUT16_BIT_ACCESS_KHR,
  @Case(keyword = "SubgroupVoteKHR")
  @Needs("SPV_KHR_subgroup_vote")
  SUBGROUP_VOTE_KHR,
  @Case(4433)
  @Needs("SPV_KHR_16bit_storage")
  STORAGE_BUFFER16_BIT_ACCESS,
  @Needs("+StorageBuffer16BitAccess")
  STORAGE_UNIFORM16,
  @Needs("SPV_KHR_16bit_storage")
  STORAGE_PUSH_CONSTANT16,
  @Needs("SPV_KHR_16bit_storage")
  STORAGE_INPUT_OUTPUT16,
  @Needs("SPV_KHR_device_group")
  DEVICE_GROUP,
  @Case(4439)
  @Needs("Shader SPV_KHR_multiview")
  MULTI_VIEW,
  @Case(4441)
  @Needs("Shader SPV_KHR_variable_pointers")
  VARIABLE_POINTERS_STORAGE_BUFFER,
  @Needs("+VariablePointersStorageBuffer")
  VARIABLE_POINTERS,
  @Case(4445)
  @Needs("SPV_KHR_shader_atomic_counter_ops")
  ATOMIC_STORAGE_OPS,
  @Case(4447)
  @Needs("SPV_KHR_post_depth_coverage")
  SAMPLE_MASK_POST_DEPTH_COVERAGE,
  @Needs("SPV_KHR_8bit_storage")
  STORAGE_BUFFER8_BIT_ACCESS,
  @Needs("+StorageBuffer8BitAccess")
  UNIFORM_AND_STORAGE_BUFFER8_BIT_ACCESS,
  @Needs("SPV_KHR_8bit_storage")
  STORAGE_PUSH_CONSTANT8,
  @Case(4464)
  @Needs("SPV_KHR_float_controls")
  DENORM_PRESERVE,
  @Needs("SPV_KHR_float_controls")
  DENORM_FLUSH_TO_ZERO,
  @Needs("SPV_KHR_float_controls")
  SIGNED_ZERO_INF_NAN_PRESERVE,
  @Case(keyword = "RoundingModeRTE")
  @Needs("SPV_KHR_float_controls")
  ROUNDING_MODE_RTE,
  @Case(keyword = "RoundingModeRTZ")
  @Needs("SPV_KHR_float_controls")
  ROUNDING_MODE_RTZ,
  @Case(keyword = "RayQueryProvisionalKHR", value = 4471)
  @Needs("Shader SPV_KHR_ray_query")
  RAY_QUERY_PROVISIONAL_KHR,
  @Case(keyword = "RayQueryKHR")
  @Needs("Shader SPV_KHR_ray_query")
  RAY_QUERY_KHR,
  @Case(keyword = "RayTraversalPrimitiveCullingKHR", value = 4478)
  @Needs("+RayQueryKHR|RayTracingKHR")
  RAY_TRAVERSAL_PRIMITIVE_CULLING_KHR,
  @Case(keyword = "RayTracingKHR")
  @Needs("Shader SPV_KHR_ray_tracing")
  RAY_TRACING_KHR,
  @Case(keyword = "Float16ImageAMD", value = 5008)
  @Needs("Shader SPV_AMD_gpu_shader_half_float_fetch")
  FLOAT16_IMAGE_AMD,
  @Case(keyword = "ImageGatherBiasLodAMD")
  @Needs("Shader SPV_AMD_texture_gather_bias_lod")
  IMAGE_GATHER_BIAS_LOD_AMD,
  @Case(keyword = "FragmentMaskAMD")
  @Needs("Shader SPV_AMD_shader_fragment_mask")
  FRAGMENT_MASK_AMD,
  @Case(keyword = "StencilExportEXT", value = 5013)
  @Needs("Shader SPV_EXT_shader_stencil_export")
  STENCIL_EXPORT_EXT,
  @Case(keyword = "ImageReadWriteLodAMD", value = 5015)
  @Needs("Shader SPV_AMD_shader_image_load_store_lod")
  IMAGE_READ_WRITE_LOD_AMD,
  @Case(keyword = "Int64ImageEXT")
  @Needs("Shader SPV_EXT_shader_image_int64")
  INT64_IMAGE_EXT,
  @Case(keyword = "ShaderClockKHR", value = 5055)
  @Needs("Shader SPV_KHR_shader_clock")
  SHADER_CLOCK_KHR,
  @Case(keyword = "BFloat16TypeKHR", value = 5116)
  @Needs("SPV_KHR_bfloat16")
  BFLOAT16_TYPE_KHR,
  @Case(keyword = "BFloat16DotProductKHR")
  @Needs("+BFloat16TypeKHR")
  BFLOAT16_DOT_PRODUCT_KHR,
  @Case(keyword = "BFloat16CooperativeMatrixKHR")
  @Needs("+BFloat16TypeKHR CooperativeMatrixKHR")
  BFLOAT16_COOPERATIVE_MATRIX_KHR,
  @Case(keyword = "SampleMaskOverrideCoverageNV", value = 5249)
  @Needs("SampleRateShading SPV_NV_sample_mask_override_coverage")
  SAMPLE_MASK_OVERRIDE_COVERAGE_NV,
  @Case(keyword = "GeometryShaderPassthroughNV", value = 5251)
  @Needs("Geometry SPV_NV_geometry_shader_passthrough")
  GEOMETRY_SHADER_PASSTHROUGH_NV,
  @Case(keyword = "ShaderViewportIndexLayerEXT", value = 5254)
  @Needs("MultiViewport SPV_EXT_shader_viewport_index_layer")
  SHADER_VIEWPORT_INDEX_LAYER_EXT,
  @Case(keyword = "ShaderViewportMaskNV")
  @Needs("ShaderViewportIndexLayerEXT SPV_NV_viewport_array2")
  SHADER_VIEWPORT_MASK_NV,
  @Case(keyword = "ShaderStereoViewNV", value = 5259)
  @Needs("ShaderViewportMaskNV SPV_NV_stereo_view_rendering")
  SHADER_STEREO_VIEW_NV,
  @Case(keyword = "PerViewAttributesNV")
  @Needs("MultiView SPV_NVX_multiview_per_view_attributes")
  PER_VIEW_ATTRIBUTES_NV,
  @Case(keyword = "FragmentFullyCoveredEXT", value = 5265)
  @Needs("Shader SPV_EXT_fragment_fully_covered")
  FRAGMENT_FULLY_COVERED_EXT,
  @Case(keyword = "ImageFootprintNV", value = 5282)
  @Needs("SPV_NV_shader_image_footprint")
  IMAGE_FOOTPRINT_NV,
  @Case(keyword = "MeshShadingEXT")
  @Needs("Shader SPV_EXT_mesh_shader")
  MESH_SHADING_EXT,
  @Case(keyword = "FragmentBarycentricKHR")
  @Needs("SPV_KHR_fragment_shader_barycentric|SPV_NV_fragment_shader_barycentric")
  FRAGMENT_BARYCENTRIC_KHR,
  @Case(keyword = "ComputeDerivativeGroupQuadsNV", value = 5288)
  @Needs("SPV_NV_compute_shader_derivatives")
  COMPUTE_DERIVATIVE_GROUP_QUADS_NV,
  @Case(keyword = "FragmentDensityEXT", value = 5291)
  @Needs("Shader SPV_EXT_fragment_invocation_density|SPV_NV_shading_rate")
  FRAGMENT_DENSITY_EXT,
  @Case(keyword = "GroupNonUniformPartitionedNV", value = 5297)
  @Needs("SPV_NV_shader_subgroup_partitioned")
  GROUP_NON_UNIFORM_PARTITIONED_NV,
  @Case(5301)
  @Needs("1.5 Shader")
  SHADER_NON_UNIFORM,
  @Needs("1.5 Shader")
  RUNTIME_DESCRIPTOR_ARRAY,
  @Needs("1.5 InputAttachment")
  INPUT_ATTACHMENT_ARRAY_DYNAMIC_INDEXING,
  @Needs("1.5 SampledBuffer")
  UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Needs("1.5 ImageBuffer")
  STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
  @Needs("1.5 ShaderNonUniform")
  UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Needs("1.5 ShaderNonUniform")
  SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
  @Needs("1.5 ShaderNonUniform")
  STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Needs("1.5 ShaderNonUniform")
  STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING,
  @Needs("1.5 InputAttachment ShaderNonUniform")
  INPUT_ATTACHMENT_ARRAY_NON_UNIFORM_INDEXING,
  @Needs("1.5 SampledBuffer ShaderNonUniform")
  UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Needs("1.5 ImageBuffer ShaderNonUniform")
  STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING,
  @Case(keyword = "RayTracingNV", value = 5340)
  @Needs("Shader SPV_NV_ray_tracing")
  RAY_TRACING_NV,
  @Case(keyword = "RayTracingMotionBlurNV")
  @Needs("Shader SPV_NV_ray_tracing_motion_blur")
  RAY_TRACING_MOTION_BLUR_NV,
  @Case(5345)
  @Needs("1.5")
  VULKAN_MEMORY_MODEL,
  @Needs("1.5")
  VULKAN_MEMORY_MODEL_DEVICE_SCOPE,
  @Needs("Shader SPV_EXT_physical_storage_buffer|SPV_KHR_physical_storage_buffer")
  PHYSICAL_STORAGE_BUFFER_ADDRESSES,
  @Case(keyword = "ComputeDerivativeGroupLinearNV", value = 5350)
  @Needs("SPV_NV_compute_shader_derivatives")
  COMPUTE_DERIVATIVE_GROUP_LINEAR_NV,
  @Case(keyword = "RayTracingProvisionalKHR", value = 5353)
  @Needs("Shader SPV_KHR_ray_tracing")
  RAY_TRACING_PROVISIONAL_KHR,
  @Case(keyword = "FragmentShaderSampleInterlockEXT", value = 5363)
  @Needs("Shader SPV_EXT_fragment_shader_interlock")
  FRAGMENT_SHADER_SAMPLE_INTERLOCK_EXT,
  @Case(keyword = "FragmentShaderShadingRateInterlockEXT", value = 5372)
  @Needs("Shader SPV_EXT_fragment_shader_interlock")
  FRAGMENT_SHADER_SHADING_RATE_INTERLOCK_EXT,
  @Case(keyword = "ShaderSMBuiltinsNV")
  @Needs("Shader SPV_NV_shader_sm_builtins")
  SHADER_SM_BUILTINS_NV,
  @Case(keyword = "FragmentShaderPixelInterlockEXT", value = 5378)
  @Needs("Shader SPV_EXT_fragment_shader_interlock")
  FRAGMENT_SHADER_PIXEL_INTERLOCK_EXT,
  @Needs("1.6 Shader")
  DEMOTE_TO_HELPER_INVOCATION,
  @Case(keyword = "BindlessTextureNV", value = 5390)
  @Needs("SPV_NV_bindless_texture")
  BINDLESS_TEXTURE_NV,
  @Case(keyword = "SubgroupShuffleINTEL", value = 5568)
  @Needs("SPV_INTEL_subgroups")
  SUBGROUP_SHUFFLE_INTEL,
  @Case(keyword = "SubgroupBufferBlockIOINTEL")
  @Needs("SPV_INTEL_subgroups")
  SUBGROUP_BUFFER_BLOCK_IOINTEL,
  @Case(keyword = "SubgroupImageBlockIOINTEL")
  @Needs("SPV_INTEL_subgroups")
  SUBGROUP_IMAGE_BLOCK_IOINTEL,
  @Case(keyword = "SubgroupImageMediaBlockIOINTEL", value = 5579)
  @Needs("SPV_INTEL_media_block_io")
  SUBGROUP_IMAGE_MEDIA_BLOCK_IOINTEL,
  @Case(keyword = "RoundToInfinityINTEL", value = 5582)
  @Needs("SPV_INTEL_float_controls2")
  ROUND_TO_INFINITY_INTEL,
  @Case(keyword = "FloatingPointModeINTEL")
  @Needs("SPV_INTEL_float_controls2")
  FLOATING_POINT_MODE_INTEL,
  @Case(keyword = "IntegerFunctions2INTEL")
  @Needs("Shader SPV_INTEL_shader_integer_functions2")
  INTEGER_FUNCTIONS2_INTEL,
  @Case(keyword = "FunctionPointersINTEL", value = 5603)
  @Needs("SPV_INTEL_function_pointers")
  FUNCTION_POINTERS_INTEL,
  @Case(keyword = "IndirectReferencesINTEL")
  @Needs("SPV_INTEL_function_pointers")
  INDIRECT_REFERENCES_INTEL,
  @Case(keyword = "AsmINTEL", value = 5606)
  @Needs("SPV_INTEL_inline_assembly")
  ASM_INTEL,
  @Case(keyword = "AtomicFloat32MinMaxEXT", value = 5612)
  @Needs("SPV_EXT_shader_atomic_float_min_max")
  ATOMIC_FLOAT32_MIN_MAX_EXT,
  @Case(keyword = "AtomicFloat64MinMaxEXT")
  @Needs("SPV_EXT_shader_atomic_float_min_max")
  ATOMIC_FLOAT64_MIN_MAX_EXT,
  @Case(keyword = "AtomicFloat16MinMaxEXT", value = 5616)
  @Needs("SPV_EXT_shader_atomic_float_min_max")
  ATOMIC_FLOAT16_MIN_MAX_EXT,
  @Case(keyword = "VectorComputeINTEL")
  @Needs("+VectorAnyINTEL")
  VECTOR_COMPUTE_INTEL,
  @Case(keyword = "VectorAnyINTEL", value = 5619)
  @Needs("SPV_INTEL_vector_compute")
  VECTOR_ANY_INTEL,
  @Case(keyword = "ExpectAssumeKHR", value = 5629)
  @Needs("SPV_KHR_expect_assume")
  EXPECT_ASSUME_KHR,
  @Case(keyword = "SubgroupAvcMotionEstimationINTEL", value = 5696)
  @Needs("SPV_INTEL_device_side_avc_motion_estimation")
  SUBGROUP_AVC_MOTION_ESTIMATION_INTEL,
  @Case(keyword = "SubgroupAvcMotionEstimationIntraINTEL")
  @Needs("SPV_INTEL_device_side_avc_motion_estimation")
  SUBGROUP_AVC_MOTION_ESTIMATION_INTRA_INTEL,
  @Case(keyword = "SubgroupAvcMotionEstimationChromaINTEL")
  @Needs("SPV_INTEL_device_side_avc_motion_estimation")
  SUBGROUP_AVC_MOTION_ESTIMATION_CHROMA_INTEL,
  @Case(keyword = "VariableLengthArrayINTEL", value = 5817)
  @Needs("SPV_INTEL_variable_length_array")
  VARIABLE_LENGTH_ARRAY_INTEL,
  @Case(keyword = "FunctionFloatControlINTEL", value = 5821)
  @Needs("SPV_INTEL_float_controls2")
  FUNCTION_FLOAT_CONTROL_INTEL,
  @Case(keyword = "FPGAMemoryAttributesINTEL", value = 5824)
  @Needs("SPV_INTEL_fpga_memory_attributes")
  FPGA_MEMORY_ATTRIBUTES_INTEL,
  @Case(keyword = "FPFastMathModeINTEL", value = 5837)
  @Needs("Kernel SPV_INTEL_fp_fast_math_mode")
  FP_FAST_MATH_MODE_INTEL,
  @Case(keyword = "ArbitraryPrecisionIntegersINTEL", value = 5844)
  @Needs("SPV_INTEL_arbitrary_precision_integers")
  ARBITRARY_PRECISION_INTEGERS_INTEL,
  @Case(keyword = "ArbitraryPrecisionFloatingPointINTEL")
  @Needs("SPV_INTEL_arbitrary_precision_floating_point")
  ARBITRARY_PRECISION_FLOATING_POINT_INTEL,
  @Case(keyword = "UnstructuredLoopControlsINTEL", value = 5886)
  @Needs("SPV_INTEL_unstructured_loop_controls")
  UNSTRUCTURED_LOOP_CONTROLS_INTEL,
  @Case(keyword = "FPGALoopControlsINTEL", value = 5888)
  @Needs("SPV_INTEL_fpga_loop_controls")
  FPGA_LOOP_CONTROLS_INTEL,
  @Case(keyword = "KernelAttributesINTEL", value = 5892)
  @Needs("SPV_INTEL_kernel_attributes")
  KERNEL_ATTRIBUTES_INTEL,
  @Case(keyword = "FPGAKernelAttributesINTEL", value = 5897)
  @Needs("SPV_INTEL_kernel_attributes")
  FPGA_KERNEL_ATTRIBUTES_INTEL,
  @Case(keyword = "FPGAMemoryAccessesINTEL")
  @Needs("SPV_INTEL_fpga_memory_accesses")
  FPGA_MEMORY_ACCESSES_INTEL,
  @Case(keyword = "FPGAClusterAttributesINTEL", value = 5904)
  @Needs("SPV_INTEL_fpga_cluster_attributes")
  FPGA_CLUSTER_ATTRIBUTES_INTEL,
  @Case(keyword = "LoopFuseINTEL", value = 5906)
  @Needs("SPV_INTEL_loop_fuse")
  LOOP_FUSE_INTEL,
  @Case(keyword = "MemoryAccessAliasingINTEL", value = 5910)
  @Needs("SPV_INTEL_memory_access_aliasing")
  MEMORY_ACCESS_ALIASING_INTEL,
  @Case(keyword = "FPGABufferLocationINTEL", value = 5920)
  @Needs("SPV_INTEL_fpga_buffer_location")
  FPGA_BUFFER_LOCATION_INTEL,
  @Case(keyword = "ArbitraryPrecisionFixedPointINTEL", value = 5922)
  @Needs("SPV_INTEL_arbitrary_precision_fixed_point")
  ARBITRARY_PRECISION_FIXED_POINT_INTEL,
  @Case(keyword = "USMStorageClassesINTEL", value = 5935)
  @Needs("SPV_INTEL_usm_storage_classes")
  USM_STORAGE_CLASSES_INTEL,
  @Case(keyword = "IOPipesINTEL", value = 5943)
  @Needs("SPV_INTEL_io_pipes")
  IO_PIPES_INTEL,
  @Case(keyword = "BlockingPipesALTERA", value = 5945)
  @Needs("SPV_ALTERA_blocking_pipes")
  BLOCKING_PIPES_ALTERA,
  @Case(keyword = "FPGARegINTEL", value = 5948)
  @Needs("SPV_INTEL_fpga_reg")
  FPGA_REG_INTEL,
  @Case(6016)
  @Needs("1.6 SPV_KHR_integer_dot_product")
  DOT_PRODUCT_INPUT_ALL,
  @Needs("1.6 Int8 SPV_KHR_integer_dot_product")
  DOT_PRODUCT_INPUT4X8_BIT,
  @Needs("1.6 SPV_KHR_integer_dot_product")
  DOT_PRODUCT_INPUT4X8_BIT_PACKED,
  @Needs("1.6 SPV_KHR_integer_dot_product")
  DOT_PRODUCT,
  @Case(keyword = "RayCullMaskKHR")
  @Needs("SPV_KHR_ray_cull_mask")
  RAY_CULL_MASK_KHR,
  @Case(keyword = "CooperativeMatrixKHR", value = 6022)
  @Needs("1.6 SPV_KHR_cooperative_matrix")
  COOPERATIVE_MATRIX_KHR,
  @Case(keyword = "ReplicatedCompositesEXT", value = 6024)
  @Needs("SPV_EXT_replicated_composites")
  REPLICATED_COMPOSITES_EXT,
  @Needs("SPV_KHR_bit_instructions")
  BIT_INSTRUCTIONS,
  @Case(keyword = "GroupNonUniformRotateKHR")
  @Needs("GroupNonUniform SPV_KHR_subgroup_rotate")
  GROUP_NON_UNIFORM_ROTATE_KHR,
  @Case(keyword = "AtomicFloat32AddEXT", value = 6033)
  @Needs("SPV_EXT_shader_atomic_float_add")
  ATOMIC_FLOAT32_ADD_EXT,
  @Case(keyword = "AtomicFloat64AddEXT")
  @Needs("SPV_EXT_shader_atomic_float_add")
  ATOMIC_FLOAT64_ADD_EXT,
  @Case(keyword = "LongConstantCompositeINTEL", value = 6089)
  @Needs("SPV_INTEL_long_constant_composite")
  LONG_CONSTANT_COMPOSITE_INTEL,
  @Case(keyword = "OptNoneINTEL", value = 6094)
  @Needs("SPV_INTEL_optnone")
  OPT_NONE_INTEL,
  @Case(keyword = "AtomicFloat16AddEXT")
  @Needs("SPV_EXT_shader_atomic_float16_add")
  ATOMIC_FLOAT16_ADD_EXT,
  @Case(keyword = "DebugInfoModuleINTEL", value = 6114)
  @Needs("SPV_INTEL_debug_module")
  DEBUG_INFO_MODULE_INTEL,
  @Case(keyword = "Bfloat16ConversionINTEL")
  @Needs("SPV_INTEL_bfloat16_conversion")
  BFLOAT16_CONVERSION_INTEL,
  @Case(keyword = "SplitBarrierINTEL", value = 6141)
  @Needs("SPV_INTEL_split_barrier")
  SPLIT_BARRIER_INTEL,
  @Case(keyword = "GroupUniformArithmeticKHR", value = 6400)
  @Needs("SPV_KHR_uniform_group_instructions")
  GROUP_UNIFORM_ARITHMETIC_KHR,
  @Case(keyword = "TensorFloat32RoundingINTEL", value = 6425)
  @Needs("SPV_INTEL_tensor_float32_conversion")
  TENSOR_FLOAT32_ROUNDING_INTEL,
  @Case(keyword = "CacheControlsINTEL", value = 6441)
  @Needs("SPV_INTEL_cache_controls")
  CACHE_CONTROLS_INTEL;

  /** The capabilities that this one implies, directly or not, the nearest first. */
  public Set<Capability> implied() {
    Set<Capability> all = new LinkedHashSet<>();
    Availability.of(this).capabilities().forEach(all::addAll);
    List.copyOf(all).forEach(direct -> all.addAll(direct.implied()));
    return all;
  }

  @Override
  public String toString() {
    return CapabilityCases.DEFINITION.keyword(this);
  }
}
