package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.text.Parser;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;

/** Facts about one device. */
@AttributeDef("dlti.target_device_spec")
public abstract class TargetDeviceSpecAttr extends EntriesAttr {
  @Parse
  static TargetDeviceSpecAttr parse(Parser in) {
    return Dlti.targetDeviceSpecAttr(in.context(), parseEntries(in, false));
  }

  @Override
  public void verifySelf() {
    super.verifySelf();
    verifyNamedEntries();
  }
}
