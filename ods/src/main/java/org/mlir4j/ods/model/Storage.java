package org.mlir4j.ods.model;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;

/** How a property is kept and written: an {@link AttributeKind}, as a value and as Java source. */
public sealed interface Storage {
  /** Any attribute. */
  Storage ANY = ofClass(Attribute.class);

  /** A unit attribute. */
  Storage FLAG = new Plain("boolean", "new As.Flag()", true, "", new As.Flag());

  /** The kind. */
  AttributeKind<?> kind();

  /**
   * A kind that needs nothing from the dialect.
   *
   * @param isImplied whether the accessor's Java type alone selects it
   * @param valueType the type that a number of this kind has, or empty
   */
  record Plain(
      String javaType, String java, boolean isImplied, String valueType, AttributeKind<?> kind)
      implements Storage {}

  /** An enum in a bare integer. */
  record Enumerated(EnumModel enumeration) implements Storage {
    @Override
    public AttributeKind<?> kind() {
      return enumeration.definition().numberKind();
    }
  }

  /** One kind of type or attribute of a dialect. */
  record Defined(ParametricModel definition) implements Storage {
    @Override
    public AttributeKind<?> kind() {
      return definition.isType
          ? AttributeKind.ofType(Type.class, definition.name)
          : AttributeKind.of(Attribute.class, definition.name);
    }
  }

  /** A list. */
  record Listed(Storage member) implements Storage {
    @Override
    public AttributeKind<?> kind() {
      return AttributeKind.listOf(member.kind());
    }
  }

  /** The builtin types or attributes of a class. */
  static Storage ofClass(Class<?> kind) {
    String name = kind.getSimpleName();
    if (Type.class.isAssignableFrom(kind)) {
      return new Plain(
          name,
          "AttributeKind.ofType(" + name + ".class)",
          true,
          "",
          AttributeKind.ofType(kind.asSubclass(Type.class)));
    }
    return Attribute.class.isAssignableFrom(kind)
        ? new Plain(
            name,
            "AttributeKind.of(" + name + ".class, null)",
            true,
            "",
            AttributeKind.of(kind.asSubclass(Attribute.class), null))
        : ofClass(Attribute.class);
  }
}
