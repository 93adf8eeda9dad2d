package org.mlir4j.linalg.script;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.trait.Trait;

/** The op is a {@link ScriptOp} that the {@link Interpreter} can run. */
public interface Applicable extends Trait {
  /**
   * Does what the op says, and adds to its results.
   *
   * @throws SilenceableFailure if it does not apply and the payload is still valid; any other
   *     {@link MlirException} ends the script
   */
  void apply(Application run);
}
