package com.example.toy;

import java.util.Arrays;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Result;

/** What all of Toy's ops share: one result, whose shape follows from the operands'. */
public abstract class ArrayOp extends Operation implements Pure {
  @Result(IsArray.class)
  public abstract Value result();

  /** The shape of the result, once the operands have theirs. Throws if they do not fit. */
  abstract long[] inferShape();

  static long[] shapeOf(Value array) {
    return ((ShapedType) array.type()).shape();
  }

  final boolean operandsHaveShapes() {
    return allOperands().stream().allMatch(value -> value.type() instanceof RankedTensorType);
  }

  final boolean hasShapes() {
    return operandsHaveShapes() && result().type() instanceof RankedTensorType;
  }

  @Override
  protected final void verifySelf() {
    if (hasShapes() && !Arrays.equals(shapeOf(result()), inferShape())) {
      throw error("its result must have the shape %s", Arrays.toString(inferShape()));
    }
  }
}
