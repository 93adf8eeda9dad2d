package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.IteratorType;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.rewrite.Rewriter;

/**
 * Makes contractions of sums of products, and moves the transposes and broadcasts around them into
 * their maps.
 */
final class ContractionForming {
  private ContractionForming() {}

  /** multi_reduction <add> (a * b, c) → contract(a, b, c) */
  static boolean ofSum(MultiDimReductionOp op, Rewriter rewriter) {
    Operation product = op.source().definingOp();
    BitSet reduced = op.reduced();
    if (op.kind() != CombiningKind.ADD
        || reduced.isEmpty()
        || !(product instanceof MulFOp || product instanceof MulIOp)) {
      return false;
    }
    int rank = Vector.rankOf(op.source().type());
    AffineMap all = AffineMap.identity(rank);
    AffineMap kept =
        AffineMap.projection(
            rank, IntStream.range(0, rank).filter(loop -> !reduced.get(loop)).toArray());
    List<IteratorType> iterators =
        IntStream.range(0, rank)
            .mapToObj(loop -> reduced.get(loop) ? IteratorType.REDUCTION : IteratorType.PARALLEL)
            .toList();
    Operation root = Parts.root(rewriter, op);
    return rewriter.replace(
        root,
        Vector.masked(
            rewriter,
            Vector.contract(
                rewriter,
                product.operandAt(0),
                product.operandAt(1),
                op.acc(),
                List.of(all, all, kept),
                iterators),
            op.regionMask()));
  }

  /** contract(transpose(a), b, c) → contract(a, b, c), and likewise b */
  static boolean ofTransposed(ContractionOp op, Rewriter rewriter) {
    Factors factors = Factors.of(op);
    for (int side = 0; side < 2; side++) {
      if (op.operandAt(side).definingOp() instanceof TransposeOp transpose) {
        return rebuild(
            factors,
            rewriter,
            side,
            transpose.vector(),
            before(transpose, side == 0 ? factors.lhs() : factors.rhs()),
            op.maskRoot());
      }
    }
    return false;
  }

  /**
   * transpose(contract(a, b, transpose(c))) → contract(a, b, c), if one transpose undoes the other
   */
  static boolean ofTransposedResult(TransposeOp outer, Rewriter rewriter) {
    if (!(outer.vector().definingOp() instanceof ContractionOp op
            && op.acc().definingOp() instanceof TransposeOp inner)
        || op.result().uses().size() > 1) {
      return false;
    }
    Factors factors = Factors.of(op);
    List<Integer> loops = before(inner, factors.acc());
    return loops.equals(
            Arrays.stream(outer.permutation())
                .mapToObj(from -> factors.acc().get((int) from))
                .toList())
        && rebuild(factors, rewriter, 2, inner.vector(), loops, outer);
  }

  /**
   * contract(broadcast(a), b, c) → contract(a, b, c), if it only adds dimensions that are not
   * summed over
   */
  static boolean ofBroadcast(ContractionOp op, Rewriter rewriter) {
    Factors factors = Factors.of(op);
    for (int side = 0; side < 2; side++) {
      List<Integer> loops = side == 0 ? factors.lhs() : factors.rhs();
      if (op.operandAt(side).definingOp() instanceof BroadcastOp broadcast
          && broadcast.stretched().isEmpty()) {
        int added = loops.size() - Vector.rankOf(broadcast.source().type());
        if (added > 0
            && loops.subList(0, added).stream()
                .allMatch(
                    loop -> factors.acc().contains(loop) || factors.space().get(loop).isUnit())
            && rebuild(
                factors,
                rewriter,
                side,
                broadcast.source(),
                loops.subList(added, loops.size()),
                op.maskRoot())) {
          return true;
        }
      }
    }
    return false;
  }

  /** The loops of the operand of a transpose whose result has these. */
  private static List<Integer> before(TransposeOp transpose, List<Integer> loops) {
    List<Integer> original = new ArrayList<>(loops);
    long[] permutation = transpose.permutation();
    for (int i = 0; i < permutation.length; i++) {
      original.set((int) permutation[i], loops.get(i));
    }
    return original;
  }

  /**
   * Replaces an op by the contraction with another operand, and without the loops that no factor
   * then has, if that is valid.
   */
  private static boolean rebuild(
      Factors factors,
      Rewriter rewriter,
      int side,
      Value operand,
      List<Integer> loops,
      Operation replaced) {
    ContractionOp op = factors.op();
    List<Value> operands = new ArrayList<>(op.allOperands());
    List<List<Integer>> sides =
        new ArrayList<>(List.of(factors.lhs(), factors.rhs(), factors.acc()));
    operands.set(side, operand);
    sides.set(side, loops);
    List<Integer> used =
        factors.all().stream()
            .filter(loop -> sides.get(0).contains(loop) || sides.get(1).contains(loop))
            .toList();
    List<IteratorType> iterators = op.iteratorTypes();
    if (!used.containsAll(sides.get(2))
        || (op.isMasked() && used.size() < iterators.size())
        || used.stream()
            .noneMatch(loop ->
                iterators.get(loop) == IteratorType.REDUCTION
                    && sides.get(0).contains(loop)
                    && sides.get(1).contains(loop))) {
      return false;
    }
    rewriter.insertBefore(replaced);
    List<AffineMap> maps =
        sides.stream()
            .map(each ->
                AffineMap.projection(used.size(), each.stream().mapToInt(used::indexOf).toArray()))
            .toList();
    Value result =
        Vector.contract(
            rewriter,
            operands.get(0),
            operands.get(1),
            operands.get(2),
            maps,
            used.stream().map(iterators::get).toList(),
            op.kind());
    return rewriter.replace(replaced, Vector.masked(rewriter, result, op.regionMask()));
  }
}
