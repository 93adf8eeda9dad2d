package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The stage of a pipeline that an entry point is. */
@Enumeration(attribute = "spirv.execution_model", specified = true, width = 32)
public enum ExecutionModel {
  @Needs("Shader")
  VERTEX,
  @Needs("Tessellation")
  TESSELLATION_CONTROL,
  @Needs("Tessellation")
  TESSELLATION_EVALUATION,
  @Needs("Geometry")
  GEOMETRY,
  @Needs("Shader")
  FRAGMENT,
  @Case(keyword = "GLCompute")
  @Needs("Shader")
  GL_COMPUTE,
  @Needs("Kernel")
  KERNEL,
  @Case(keyword = "RayGenerationKHR", value = 5313)
  @Needs("RayTracingKHR|RayTracingNV")
  RAY_GENERATION_KHR,
  @Case(keyword = "IntersectionKHR")
  @Needs("RayTracingKHR|RayTracingNV")
  INTERSECTION_KHR,
  @Case(keyword = "AnyHitKHR")
  @Needs("RayTracingKHR|RayTracingNV")
  ANY_HIT_KHR,
  @Case(keyword = "ClosestHitKHR")
  @Needs("RayTracingKHR|RayTracingNV")
  CLOSEST_HIT_KHR,
  @Case(keyword = "MissKHR")
  @Needs("RayTracingKHR|RayTracingNV")
  MISS_KHR,
  @Case(keyword = "CallableKHR")
  @Needs("RayTracingKHR|RayTracingNV")
  CALLABLE_KHR,
  @Case(keyword = "TaskEXT", value = 5364)
  @Needs("MeshShadingEXT")
  TASK_EXT,
  @Case(keyword = "MeshEXT")
  @Needs("MeshShadingEXT")
  MESH_EXT;

  @Override
  public String toString() {
    return ExecutionModelCases.DEFINITION.keyword(this);
  }
}
