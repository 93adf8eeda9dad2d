package org.mlir4j.dialects.affine.analysis;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;

/**
 * An estimate of how much memory a loop nest touches: for each memref, the box around its affine
 * accesses.
 */
public final class Footprint {
  private static final int MAX_STEPS = 256;

  /** The ends may be infinite. */
  private record Range(double low, double high) {
    static final Range ALL = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    Range hull(Range other) {
      return new Range(Math.min(low, other.low), Math.max(high, other.high));
    }
  }

  private int steps;

  private Footprint() {}

  /** The bytes that the nest touches, or null if they have no constant bound. */
  public static @Nullable Long bytes(Operation nest) {
    Map<Value, Range[]> boxes = new LinkedHashMap<>();
    for (Operation each = nest; each != null; each = Walk.next(each, nest)) {
      if (each instanceof AffineAccessOp op && MemoryAccess.isAffine(op)) {
        Range[] box = boxes.computeIfAbsent(op.memref(), _ -> new Range[op.map().resultCount()]);
        AffineValueMap subscripts = op.valueMap();
        for (int i = 0; i < box.length; i++) {
          Range range = new Footprint().of(op.map().result(i), subscripts);
          box[i] = box[i] == null ? range : box[i].hull(range);
        }
      }
    }
    double total = 0;
    for (Map.Entry<Value, Range[]> entry : boxes.entrySet()) {
      MemRefType type = (MemRefType) entry.getKey().type();
      double bytes = elementBytes(type.elementType());
      for (int i = 0; i < type.rank(); i++) {
        Range range = entry.getValue()[i];
        bytes *=
            Math.max(
                0,
                Math.min(
                        range.high + 1, type.isDynamic(i) ? Double.POSITIVE_INFINITY : type.size(i))
                    - Math.max(range.low, 0));
      }
      total += bytes;
    }
    return Double.isFinite(total) ? (long) total : null;
  }

  /** The size of a number or a vector of them, in whole bytes; infinite for another type. */
  public static double elementBytes(Type type) {
    Type scalar = type instanceof VectorType vector ? vector.elementType() : type;
    return scalar.isNumber()
        ? Math.ceil(
            scalar.bitWidth()
                * (type instanceof VectorType vector ? (double) vector.elementCount() : 1)
                / Byte.SIZE)
        : Double.POSITIVE_INFINITY;
  }

  private Range of(AffineExpr expr, AffineValueMap applied) {
    if (expr instanceof AffineExpr.Constant constant) {
      return new Range(constant.value(), constant.value());
    }
    if (steps++ > MAX_STEPS) {
      return Range.ALL;
    }
    if (!(expr instanceof AffineExpr.Binary binary)) {
      return of(requireNonNull(applied.valueOf(expr)));
    }
    Range a = of(binary.lhs(), applied);
    Range b = of(binary.rhs(), applied);
    double k = b.low;
    if (binary.kind() == AffineExpr.Kind.ADD) {
      return new Range(a.low + b.low, a.high + b.high);
    }
    if (k != b.high || (k <= 0 && binary.kind() != AffineExpr.Kind.MUL)) {
      return Range.ALL;
    }
    return switch (binary.kind()) {
      case FLOOR_DIV -> new Range(Math.floor(a.low / k), Math.floor(a.high / k));
      case CEIL_DIV -> new Range(Math.ceil(a.low / k), Math.ceil(a.high / k));
      case MOD -> new Range(0, k - 1);
      default -> new Range(Math.min(a.low * k, a.high * k), Math.max(a.low * k, a.high * k));
    };
  }

  private Range of(Value value) {
    AffineForOp loop = AffineForOp.counting(value);
    if (loop == null) {
      Long constant = value.constantLong();
      return constant != null
          ? new Range((double) constant, (double) constant)
          : value.definingOp() instanceof AffineApplyOp apply
              ? of(apply.map().result(0), apply.valueMap())
              : Range.ALL;
    }
    if (loop.hasConstantBounds()) {
      return new Range(
          loop.lowerBoundMap().singleConstant(), loop.upperBoundMap().singleConstant() - 1.0);
    }
    Range range = Range.ALL;
    for (AffineExpr bound : loop.lowerBoundMap().results()) {
      range = new Range(Math.max(range.low, of(bound, loop.lowerBound()).low), range.high);
    }
    for (AffineExpr bound : loop.upperBoundMap().results()) {
      range = new Range(range.low, Math.min(range.high, of(bound, loop.upperBound()).high - 1));
    }
    return range;
  }
}
