package org.mlir4j.dialects.vector;

import java.util.BitSet;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/**
 * Repeats a scalar or a vector along new leading dimensions, and along its dimensions of one
 * element.
 */
@Op("vector.broadcast")
@Format("$source attr-dict `:` type($source) `to` type($vector)")
public abstract class BroadcastOp extends Operation implements Pure, Cast {
  @Operand
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value vector();

  /** Whether a value of one type can be broadcast to the other. */
  public static boolean isValid(Type from, VectorType to) {
    if (!(from instanceof VectorType source)) {
      return from == to.elementType();
    }
    int added = to.rank() - source.rank();
    boolean valid = added >= 0 && source.elementType() == to.elementType();
    for (int i = 0; valid && i < source.rank(); i++) {
      Extent extent = Extent.of(source, i);
      valid = extent.isUnit() || extent.equals(Extent.of(to, added + i));
    }
    return valid;
  }

  /** The dimensions of the result that repeat a dimension of one element of the source. */
  public final BitSet stretched() {
    VectorType to = Vector.typeOf(vector());
    int added = to.rank() - Vector.rankOf(source().type());
    BitSet stretched = new BitSet();
    for (int i = added; i < to.rank(); i++) {
      stretched.set(i, !Extent.of(to, i).equals(Extent.of(Vector.typeOf(source()), i - added)));
    }
    return stretched;
  }

  @Override
  protected void verifySelf() {
    if (!isValid(source().type(), Vector.typeOf(vector()))) {
      throw error("%s cannot be broadcast to %s", source().type(), vector().type());
    }
  }
}
