package org.mlir4j.linalg.tiling;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineMaxOp;
import org.mlir4j.dialects.affine.AffineMinOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.Linalg;

/** Arithmetic on offsets and sizes, which gives constants where it can and affine ops otherwise. */
final class Indices {
  static final AffineExpr D0 = AffineExpr.dim(0);
  static final AffineExpr D1 = AffineExpr.dim(1);
  static final AffineExpr S0 = AffineExpr.symbol(0);
  static final AffineExpr S1 = AffineExpr.symbol(1);

  private Indices() {}

  static FoldResult constant(Builder builder, long value) {
    return MixedValues.index(builder.context(), value);
  }

  /** The value of an expression. Its dims come first among the operands, and then its symbols. */
  static FoldResult apply(Builder builder, AffineExpr expr, FoldResult... operands) {
    if (expr.equals(D0)
        && !(operands[0] instanceof Value value
            && (value.constant() != null || value.definingOp() instanceof AffineApplyOp))) {
      return operands[0];
    }
    return Affine.composedApply(
        builder,
        AffineMap.of(expr.requiredDims(), operands.length - expr.requiredDims(), expr),
        List.of(operands));
  }

  static FoldResult sub(Builder builder, FoldResult a, FoldResult b) {
    return apply(builder, D0.sub(D1), a, b);
  }

  static FoldResult min(Builder builder, FoldResult a, FoldResult b) {
    return Affine.composedMin(builder, AffineMap.identity(2), List.of(a, b));
  }

  static FoldResult max(Builder builder, FoldResult a, FoldResult b) {
    return Affine.composedMax(builder, AffineMap.identity(2), List.of(a, b));
  }

  /**
   * Whether a size may be that of a thread without work. Such a size, and each that follows from
   * it, comes from an {@code affine.max} with 0.
   */
  static boolean mayBeIdle(FoldResult size) {
    Deque<Value> open = new ArrayDeque<>(MixedValues.dynamics(List.of(size)));
    Set<Value> seen = new HashSet<>();
    while (!open.isEmpty()) {
      Operation source = open.pop().definingOp();
      if (source instanceof AffineMaxOp) {
        return true;
      }
      if (source instanceof AffineApplyOp || source instanceof AffineMinOp) {
        source.allOperands().stream().filter(seen::add).forEach(open::push);
      }
    }
    return false;
  }

  /** The part of a size from an offset on that lies inside a whole. */
  static FoldResult clipped(
      Builder builder, FoldResult size, FoldResult offset, FoldResult whole, boolean mayBeOutside) {
    FoldResult inside = min(builder, size, sub(builder, whole, offset));
    return mayBeOutside ? max(builder, inside, constant(builder, 0)) : inside;
  }

  /** A slice of a tensor or a memref, of the same rank. */
  static Value part(Builder builder, Value whole, Slice slice) {
    return whole.type() instanceof RankedTensorType type
        ? Tensor.extractSlice(
            builder, type.withShape(MixedValues.statics(slice.sizes())), whole, slice)
        : MemRef.subview(builder, whole, slice);
  }

  /**
   * A copy of an op without regions, whose first operands are these parts, and whose result is like
   * the last of them.
   */
  static Operation copyOn(Builder builder, Operation op, Value... parts) {
    List<Value> operands = new ArrayList<>(op.allOperands());
    for (int i = 0; i < parts.length; i++) {
      operands.set(i, parts[i]);
    }
    return builder.insert(
        op.copyWith(operands, Linalg.tensorTypesOf(List.of(parts[parts.length - 1]))));
  }
}
