package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.LlvmEquivalents;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.FCmpOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.InsertElementOp;
import org.mlir4j.llvm.SelectOp;
import org.mlir4j.llvm.ShuffleVectorOp;
import org.mlir4j.llvm.UIToFPOp;

/** The llvm ops that have a form on vector registers which gives the same bits. */
final class LaneOps {
  /** Those that {@link #build} does not spell out have an {@link LlvmEquivalents equivalent}. */
  private static final Set<String> ON_NUMBERS =
      Stream.of(
"""
add sub mul and or xor shl ashr lshr select fadd fsub fmul fdiv fneg sext zext trunc fpext fptrunc
sitofp uitofp fptosi icmp fcmp intr.smax intr.smin intr.umax intr.umin intr.maxnum intr.minnum
intr.abs intr.fabs intr.sqrt intr.fma intr.fmuladd\
"""
                  .split("\\s+", -1))
          .map(name -> "llvm." + name)
          .collect(Collectors.toUnmodifiableSet());

  private static final Set<String> ON_MASKS =
      Set.of("llvm.and", "llvm.or", "llvm.xor", "llvm.zext", "llvm.sext");

  private static final Map<String, CombiningKind> COMBINERS =
      Map.of(
          "llvm.add",
          CombiningKind.ADD,
          "llvm.and",
          CombiningKind.AND,
          "llvm.or",
          CombiningKind.OR,
          "llvm.xor",
          CombiningKind.XOR,
          "llvm.intr.smax",
          CombiningKind.MAXSI,
          "llvm.intr.smin",
          CombiningKind.MINSI,
          "llvm.intr.umax",
          CombiningKind.MAXUI,
          "llvm.intr.umin",
          CombiningKind.MINUI);

  private LaneOps() {}

  static boolean has(Operation op) {
    if (!ON_NUMBERS.contains(op.opName()) || (op instanceof UIToFPOp cast && !cast.nonNeg())) {
      return false;
    }
    boolean givesMask = Vectors.isMask(op.resultAt(0));
    return op instanceof SelectOp
        ? !givesMask
        : Vectors.isMask(op.operandAt(0))
            ? ON_MASKS.contains(op.opName())
            : givesMask == (op instanceof ICmpOp || op instanceof FCmpOp);
  }

  /** Null unless the order in which the op combines many values does not matter. */
  static @Nullable CombiningKind combiner(Operation op) {
    return COMBINERS.get(op.opName());
  }

  static Value build(Builder builder, Operation op, List<Value> operands, VectorType type) {
    if (op instanceof ICmpOp test) {
      return Arith.cmpi(
          builder,
          CmpIPredicate.valueOf(test.predicate().name()),
          operands.get(0),
          operands.get(1));
    }
    if (op instanceof FCmpOp test) {
      return Arith.cmpf(
          builder,
          CmpFPredicate.valueOf(test.predicate().name()),
          operands.get(0),
          operands.get(1));
    }
    if (op.opName().equals("llvm.intr.fmuladd")) {
      return Arith.addf(
          builder, Arith.mulf(builder, operands.get(0), operands.get(1)), operands.get(2));
    }
    if (op instanceof UIToFPOp) {
      return Arith.sitofp(builder, type, operands.getFirst());
    }
    OpState state = builder.state(requireNonNull(LlvmEquivalents.all().get(op.opName())));
    operands.forEach(state::addOperand);
    return builder.create(state.addResult(type)).resultAt(0);
  }

  /** The scalar that is inserted and then spread to make a vector; null if it is made otherwise. */
  static @Nullable Value splatted(Value vector) {
    return vector.definingOp() instanceof ShuffleVectorOp spread
            && Arrays.stream(spread.mask()).allMatch(lane -> lane == 0)
            && spread.first().definingOp() instanceof InsertElementOp insert
            && Objects.equals(insert.operandAt(2).constantLong(), 0L)
        ? insert.operandAt(1)
        : null;
  }
}
