package com.example.toy;

import java.util.Arrays;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** The sums along the first axis. */
@Op("toy.sum")
@Format("$input attr-dict `:` type($input) `->` type($result)")
public abstract class SumOp extends ArrayOp {
  @Operand(IsArray.class)
  public abstract Value input();

  @Override
  long[] inferShape() {
    long[] shape = shapeOf(input());
    if (shape.length == 0) {
      throw error("a single number has no axis to sum along");
    }
    return Arrays.copyOfRange(shape, 1, shape.length);
  }
}
