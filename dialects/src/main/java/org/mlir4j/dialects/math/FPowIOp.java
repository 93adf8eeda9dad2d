package org.mlir4j.dialects.math;

import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultShape;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A float raised to a signed integer. */
@Op("math.fpowi")
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")
public abstract class FPowIOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultShape {
  @Operand(Is.FloatLike.class)
  public abstract Value lhs();

  @Operand(Is.SignlessIntegerLike.class)
  public abstract Value rhs();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(Is.FloatLike.class)
  @TypeOf("lhs")
  public abstract Value result();
}
