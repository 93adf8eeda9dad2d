package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same bits as elements of another type. Only the last size changes. */
@Op("vector.bitcast")
@Format("$source attr-dict `:` type($source) `to` type($result)")
public abstract class BitCastOp extends Operation implements Pure, Cast {
  @Operand(VectorType.class)
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    VectorType from = Vector.typeOf(source());
    VectorType to = Vector.typeOf(result());
    int leading = Math.max(from.rank() - 1, 0);
    if (from.rank() != to.rank()
        || !Arrays.equals(from.shape(), 0, leading, to.shape(), 0, leading)) {
      throw error("%s and %s may differ only in their last size", from, to);
    }
    if (Vector.rowBits(from) != Vector.rowBits(to)) {
      throw error("the rows of %s and %s do not have equally many bits", from, to);
    }
  }
}
