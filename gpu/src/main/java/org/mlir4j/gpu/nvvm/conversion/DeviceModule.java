package org.mlir4j.gpu.nvvm.conversion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.nvvm.NvvmTargetAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.llvm.conversion.HasTargetLowering;
import org.mlir4j.llvm.exporter.CompiledApart;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.schema.Attach;

/** Keeps a GPU module out of the LLVM IR of its host, and lowers it for an NVIDIA target. */
@Attach(GPUModuleOp.class)
public record DeviceModule(GPUModuleOp op) implements CompiledApart, HasTargetLowering {
  @Override
  public @Nullable Pass targetLowering() {
    List<Attribute> targets = op.targets();
    return targets != null && targets.stream().anyMatch(NvvmTargetAttr.class::isInstance)
        ? new GpuToNvvm()::lower
        : null;
  }
}
