package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Whether the elements of a descriptor, or those of its first dimension, have no gaps between them.
 */
@Op("fir.is_contiguous_box")
@Format(
    "$box (`innermost` $innermost^):(`whole`)? attr-dict `:` functional-type(operands, results)")
public abstract class IsContiguousBoxOp extends FirOp implements NoMemoryEffect {
  @Operand(Holds.Boxed.class)
  public abstract Value box();

  @Property
  public abstract boolean innermost();

  @Result(Is.I1.class)
  public abstract Value res();

  /** is_contiguous_box scalar → true */
  @Canonicalize
  @Nullable Value ofScalar(Rewriter rewriter) {
    return !FirTypes.isScalarBox(box().type()) ? null : Fir.integer(rewriter, res().type(), 1);
  }
}
