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

/** The sine and the cosine of one angle. */
@Op("math.sincos")
@Format("$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")
public abstract class SincosOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Is.FloatLike.class)
  public abstract Value operand();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(value = Is.FloatLike.class, label = "sin")
  public abstract Value sin();

  @Result(value = Is.FloatLike.class, label = "cos")
  public abstract Value cos();
}
