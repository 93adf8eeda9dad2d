package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineExpr;

/**
 * The loops of a structured op with an image, a filter and one init, by the part that they play in
 * a convolution. A pooling's channels count as its batch.
 *
 * @param batch the parallel loops that index the image and the init
 * @param outputImage the parallel loops along which the filter slides
 * @param outputChannel the parallel loops that index the filter and the init
 * @param filterLoop for each of {@code outputImage}, the reduction loop that is added to it
 * @param inputChannel the reduction loops that index the image and the filter
 * @param depth the parallel loops that index all three
 * @param strides the factor of each of {@code outputImage}
 * @param dilations the factor of each of {@code filterLoop}
 */
public record ConvolutionDimensions(
    List<Integer> batch,
    List<Integer> outputImage,
    List<Integer> outputChannel,
    List<Integer> filterLoop,
    List<Integer> inputChannel,
    List<Integer> depth,
    List<Long> strides,
    List<Long> dilations) {
  /** A loop times a constant. */
  private record Term(int loop, long factor) {
    static @Nullable Term of(AffineExpr expr) {
      if (expr instanceof AffineExpr.Binary product
          && product.kind() == AffineExpr.Kind.MUL
          && product.lhs() instanceof AffineExpr.Dim dim
          && product.rhs() instanceof AffineExpr.Constant factor) {
        return new Term(dim.position(), factor.value());
      }
      return expr instanceof AffineExpr.Dim dim ? new Term(dim.position(), 1) : null;
    }
  }

  /**
   * Classifies the loops, whatever the body is, or gives null if no filter slides over the first
   * input. Sliding loops are in the order of the image's dimensions, and others in increasing
   * order.
   */
  public static @Nullable ConvolutionDimensions of(StructuredOp op) {
    if (op.inputs().size() < 2
        || op.inits().size() != 1
        || !op.indexingMap(1).isProjectedPermutation()
        || !op.initMap(0).isProjectedPermutation()) {
      return null;
    }
    ConvolutionDimensions found =
        new ConvolutionDimensions(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    for (AffineExpr index : op.indexingMap(0).results()) {
      if (!(index instanceof AffineExpr.Dim) && !found.addSliding(op, index)) {
        return null;
      }
    }
    for (int loop = 0; loop < op.loopCount(); loop++) {
      if (!found.outputImage.contains(loop)
          && !found.filterLoop.contains(loop)
          && !found.addPlain(op, loop)) {
        return null;
      }
    }
    return found.outputImage.isEmpty() ? null : found;
  }

  private boolean addSliding(StructuredOp op, AffineExpr index) {
    List<AffineExpr> summands = index.summands();
    Term first = Term.of(summands.getFirst());
    Term second = Term.of(summands.getLast());
    if (summands.size() != 2 || first == null || second == null) {
      return false;
    }
    Term position = isParallel(op, first.loop) ? first : second;
    Term tap = isParallel(op, first.loop) ? second : first;
    outputImage.add(position.loop);
    strides.add(position.factor);
    filterLoop.add(tap.loop);
    dilations.add(tap.factor);
    return isParallel(op, position.loop)
        && !isParallel(op, tap.loop)
        && op.initMap(0).usesDim(position.loop)
        && !op.indexingMap(1).usesDim(position.loop)
        && op.indexingMap(1).usesDim(tap.loop)
        && !op.initMap(0).usesDim(tap.loop)
        && op.indexingMap(0).results().stream()
                .filter(each -> each.usesDim(position.loop) || each.usesDim(tap.loop))
                .count()
            == 1;
  }

  private boolean addPlain(StructuredOp op, int loop) {
    boolean image = op.indexingMap(0).usesDim(loop);
    boolean filter = op.indexingMap(1).usesDim(loop);
    boolean parallel = isParallel(op, loop);
    (!parallel ? inputChannel : !filter ? batch : !image ? outputChannel : depth).add(loop);
    return parallel == op.initMap(0).usesDim(loop)
        && (parallel ? image || filter : image && filter);
  }

  private static boolean isParallel(StructuredOp op, int loop) {
    return op.iteratorTypes().get(loop) == IteratorType.PARALLEL;
  }
}
