package org.mlir4j.dialects.vector;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;

/** A list of {@code true} or {@code false}. */
final class BoolList extends AttributeKind<List<Boolean>> {
  private static final AttributeKind<List<Boolean>> LIST = listOf(new As.Bool());

  BoolList() {
    super("a list of true or false");
  }

  @Override
  public boolean accepts(Attribute stored) {
    return LIST.accepts(stored);
  }

  @Override
  public List<Boolean> decode(Attribute stored) {
    return LIST.decode(stored);
  }

  @Override
  public Attribute encode(Context context, List<Boolean> values) {
    return LIST.encode(context, values);
  }
}
