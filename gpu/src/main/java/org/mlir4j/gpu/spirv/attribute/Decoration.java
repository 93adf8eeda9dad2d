package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A note on a value, a type or a member. On an op it is an attribute, named in snake case. */
@Enumeration(attribute = "spirv.decoration", specified = true, width = 32)
public enum Decoration {
  RELAXED_PRECISION,
  SPEC_ID,
  BLOCK,
  BUFFER_BLOCK,
  ROW_MAJOR,
  COL_MAJOR,
  ARRAY_STRIDE,
  MATRIX_STRIDE,
  @Case(keyword = "GLSLShared")
  GLSL_SHARED,
  @Case(keyword = "GLSLPacked")
  GLSL_PACKED,
  C_PACKED,
  BUILT_IN,
  @Case(13)
  NO_PERSPECTIVE,
  FLAT,
  PATCH,
  CENTROID,
  SAMPLE,
  INVARIANT,
  RESTRICT,
  ALIASED,
  VOLATILE,
  CONSTANT,
  COHERENT,
  NON_WRITABLE,
  NON_READABLE,
  UNIFORM,
  UNIFORM_ID,
  SATURATED_CONVERSION,
  STREAM,
  LOCATION,
  COMPONENT,
  INDEX,
  BINDING,
  DESCRIPTOR_SET,
  OFFSET,
  XFB_BUFFER,
  XFB_STRIDE,
  FUNC_PARAM_ATTR,
  @Case(keyword = "FPRoundingMode")
  FP_ROUNDING_MODE,
  @Case(keyword = "FPFastMathMode")
  FP_FAST_MATH_MODE,
  LINKAGE_ATTRIBUTES,
  NO_CONTRACTION,
  INPUT_ATTACHMENT_INDEX,
  ALIGNMENT,
  MAX_BYTE_OFFSET,
  ALIGNMENT_ID,
  MAX_BYTE_OFFSET_ID,
  @Case(4469)
  NO_SIGNED_WRAP,
  NO_UNSIGNED_WRAP,
  @Case(keyword = "ExplicitInterpAMD", value = 4999)
  EXPLICIT_INTERP_AMD,
  @Case(keyword = "OverrideCoverageNV", value = 5248)
  OVERRIDE_COVERAGE_NV,
  @Case(keyword = "PassthroughNV", value = 5250)
  PASSTHROUGH_NV,
  @Case(keyword = "ViewportRelativeNV", value = 5252)
  VIEWPORT_RELATIVE_NV,
  @Case(keyword = "SecondaryViewportRelativeNV", value = 5256)
  SECONDARY_VIEWPORT_RELATIVE_NV,
  @Case(keyword = "PerPrimitiveEXT", value = 5271)
  PER_PRIMITIVE_EXT,
  @Case(keyword = "PerVertexKHR", value = 5285)
  PER_VERTEX_KHR,
  @Case(5300)
  NON_UNIFORM,
  @Case(5355)
  RESTRICT_POINTER,
  ALIASED_POINTER,
  @Case(keyword = "BindlessSamplerNV", value = 5398)
  BINDLESS_SAMPLER_NV,
  @Case(keyword = "BindlessImageNV")
  BINDLESS_IMAGE_NV,
  @Case(keyword = "BoundSamplerNV")
  BOUND_SAMPLER_NV,
  @Case(keyword = "BoundImageNV")
  BOUND_IMAGE_NV,
  @Case(keyword = "SIMTCallINTEL", value = 5599)
  SIMT_CALL_INTEL,
  @Case(keyword = "ReferencedIndirectlyINTEL", value = 5602)
  REFERENCED_INDIRECTLY_INTEL,
  @Case(keyword = "ClobberINTEL", value = 5607)
  CLOBBER_INTEL,
  @Case(keyword = "SideEffectsINTEL")
  SIDE_EFFECTS_INTEL,
  @Case(keyword = "VectorComputeVariableINTEL", value = 5624)
  VECTOR_COMPUTE_VARIABLE_INTEL,
  @Case(keyword = "FuncParamIOKindINTEL")
  FUNC_PARAM_IO_KIND_INTEL,
  @Case(keyword = "VectorComputeFunctionINTEL")
  VECTOR_COMPUTE_FUNCTION_INTEL,
  @Case(keyword = "StackCallINTEL")
  STACK_CALL_INTEL,
  @Case(keyword = "GlobalVariableOffsetINTEL")
  GLOBAL_VARIABLE_OFFSET_INTEL,
  @Case(5634)
  COUNTER_BUFFER,
  USER_SEMANTIC,
  @Case(keyword = "UserTypeGOOGLE")
  USER_TYPE_GOOGLE,
  @Case(keyword = "FunctionRoundingModeINTEL", value = 5822)
  FUNCTION_ROUNDING_MODE_INTEL,
  @Case(keyword = "FunctionDenormModeINTEL")
  FUNCTION_DENORM_MODE_INTEL,
  @Case(keyword = "RegisterINTEL", value = 5825)
  REGISTER_INTEL,
  @Case(keyword = "MemoryINTEL")
  MEMORY_INTEL,
  @Case(keyword = "NumbanksINTEL")
  NUMBANKS_INTEL,
  @Case(keyword = "BankwidthINTEL")
  BANKWIDTH_INTEL,
  @Case(keyword = "MaxPrivateCopiesINTEL")
  MAX_PRIVATE_COPIES_INTEL,
  @Case(keyword = "SinglepumpINTEL")
  SINGLEPUMP_INTEL,
  @Case(keyword = "DoublepumpINTEL")
  DOUBLEPUMP_INTEL,
  @Case(keyword = "MaxReplicatesINTEL")
  MAX_REPLICATES_INTEL,
  @Case(keyword = "SimpleDualPortINTEL")
  SIMPLE_DUAL_PORT_INTEL,
  @Case(keyword = "MergeINTEL")
  MERGE_INTEL,
  @Case(keyword = "BankBitsINTEL")
  BANK_BITS_INTEL,
  @Case(keyword = "ForcePow2DepthINTEL")
  FORCE_POW2_DEPTH_INTEL,
  @Case(keyword = "BurstCoalesceINTEL", value = 5899)
  BURST_COALESCE_INTEL,
  @Case(keyword = "CacheSizeINTEL")
  CACHE_SIZE_INTEL,
  @Case(keyword = "DontStaticallyCoalesceINTEL")
  DONT_STATICALLY_COALESCE_INTEL,
  @Case(keyword = "PrefetchINTEL")
  PREFETCH_INTEL,
  @Case(keyword = "StallEnableINTEL", value = 5905)
  STALL_ENABLE_INTEL,
  @Case(keyword = "FuseLoopsInFunctionINTEL", value = 5907)
  FUSE_LOOPS_IN_FUNCTION_INTEL,
  @Case(keyword = "AliasScopeINTEL", value = 5914)
  ALIAS_SCOPE_INTEL,
  @Case(keyword = "NoAliasINTEL")
  NO_ALIAS_INTEL,
  @Case(keyword = "BufferLocationINTEL", value = 5921)
  BUFFER_LOCATION_INTEL,
  @Case(keyword = "IOPipeStorageINTEL", value = 5944)
  IO_PIPE_STORAGE_INTEL,
  @Case(keyword = "FunctionFloatingPointModeINTEL", value = 6080)
  FUNCTION_FLOATING_POINT_MODE_INTEL,
  @Case(keyword = "SingleElementVectorINTEL", value = 6085)
  SINGLE_ELEMENT_VECTOR_INTEL,
  @Case(keyword = "VectorComputeCallableFunctionINTEL", value = 6087)
  VECTOR_COMPUTE_CALLABLE_FUNCTION_INTEL,
  @Case(keyword = "MediaBlockIOINTEL", value = 6140)
  MEDIA_BLOCK_IOINTEL,
  @Case(keyword = "CacheControlLoadINTEL", value = 6442)
  CACHE_CONTROL_LOAD_INTEL,
  @Case(keyword = "CacheControlStoreINTEL")
  CACHE_CONTROL_STORE_INTEL;

  @Override
  public String toString() {
    return DecorationCases.DEFINITION.keyword(this);
  }
}
