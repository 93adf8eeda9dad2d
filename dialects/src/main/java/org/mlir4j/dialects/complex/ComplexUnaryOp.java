package org.mlir4j.dialects.complex;

import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A complex function of a complex number. */
@Format("$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")
public abstract class ComplexUnaryOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(IsComplexFloat.class)
  public abstract Value complex();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(IsComplexFloat.class)
  public abstract Value result();
}
