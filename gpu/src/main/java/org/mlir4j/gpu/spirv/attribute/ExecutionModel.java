/** The stage of a pipeline that an entry point is. */
@Enumeration(attribute = "spirv.execution_model", verbatim = true, width = 32)
public enum ExecutionModel {
@Needs("Shader") Vertex,
@Needs("Tessellation") TessellationControl,
@Needs("Tessellation") TessellationEvaluation,
@Needs("Geometry") Geometry,
@Needs("Shader") Fragment,
@Needs("Shader") GLCompute,
@Needs("Kernel") Kernel,
@Case(5313) @Needs("RayTracingKHR|RayTracingNV") RayGenerationKHR,
@Needs("RayTracingKHR|RayTracingNV") IntersectionKHR,
@Needs("RayTracingKHR|RayTracingNV") AnyHitKHR,
@Needs("RayTracingKHR|RayTracingNV") ClosestHitKHR,
@Needs("RayTracingKHR|RayTracingNV") MissKHR,
@Needs("RayTracingKHR|RayTracingNV") CallableKHR,
@Case(5364) @Needs("MeshShadingEXT") TaskEXT,
@Needs("MeshShadingEXT") MeshEXT
}
