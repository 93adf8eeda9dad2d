package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.List;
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
    if (!(stored instanceof ArrayAttr list)) {
      return false;
    }
    for (int i = 0; i < list.size(); i++) {
      if (!(list.elements().get(i) instanceof IntegerAttr integer
          && integer.type().isSignlessInteger(64))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long[] decode(Attribute stored) {
    List<Attribute> elements = ((ArrayAttr) stored).elements();
    long[] values = new long[elements.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = ((IntegerAttr) elements.get(i)).longValue();
    }
    return values;
  }

  @Override
  public Attribute encode(Context context, long[] values) {
    return ArrayAttr.get(
        context,
        Arrays.stream(values).mapToObj(value -> IntegerAttr.get(context.i64(), value)).toList());
  }
}
