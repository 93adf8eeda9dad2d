package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/**
 * A variable that the device fills in or reads. Those that compute kernels use say what they need.
 */
@Enumeration(attribute = "spirv.built_in", specified = true, width = 32)
public enum BuiltIn {
  POSITION,
  POINT_SIZE,
  @Case(3)
  CLIP_DISTANCE,
  CULL_DISTANCE,
  VERTEX_ID,
  INSTANCE_ID,
  PRIMITIVE_ID,
  INVOCATION_ID,
  LAYER,
  VIEWPORT_INDEX,
  TESS_LEVEL_OUTER,
  TESS_LEVEL_INNER,
  TESS_COORD,
  PATCH_VERTICES,
  FRAG_COORD,
  POINT_COORD,
  FRONT_FACING,
  SAMPLE_ID,
  SAMPLE_POSITION,
  SAMPLE_MASK,
  @Case(22)
  FRAG_DEPTH,
  HELPER_INVOCATION,
  NUM_WORKGROUPS,
  WORKGROUP_SIZE,
  WORKGROUP_ID,
  LOCAL_INVOCATION_ID,
  GLOBAL_INVOCATION_ID,
  LOCAL_INVOCATION_INDEX,
  @Needs("Kernel")
  WORK_DIM,
  @Needs("Kernel")
  GLOBAL_SIZE,
  @Needs("Kernel")
  ENQUEUED_WORKGROUP_SIZE,
  @Needs("Kernel")
  GLOBAL_OFFSET,
  @Needs("Kernel")
  GLOBAL_LINEAR_ID,
  @Case(36)
  @Needs("Kernel|GroupNonUniform|SubgroupBallotKHR")
  SUBGROUP_SIZE,
  @Needs("Kernel")
  SUBGROUP_MAX_SIZE,
  @Needs("Kernel|GroupNonUniform")
  NUM_SUBGROUPS,
  @Needs("Kernel")
  NUM_ENQUEUED_SUBGROUPS,
  @Needs("Kernel|GroupNonUniform")
  SUBGROUP_ID,
  @Needs("Kernel|GroupNonUniform|SubgroupBallotKHR")
  SUBGROUP_LOCAL_INVOCATION_ID,
  VERTEX_INDEX,
  INSTANCE_INDEX,
  @Case(4416)
  @Needs("1.3 GroupNonUniformBallot|SubgroupBallotKHR")
  SUBGROUP_EQ_MASK,
  @Needs("1.3 GroupNonUniformBallot|SubgroupBallotKHR")
  SUBGROUP_GE_MASK,
  @Needs("1.3 GroupNonUniformBallot|SubgroupBallotKHR")
  SUBGROUP_GT_MASK,
  @Needs("1.3 GroupNonUniformBallot|SubgroupBallotKHR")
  SUBGROUP_LE_MASK,
  @Needs("1.3 GroupNonUniformBallot|SubgroupBallotKHR")
  SUBGROUP_LT_MASK,
  @Case(4424)
  BASE_VERTEX,
  BASE_INSTANCE,
  DRAW_INDEX,
  @Case(keyword = "PrimitiveShadingRateKHR", value = 4432)
  PRIMITIVE_SHADING_RATE_KHR,
  @Case(4438)
  @Needs("+DeviceGroup")
  DEVICE_INDEX,
  @Case(4440)
  VIEW_INDEX,
  @Case(keyword = "ShadingRateKHR", value = 4444)
  SHADING_RATE_KHR,
  @Case(keyword = "BaryCoordNoPerspAMD", value = 4992)
  BARY_COORD_NO_PERSP_AMD,
  @Case(keyword = "BaryCoordNoPerspCentroidAMD")
  BARY_COORD_NO_PERSP_CENTROID_AMD,
  @Case(keyword = "BaryCoordNoPerspSampleAMD")
  BARY_COORD_NO_PERSP_SAMPLE_AMD,
  @Case(keyword = "BaryCoordSmoothAMD")
  BARY_COORD_SMOOTH_AMD,
  @Case(keyword = "BaryCoordSmoothCentroidAMD")
  BARY_COORD_SMOOTH_CENTROID_AMD,
  @Case(keyword = "BaryCoordSmoothSampleAMD")
  BARY_COORD_SMOOTH_SAMPLE_AMD,
  @Case(keyword = "BaryCoordPullModelAMD")
  BARY_COORD_PULL_MODEL_AMD,
  @Case(keyword = "FragStencilRefEXT", value = 5014)
  FRAG_STENCIL_REF_EXT,
  @Case(keyword = "ViewportMaskNV", value = 5253)
  VIEWPORT_MASK_NV,
  @Case(keyword = "SecondaryPositionNV", value = 5257)
  SECONDARY_POSITION_NV,
  @Case(keyword = "SecondaryViewportMaskNV")
  SECONDARY_VIEWPORT_MASK_NV,
  @Case(keyword = "PositionPerViewNV", value = 5261)
  POSITION_PER_VIEW_NV,
  @Case(keyword = "ViewportMaskPerViewNV")
  VIEWPORT_MASK_PER_VIEW_NV,
  @Case(keyword = "FullyCoveredEXT", value = 5264)
  FULLY_COVERED_EXT,
  @Case(keyword = "BaryCoordKHR", value = 5286)
  BARY_COORD_KHR,
  @Case(keyword = "BaryCoordNoPerspKHR")
  BARY_COORD_NO_PERSP_KHR,
  @Case(keyword = "FragSizeEXT", value = 5292)
  FRAG_SIZE_EXT,
  @Case(keyword = "FragInvocationCountEXT")
  FRAG_INVOCATION_COUNT_EXT,
  @Case(keyword = "PrimitivePointIndicesEXT")
  PRIMITIVE_POINT_INDICES_EXT,
  @Case(keyword = "PrimitiveLineIndicesEXT")
  PRIMITIVE_LINE_INDICES_EXT,
  @Case(keyword = "PrimitiveTriangleIndicesEXT")
  PRIMITIVE_TRIANGLE_INDICES_EXT,
  @Case(keyword = "CullPrimitiveEXT", value = 5299)
  CULL_PRIMITIVE_EXT,
  @Case(keyword = "LaunchIdKHR", value = 5319)
  LAUNCH_ID_KHR,
  @Case(keyword = "LaunchSizeKHR")
  LAUNCH_SIZE_KHR,
  @Case(keyword = "WorldRayOriginKHR")
  WORLD_RAY_ORIGIN_KHR,
  @Case(keyword = "WorldRayDirectionKHR")
  WORLD_RAY_DIRECTION_KHR,
  @Case(keyword = "ObjectRayOriginKHR")
  OBJECT_RAY_ORIGIN_KHR,
  @Case(keyword = "ObjectRayDirectionKHR")
  OBJECT_RAY_DIRECTION_KHR,
  @Case(keyword = "RayTminKHR")
  RAY_TMIN_KHR,
  @Case(keyword = "RayTmaxKHR")
  RAY_TMAX_KHR,
  @Case(keyword = "InstanceCustomIndexKHR")
  INSTANCE_CUSTOM_INDEX_KHR,
  @Case(keyword = "ObjectToWorldKHR", value = 5330)
  OBJECT_TO_WORLD_KHR,
  @Case(keyword = "WorldToObjectKHR")
  WORLD_TO_OBJECT_KHR,
  @Case(keyword = "HitTNV")
  HIT_TNV,
  @Case(keyword = "HitKindKHR")
  HIT_KIND_KHR,
  @Case(keyword = "CurrentRayTimeNV")
  CURRENT_RAY_TIME_NV,
  @Case(keyword = "IncomingRayFlagsKHR", value = 5351)
  INCOMING_RAY_FLAGS_KHR,
  @Case(keyword = "RayGeometryIndexKHR")
  RAY_GEOMETRY_INDEX_KHR,
  @Case(keyword = "WarpsPerSMNV", value = 5374)
  @Needs("+ShaderSMBuiltinsNV")
  WARPS_PER_SMNV,
  @Case(keyword = "SMCountNV")
  @Needs("+ShaderSMBuiltinsNV")
  SM_COUNT_NV,
  @Case(keyword = "WarpIDNV")
  @Needs("+ShaderSMBuiltinsNV")
  WARP_IDNV,
  @Case(keyword = "SMIDNV")
  @Needs("+ShaderSMBuiltinsNV")
  SMIDNV,
  @Case(keyword = "CullMaskKHR", value = 6021)
  CULL_MASK_KHR;

  @Override
  public String toString() {
    return BuiltInCases.DEFINITION.keyword(this);
  }
}
