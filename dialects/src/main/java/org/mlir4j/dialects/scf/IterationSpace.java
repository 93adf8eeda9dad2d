package org.mlir4j.dialects.scf;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;

/** The bounds and the step of each index of a loop, as {@link MixedValues}. */
public record IterationSpace(
    List<FoldResult> lower, List<FoldResult> upper, List<FoldResult> step) {
  /** How many indices there are. */
  public int rank() {
    return step.size();
  }

  /** Whether it is known to have no points. */
  public boolean isEmpty() {
    return !dimensionsOfLength(BigInteger.ZERO).isEmpty();
  }

  /** The dimensions that are known to have one point. */
  public BitSet singleDimensions() {
    return dimensionsOfLength(BigInteger.ONE);
  }

  private BitSet dimensionsOfLength(BigInteger length) {
    BitSet found = new BitSet();
    for (int i = 0; i < rank(); i++) {
      found.set(i, length.equals(TripCount.of(lower.get(i), upper.get(i), step.get(i), true)));
    }
    return found;
  }

  /** The space with each of its three lists changed in one way. */
  IterationSpace map(UnaryOperator<List<FoldResult>> change) {
    return new IterationSpace(change.apply(lower), change.apply(upper), change.apply(step));
  }
}
