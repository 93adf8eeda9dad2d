package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.rewrite.Rewriter;

/**
 * Consecutive results of a delinearization that a linearization takes in the same order and with
 * the same sizes, so that they can be one digit in both.
 *
 * @param input where the run starts among the linearization's digits
 * @param result where it starts among the delinearization's
 */
record DigitRun(AffineDelinearizeIndexOp split, int input, int result, int length) {
  /**
   * Merges the runs that a linearization takes, at most one from each op, and says whether there
   * were any.
   */
  static boolean mergeAll(AffineLinearizeIndexOp join, Rewriter rewriter) {
    List<@Nullable FoldResult> oldSizes = join.paddedBasis();
    List<@Nullable FoldResult> sizes = new ArrayList<>();
    List<Value> digits = new ArrayList<>();
    Set<Operation> matched = new HashSet<>();
    Map<Operation, List<Value>> replacements = new LinkedHashMap<>();
    int next = 0;
    while (next < oldSizes.size()) {
      DigitRun run = startingAt(join, next, oldSizes);
      if (run == null || !matched.add(run.split)) {
        digits.add(join.multiIndex().get(next));
        sizes.add(oldSizes.get(next++));
        continue;
      }
      List<@Nullable FoldResult> merged = oldSizes.subList(next, next + run.length);
      boolean isAvailableAtSplit =
          !(merged.getFirst() instanceof Value outer)
              || new Dominance().dominates(outer, run.split);
      FoldResult size =
          product(rewriter.insertBefore(isAvailableAtSplit ? run.split : join), merged);
      sizes.add(size);
      if (run.length == run.split.resultCount()) {
        digits.add(run.split.linearIndex());
      } else {
        merged = new ArrayList<>(merged);
        if (!isAvailableAtSplit) {
          merged.set(0, null);
        }
        digits.add(run.regroup(rewriter, merged, isAvailableAtSplit ? size : null, replacements));
      }
      next += run.length;
    }
    if (matched.isEmpty()) {
      return false;
    }
    rewriter.replace(
        join, Affine.linearize(rewriter.insertBefore(join), digits, sizes, join.disjoint()));
    replacements.forEach(rewriter::replace);
    return true;
  }

  private static @Nullable DigitRun startingAt(
      AffineLinearizeIndexOp join, int input, List<@Nullable FoldResult> sizes) {
    if (!(join.multiIndex().get(input) instanceof OpResult digit
        && digit.owner() instanceof AffineDelinearizeIndexOp split)) {
      return null;
    }
    List<@Nullable FoldResult> theirs = split.paddedBasis();
    int result = digit.index();
    boolean firstSizeIsFree =
        result == 0 && (input == 0 || (join.disjoint() && theirs.getFirst() == null));
    if (!firstSizeIsFree && sizes.get(input) != theirs.get(result)) {
      return null;
    }
    int length = 1;
    while (input + length < sizes.size()
        && result + length < theirs.size()
        && join.multiIndex().get(input + length) == split.resultAt(result + length)
        && sizes.get(input + length) == theirs.get(result + length)) {
      length++;
    }
    long varying =
        sizes.subList(input, input + length).stream()
            .filter(size -> size instanceof Value value && Roles.of(value) == Role.DIMENSION)
            .count();
    return length > 1 && varying < 2 ? new DigitRun(split, input, result, length) : null;
  }

  /**
   * Builds a delinearization with one digit for the run, which it returns, and notes what replaces
   * the old one.
   */
  private Value regroup(
      Rewriter rewriter,
      List<@Nullable FoldResult> runSizes,
      @Nullable FoldResult size,
      Map<Operation, List<Value>> replacements) {
    List<@Nullable FoldResult> sizes = split.paddedBasis();
    sizes.subList(result + 1, result + length).clear();
    sizes.set(result, size);
    List<Value> digits =
        new ArrayList<>(
            Affine.delinearize(rewriter.insertBefore(split), split.linearIndex(), sizes));
    Value whole = digits.remove(result);
    digits.addAll(result, Affine.delinearize(rewriter, whole, runSizes));
    replacements.put(split, digits);
    return whole;
  }

  private static @Nullable FoldResult product(Builder builder, List<@Nullable FoldResult> sizes) {
    AffineExpr product = AffineExpr.constant(1);
    List<Value> values = new ArrayList<>();
    for (FoldResult size : sizes) {
      if (size == null) {
        return null;
      }
      Long constant = size.constantLong();
      product =
          product.mul(
              constant != null ? AffineExpr.constant(constant) : AffineExpr.symbol(values.size()));
      if (constant == null) {
        values.add((Value) size);
      }
    }
    return product instanceof AffineExpr.Constant constant
        ? IntegerAttr.get(builder.context().index(), constant.value())
        : Affine.apply(builder, AffineMap.of(0, values.size(), product), values);
  }
}
