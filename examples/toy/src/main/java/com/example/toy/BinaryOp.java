package com.example.toy;

import java.util.Arrays;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/**
 * An operator on each pair of elements. An operand of lower rank is repeated along the first axes.
 */
@Op("toy.binary")
@Format("$operator $lhs `,` $rhs attr-dict `:` functional-type(operands, results)")
public abstract class BinaryOp extends ArrayOp {
  @Property
  public abstract Operator operator();

  @Operand(IsArray.class)
  public abstract Value lhs();

  @Operand(IsArray.class)
  public abstract Value rhs();

  @Override
  long[] inferShape() {
    long[] a = shapeOf(lhs());
    long[] b = shapeOf(rhs());
    int shared = Math.min(a.length, b.length);
    if (!Arrays.equals(a, a.length - shared, a.length, b, b.length - shared, b.length)) {
      throw error("the shapes %s and %s do not end alike", Arrays.toString(a), Arrays.toString(b));
    }
    return a.length > b.length ? a : b;
  }
}
