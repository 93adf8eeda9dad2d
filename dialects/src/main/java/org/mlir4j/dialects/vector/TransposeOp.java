package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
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

/**
 * Reorders dimensions: dimension {@code i} of the result is {@code permutation[i]} of the operand.
 */
@Op("vector.transpose")
@Format("$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)")
public abstract class TransposeOp extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value vector();

  @Property
  public abstract long[] permutation();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected List<Type> inferResultTypes() {
    VectorType source = Vector.typeOf(vector());
    List<Extent> extents = new ArrayList<>();
    BitSet seen = new BitSet();
    for (long from : permutation()) {
      if (from >= 0 && from < source.rank()) {
        seen.set((int) from);
        extents.add(Extent.of(source, (int) from));
      }
    }
    if (seen.cardinality() != source.rank() || permutation().length != source.rank()) {
      throw error(
          "%s is not a permutation of the dimensions of %s",
          Arrays.toString(permutation()), source);
    }
    return List.of(Extent.vector(source.elementType(), extents));
  }

  /** Whether it moves only dimensions of one element, so that the elements keep their order. */
  public final boolean keepsOrder() {
    long last = -1;
    for (long from : permutation()) {
      if (!Extent.of(Vector.typeOf(vector()), (int) from).isUnit()) {
        if (from < last) {
          return false;
        }
        last = from;
      }
    }
    return true;
  }
}
