package org.mlir4j.dialects.arith;

import java.util.Set;
import java.util.function.Predicate;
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

/** Two operands and a result of one float-like type. */
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FloatBinaryOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Is.FloatLike.class)
  public abstract Value lhs();

  @Operand(Is.FloatLike.class)
  public abstract Value rhs();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.FloatLike.class)
  public abstract Value result();

  /** The op on two numbers, or null if it is not worked out ahead of time. */
  public abstract @Nullable WideFloat evaluate(WideFloat a, WideFloat b);

  /** c ∘ d → the constant */
  @Fold
  public final @Nullable Attribute foldConstants() {
    if (!Constants.mayFold(operandAt(0), operandAt(1))) {
      return null;
    }
    FloatFormat format = Constants.format(result().type());
    return Constants.zip(
        result().type(),
        lhs(),
        rhs(),
        (a, b) -> {
          WideFloat value = evaluate(WideFloat.ofBits(format, a), WideFloat.ofBits(format, b));
          return value == null ? null : value.bits();
        });
  }

  /** The left operand, if the right one is a constant that passes a test. */
  final @Nullable Value lhsIfRhs(Predicate<WideFloat> isNeutral) {
    WideFloat c = rhs().constantFloat();
    return c != null && isNeutral.test(c) ? lhs() : null;
  }
}
