package org.mlir4j.fortran;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a region of a locality specifier or a reduction. */
@Op(
    value = "fir.yield",
    parents = {"fir.local", "fir.declare_reduction"})
@Format("(`(` $results^ `:` type($results) `)`)? attr-dict")
public abstract class YieldOp extends FirOp implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange results();
}
