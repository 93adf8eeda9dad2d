package org.mlir4j.dialects.memref.transform;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;

/** The memref with the identity layout that holds the results of another's layout map. */
final class NormalShape {
  private NormalShape() {}

  private record Range(long low, long high) {}

  /**
   * That type; null if the layout has symbols, may give a negative index, or does more than tile a
   * dynamic dimension.
   */
  static @Nullable MemRefType of(MemRefType type) {
    AffineMap layout = type.layoutMap();
    if (layout.symbolCount() > 0 || Arrays.stream(type.shape()).anyMatch(size -> size == 0)) {
      return null;
    }
    long[] shape = new long[layout.resultCount()];
    for (int i = 0; i < shape.length; i++) {
      AffineExpr result = layout.result(i);
      if (IntStream.range(0, type.rank())
          .anyMatch(dim -> type.isDynamic(dim) && result.usesDim(dim))) {
        shape[i] = ShapedType.DYNAMIC;
        if (dynamicSize(result) == null) {
          return null;
        }
      } else {
        Range range = Nesting.needsLargeStack(result.depth()) ? null : rangeOf(result, type);
        if (range == null || range.low < 0 || range.high == Long.MAX_VALUE) {
          return null;
        }
        shape[i] = range.high + 1;
      }
    }
    return type.withLayout(null).withShape(shape);
  }

  /**
   * The size that a result needs, in terms of the old sizes: d → d, d floordiv k → d ceildiv k, d
   * mod k → k.
   */
  static @Nullable AffineExpr dynamicSize(AffineExpr result) {
    if (result instanceof AffineExpr.Binary tile
        && tile.lhs() instanceof AffineExpr.Dim
        && tile.rhs() instanceof AffineExpr.Constant size
        && size.value() > 0) {
      return tile.kind() == AffineExpr.Kind.MOD
          ? size
          : tile.kind() == AffineExpr.Kind.FLOOR_DIV ? tile.lhs().ceilDiv(size) : null;
    }
    return result instanceof AffineExpr.Dim ? result : null;
  }

  private static @Nullable Range rangeOf(AffineExpr expr, MemRefType type) {
    if (expr instanceof AffineExpr.Dim dim) {
      return new Range(0, type.size(dim.position()) - 1);
    }
    if (!(expr instanceof AffineExpr.Binary binary)) {
      return expr instanceof AffineExpr.Constant k ? new Range(k.value(), k.value()) : null;
    }
    Range a = rangeOf(binary.lhs(), type);
    Range b = rangeOf(binary.rhs(), type);
    AffineExpr.Kind kind = binary.kind();
    if (a == null || b == null || (kind != AffineExpr.Kind.ADD && b.low != b.high)) {
      return null;
    }
    if (kind == AffineExpr.Kind.MOD) {
      return b.low > 0 ? new Range(0, b.low - 1) : null;
    }
    OptionalLong first = kind.apply(a.low, b.low);
    OptionalLong last = kind.apply(a.high, b.high);
    return first.isEmpty() || last.isEmpty()
        ? null
        : new Range(
            Math.min(first.getAsLong(), last.getAsLong()),
            Math.max(first.getAsLong(), last.getAsLong()));
  }
}
