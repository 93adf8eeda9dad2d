package org.mlir4j.dialects.vector;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Combines the elements of a vector of rank 0 or 1, and an accumulator if there is one. */
@Op("vector.reduction")
@Format(
    "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)")
public abstract class ReductionOp extends Operation implements Pure, Maskable {
  @Property
  public abstract CombiningKind kind();

  @Operand(VectorType.class)
  public abstract Value vector();

  @Operand
  @TypeOf(value = "vector", by = By.ElementType.class)
  public abstract @Nullable Value acc();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result
  @TypeOf(value = "vector", by = By.ElementType.class)
  public abstract Value dest();

  @Override
  public VectorType expectedMaskType() {
    return Vector.maskType(Vector.typeOf(vector()));
  }

  @Override
  protected void verifySelf() {
    if (Vector.rankOf(vector().type()) > 1) {
      throw error("it reduces vectors of rank 0 or 1, not %s", vector().type());
    }
    kind().verify(this, dest().type());
  }
}
