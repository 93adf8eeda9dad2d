package org.mlir4j.dialects.math;

import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The float between two bounds that is nearest to a value. */
@Op("math.clampf")
@Format(
    "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class ClampFOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Is.FloatLike.class)
  public abstract Value value();

  @Operand(Is.FloatLike.class)
  public abstract Value min();

  @Operand(Is.FloatLike.class)
  public abstract Value max();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.FloatLike.class)
  public abstract Value result();
}
