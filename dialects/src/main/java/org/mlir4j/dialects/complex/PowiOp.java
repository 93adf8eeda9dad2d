package org.mlir4j.dialects.complex;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A complex number raised to a signed integer. */
@Op("complex.powi")
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)")
public abstract class PowiOp extends Operation implements Pure, Elementwise {
  @Operand(IsComplexFloat.class)
  public abstract Value lhs();

  @Operand(Is.SignlessInteger.class)
  public abstract Value rhs();

  @Property
  public abstract @Nullable Set<FastMath> fastmath();

  @Result(IsComplexFloat.class)
  @TypeOf("lhs")
  public abstract Value result();
}
