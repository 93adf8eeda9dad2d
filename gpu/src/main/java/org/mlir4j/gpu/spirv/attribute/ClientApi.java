/** The API that is given the module. */
@Enumeration(attribute = "spirv.client_api", verbatim = true, width = 32)
public enum ClientApi {
Metal,
OpenCL,
Vulkan,
WebGPU,
@Case(0xFFFFFFFFL) Unknown
}
