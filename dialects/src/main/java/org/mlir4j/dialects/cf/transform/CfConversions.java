package org.mlir4j.dialects.cf.transform;

import org.mlir4j.dialects.cf.BranchOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.rewrite.conversion.Conversion;

/** Carries converted types through branches, and the blocks that they jump to. */
public final class CfConversions {
  private CfConversions() {}

  /** Makes branches legal only when they pass converted types, and adds their patterns. */
  public static Conversion addTo(Conversion conversion) {
    return conversion
        .retype(BranchOp.class, 0)
        .retype(CondBranchOp.class, 1)
        .retype(SwitchOp.class, 1);
  }
}
