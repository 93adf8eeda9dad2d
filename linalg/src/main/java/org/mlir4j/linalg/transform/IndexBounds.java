package org.mlir4j.linalg.transform;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;

/** What is known of indices from the ops that compute them. */
final class IndexBounds {
  private static final int MAX_DEPTH = 16;

  /** An index as a constant and the rest. */
  private record Sum(long constant, AffineValueMap variable) {
    static Sum of(Value index) {
      AffineValueMap map = AffineValueMap.of(index).composed().canonical();
      AffineExpr whole = map.map().simplify().result(0);
      long constant =
          whole.summands().getLast() instanceof AffineExpr.Constant last ? last.value() : 0;
      return new Sum(constant, map.withResults(List.of(whole.sub(constant))));
    }
  }

  private final Map<Value, IntegerRange> known = new HashMap<>();
  private final Map<Value, Sum> sums = new HashMap<>();

  /** {@link Long#MAX_VALUE} if nothing is known. */
  long greatest(FoldResult index) {
    return bound(index, true);
  }

  /** {@link Long#MIN_VALUE} if nothing is known. */
  long least(FoldResult index) {
    return bound(index, false);
  }

  private long bound(FoldResult index, boolean upper) {
    Long constant = index.constantLong();
    if (constant != null) {
      return constant;
    }
    IntegerRange range = rangeOf((Value) index, 0);
    return range.width() > Long.SIZE
        ? (upper ? Long.MAX_VALUE : Long.MIN_VALUE)
        : (upper ? range.signedMax() : range.signedMin()).longValue();
  }

  private IntegerRange rangeOf(Value value, int depth) {
    IntegerRange range = known.get(value);
    if (range == null) {
      Operation op = value.definingOp();
      WideInt constant = value.constantInteger();
      range =
          constant != null
              ? IntegerRange.of(constant)
              : op != null && depth < MAX_DEPTH && op.has(InfersRange.class)
                  ? op.as(InfersRange.class).rangeOf(value, operand -> rangeOf(operand, depth + 1))
                  : null;
      range = range != null ? range : IntegerRange.full(IntegerRange.widthOf(value.type()));
      known.put(value, range);
    }
    return range;
  }

  /** a - b, if that is a constant. */
  @Nullable Long difference(Value a, Value b) {
    Sum first = sums.computeIfAbsent(a, Sum::of);
    Sum second = sums.computeIfAbsent(b, Sum::of);
    return first.variable.equals(second.variable) ? first.constant - second.constant : null;
  }
}
