package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Two operands and a result of one integer-like type. */
@Format("$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class IntegerBinaryOp extends Operation
    implements NoMemoryEffect, Elementwise, SameOperandsAndResultType {
  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value lhs();

  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value rhs();

  @Result(Is.SignlessIntegerLike.class)
  public abstract Value result();

  /** The op on two numbers, or null where that is undefined. */
  public abstract @Nullable WideInt evaluate(WideInt a, WideInt b);

  /** c ∘ d → the constant */
  @Fold
  final @Nullable Attribute foldConstants() {
    return Constants.mayFold(operandAt(0), operandAt(1))
            && (foldsPoison() || !Constants.isAnyPoison(lhs(), rhs()))
        ? Constants.zip(result().type(), lhs(), rhs(), this::evaluate)
        : null;
  }

  /** Zero of the result's type, if its shape allows a constant. */
  final @Nullable Attribute zero() {
    return Constants.integerIfStatic(result().type(), 0);
  }

  /** The other operand, if the value is one of the two. */
  final @Nullable Value operandBeside(Value value) {
    return rhs() == value ? lhs() : lhs() == value ? rhs() : null;
  }

  /** Whether an operand that is poison folds the op to poison. */
  boolean foldsPoison() {
    return true;
  }
}
