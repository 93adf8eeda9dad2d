package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.AttributeKind;

/** A list of {@code i64} attributes, as in {@code [0, 4]}. */
final class IntegerList extends AttributeKind<long[]> {
  IntegerList() {
    super("a list of i64");
  }

  @Override
  public boolean accepts(Attribute stored) {
    return stored instanceof ArrayAttr list
        && list.elements().stream()
            .allMatch(each ->
                each instanceof IntegerAttr integer && integer.type().isSignlessInteger(64));
  }

  @Override
  public long[] decode(Attribute stored) {
    return ((ArrayAttr) stored)
        .elements().stream().mapToLong(each -> ((IntegerAttr) each).longValue()).toArray();
  }

  @Override
  public Attribute encode(Context context, long[] values) {
    return ArrayAttr.get(
        context,
        Arrays.stream(values).mapToObj(value -> IntegerAttr.get(context.i64(), value)).toList());
  }
}
