package org.mlir4j.linalg.vectorization;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.linalg.RelayoutOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** The op can be replaced with ops on vectors. */
public interface Vectorizable extends Trait {
  /** The op seen through this interface, or null if it has no vector form. */
  static @Nullable Vectorizable of(Operation op) {
    return op.has(Vectorizable.class)
        ? op.as(Vectorizable.class)
        : switch (op) {
          case StructuredOp structured
              when structured.indexingMaps().stream()
                  .allMatch(AffineMap::isProjectedPermutationWithZeros) ->
              new StructuredVectors(structured);
          case StructuredOp structured -> WindowVectors.of(structured);
          case RelayoutOp relayout -> new RelayoutVectors(relayout);
          case PadOp pad -> new PadVectors(pad);
          case InsertSliceOp insert -> new InsertionVectors(insert);
          default -> null;
        };
  }

  /** Why the op cannot be vectorized with these options, or null. */
  @Nullable String obstacle(VectorOptions options);

  /**
   * Builds the ops that do the same, and returns what replaces the results. It is only called if
   * there is no obstacle.
   */
  List<Value> vectorize(Rewriter rewriter, VectorOptions options);
}
