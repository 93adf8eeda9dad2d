package org.mlir4j.ir.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/**
 * A dialect's type seen as a shaped one, so that dense elements can have it. It is written as that
 * type.
 */
public final class DialectShape extends ShapedType {
  /** A dialect's type whose constants are dense elements. */
  public interface Holder {
    /** The sizes, or null if the type has no rank. */
    long @Nullable [] elementsShape();

    /** The type of the elements. */
    Type elementType();
  }

  private final Type owner;

  private DialectShape(Type owner, Holder holder) {
    super(holder.elementsShape(), holder.elementType(), owner, null);
    this.owner = owner;
  }

  /** The shape of a {@link Holder}, and any other type as it is. */
  public static Type wrap(Type type) {
    return type instanceof Holder holder
        ? type.context().unique(new DialectShape(type, holder))
        : type;
  }

  /** Undoes {@link #wrap}. */
  public static Type unwrap(Type type) {
    return type instanceof DialectShape shape ? shape.owner : type;
  }

  @Override
  public ShapedType withShape(long... sizes) {
    return RankedTensorType.get(elementType(), sizes);
  }

  @Override
  public ShapedType withElementType(Type element) {
    return RankedTensorType.get(element, shape());
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print(owner);
  }
}
