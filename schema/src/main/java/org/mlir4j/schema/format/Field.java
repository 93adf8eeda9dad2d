package org.mlir4j.schema.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named part of an op, type or attribute.
 *
 * @param index its position among the fields of the same role
 */
public record Field(Role role, String name, Arity arity, int index) {
  /** What a field holds. */
  public enum Role {
    OPERAND,
    RESULT,
    PROPERTY,
    REGION,
    SUCCESSOR
  }

  /** How many it holds. A property with a default is optional. */
  public enum Arity {
    ONE,
    OPTIONAL,
    MANY,
    GROUPS
  }

  /** Whether it holds values, which have types. */
  public boolean holdsValues() {
    return role == Role.OPERAND || role == Role.RESULT;
  }

  /** The field of this name, if there is one. */
  public static @Nullable Field find(List<Field> fields, String name) {
    for (Field field : fields) {
      if (field.name.equals(name)) {
        return field;
      }
    }
    return null;
  }

  // Written out because a record's generated methods are slow to link at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field field && role == field.role && index == field.index;
  }

  @Override
  public int hashCode() {
    return 31 * index + role.name().hashCode();
  }
}
