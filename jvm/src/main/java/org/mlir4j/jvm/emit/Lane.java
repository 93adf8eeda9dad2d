package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.scf.ConditionOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;

/**
 * The operands of an elementwise op at one position: the scalars themselves, or one lane of its
 * vectors.
 */
record Lane(Operation op, List<Expr> operands) {
  /** Computes one result. It may push an operand several times. */
  interface Rule {
    Expr apply(Lane lane);
  }

  static void emit(Emitter emitter, Operation op, List<Rule> rules) {
    List<Expr> operands = emitter.parts(op.allOperands());
    for (int i = 0; i < rules.size(); i++) {
      Value result = op.resultAt(i);
      if (result.type() instanceof VectorType vector) {
        emitter.define(result, eachLane(emitter.code(), op, operands, vector, rules.get(i)));
        continue;
      }
      emitter.compilation().partTypes(result); // refuses tensors
      Expr value = rules.get(i).apply(new Lane(op, operands));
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
        && (user instanceof IfOp
            || user instanceof ConditionOp
            || user instanceof CondBranchOp
            || user instanceof org.mlir4j.dialects.arith.SelectOp);
  }

  private static Expr eachLane(
      Code code, Operation op, List<Expr> operands, VectorType type, Rule rule) {
    Cells whole = new Cells(type, false);
    Expr result = code.keep(Expr.newArray(whole.arrayType(), Literal.of(whole.lanes())));
    code.count(
        whole.lanes(),
        lane -> {
          List<Expr> scalars = new ArrayList<>();
          for (int i = 0; i < operands.size(); i++) {
            Type operand = op.operandAt(i).type();
            scalars.add(
                operand instanceof VectorType
                    ? code.keep(Cells.ofLanes(operand).read(operands.get(i), lane))
                    : operands.get(i));
          }
          whole.write(code, result, lane, rule.apply(new Lane(op, scalars)));
        });
    return result;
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

  /** The type of the first operand's lanes. */
  Type source() {
    return op.operandAt(0).type().elementOrSelf();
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
