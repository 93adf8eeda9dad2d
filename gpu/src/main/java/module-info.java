/** The gpu, nvvm and spirv dialects, their binaries, and the devices that run them. */
module org.mlir4j.gpu {
  requires transitive org.mlir4j.jvm;
  requires static org.lwjgl.vulkan;

  exports org.mlir4j.gpu;
  exports org.mlir4j.gpu.device;
  exports org.mlir4j.gpu.nvvm;
  exports org.mlir4j.gpu.ptx;
  exports org.mlir4j.gpu.spirv;
  exports org.mlir4j.gpu.spirv.conversion;
  exports org.mlir4j.gpu.transform;
  exports org.mlir4j.gpu.spirv.attribute;
  exports org.mlir4j.gpu.spirv.binary;
  exports org.mlir4j.gpu.spirv.op;
  exports org.mlir4j.gpu.spirv.type;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.gpu.GpuIndex;
}
