package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The running combination of a vector's elements along one dimension, and its last value. */
@Op("vector.scan")
@Format("$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)")
public abstract class ScanOp extends Operation implements Pure {
  @Property
  public abstract CombiningKind kind();

  @Operand(RankedVector.class)
  public abstract Value source();

  @Operand(value = VectorType.class, name = "initial_value")
  public abstract Value initialValue();

  @Property(name = "reduction_dim")
  public abstract long reductionDim();

  @Property(As.Bool.class)
  public abstract boolean inclusive();

  @Result(label = "dest")
  @TypeOf("source")
  public abstract Value dest();

  @Result(name = "accumulated_value", label = "accumulated_value")
  @TypeOf("initial_value")
  public abstract Value accumulatedValue();

  @Override
  protected void verifySelf() {
    VectorType source = Vector.typeOf(source());
    if (reductionDim() < 0 || reductionDim() >= source.rank()) {
      throw error("%s has no dimension %s", source, reductionDim());
    }
    List<Extent> kept = Extent.of(source);
    kept.remove((int) reductionDim());
    VectorType expected = Extent.vector(source.elementType(), kept);
    if (!Arrays.equals(expected.shape(), Vector.typeOf(initialValue()).shape())) {
      throw error("the initial value must have the shape of %s", expected);
    }
    kind().verify(this, source);
  }
}
