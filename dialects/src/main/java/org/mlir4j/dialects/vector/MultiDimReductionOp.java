package org.mlir4j.dialects.vector;

import java.util.BitSet;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Combines the elements of a vector along some dimensions, and an accumulator. */
@Op("vector.multi_reduction")
@Format("$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)")
public abstract class MultiDimReductionOp extends Operation implements Pure, Maskable {
  @Property
  public abstract CombiningKind kind();

  @Operand(RankedVector.class)
  public abstract Value source();

  @Operand
  public abstract Value acc();

  @Property(name = "reduction_dims")
  public abstract long[] reductionDims();

  @Result
  @TypeOf("acc")
  public abstract Value dest();

  /** The dimensions that are reduced. */
  public final BitSet reduced() {
    BitSet reduced = new BitSet();
    for (long each : reductionDims()) {
      reduced.set((int) each);
    }
    return reduced;
  }

  @Override
  public VectorType expectedMaskType() {
    return Vector.maskType(Vector.typeOf(source()));
  }

  @Override
  protected void verifySelf() {
    VectorType source = Vector.typeOf(source());
    for (long each : reductionDims()) {
      if (each < 0 || each >= source.rank()) {
        throw error("%s has no dimension %s", source, each);
      }
    }
    List<Extent> kept = Extent.of(source);
    BitSet reduced = reduced();
    for (int i = source.rank() - 1; i >= 0; i--) {
      if (reduced.get(i)) {
        kept.remove(i);
      }
    }
    Type expected = Extent.vectorOrScalar(source.elementType(), kept);
    if (dest().type() != expected) {
      throw error("the reduction has type %s, not %s", expected, dest().type());
    }
  }
}
