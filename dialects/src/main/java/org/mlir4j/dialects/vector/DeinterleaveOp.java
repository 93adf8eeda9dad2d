package org.mlir4j.dialects.vector;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The elements at even positions of the last dimension, and those at odd ones. */
@Op("vector.deinterleave")
@Format("$source attr-dict `:` type($source) `->` type($res1)")
public abstract class DeinterleaveOp extends Operation implements Pure {
  @Operand(RankedVector.class)
  public abstract Value source();

  @Result(label = "res1")
  @TypeOf(value = "source", by = Half.class)
  public abstract Value res1();

  @Result(label = "res2")
  @TypeOf("res1")
  public abstract Value res2();

  /** The type with half the last dimension. */
  static final class Half implements TypeFunction {
    @Override
    public Type apply(Type source) {
      if (!(source instanceof VectorType whole)
          || whole.rank() == 0
          || whole.size(whole.rank() - 1) % 2 != 0) {
        throw MlirException.of("expected a vector whose last size is even, not %s", source);
      }
      long[] shape = whole.shape();
      shape[shape.length - 1] /= 2;
      return whole.withShape(shape);
    }
  }
}
