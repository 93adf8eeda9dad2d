package org.mlir4j.jvm.prepare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * Turns LLVM's arithmetic with a mask and a length into ops on all lanes. Lanes that are off may
 * hold anything.
 */
final class Predication {
  private static final String PREFIX = "llvm.intr.vp.";

  private static final Map<String, CombiningKind> REDUCTIONS =
      Map.ofEntries(
          Map.entry("reduce.add", CombiningKind.ADD),
          Map.entry("reduce.fadd", CombiningKind.ADD),
          Map.entry("reduce.mul", CombiningKind.MUL),
          Map.entry("reduce.fmul", CombiningKind.MUL),
          Map.entry("reduce.and", CombiningKind.AND),
          Map.entry("reduce.or", CombiningKind.OR),
          Map.entry("reduce.xor", CombiningKind.XOR),
          Map.entry("reduce.smax", CombiningKind.MAXSI),
          Map.entry("reduce.smin", CombiningKind.MINSI),
          Map.entry("reduce.umax", CombiningKind.MAXUI),
          Map.entry("reduce.umin", CombiningKind.MINUI),
          Map.entry("reduce.fmax", CombiningKind.MAXNUMF),
          Map.entry("reduce.fmin", CombiningKind.MINNUMF));

  private static final Set<String> DIVISIONS = Set.of("sdiv", "udiv", "srem", "urem");
  private static final Set<String> INTRINSICS =
      Set.of("smax", "smin", "umax", "umin", "fma", "fmuladd");
  private static final Set<String> ACCESSES = Set.of("load", "store");

  private Predication() {}

  static void run(ModuleOp module) {
    Rewriter rewriter = new Rewriter(module.context());
    for (Operation op : module.findAll(Operation.class)) {
      String name = op.opName().startsWith(PREFIX) ? op.opName().substring(PREFIX.length()) : null;
      if (name != null && !ACCESSES.contains(name)) {
        rewriter.insertBefore(op).locateAt(op);
        rewriter.replace(op, onAllLanes(rewriter, op, name));
      }
    }
  }

  private static Value onAllLanes(Builder builder, Operation op, String name) {
    if (name.equals("select") || name.equals("merge")) {
      return Arith.select(
          builder,
          name.equals("select") ? op.operandAt(0) : active(builder, op, op.operandAt(0)),
          op.operandAt(1),
          op.operandAt(2));
    }
    List<Value> operands = new ArrayList<>(op.allOperands().subList(0, op.operandCount() - 2));
    Value mask = op.operandAt(operands.size());
    CombiningKind kind = REDUCTIONS.get(name);
    if (kind != null) {
      Value neutral =
          Arith.constant(builder, VectorLowerings.neutral(kind, Vector.typeOf(operands.get(1))));
      return Vector.reduction(
          builder,
          kind,
          Arith.select(builder, active(builder, op, mask), operands.get(1), neutral),
          operands.get(0),
          Set.of());
    }
    Type type = op.resultAt(0).type();
    if (DIVISIONS.contains(name)) {
      operands.set(
          1,
          Arith.select(
              builder,
              active(builder, op, mask),
              operands.get(1),
              Arith.constantInt(builder, type, 1)));
    }
    OpState state = builder.state((INTRINSICS.contains(name) ? "llvm.intr." : "llvm.") + name);
    operands.forEach(state::addOperand);
    return builder.create(state.addResult(type)).resultAt(0);
  }

  /** The lanes of a mask that are below the op's length. */
  private static Value active(Builder builder, Operation op, Value mask) {
    Value length = Arith.indexCastui(builder, op.context().index(), op.allOperands().getLast());
    return Arith.andi(builder, mask, Vector.createMask(builder, mask.type(), length));
  }
}
