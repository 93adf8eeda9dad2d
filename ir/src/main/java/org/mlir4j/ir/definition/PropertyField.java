package org.mlir4j.ir.definition;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.format.Field;

/**
 * A property of an op, or a parameter of a type or attribute.
 *
 * @param isInline whether bytecode keeps it as a number, not as an attribute
 */
public record PropertyField(
    Field field,
    StringAttr nameAttr,
    AttributeKind<?> kind,
    @Nullable Attribute byDefault,
    boolean isInline) {
  /** The name in the text. */
  public String name() {
    return field.name();
  }

  /** The Java value that an attribute stores. */
  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // The processor matched the kind to the accessor.
  public <T> @Nullable T decode(@Nullable Attribute stored) {
    return (T) (stored == null ? kind.absent() : kind.decode(stored));
  }

  /** The attribute that stores a Java value, or null if it is stored as absence. */
  @SuppressWarnings("unchecked") // As above.
  public @Nullable Attribute encode(@Nullable Object value) {
    return value == null || value.equals(kind.absent())
        ? null
        : ((AttributeKind<Object>) kind).encode(nameAttr.context(), value);
  }

  /** Whether the custom form needs to show this value: it is there, and is not the default. */
  public boolean isWorthPrinting(@Nullable Attribute stored) {
    return stored != null && !stored.equals(byDefault) && !kind.isImplied(stored);
  }

  /** Throws unless the value is allowed. */
  public void verify(@Nullable Attribute stored) {
    if (stored == null && field.arity() == Field.Arity.ONE) {
      throw MlirException.of("'%s' is missing; it must be %s", name(), kind.description());
    }
    if (stored != null && stored != byDefault && !kind.accepts(stored)) {
      throw MlirException.of("'%s' must be %s, not %s", name(), kind.description(), stored);
    }
  }
}
