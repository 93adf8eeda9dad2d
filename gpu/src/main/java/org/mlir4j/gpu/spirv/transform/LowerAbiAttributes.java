package org.mlir4j.gpu.spirv.transform;

import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Makes each kernel an entry point, whose arguments are bound global variables. */
@PassDef(value = "spirv-lower-abi-attrs", on = "spirv.module")
public record LowerAbiAttributes() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    EntryPoints.declareAll((SpirvModuleOp) root, targetOf(root));
  }

  static TargetEnvironment targetOf(Operation module) {
    TargetEnvAttr found = TargetEnvironment.lookUp(module);
    if (found == null) {
      throw module.error("neither it nor a module around it has a '%s'", TargetEnvAttr.NAME);
    }
    return new TargetEnvironment(found);
  }
}
