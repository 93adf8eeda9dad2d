package org.mlir4j.dialects.memref;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same memref, with a type that says more or less about its sizes, layout or rank. */
@Op("memref.cast")
@Format("$source attr-dict `:` type($source) `to` type($dest)")
public abstract class CastOp extends Operation implements Pure, ViewLike, Cast {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Result(value = BaseMemRefType.class, label = "cast")
  public abstract Value dest();

  /** Whether a memref of one type may be cast to the other. */
  public static boolean isValid(BaseMemRefType from, BaseMemRefType to) {
    if (from.elementType() != to.elementType() || from.memorySpace() != to.memorySpace()) {
      return false;
    }
    if (!(from instanceof MemRefType a && to instanceof MemRefType b)) {
      return from.hasRank() || to.hasRank();
    }
    return ShapedType.haveCompatibleShapes(List.of(a, b))
        && (a.layout() == b.layout() || haveCompatibleLayouts(a, b));
  }

  private static boolean haveCompatibleLayouts(MemRefType a, MemRefType b) {
    StridedLayoutAttr first = a.strided();
    StridedLayoutAttr second = b.strided();
    if (first == null || second == null) {
      return false;
    }
    for (int i = 0; i < a.rank(); i++) {
      if (!mayBeEqual(first.stride(i), second.stride(i))) {
        return false;
      }
    }
    return mayBeEqual(first.offset(), second.offset());
  }

  static boolean mayBeEqual(long a, long b) {
    return a == b || a == ShapedType.DYNAMIC || b == ShapedType.DYNAMIC;
  }

  /** Whether both types are strided, and the result's says nothing that the source's does not. */
  public final boolean onlyForgets() {
    if (!(source().type() instanceof MemRefType from && dest().type() instanceof MemRefType to)) {
      return false;
    }
    StridedLayoutAttr before = from.strided();
    StridedLayoutAttr after = to.strided();
    if (before == null || after == null) {
      return false;
    }
    for (int i = 0; i < from.rank(); i++) {
      if (learns(from.size(i), to.size(i)) || learns(before.stride(i), after.stride(i))) {
        return false;
      }
    }
    return !learns(before.offset(), after.offset());
  }

  private static boolean learns(long before, long after) {
    return before == ShapedType.DYNAMIC && after != ShapedType.DYNAMIC;
  }

  /**
   * For a fold: if the operand is a cast of a ranked memref, uses that memref instead, and returns
   * true.
   */
  public static boolean skip(Use operand) {
    if (operand.value().definingOp() instanceof CastOp cast
        && cast.source().type() instanceof MemRefType
        && cast.source() != operand.value()) {
      operand.set(cast.source());
      return true;
    }
    return false;
  }

  /** {@link #skip} for each operand of an op. */
  public static boolean skipAll(Operation op) {
    boolean changed = false;
    for (int i = 0; i < op.operandCount(); i++) {
      changed |= skip(op.useAt(i));
    }
    return changed;
  }

  @Override
  protected void verifySelf() {
    if (!isValid((BaseMemRefType) source().type(), (BaseMemRefType) dest().type())) {
      throw error("%s cannot be cast to %s", source().type(), dest().type());
    }
  }

  /** cast(cast(x)) → cast(x) */
  @Fold
  boolean skipCast() {
    return source().definingOp() instanceof CastOp inner
        && isValid((BaseMemRefType) inner.source().type(), (BaseMemRefType) dest().type())
        && skip(useAt(0));
  }
}
