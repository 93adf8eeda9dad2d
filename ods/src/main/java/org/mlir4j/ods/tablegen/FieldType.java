package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type of a field or of a template argument. */
sealed interface FieldType {
  /** The value as one of this type; null if it cannot be. */
  @Nullable Object convertKnown(Object value);

  /** As above, and every type has {@code ?}. */
  default @Nullable Object convert(Object value) {
    return value == Unset.VALUE ? value : convertKnown(value);
  }

  default Object require(Object value) {
    Object converted = convert(value);
    if (converted == null) {
      throw Values.mismatch("a value of type " + this, value);
    }
    return converted;
  }

  enum Plain implements FieldType {
    BIT,
    INT,
    STRING,
    DAG;

    @Override
    public @Nullable Object convertKnown(Object value) {
      Object plain =
          value instanceof Bits bits
              ? (this == BIT && bits.bits().size() == 1 ? bits.bits().getFirst() : bits.number())
              : value;
      boolean fits =
          this == STRING
              ? plain instanceof String
              : this == DAG
                  ? plain instanceof Dag
                  : plain == Unset.VALUE
                      || (plain instanceof Long number
                          && (this == INT || number == 0 || number == 1));
      return fits ? plain : null;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record OfBits(int width) implements FieldType {
    @Override
    public @Nullable Object convert(Object value) {
      return value == Unset.VALUE
          ? new Bits(Collections.nCopies(width, value))
          : convertKnown(value);
    }

    @Override
    public @Nullable Object convertKnown(Object value) {
      if (value instanceof Long number) {
        return width >= Long.SIZE
                || number >> width == 0
                || (width > 0 && number >> (width - 1) == -1)
            ? Bits.of(number, width)
            : null;
      }
      return value instanceof Bits bits && bits.bits().size() == width ? bits : null;
    }

    @Override
    public String toString() {
      return "bits<" + width + ">";
    }
  }

  record OfList(FieldType element) implements FieldType {
    @Override
    public @Nullable Object convertKnown(Object value) {
      if (!(value instanceof List<?> list)) {
        return null;
      }
      List<Object> changed = null;
      for (int i = 0; i < list.size(); i++) {
        Object converted = element.convert(list.get(i));
        if (converted == null) {
          return null;
        }
        if (converted != list.get(i)) {
          changed = changed == null ? new ArrayList<>(list) : changed;
          changed.set(i, converted);
        }
      }
      return changed == null ? list : changed;
    }

    @Override
    public String toString() {
      return "list<" + element + ">";
    }
  }

  record OfClass(Template template) implements FieldType {
    @Override
    public @Nullable Object convertKnown(Object value) {
      return value instanceof Def def && def.classes.contains(template) ? def : null;
    }

    @Override
    public String toString() {
      return template.name;
    }
  }
}
