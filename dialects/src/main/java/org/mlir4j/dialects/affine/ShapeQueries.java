package org.mlir4j.dialects.affine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** Traces the size that a {@code dim} op asks for back to where it was chosen. */
final class ShapeQueries {
  private ShapeQueries() {}

  static boolean isDim(Operation op) {
    return op.operandCount() == 2
        && (op.opName().equals("memref.dim") || op.opName().equals("tensor.dim"));
  }

  /** The values that the size depends on, or null if they are not known. */
  static @Nullable List<Value> sizeInputs(Operation dim) {
    return Roles.isTopLevel(dim.operandAt(0)) ? List.of() : null;
  }
}
