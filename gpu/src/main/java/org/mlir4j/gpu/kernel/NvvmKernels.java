package org.mlir4j.gpu.kernel;

import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.PassDef;

/**
 * Lowers the launches and structured ops of a module to one {@code gpu.module} of llvm and nvvm
 * ops. The host code stays, and launches its kernels.
 */
@PassDef(value = "gpu-lower-to-nvvm", on = "builtin.module")
public record NvvmKernels() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    lower(KernelPreparation.outlineAll(module, Target.NVVM));
  }

  /** Lowers a module of outlined kernels in place. */
  public static void lower(GPUModuleOp module) {
    KernelPreparation.simplify(module);
    Pipeline.parse(
            "arith-expand,convert-scf-to-cf,convert-gpu-to-nvvm,reconcile-unrealized-casts,cse")
        .run(module);
    for (LLVMFuncOp kernel : module.findAll(LLVMFuncOp.class)) {
      kernel.setAttribute("nvvm.minctasm", kernel.attribute(Workgroup.RESIDENT_BLOCKS));
      kernel.setAttribute(Workgroup.RESIDENT_BLOCKS, null);
    }
  }
}
