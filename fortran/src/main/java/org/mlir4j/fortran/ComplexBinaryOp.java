package org.mlir4j.fortran;

import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** An op on two complex numbers. */
@Format("operands attr-dict `:` type($result)")
public abstract class ComplexBinaryOp extends FirOp
    implements NoMemoryEffect, SameOperandsAndResultType {
  @Operand(Holds.ComplexNumber.class)
  public abstract Value lhs();

  @Operand(Holds.ComplexNumber.class)
  public abstract Value rhs();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result
  public abstract Value result();
}
