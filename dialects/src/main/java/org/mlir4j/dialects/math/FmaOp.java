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

/** {@code a * b + c}, rounded once. */
@Op("math.fma")
@Format("$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FmaOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Is.FloatLike.class)
  public abstract Value a();

  @Operand(Is.FloatLike.class)
  public abstract Value b();

  @Operand(Is.FloatLike.class)
  public abstract Value c();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.FloatLike.class)
  public abstract Value result();
}
