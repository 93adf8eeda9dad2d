package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;

/** An access to a memref or a tensor that leaves out the lanes where a mask is not set. */
public abstract class MaskedAccessOp extends Operation {
  /** The memref or tensor. */
  public abstract Value base();

  /** Which lanes take part. */
  public abstract Value mask();

  /** Throws unless the vector and the mask fit each other, and the base at so many indices. */
  final void verifyAccess(int indexCount, Value vector) {
    ShapedType base = (ShapedType) base().type();
    ShapeChecks.verifyIndexCount(this, base, indexCount);
    if (base.elementType() != vector.type().elementOrSelf()) {
      throw error("%s and %s must have the same element type", base, vector.type());
    }
    verifySameShape(mask(), vector);
  }

  final void verifySameShape(Value a, Value b) {
    if (!Arrays.equals(Vector.typeOf(a).shape(), Vector.typeOf(b).shape())) {
      throw error("%s and %s must have the same shape", a.type(), b.type());
    }
  }

  final void verifyFixedMask() {
    if (VectorType.isScalable(mask().type())) {
      throw error("its mask cannot be scalable");
    }
  }

  /** Whether the base is a memref whose last dimension has stride 1. */
  final boolean isContiguous() {
    return base().type() instanceof MemRefType type
        && type.rank() > 0
        && MemRef.hasUnitStride(type);
  }

  /** Whether a plain load or store of a vector of the mask's shape would do the same. */
  final boolean isPlain() {
    return MaskState.of(mask()) == MaskState.ALL
        && isContiguous()
        && Vector.rankOf(mask().type()) <= MemRef.typeOf(base()).rank();
  }
}
