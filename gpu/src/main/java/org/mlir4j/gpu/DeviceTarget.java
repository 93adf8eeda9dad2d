package org.mlir4j.gpu;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.OpaqueAttr;

/** An attribute that describes a device to compile a {@link GPUModuleOp} for. */
public interface DeviceTarget {
  /** Throws unless the device can run the module. */
  default void verifyModule(GPUModuleOp module) {}

  /** Whether the attribute is a target, or belongs to a dialect that may have some. */
  static boolean mayBe(Attribute attribute) {
    return attribute instanceof DeviceTarget
        || attribute instanceof OpaqueAttr
        || (attribute instanceof DialectAttribute named
            && (named.definition().name().endsWith(".target")
                || named.definition().name().equals("spirv.target_env")));
  }
}
