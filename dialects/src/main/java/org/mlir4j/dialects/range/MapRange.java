package org.mlir4j.dialects.range;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineMapOp;
import org.mlir4j.dialects.affine.AffineMaxOp;
import org.mlir4j.dialects.affine.AffineMinOp;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.rewrite.range.RangeArithmetic;
import org.mlir4j.schema.Attach;

/** The range of an affine map's result, or of the least or greatest of its results. */
@Attach({AffineApplyOp.class, AffineMinOp.class, AffineMaxOp.class})
public record MapRange(AffineMapOp op) implements InfersRange {
  private static final IntegerRange ANY = IntegerRange.full(Long.SIZE);

  /** Larger expressions are not followed, which bounds both time and depth. */
  private static final int MAX_SIZE = 500;

  @Override
  public IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    return of(
        op.map(),
        op instanceof AffineMinOp ? RangeArithmetic.MIN_SIGNED : RangeArithmetic.MAX_SIGNED,
        op.mapOperands(),
        operands);
  }

  static IntegerRange of(
      AffineMap map,
      RangeArithmetic combiner,
      List<Value> inputs,
      Function<Value, IntegerRange> ranges) {
    IntegerRange all = null;
    for (AffineExpr result : map.results()) {
      IntegerRange range =
          result.size() > MAX_SIZE
              ? ANY
              : of(result, map.dimCount(), i -> ranges.apply(inputs.get(i)));
      all = all == null ? range : combiner.apply(all, range);
    }
    return all == null ? ANY : all;
  }

  private static IntegerRange of(AffineExpr expr, int dims, IntFunction<IntegerRange> inputs) {
    return switch (expr) {
      case AffineExpr.Constant constant -> SizeRange.between(constant.value(), constant.value());
      case AffineExpr.Dim dim -> inputs.apply(dim.position());
      case AffineExpr.Symbol symbol -> inputs.apply(dims + symbol.position());
      case AffineExpr.Binary binary ->
          of(binary.kind(), of(binary.lhs(), dims, inputs), of(binary.rhs(), dims, inputs));
    };
  }

  private static IntegerRange of(AffineExpr.Kind kind, IntegerRange a, IntegerRange b) {
    return switch (kind) {
      case ADD -> RangeArithmetic.ADD.apply(a, b);
      case MUL -> RangeArithmetic.MUL.apply(a, b);
      case FLOOR_DIV -> RangeArithmetic.FLOOR_DIVIDE.apply(a, divisor(b));
      case CEIL_DIV -> RangeArithmetic.CEIL_DIVIDE_SIGNED.apply(a, divisor(b));
      case MOD -> modulo(a, divisor(b));
    };
  }

  /** Only a positive divisor has a meaning. */
  private static IntegerRange divisor(IntegerRange range) {
    return range.intersect(SizeRange.between(1, Long.MAX_VALUE));
  }

  private static IntegerRange modulo(IntegerRange a, IntegerRange b) {
    long most = b.signedMax().longValue();
    long first = a.signedMin().longValue();
    long last = a.signedMax().longValue();
    if (most < 1) {
      return ANY;
    }
    return b.constant() != null && Math.floorDiv(first, most) == Math.floorDiv(last, most)
        ? SizeRange.between(Math.floorMod(first, most), Math.floorMod(last, most))
        : SizeRange.between(0, most - 1);
  }
}
