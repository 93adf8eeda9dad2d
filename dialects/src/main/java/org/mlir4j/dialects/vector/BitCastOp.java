package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Fold;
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

  /** bitcast(bitcast(x)) → bitcast(x) */
  @Fold
  boolean merge() {
    if (!(source().definingOp() instanceof BitCastOp inner)
        || inner.source() == source()
        || source().type() == result().type()) {
      return false;
    }
    useAt(0).set(inner.source());
    return true;
  }

  /** bitcast(splat(c)) → splat(c, c, …), for integers to wider ones, and f16 to f32 */
  @Fold
  @Nullable Attribute ofSplat() {
    if (!(source().constant() instanceof DenseElementsAttr dense && dense.isSplat())) {
      return null;
    }
    Type from = dense.type().elementType();
    Type to = result().type().elementOrSelf();
    boolean widens =
        from instanceof IntegerType
            && to instanceof IntegerType
            && from.bitWidth() > 0
            && from.bitWidth() < to.bitWidth()
            && to.bitWidth() % from.bitWidth() == 0;
    if (!widens
        && !(from instanceof FloatType half
            && half.format() == FloatFormat.F16
            && to == context().f32())) {
      return null;
    }
    WideInt bits = dense.integerAt(0).zeroExtend(to.bitWidth());
    for (int filled = from.bitWidth(); filled < to.bitWidth(); filled *= 2) {
      bits = bits.or(bits.shiftLeft(filled));
    }
    return Constants.ofBits(result().type(), bits);
  }
}
