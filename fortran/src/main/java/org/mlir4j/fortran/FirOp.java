package org.mlir4j.fortran;

import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;

/** An op of FIR, with the checks that many share. */
public abstract class FirOp extends Operation {
  /** Throws an error at this op unless a rule holds. */
  protected final void require(boolean holds, String rule) {
    if (!holds) {
      throw error("%s", rule);
    }
  }

  /**
   * Throws unless an entity of a scalar type is given as many length parameters as it can have, or
   * none where the type says all.
   */
  final void verifyLengths(Type scalar, int count) {
    require(
        count <= FirTypes.lengthParameters(scalar),
        "it has more length parameters than the type of its elements");
  }
}
