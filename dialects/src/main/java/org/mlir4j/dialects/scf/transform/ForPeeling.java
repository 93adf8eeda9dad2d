package org.mlir4j.dialects.scf.transform;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineMinMaxOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.transform.IndexFacts;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.presburger.Linear;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;

/** Splits an scf.for in two, so that one iteration has a loop of its own. */
public final class ForPeeling {
  private static final AffineExpr LOWER = AffineExpr.symbol(0);
  private static final AffineExpr UPPER = AffineExpr.symbol(1);
  private static final AffineExpr STEP = AffineExpr.symbol(2);
  private static final AffineExpr REMAINDER = UPPER.sub(LOWER).mod(STEP);

  private final ForOp loop;
  private final Rewriter rewriter;

  private ForPeeling(ForOp loop, Rewriter rewriter) {
    this.loop = loop;
    this.rewriter = rewriter;
    rewriter.insertBefore(loop).locateAt(loop);
  }

  /**
   * Moves a last iteration that is shorter than the step into a second loop, and decides the {@code
   * affine.min} and {@code affine.max} ops that asked about it.
   *
   * @return the second loop, or null if there can be no such iteration
   */
  public static @Nullable ForOp peelLast(ForOp loop, Rewriter rewriter) {
    Value upper = loop.upperBound();
    Value split = new ForPeeling(loop, rewriter).endOfWholeSteps();
    if (split == null) {
      return null;
    }
    ForOp partial = (ForOp) rewriter.insertAfter(loop).clone(loop, new Cloner());
    rewriter.replaceUses(loop.results(), partial.results());
    join(loop, partial, split, rewriter);
    decideExtremes(loop, upper, true, rewriter);
    decideExtremes(partial, upper, false, rewriter);
    return partial;
  }

  /**
   * Moves the first iteration into a loop before this one.
   *
   * @return that loop, or null if there can be no second iteration
   */
  public static @Nullable ForOp peelFirst(ForOp loop, Rewriter rewriter) {
    BigInteger trips = loop.tripCount();
    if (trips != null && trips.compareTo(BigInteger.ONE) <= 0) {
      return null;
    }
    Value split = new ForPeeling(loop, rewriter).endOfFirstStep();
    ForOp first = (ForOp) rewriter.clone(loop, new Cloner());
    join(first, loop, split, rewriter);
    return first;
  }

  static void join(ForOp first, ForOp second, Value split, Rewriter rewriter) {
    rewriter.setOperand(first, 1, split);
    rewriter.setOperand(second, 0, split);
    rewriter.modify(second, () -> second.initArgs().assign(first.results()));
  }

  /** max(lower, upper - (upper - lower) mod step) */
  private @Nullable Value endOfWholeSteps() {
    Long step = loop.step().constantLong();
    if ((step != null && step <= 1) || BigInteger.ZERO.equals(loop.tripCount())) {
      return null;
    }
    if (isAffine()) {
      return overRange(REMAINDER).composed().map().result(0).isConstant(0)
          ? null
          : MixedValues.value(
              rewriter,
              IndexFacts.isNonNegative(overRange(UPPER.sub(LOWER)))
                  ? Affine.composedApply(rewriter, map(UPPER.sub(REMAINDER)), range())
                  : Affine.composedMax(rewriter, map(LOWER, UPPER.sub(REMAINDER)), range()));
    }
    if (loop.lowerBound().constant() instanceof IntegerAttr lower
        && loop.upperBound().constant() instanceof IntegerAttr upper
        && step != null) {
      boolean signed = !loop.unsignedCmp();
      if (upper
              .value()
              .value(signed)
              .subtract(lower.value().value(signed))
              .mod(BigInteger.valueOf(step))
              .signum()
          == 0) {
        return null;
      }
    }
    Value length = rewriter.fold(Arith.subi(rewriter, loop.upperBound(), loop.lowerBound()));
    Value remainder = rewriter.fold(Arith.remui(rewriter, length, loop.step()));
    return unlessEmpty(rewriter.fold(Arith.subi(rewriter, loop.upperBound(), remainder)));
  }

  /** min(lower + step, upper) */
  private Value endOfFirstStep() {
    if (!isAffine()) {
      return unlessEmpty(rewriter.fold(Arith.addi(rewriter, loop.lowerBound(), loop.step())));
    }
    return MixedValues.value(
        rewriter,
        IndexFacts.isNonNegative(overRange(UPPER.sub(LOWER).sub(1)))
            ? Affine.composedApply(rewriter, map(LOWER.add(STEP)), range())
            : Affine.composedMin(rewriter, map(LOWER.add(STEP), UPPER), range()));
  }

  /**
   * Whether to compute with affine ops, which know neither other widths nor unsigned order.
   * Constants fold exactly without them.
   */
  private boolean isAffine() {
    return loop.step().type() instanceof IndexType
        && !loop.unsignedCmp()
        && loop.tripCount() == null;
  }

  private Value unlessEmpty(Value split) {
    Value runs = rewriter.fold(loop.isBelowEnd(rewriter, loop.lowerBound()));
    return rewriter.fold(Arith.select(rewriter, runs, split, loop.lowerBound()));
  }

  private List<Value> range() {
    return List.of(loop.lowerBound(), loop.upperBound(), loop.step());
  }

  private static AffineMap map(AffineExpr... results) {
    return AffineMap.of(0, 3, results);
  }

  private AffineValueMap overRange(AffineExpr result) {
    return new AffineValueMap(map(result), range());
  }

  private static void decideExtremes(ForOp loop, Value upper, boolean isWhole, Rewriter rewriter) {
    if (loop.unsignedCmp()) {
      return;
    }
    for (Operation user : new LinkedHashSet<>(loop.inductionVar().users())) {
      if (user instanceof AffineMinMaxOp extreme) {
        IndexFacts facts = new IndexFacts();
        Linear left = facts.of(upper).minus(facts.of(loop.inductionVar()));
        Linear step = facts.of(loop.step());
        (isWhole ? facts.assumeAtLeast(left, step) : facts.assumeAtLeast(step, left.plus(1)))
            .decide(extreme, rewriter);
      }
    }
  }
}
