package org.mlir4j.ir.definition;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** A rule that every op of some kind or with some trait must keep. {@link Verify} declares one. */
@FunctionalInterface
public interface OpCheck {
  /** Throws an {@link MlirException} unless the op keeps the rule. */
  void check(Operation op);

  /** A check that runs once the ops inside are known to be valid. */
  @FunctionalInterface
  interface AfterRegions extends OpCheck {}

  /** A check that looks only at the op's types and attributes. */
  @FunctionalInterface
  interface OfShape extends OpCheck {}
}
