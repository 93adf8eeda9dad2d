package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.DeviceTarget;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The NVIDIA GPU to compile a module for, and how. */
@AttributeDef("nvvm.target")
@Format("(`<` struct(params)^ `>`)?")
public abstract class NvvmTargetAttr extends DialectAttribute implements DeviceTarget {
  @Property(name = "O", byDefault = "2 : i32")
  public abstract int optimizationLevel();

  @Property(byDefault = "\"nvptx64-nvidia-cuda\"")
  public abstract String triple();

  @Property(byDefault = "\"sm_50\"")
  public abstract String chip();

  @Property(byDefault = "\"\"")
  public abstract String features();

  @Property
  public abstract @Nullable DictionaryAttr flags();

  @Property
  public abstract @Nullable ArrayAttr link();

  @Property(value = As.Bool.class, byDefault = "true")
  public abstract boolean verifyTarget();

  @Override
  public void verifySelf() {
    if (optimizationLevel() < 0 || optimizationLevel() > 3) {
      throw MlirException.of(
          "the optimization level must be from 0 to 3, not %s", optimizationLevel());
    }
    if (triple().isEmpty() || chip().isEmpty()) {
      throw MlirException.of("a target must name its triple and its chip");
    }
    ArrayAttr link = link();
    if (link != null && !link.elements().stream().allMatch(StringAttr.class::isInstance)) {
      throw MlirException.of("'link' must be a list of strings");
    }
  }

  @Override
  public void verifyModule(GPUModuleOp module) {
    Chip chip = Chip.named(chip());
    if (!verifyTarget() || chip == null) {
      return;
    }
    if (chip.version() < 20) {
      throw module.error("the oldest chip is sm_20, not %s", chip);
    }
    module.walk(op -> {
      if (op instanceof NvvmOp instruction && !instruction.runsOn(chip)) {
        throw op.error("the module's target, %s, does not have this instruction", chip);
      }
    });
  }
}
