package org.mlir4j.dialects.vector;

import java.util.Arrays;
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

/** Picks rows of two vectors, numbered through the first and then the second. Row -1 is poison. */
@Op("vector.shuffle")
@Format("operands $mask attr-dict `:` type(operands)")
public abstract class ShuffleOp extends Operation implements Pure {
  @Operand(Vectors.Fixed.class)
  public abstract Value v1();

  @Operand(Vectors.Fixed.class)
  public abstract Value v2();

  @Property
  public abstract long[] mask();

  @Result(Vectors.WithRank.class)
  public abstract Value vector();

  /** How many rows an operand has. */
  public static long rowCount(Value operand) {
    VectorType type = Vector.typeOf(operand);
    return type.rank() == 0 ? 1 : type.size(0);
  }

  @Override
  protected List<Type> inferResultTypes() {
    if (!(v1().type() instanceof VectorType first) || mask().length == 0) {
      throw error("it needs vectors, and a mask that is not empty");
    }
    long[] shape = Arrays.copyOf(first.shape(), Math.max(first.rank(), 1));
    shape[0] = mask().length;
    return List.of(first.withShape(shape));
  }

  @Override
  protected void verifySelf() {
    VectorType first = Vector.typeOf(v1());
    VectorType second = Vector.typeOf(v2());
    if (first.rank() != second.rank()
        || Positions.partType(first, 1) != Positions.partType(second, 1)) {
      throw error("%s and %s may differ only in their first size", first, second);
    }
    long rows = rowCount(v1()) + rowCount(v2());
    for (long row : mask()) {
      if (row < Positions.POISON || row >= rows) {
        throw error("its operands have %s rows, so there is no row %s", rows, row);
      }
    }
  }
}
