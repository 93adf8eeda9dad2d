package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/**
 * Which object of a binary is used: the one at a position, the one for a target, or else the first.
 */
@AttributeDef("gpu.select_object")
@Format("(`<` $target^ `>`)?")
public abstract class SelectObjectAttr extends DialectAttribute {
  @Property
  public abstract @Nullable Attribute target();

  @Override
  public void verifySelf() {
    Attribute target = target();
    if (target != null
        && (target instanceof IntegerAttr position
            ? position.longValue() < 0
            : !DeviceTarget.mayBe(target))) {
      throw MlirException.of("%s is neither a position nor a target", target);
    }
  }

  static void verifyHandler(Operation op, @Nullable Attribute handler) {
    if (handler != null && !(handler instanceof SelectObjectAttr)) {
      throw op.error("its offloading handler must be a #gpu.select_object, not %s", handler);
    }
  }
}
