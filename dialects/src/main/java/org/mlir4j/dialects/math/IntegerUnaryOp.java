package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** An operand and a result of one integer-like type. */
@Format("$operand attr-dict `:` type($result)")
public abstract class IntegerUnaryOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value operand();

  @Result(Is.SignlessIntegerLike.class)
  public abstract Value result();

  /** The op on a number. */
  public abstract WideInt evaluate(WideInt a);

  /** f(c) → the constant */
  @Fold
  final @Nullable Attribute foldConstant() {
    return Constants.map(result().type(), operand(), this::evaluate);
  }
}
