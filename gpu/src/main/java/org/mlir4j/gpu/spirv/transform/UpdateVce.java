package org.mlir4j.gpu.spirv.transform;

import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Works out the least version, and the capabilities and extensions, that a module requires of its
 * target.
 */
@PassDef(value = "spirv-update-vce", on = "spirv.module")
public record UpdateVce() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    ((SpirvModuleOp) root)
        .setVceTriple(Requirements.of((SpirvModuleOp) root, LowerAbiAttributes.targetOf(root)));
  }
}
