package org.mlir4j.linalg.vectorization;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.transform.FoldTensorSubsetOps;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/**
 * Vectorizes what is {@link Vectorizable}. A whole op becomes one step on vectors, so tile it
 * first.
 *
 * {@snippet :
 * Vectorization.vectorize(rewriter, matmul, VectorOptions.ofSizes(8, 16, 4));
 * }
 */
public final class Vectorization {
  private Vectorization() {}

  /**
   * Replaces an op with ops on vectors, and returns what replaces its results. This reorders
   * floating-point reductions.
   *
   * @throws MlirException if there is an {@link #obstacle}; nothing has changed then
   */
  public static List<Value> vectorize(Rewriter rewriter, Operation op, VectorOptions options) {
    String obstacle = obstacle(op, options);
    if (obstacle != null) {
      throw op.error("it cannot be vectorized: %s", obstacle);
    }
    return replace(rewriter, op, options);
  }

  /** Why an op cannot be vectorized with these options, or null. */
  public static @Nullable String obstacle(Operation op, VectorOptions options) {
    Vectorizable vectorizable = Vectorizable.of(op);
    return vectorizable == null ? "it has no vector form" : vectorizable.obstacle(options);
  }

  private static List<Value> replace(Rewriter rewriter, Operation op, VectorOptions options) {
    rewriter.insertBefore(op).locateAt(op);
    List<Value> results = requireNonNull(Vectorizable.of(op)).vectorize(rewriter, options);
    rewriter.replace(op, results);
    return results;
  }

  /**
   * Patterns that vectorize each op that can be, and each static {@code memref.copy}, and tidy the
   * transfers and broadcasts that this makes.
   */
  public static PatternSet patterns(VectorOptions options) {
    PatternSet set =
        new PatternSet()
            .add("vectorize-copy", org.mlir4j.dialects.memref.CopyOp.class, Vectorization::copy)
            .addCanonicalizations(op -> op.prototype() instanceof TransferOp)
            .addAll(FoldTensorSubsetOps.transferPatterns())
            .addAll(Sinking.patterns())
            .addAll(VectorLowerings.steps());
    return set.add(
        "vectorize",
        Operation.class,
        (op, rewriter) -> {
          boolean fits = obstacle(op, options) == null;
          if (fits) {
            replace(rewriter, op, options);
          }
          return fits;
        });
  }

  /**
   * Patterns that turn each pad into the padding of the transfers that read it, or else into a fill
   * and an insertion.
   */
  public static PatternSet padPatterns() {
    return new PatternSet().add(PadOp.class, PadVectors::dissolve);
  }

  /** Patterns that let a contraction widen its factors itself. */
  public static PatternSet wideningContractions() {
    return new PatternSet().add(ContractionOp.class, Sinking::intoContraction);
  }

  /** copy(a, b) → write(read(a), b) */
  private static boolean copy(org.mlir4j.dialects.memref.CopyOp copy, Rewriter rewriter) {
    if (!(copy.operandAt(0).type() instanceof MemRefType type
        && Boxes.canHold(type)
        && VectorOptions.DEFAULT.misfit(type.shape()) == null
        && copy.operandAt(1).type() instanceof MemRefType target
        && target.hasStaticShape())) {
      return false;
    }
    Boxes boxes = new Boxes(rewriter, false);
    Value vector = boxes.read(copy.operandAt(0), VectorOptions.fixed(type.shape()), null);
    boxes.write(
        type.rank() > 0
            ? vector
            : Vector.broadcast(
                rewriter, vector.type(), Vector.extract(rewriter, vector, new long[0])),
        copy.operandAt(1));
    return rewriter.erase(copy);
  }
}
