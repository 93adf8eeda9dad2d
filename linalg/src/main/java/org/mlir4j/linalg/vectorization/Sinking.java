package org.mlir4j.linalg.vectorization;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.ExtFOp;
import org.mlir4j.dialects.arith.ExtSIOp;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.FMAOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/**
 * Moves broadcasts and transposes past elementwise ops, which then work on fewer lanes, or meet a
 * contraction.
 */
final class Sinking {
  private Sinking() {}

  static PatternSet patterns() {
    return new PatternSet()
        .add("sink-transpose", Operation.class, Sinking::transposes)
        .add("sink-broadcast", Operation.class, Sinking::broadcasts)
        .add("extract-first", ExtractOp.class, Sinking::extractFirst);
  }

  private static boolean isLanewise(Operation op) {
    return op.resultCount() == 1
        && op.resultAt(0).type() instanceof VectorType
        && op.has(Elementwise.class)
        && !(op instanceof FMAOp)
        && op.allRegions().isEmpty();
  }

  private static @Nullable Operation firstVariable(Operation op) {
    return op.allOperands().stream()
        .filter(operand -> operand.constant() == null)
        .findFirst()
        .map(Value::definingOp)
        .orElse(null);
  }

  /** f(broadcast(a), broadcast(b)) → broadcast(f(a, b)) */
  private static boolean broadcasts(Operation op, Rewriter rewriter) {
    if (!isLanewise(op) || !(firstVariable(op) instanceof BroadcastOp first)) {
      return false;
    }
    Type shape = first.source().type();
    if (!op.allOperands().stream()
        .allMatch(operand ->
            operand.definingOp() instanceof BroadcastOp each
                ? each.source().type() == like(shape, operand)
                : operand.constant() instanceof DenseElementsAttr constant && constant.isSplat())) {
      return false;
    }
    List<Value> sources =
        op.allOperands().stream()
            .map(operand ->
                operand.definingOp() instanceof BroadcastOp each
                    ? each.source()
                    : shrunk(rewriter, operand, shape))
            .toList();
    return rewriter.replace(
        op, Vector.broadcast(rewriter, op.resultAt(0).type(), apply(rewriter, op, sources)));
  }

  private static Value shrunk(Builder builder, Value splat, Type shape) {
    DenseElementsAttr constant = (DenseElementsAttr) requireNonNull(splat.constant());
    return Arith.constant(
        builder,
        like(shape, splat) instanceof VectorType type
            ? DenseElementsAttr.splat(type, constant.elementAt(0))
            : constant.elementAt(0));
  }

  /** f(transpose(a), transpose(b)) → transpose(f(a, b)) */
  private static boolean transposes(Operation op, Rewriter rewriter) {
    if (!isLanewise(op) || !(firstVariable(op) instanceof TransposeOp first)) {
      return false;
    }
    long[] order = first.permutation();
    if (!op.allOperands().stream()
        .allMatch(operand ->
            operand.definingOp() instanceof TransposeOp each
                ? Arrays.equals(each.permutation(), order)
                : operand.constant() instanceof DenseElementsAttr)) {
      return false;
    }
    long[] inverse =
        requireNonNull(
            requireNonNull(AffineMap.permutation(order).inversePermutation())
                .evaluate(LongStream.range(0, order.length).toArray()));
    List<Value> sources =
        op.allOperands().stream()
            .map(operand ->
                operand.definingOp() instanceof TransposeOp each
                    ? each.vector()
                    : Vector.transpose(rewriter, operand, inverse))
            .toList();
    return rewriter.replace(op, Vector.transpose(rewriter, apply(rewriter, op, sources), order));
  }

  /** extract(f(a, b)) → f(extract(a), extract(b)) */
  private static boolean extractFirst(ExtractOp extract, Rewriter rewriter) {
    Value whole = extract.operandAt(0);
    Operation op = whole.definingOp();
    if (op == null
        || !isLanewise(op)
        || !whole.hasOneUse()
        || extract.operandCount() > 1
        || op.operandTypes().stream().anyMatch(type -> type != whole.type())) {
      return false;
    }
    rewriter.insertBefore(op);
    List<Value> parts =
        op.allOperands().stream()
            .map(operand ->
                rewriter
                    .insert(extract.copyWith(List.of(operand), extract.resultTypes()))
                    .resultAt(0))
            .map(Value.class::cast)
            .toList();
    rewriter.replace(extract, apply(rewriter, op, parts));
    return rewriter.erase(op);
  }

  /** contract(ext(a), ext(b), c) → contract(a, b, c) */
  static boolean intoContraction(ContractionOp op, Rewriter rewriter) {
    Operation lhs = op.lhs().definingOp();
    Operation rhs = op.rhs().definingOp();
    return lhs != null
        && rhs != null
        && widens(lhs)
        && widens(rhs)
        && lhs.operandAt(0).type().elementOrSelf() == rhs.operandAt(0).type().elementOrSelf()
        && rewriter.setOperand(op, 0, lhs.operandAt(0))
        && rewriter.setOperand(op, 1, rhs.operandAt(0));
  }

  /** Whether the op converts as a contraction does its factors. */
  static boolean widens(Operation op) {
    return op instanceof ExtFOp || op instanceof ExtSIOp;
  }

  /** The same elementwise op on operands of another shape. */
  static Value apply(Builder builder, Operation op, List<Value> operands) {
    return builder
        .insert(op.copyWith(operands, List.of(like(operands.getLast().type(), op.resultAt(0)))))
        .resultAt(0);
  }

  /** The type of this shape with the value's elements. */
  private static Type like(Type shape, Value value) {
    Type element = value.type().elementOrSelf();
    return shape instanceof VectorType vector ? vector.withElementType(element) : element;
  }
}
