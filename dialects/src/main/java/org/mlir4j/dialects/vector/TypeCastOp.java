package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.Objects;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A view of a memref whose trailing dimensions have become those of a vector, or the reverse. */
@Op("vector.type_cast")
@Format("$memref attr-dict `:` type($memref) `to` type($result)")
public abstract class TypeCastOp extends Operation implements Pure, ViewLike {
  @Operand(MemRefType.class)
  public abstract Value memref();

  @Result(MemRefType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    MemRefType from = MemRef.typeOf(memref());
    MemRefType to = MemRef.typeOf(result());
    if (!from.hasStaticShape()
        || !to.hasIdentityLayout()
        || !(from.hasIdentityLayout()
            || Objects.equals(from.strided(), from.withLayout(null).strided()))) {
      throw error("%s and %s must have static shapes and the identity layout", from, to);
    }
    if (from.memorySpace() != to.memorySpace()) {
      throw error("%s and %s must be in one memory space", from, to);
    }
    if (from.elementType().elementOrSelf() != to.elementType().elementOrSelf()
        || !Arrays.equals(wholeShape(from), wholeShape(to))) {
      throw error("%s and %s do not hold the same scalars in the same shape", from, to);
    }
  }

  private static long[] wholeShape(MemRefType type) {
    return type.elementType() instanceof VectorType vector
        ? Positions.join(type.shape(), vector.shape())
        : type.shape();
  }
}
