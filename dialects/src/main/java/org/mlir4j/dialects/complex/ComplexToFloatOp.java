package org.mlir4j.dialects.complex;

import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A real function of a complex number. */
@Format("$complex (`fastmath` `` $fastmath^)? attr-dict `:` type($complex)")
public abstract class ComplexToFloatOp extends Operation implements Pure, Elementwise {
  @Operand(IsComplexFloat.class)
  public abstract Value complex();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result(FloatType.class)
  @TypeOf(value = "complex", by = By.ElementType.class)
  public abstract Value result();
}
