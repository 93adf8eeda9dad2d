package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;

/** The devices of a system, by name. */
@AttributeDef("dlti.target_system_spec")
public abstract class TargetSystemSpecAttr extends EntriesAttr {
  @Parse
  static TargetSystemSpecAttr parse(Parser in) {
    return Dlti.targetSystemSpecAttr(in.context(), parseEntries(in, false));
  }

  @Override
  public void verifySelf() {
    super.verifySelf();
    verifyNamedEntries();
    for (DataLayoutEntryAttr device : entries()) {
      if (!(device.value() instanceof TargetDeviceSpecAttr)) {
        throw MlirException.of("device %s must be a #dlti.target_device_spec", device.key());
      }
    }
  }
}
