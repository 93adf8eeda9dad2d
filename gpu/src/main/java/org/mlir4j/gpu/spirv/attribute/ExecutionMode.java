package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How an entry point is run. */
@Enumeration(attribute = "spirv.execution_mode", specified = true, width = 32)
public enum ExecutionMode {
  @Needs("Geometry")
  INVOCATIONS,
  @Needs("Tessellation")
  SPACING_EQUAL,
  @Needs("Tessellation")
  SPACING_FRACTIONAL_EVEN,
  @Needs("Tessellation")
  SPACING_FRACTIONAL_ODD,
  @Needs("Tessellation")
  VERTEX_ORDER_CW,
  @Needs("Tessellation")
  VERTEX_ORDER_CCW,
  @Needs("Shader")
  PIXEL_CENTER_INTEGER,
  @Needs("Shader")
  ORIGIN_UPPER_LEFT,
  @Needs("Shader")
  ORIGIN_LOWER_LEFT,
  @Needs("Shader")
  EARLY_FRAGMENT_TESTS,
  @Needs("Tessellation")
  POINT_MODE,
  @Needs("TransformFeedback")
  XFB,
  @Needs("Shader")
  DEPTH_REPLACING,
  @Case(14)
  @Needs("Shader")
  DEPTH_GREATER,
  @Needs("Shader")
  DEPTH_LESS,
  @Needs("Shader")
  DEPTH_UNCHANGED,
  LOCAL_SIZE,
  @Needs("Kernel")
  LOCAL_SIZE_HINT,
  @Needs("Geometry")
  INPUT_POINTS,
  @Needs("Geometry")
  INPUT_LINES,
  @Needs("Geometry")
  INPUT_LINES_ADJACENCY,
  @Needs("Geometry|Tessellation")
  TRIANGLES,
  @Needs("Geometry")
  INPUT_TRIANGLES_ADJACENCY,
  @Needs("Tessellation")
  QUADS,
  @Needs("Tessellation")
  ISOLINES,
  @Needs("Geometry|MeshShadingEXT|Tessellation")
  OUTPUT_VERTICES,
  @Needs("Geometry|MeshShadingEXT")
  OUTPUT_POINTS,
  @Needs("Geometry")
  OUTPUT_LINE_STRIP,
  @Needs("Geometry")
  OUTPUT_TRIANGLE_STRIP,
  @Needs("Kernel")
  VEC_TYPE_HINT,
  @Needs("Kernel")
  CONTRACTION_OFF,
  @Case(33)
  @Needs("1.1 Kernel")
  INITIALIZER,
  @Needs("1.1 Kernel")
  FINALIZER,
  @Needs("1.1 SubgroupDispatch")
  SUBGROUP_SIZE,
  @Needs("1.1 SubgroupDispatch")
  SUBGROUPS_PER_WORKGROUP,
  @Needs("1.2 SubgroupDispatch")
  SUBGROUPS_PER_WORKGROUP_ID,
  @Needs("1.2")
  LOCAL_SIZE_ID,
  @Needs("1.2 Kernel")
  LOCAL_SIZE_HINT_ID,
  @Case(keyword = "SubgroupUniformControlFlowKHR", value = 4421)
  @Needs("SPV_KHR_subgroup_uniform_control_flow Shader")
  SUBGROUP_UNIFORM_CONTROL_FLOW_KHR,
  @Case(4446)
  @Needs("+SampleMaskPostDepthCoverage")
  POST_DEPTH_COVERAGE,
  @Case(4459)
  @Needs("+DenormPreserve")
  DENORM_PRESERVE,
  @Needs("+DenormFlushToZero")
  DENORM_FLUSH_TO_ZERO,
  @Needs("+SignedZeroInfNanPreserve")
  SIGNED_ZERO_INF_NAN_PRESERVE,
  @Case(keyword = "RoundingModeRTE")
  @Needs("+RoundingModeRTE")
  ROUNDING_MODE_RTE,
  @Case(keyword = "RoundingModeRTZ")
  @Needs("+RoundingModeRTZ")
  ROUNDING_MODE_RTZ,
  @Case(keyword = "EarlyAndLateFragmentTestsAMD", value = 5017)
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests Shader")
  EARLY_AND_LATE_FRAGMENT_TESTS_AMD,
  @Case(keyword = "StencilRefReplacingEXT", value = 5027)
  @Needs("+StencilExportEXT")
  STENCIL_REF_REPLACING_EXT,
  @Case(keyword = "StencilRefUnchangedFrontAMD", value = 5079)
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests +StencilExportEXT")
  STENCIL_REF_UNCHANGED_FRONT_AMD,
  @Case(keyword = "StencilRefGreaterFrontAMD")
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests +StencilExportEXT")
  STENCIL_REF_GREATER_FRONT_AMD,
  @Case(keyword = "StencilRefLessFrontAMD")
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests +StencilExportEXT")
  STENCIL_REF_LESS_FRONT_AMD,
  @Case(keyword = "StencilRefUnchangedBackAMD")
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests +StencilExportEXT")
  STENCIL_REF_UNCHANGED_BACK_AMD,
  @Case(keyword = "StencilRefGreaterBackAMD")
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests +StencilExportEXT")
  STENCIL_REF_GREATER_BACK_AMD,
  @Case(keyword = "StencilRefLessBackAMD")
  @Needs("SPV_AMD_shader_early_and_late_fragment_tests +StencilExportEXT")
  STENCIL_REF_LESS_BACK_AMD,
  @Case(keyword = "OutputLinesEXT", value = 5269)
  @Needs("+MeshShadingEXT")
  OUTPUT_LINES_EXT,
  @Case(keyword = "OutputPrimitivesEXT")
  @Needs("+MeshShadingEXT")
  OUTPUT_PRIMITIVES_EXT,
  @Case(keyword = "DerivativeGroupQuadsNV", value = 5289)
  @Needs("+ComputeDerivativeGroupQuadsNV")
  DERIVATIVE_GROUP_QUADS_NV,
  @Case(keyword = "DerivativeGroupLinearNV")
  @Needs("+ComputeDerivativeGroupLinearNV")
  DERIVATIVE_GROUP_LINEAR_NV,
  @Case(keyword = "OutputTrianglesEXT", value = 5298)
  @Needs("+MeshShadingEXT")
  OUTPUT_TRIANGLES_EXT,
  @Case(keyword = "PixelInterlockOrderedEXT", value = 5366)
  @Needs("+FragmentShaderPixelInterlockEXT")
  PIXEL_INTERLOCK_ORDERED_EXT,
  @Case(keyword = "PixelInterlockUnorderedEXT")
  @Needs("+FragmentShaderPixelInterlockEXT")
  PIXEL_INTERLOCK_UNORDERED_EXT,
  @Case(keyword = "SampleInterlockOrderedEXT")
  @Needs("+FragmentShaderSampleInterlockEXT")
  SAMPLE_INTERLOCK_ORDERED_EXT,
  @Case(keyword = "SampleInterlockUnorderedEXT")
  @Needs("+FragmentShaderSampleInterlockEXT")
  SAMPLE_INTERLOCK_UNORDERED_EXT,
  @Case(keyword = "ShadingRateInterlockOrderedEXT")
  @Needs("+FragmentShaderShadingRateInterlockEXT")
  SHADING_RATE_INTERLOCK_ORDERED_EXT,
  @Case(keyword = "ShadingRateInterlockUnorderedEXT")
  @Needs("+FragmentShaderShadingRateInterlockEXT")
  SHADING_RATE_INTERLOCK_UNORDERED_EXT,
  @Case(keyword = "SharedLocalMemorySizeINTEL", value = 5618)
  @Needs("VectorComputeINTEL")
  SHARED_LOCAL_MEMORY_SIZE_INTEL,
  @Case(keyword = "RoundingModeRTPINTEL", value = 5620)
  @Needs("RoundToInfinityINTEL")
  ROUNDING_MODE_RTPINTEL,
  @Case(keyword = "RoundingModeRTNINTEL")
  @Needs("RoundToInfinityINTEL")
  ROUNDING_MODE_RTNINTEL,
  @Case(keyword = "FloatingPointModeALTINTEL")
  @Needs("RoundToInfinityINTEL")
  FLOATING_POINT_MODE_ALTINTEL,
  @Case(keyword = "FloatingPointModeIEEEINTEL")
  @Needs("RoundToInfinityINTEL")
  FLOATING_POINT_MODE_IEEEINTEL,
  @Case(keyword = "MaxWorkgroupSizeINTEL", value = 5893)
  @Needs("+KernelAttributesINTEL")
  MAX_WORKGROUP_SIZE_INTEL,
  @Case(keyword = "MaxWorkDimINTEL")
  @Needs("+KernelAttributesINTEL")
  MAX_WORK_DIM_INTEL,
  @Case(keyword = "NoGlobalOffsetINTEL")
  @Needs("+KernelAttributesINTEL")
  NO_GLOBAL_OFFSET_INTEL,
  @Case(keyword = "NumSIMDWorkitemsINTEL")
  @Needs("+FPGAKernelAttributesINTEL")
  NUM_SIMD_WORKITEMS_INTEL,
  @Case(keyword = "SchedulerTargetFmaxMhzINTEL", value = 5903)
  @Needs("FPGAKernelAttributesINTEL")
  SCHEDULER_TARGET_FMAX_MHZ_INTEL,
  @Case(keyword = "StreamingInterfaceINTEL", value = 6154)
  @Needs("FPGAKernelAttributesINTEL")
  STREAMING_INTERFACE_INTEL,
  @Case(keyword = "NamedBarrierCountINTEL", value = 6417)
  @Needs("VectorComputeINTEL")
  NAMED_BARRIER_COUNT_INTEL;

  @Override
  public String toString() {
    return ExecutionModeCases.DEFINITION.keyword(this);
  }
}
