package org.mlir4j.dialects.vector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddFOp;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** The canonicalizations of reductions and contractions. */
final class ReductionRules {
  private ReductionRules() {}

  /** reduction(v, acc) → v[0] ⊕ acc, for one element */
  @Canonicalize
  static boolean oneElement(ReductionOp op, Rewriter rewriter) {
    Value acc = op.acc();
    Value mask = op.regionMask();
    if (!Extent.withoutUnits(op.vector().type()).isEmpty()
        || (acc == null ? mask != null : !CombiningKind.isArithmetic(acc.type()))) {
      return false;
    }
    rewriter.insertBefore(op.maskRoot());
    Value on = mask == null ? null : asType(rewriter, mask, op.context().i1());
    Value result = asType(rewriter, op.vector(), op.dest().type());
    if (acc != null) {
      result = op.kind().combine(rewriter, result, acc);
      if (result.type() instanceof FloatType) {
        requireNonNull(result.definingOp()).setAttribute("fastmath", op.attribute("fastmath"));
      }
      result = on == null ? result : Arith.select(rewriter, on, result, acc);
    }
    return rewriter.replace(op.maskRoot(), result);
  }

  /** multi_reduction(v, acc) → acc ⊕ shape_cast(v), if each reduced dimension has one element */
  @Canonicalize
  static boolean unitDimensions(MultiDimReductionOp op, Rewriter rewriter) {
    Type type = op.dest().type();
    if (!op.reduced().stream().allMatch(i -> Extent.of(Vector.typeOf(op.source()), i).isUnit())
        || !op.kind().supports(type)
        || !CombiningKind.isArithmetic(type)) {
      return false;
    }
    rewriter.insertBefore(op.maskRoot());
    Value mask = op.regionMask();
    Value on =
        mask == null ? null : asType(rewriter, mask, type.withElementType(op.context().i1()));
    Value result = op.kind().combine(rewriter, op.acc(), asType(rewriter, op.source(), type));
    return rewriter.replace(
        op.maskRoot(), on == null ? result : Arith.select(rewriter, on, result, op.acc()));
  }

  /** The same elements as another vector, or the one element as a scalar. */
  private static Value asType(Builder builder, Value vector, Type type) {
    return type instanceof VectorType
        ? Vector.shapeCast(builder, type, vector)
        : Vector.extract(builder, vector, new long[Vector.rankOf(vector.type())]);
  }

  /** contract(a, b, 0) + c → contract(a, b, c) */
  @Canonicalize
  static @Nullable Value accumulateIntegers(AddIOp op, Rewriter rewriter) {
    return accumulate(op, rewriter);
  }

  /** contract(a, b, 0.0) + c → contract(a, b, c) */
  @Canonicalize
  static @Nullable Value accumulateFloats(AddFOp op, Rewriter rewriter) {
    return accumulate(op, rewriter);
  }

  private static @Nullable Value accumulate(Operation sum, Rewriter rewriter) {
    for (int side = 0; side < 2; side++) {
      if (sum.operandAt(side).definingOp() instanceof ContractionOp product
          && product.kind() == CombiningKind.ADD
          && isZero(product.acc())) {
        return rewriter
            .insert(
                product.copyWith(
                    List.of(product.lhs(), product.rhs(), sum.operandAt(1 - side)),
                    product.resultTypes()))
            .resultAt(0);
      }
    }
    return null;
  }

  private static boolean isZero(Value value) {
    return value.constant() != null && value.constant() == Constants.integer(value.type(), 0);
  }
}
