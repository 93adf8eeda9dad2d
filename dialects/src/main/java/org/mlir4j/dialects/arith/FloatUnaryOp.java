package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** An operand and a result of one float-like type. */
@Format("$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FloatUnaryOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Is.FloatLike.class)
  public abstract Value operand();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.FloatLike.class)
  public abstract Value result();

  /** The op on a number, or null if it is not worked out ahead of time. */
  public abstract @Nullable WideFloat evaluate(WideFloat a);

  /** f(c) → the constant */
  @Fold
  public final @Nullable Attribute foldConstant() {
    if (operand().constant() == null) {
      return null;
    }
    FloatFormat format = Constants.format(result().type());
    return Constants.map(
        result().type(),
        operand(),
        a -> {
          WideFloat value = evaluate(WideFloat.ofBits(format, a));
          return value == null ? null : value.bits();
        });
  }
}
