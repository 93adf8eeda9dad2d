package org.mlir4j.dialects.vector;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;

/** Properties that are lists of one kind of attribute. */
final class Lists {
  private Lists() {}

  /** An array attribute whose members are all of one kind. */
  abstract static class Of<T> extends AttributeKind<List<T>> {
    private final AttributeKind<List<T>> list;

    Of(String description, AttributeKind<T> member) {
      super(description);
      list = listOf(member);
    }

    @Override
    public boolean accepts(Attribute stored) {
      return list.accepts(stored);
    }

    @Override
    public List<T> decode(Attribute stored) {
      return list.decode(stored);
    }

    @Override
    public Attribute encode(Context context, List<T> values) {
      return list.encode(context, values);
    }
  }

  /** Affine maps. */
  static final class OfMaps extends Of<AffineMap> {
    OfMaps() {
      super("a list of affine maps", new As.MapValue());
    }
  }

  /** Iterator types. */
  static final class OfIterators extends Of<IteratorType> {
    OfIterators() {
      super("a list of iterator types", IteratorTypeCases.DEFINITION.kind(IteratorType.class));
    }
  }

  /** {@code true} or {@code false}. */
  static final class OfBools extends Of<Boolean> {
    OfBools() {
      super("a list of true or false", new As.Bool());
    }
  }
}
