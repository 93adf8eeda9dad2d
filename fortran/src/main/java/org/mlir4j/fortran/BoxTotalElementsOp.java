package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The number of elements of a descriptor. */
@Op("fir.box_total_elements")
public abstract class BoxTotalElementsOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Boxed.class)
  public abstract Value box();

  @Result(Holds.Integral.class)
  public abstract Value res();

  /** box_total_elements scalar → 1 */
  @Canonicalize
  @Nullable Value ofScalar(Rewriter rewriter) {
    return !FirTypes.isScalarBox(box().type()) ? null : Fir.integer(rewriter, res().type(), 1);
  }
}
