package org.mlir4j.dialects.affine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;

/** Traces the size that a {@code dim} op asks for back to where it was chosen. */
final class ShapeQueries {
  private ShapeQueries() {}

  static boolean isDim(Operation op) {
    return op.operandCount() == 2
        && (op instanceof DimOp || op instanceof org.mlir4j.dialects.tensor.DimOp);
  }

  /** The values that the size depends on, or null if they are not known. */
  static @Nullable List<Value> sizeInputs(Operation dim) {
    Value source = dim.operandAt(0);
    if (Roles.isTopLevel(source)) {
      return List.of();
    }
    for (int casts = 0;
        casts < Nesting.LIMIT && source.definingOp() instanceof CastOp cast;
        casts++) {
      source = cast.source();
      if (!(source.type() instanceof MemRefType)) {
        return null;
      }
    }
    Operation maker = source.definingOp();
    Long dimension = dim.operandAt(1).constantLong();
    if (!(source.type() instanceof MemRefType type)
        || dimension == null
        || dimension < 0
        || dimension >= type.rank()) {
      return null;
    }
    List<Value> sizes =
        maker instanceof AllocOp alloc
            ? alloc.dynamicSizes()
            : maker instanceof ViewOp view
                ? view.sizes()
                : maker instanceof SubViewOp view ? view.sizes() : null;
    if (sizes == null || !type.isDynamic(dimension.intValue())) {
      return sizes == null ? null : List.of();
    }
    int position = type.dynamicCountBefore(dimension.intValue());
    return position < sizes.size() ? List.of(sizes.get(position)) : null;
  }
}
