package org.mlir4j.dialects.vector;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Takes the elements of two vectors in turn, along the last dimension. */
@Op("vector.interleave")
@Format("$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)")
public abstract class InterleaveOp extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value lhs();

  @Operand
  @TypeOf("lhs")
  public abstract Value rhs();

  @Result(RankedVector.class)
  public abstract Value result();

  @Override
  protected List<Type> inferResultTypes() {
    VectorType half = Vector.typeOf(lhs());
    long[] shape = half.rank() == 0 ? new long[] {1} : half.shape();
    shape[shape.length - 1] *= 2;
    return List.of(half.withShape(shape));
  }
}
