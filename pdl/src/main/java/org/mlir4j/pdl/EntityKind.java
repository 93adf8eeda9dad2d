package org.mlir4j.pdl;

import java.util.Locale;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** What a value of a pattern stands for. There is one kind for each type of the pdl dialect. */
public enum EntityKind {
  ATTRIBUTE,
  OPERATION,
  TYPE,
  VALUE,
  ATTRIBUTES,
  OPERATIONS,
  TYPES,
  VALUES;

  /** The kind of a value that has a pdl type. */
  public static EntityKind of(Value handle) {
    return ((PdlType) handle.type()).kind();
  }

  /** Whether it is a list. */
  public boolean isRange() {
    return element() != this;
  }

  /** The kind of a range's members. Any other kind is its own. */
  public EntityKind element() {
    return switch (this) {
      case ATTRIBUTES -> ATTRIBUTE;
      case OPERATIONS -> OPERATION;
      case TYPES -> TYPE;
      case VALUES -> VALUE;
      default -> this;
    };
  }

  /** The kind of a list of these. A range is its own. */
  public EntityKind range() {
    return switch (this) {
      case ATTRIBUTE -> ATTRIBUTES;
      case OPERATION -> OPERATIONS;
      case TYPE -> TYPES;
      case VALUE -> VALUES;
      default -> this;
    };
  }

  /** The kind of the type of an entity of this kind, or of the types of a range. */
  public EntityKind types() {
    return isRange() ? TYPES : TYPE;
  }

  /** The pdl type of this kind. */
  public Type type(Context context) {
    return switch (this) {
      case ATTRIBUTE -> Pdl.attributeType(context);
      case OPERATION -> Pdl.operationType(context);
      case TYPE -> Pdl.typeType(context);
      case VALUE -> Pdl.valueType(context);
      default -> Pdl.rangeType(context, element().type(context));
    };
  }

  /** How the type is written. */
  @Override
  public String toString() {
    String name = element().name().toLowerCase(Locale.ROOT);
    return isRange() ? "!pdl.range<" + name + ">" : "!pdl." + name;
  }
}
