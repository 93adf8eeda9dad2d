package org.mlir4j.dialects.scf.transform;

import org.mlir4j.dialects.scf.ConditionOp;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.IndexSwitchOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.dialects.scf.YieldOp;
import org.mlir4j.rewrite.conversion.Conversion;

/** Carries converted types through loops and conditionals. */
public final class ScfConversions {
  private ScfConversions() {}

  /** Makes these ops legal only when they carry converted types, and adds their patterns. */
  public static Conversion addTo(Conversion conversion) {
    return conversion
        .retype(ForOp.class, 0)
        .retype(WhileOp.class, 0)
        .retype(IfOp.class, 1)
        .retype(IndexSwitchOp.class, 1)
        .retype(ExecuteRegionOp.class, 0)
        .retype(ConditionOp.class, 1)
        .retype(YieldOp.class, 0);
  }
}
