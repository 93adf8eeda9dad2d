package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Compares two floats. */
@Op("arith.cmpf")
@Format("$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")
public abstract class CmpFOp extends Operation implements Pure, Elementwise, SameTypeOperands {
  @Property
  public abstract CmpFPredicate predicate();

  @Operand(Is.FloatLike.class)
  public abstract Value lhs();

  @Operand(Is.FloatLike.class)
  public abstract Value rhs();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.BoolLike.class)
  @TypeOf(value = "lhs", by = By.BoolOfSameShape.class)
  public abstract Value result();

  /** c ∘ d → the constant; x ∘ NaN → true or false */
  @Fold
  @Nullable Attribute foldScalars() {
    WideFloat a = lhs().constant() instanceof FloatAttr real ? real.value() : null;
    WideFloat b = rhs().constant() instanceof FloatAttr real ? real.value() : null;
    if (a != null && b != null) {
      return IntegerAttr.ofBool(context(), predicate().holds(a.compare(b)));
    }
    return (a != null && a.isNaN()) || (b != null && b.isNaN())
        ? IntegerAttr.ofBool(context(), predicate().holds(WideFloat.Order.UNORDERED))
        : null;
  }
}
