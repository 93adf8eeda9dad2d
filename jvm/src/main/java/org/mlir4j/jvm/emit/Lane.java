package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Vectors;

/**
 * The operands of an elementwise op at one position: the scalars themselves, or one lane of its
 * vectors.
 */
record Lane(Operation op, Type source, List<Expr> operands) {
  /** The ops that branch on their first operand. */
  private static final Set<String> STEERED =
      Set.of(
          "scf.if", "scf.condition", "cf.cond_br", "llvm.cond_br", "arith.select", "llvm.select");

  /** A lane of the type of the op's first operand. */
  Lane(Operation op, List<Expr> operands) {
    this(op, op.operandAt(0).type().elementOrSelf(), operands);
  }

  Lane with(Expr... others) {
    return new Lane(op, source, List.of(others));
  }

  /** Computes one result. It may push an operand several times. */
  interface Rule {
    Expr apply(Lane lane);
  }

  static void emit(Emitter emitter, Operation op, List<Rule> rules) {
    for (int i = 0; i < rules.size(); i++) {
      Value result = op.resultAt(i);
      if (result.type() instanceof VectorType vector) {
        emitter.define(result, eachLane(emitter, op, vector, rules.get(i)));
        continue;
      }
      emitter.compilation().partTypes(result); // refuses tensors
      Expr value = rules.get(i).apply(new Lane(op, emitter.parts(op.allOperands())));
      // A comparison that only steers a branch is best made there.
      if (value instanceof Condition && steersBranch(result)) {
        emitter.bind(result, List.of(value));
      } else {
        emitter.define(result, value);
      }
    }
  }

  private static boolean steersBranch(Value condition) {
    if (!condition.hasOneUse()) {
      return false;
    }
    Use use = requireNonNull(condition.firstUse());
    Operation user = use.owner();
    return use.index() == 0
        && user.parentBlock() == condition.parentBlock()
        && STEERED.contains(user.opName());
  }

  /** The parts of the vector that a rule gives, lane by lane. */
  static List<Expr> eachLane(Emitter emitter, Operation op, VectorType type, Rule rule) {
    return Vectors.build(
        emitter.code(),
        type,
        number -> {
          List<Expr> scalars = new ArrayList<>();
          for (Value operand : op.allOperands()) {
            scalars.add(
                operand.type() instanceof VectorType vector
                    ? emitter.code().keep(Vectors.lane(vector, emitter.parts(operand), number))
                    : emitter.get(operand));
          }
          return rule.apply(new Lane(op, scalars));
        });
  }

  Expr a() {
    return operands.get(0);
  }

  Expr b() {
    return operands.get(1);
  }

  Expr c() {
    return operands.get(2);
  }

  /** The type of the first result's lanes. */
  Type target() {
    return op.resultAt(0).type().elementOrSelf();
  }

  Ints ints() {
    return Ints.of(source());
  }

  Floats floats() {
    return Floats.of(source());
  }
}
