package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** The API that is given the module. */
@Enumeration(attribute = "spirv.client_api", specified = true, width = 32)
public enum ClientApi {
  METAL,
  @Case(keyword = "OpenCL")
  OPENCL,
  VULKAN,
  @Case(keyword = "WebGPU")
  WEBGPU,
  @Case(0xFFFFFFFFL)
  UNKNOWN;

  @Override
  public String toString() {
    return ClientApiCases.DEFINITION.keyword(this);
  }
}
