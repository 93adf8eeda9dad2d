package org.mlir4j.ir.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.schema.format.Field;

/**
 * How the properties of one kind of op are kept, as its definition implies: attributes in the order
 * of their names, then inline properties as declared, then segment sizes.
 */
final class PropertyLayout {
  private static final int MOST_INDEX_BITS = 8;
  private final OpDefinition definition;
  private final List<PropertyField> attributes = new ArrayList<>();
  private final List<PropertyField> inline = new ArrayList<>();
  private final List<Layout> segments = new ArrayList<>();

  PropertyLayout(OpDefinition definition, int version) {
    this.definition = definition;
    Map<String, PropertyField> sorted = new TreeMap<>();
    for (PropertyField property : definition.properties()) {
      if (property.isInline()) {
        inline.add(property);
      } else {
        sorted.put(property.name(), property);
      }
    }
    for (Layout layout : List.of(definition.operandLayout(), definition.resultLayout())) {
      if (version >= Wire.INLINE_SEGMENTS && layout.sizesProperty() >= 0) {
        segments.add(layout);
        sorted.remove(definition.propertyAt(layout.sizesProperty()).name());
      }
    }
    attributes.addAll(sorted.values());
  }

  @Nullable Attribute[] read(Decoder in) {
    @Nullable Attribute[] values = definition.defaultProperties().clone();
    for (PropertyField property : attributes) {
      Attribute value =
          property.field().arity() == Field.Arity.ONE ? in.attribute() : in.optionalAttribute();
      if (value != null) {
        values[property.field().index()] = property.kind().adopt(value);
      }
    }
    for (PropertyField property : inline) {
      values[property.field().index()] =
          isBool(property)
              ? (in.bool() ? property.encode(true) : property.byDefault())
              : IntegerAttr.get(
                  property.byDefault() instanceof IntegerAttr usual
                      ? usual.type()
                      : in.context().i64(),
                  in.number());
    }
    for (Layout layout : segments) {
      values[layout.sizesProperty()] = readSizes(in, layout.fieldCount());
    }
    return values;
  }

  private static boolean isBool(PropertyField property) {
    return property.<Object>decode(property.byDefault()) instanceof Boolean;
  }

  /** The first sizes, or each size that is not zero above the bits of its position. */
  private static Attribute readSizes(Decoder in, int fields) {
    long[] sizes = new long[fields];
    long flagged = in.number();
    int count = in.in.within(flagged >>> 1, fields + 1, "segment");
    boolean sparse = (flagged & 1) != 0 && count > 0;
    int bits = sparse ? in.in.index(MOST_INDEX_BITS + 1, "width of a position") : 0;
    for (int i = 0; i < count; i++) {
      long packed = in.number();
      sizes[sparse ? in.in.within(packed & ((1 << bits) - 1), fields, "segment") : i] =
          packed >>> bits;
    }
    return DenseArrayAttr.get(in.context().i32(), sizes);
  }

  void write(Operation op, Encoder out) {
    for (PropertyField property : attributes) {
      if (property.field().arity() == Field.Arity.ONE) {
        out.attribute(checked(op, property));
      } else {
        out.optionalAttribute(op.propertyAt(property.field().index()));
      }
    }
    for (PropertyField property : inline) {
      if (isBool(property)) {
        out.bool(Objects.equals(property.decode(op.propertyAt(property.field().index())), true));
      } else {
        out.number(((IntegerAttr) checked(op, property)).value().unsignedLongValue());
      }
    }
    for (Layout layout : segments) {
      DenseArrayAttr sizes =
          (DenseArrayAttr) checked(op, definition.propertyAt(layout.sizesProperty()));
      out.number(2L * sizes.size());
      for (int i = 0; i < sizes.size(); i++) {
        out.number(sizes.get(i));
      }
    }
  }

  private static Attribute checked(Operation op, PropertyField property) {
    Attribute value = op.propertyAt(property.field().index());
    if (value == null || !property.kind().accepts(value)) {
      throw op.error("'%s' must be %s", property.name(), property.kind().description());
    }
    return value;
  }
}
