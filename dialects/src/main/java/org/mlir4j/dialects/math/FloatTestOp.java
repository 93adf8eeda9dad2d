package org.mlir4j.dialects.math;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Tells what kind of number a float is. */
@Format("$operand attr-dict `:` type($operand)")
public abstract class FloatTestOp extends Operation implements Pure, Elementwise {
  @Operand(Is.FloatLike.class)
  public abstract Value operand();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.BoolLike.class)
  @TypeOf(value = "operand", by = By.BoolOfSameShape.class)
  public abstract Value result();

  /** The op on a number. */
  public abstract boolean test(WideFloat a);

  /** test(c) → the constant */
  @Fold
  final @Nullable Attribute foldConstant() {
    return Constants.map(
        result().type(),
        operand(),
        bits ->
            WideInt.of(
                1, test(WideFloat.ofBits(Constants.format(operand().type()), bits)) ? 1 : 0));
  }
}
