package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The same memref, whose address is promised to be a multiple of a number of bytes. */
@Op("memref.assume_alignment")
@Format("$memref `,` $alignment attr-dict `:` type($memref)")
public abstract class AssumeAlignmentOp extends Operation
    implements Pure, ViewLike, SameOperandsAndResultType {
  @Operand(MemRefType.class)
  public abstract Value memref();

  @Property
  public abstract int alignment();

  @Result(label = "assume_align")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    if (alignment() <= 0 || Integer.bitCount(alignment()) != 1) {
      throw error("the alignment must be a power of two, not %s", alignment());
    }
  }

  /** assume(assume(x, a), a) → assume(x, a) */
  @Fold
  @Nullable Value dropRepeat() {
    return memref().definingOp() instanceof AssumeAlignmentOp inner
            && inner.alignment() == alignment()
        ? memref()
        : null;
  }
}
