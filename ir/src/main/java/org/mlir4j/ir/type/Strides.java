package org.mlir4j.ir.type;

import static org.mlir4j.ir.type.ShapedType.plus;
import static org.mlir4j.ir.type.ShapedType.times;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.StridedLayoutAttr;

/** Reads a memref's layout map as an offset and a stride for each dimension. */
final class Strides {
  private static final long DYNAMIC = ShapedType.DYNAMIC;

  private final long[] strides;
  private long offset;

  private Strides(int rank) {
    strides = new long[rank];
  }

  static @Nullable StridedLayoutAttr of(MemRefType type) {
    Strides found = new Strides(type.rank());
    AffineMap map = type.layoutMap();
    if (map.isIdentity()) {
      long stride = 1;
      for (int i = type.rank() - 1; i >= 0; i--) {
        found.strides[i] = stride;
        stride = type.size(i) == 0 ? DYNAMIC : times(stride, type.size(i));
      }
    } else if (map.resultCount() != 1 || !found.add(map.simplify().result(0), 1)) {
      return null;
    }
    return StridedLayoutAttr.get(type.context(), found.offset, found.strides);
  }

  /** Adds a multiple of an expression. Returns false if it is not linear in the dimensions. */
  private boolean add(AffineExpr expr, long factor) {
    if (Nesting.needsLargeStack(expr.depth())) {
      return Nesting.callOnLargeStack(() -> add(expr, factor));
    }
    if (expr.isSymbolicOrConstant()) {
      offset = plus(offset, times(factor, valueOf(expr)));
      return true;
    }
    if (expr instanceof AffineExpr.Dim dim) {
      strides[dim.position()] = plus(strides[dim.position()], factor);
      return true;
    }
    AffineExpr.Binary binary = (AffineExpr.Binary) expr;
    return switch (binary.kind()) {
      case ADD -> add(binary.lhs(), factor) && add(binary.rhs(), factor);
      case MUL ->
          binary.rhs().isSymbolicOrConstant()
              ? add(binary.lhs(), times(factor, valueOf(binary.rhs())))
              : add(binary.rhs(), times(factor, valueOf(binary.lhs())));
      case MOD, FLOOR_DIV, CEIL_DIV -> false;
    };
  }

  private static long valueOf(AffineExpr symbolic) {
    return symbolic instanceof AffineExpr.Constant constant ? constant.value() : DYNAMIC;
  }
}
