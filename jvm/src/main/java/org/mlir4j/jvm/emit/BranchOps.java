package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.mlir4j.dialects.cf.AssertOp;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.runtime.Checks;

/** Unstructured control flow, and the ops that stop a program. */
final class BranchOps {
  private BranchOps() {}

  static void addTo(OpTable table) {
    table.on("cf.br", (emitter, op) -> emitter.jump(op, 0));
    table.on(
        "cf.cond_br",
        (emitter, op) -> {
          emitter
              .code()
              .when(Condition.of(emitter.get(op.operandAt(0))), () -> emitter.jump(op, 0));
          emitter.jump(op, 1);
        });
    table.on(
        SwitchOp.class,
        (emitter, op) -> {
          List<WideInt> cases = new ArrayList<>();
          for (int i = 1; i < op.successorCount(); i++) {
            cases.add(requireNonNull(op.caseValues()).integerAt(i - 1));
          }
          choose(emitter, op.flag(), cases, successor -> emitter.jump(op, successor));
        });
    table.on(
        AssertOp.class,
        (emitter, op) ->
            emitter
                .code()
                .when(
                    Condition.of(emitter.get(op.operandAt(0))).not(),
                    () -> fail(emitter, "assertion failed: " + op.msg())));
    table.on("ub.unreachable", (emitter, _) -> fail(emitter, "an unreachable op was reached"));
  }

  static void fail(Emitter emitter, String message) {
    emitter.code().raise(JavaCall.of(Checks.class, "failure", Expr.object(message)));
  }

  /**
   * A switch. Arm 0 is the default, and arm {@code i + 1} is for case {@code i}; no arm may fall
   * through.
   */
  static void choose(Emitter emitter, Value flag, List<WideInt> cases, IntConsumer arm) {
    Code code = emitter.code();
    Ints type = Ints.of(flag.type());
    Expr value = emitter.get(flag);
    List<Label> arms = Stream.generate(code::label).limit(cases.size() + 1L).toList();
    Map<Integer, SwitchCase> small = new TreeMap<>();
    for (int i = 0; i < cases.size(); i++) {
      WideInt key = cases.get(i);
      if (!type.isWide() && key.significantBits() <= Integer.SIZE) {
        small.putIfAbsent(
            (int) key.longValue(), SwitchCase.of((int) key.longValue(), arms.get(i + 1)));
      } else {
        type.compare(Relation.EQUAL, true, value, type.constant(key))
            .jump(code, true, arms.get(i + 1));
      }
    }
    if (!small.isEmpty()) {
      if (value.type() == long.class) {
        Relation.EQUAL
            .of(value.cast(int.class).cast(long.class), value)
            .jump(code, false, arms.getFirst());
      }
      value.cast(int.class).push(code);
      code.out().lookupswitch(arms.getFirst(), List.copyOf(small.values()));
    }
    for (int i = 0; i < arms.size(); i++) {
      code.place(arms.get(i));
      arm.accept(i);
    }
  }
}
