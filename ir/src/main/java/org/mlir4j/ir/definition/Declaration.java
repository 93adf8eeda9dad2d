package org.mlir4j.ir.definition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/** What the declarations of ops, types and attributes share: a name, properties and a format. */
public abstract sealed class Declaration<D extends Declaration<D>>
    permits OpDeclaration, ParametricDeclaration {
  final String name;
  final List<Field> fields = new ArrayList<>();
  final Map<String, Object> directives = new HashMap<>(0);
  @Nullable String format;
  String summary = "";
  private final List<AttributeKind<?>> kinds = new ArrayList<>();
  private final Map<Field, String> defaults = new HashMap<>(0);

  private final List<Field> inline = new ArrayList<>(0);

  Declaration(String name) {
    this.name = name;
  }

  abstract D self();

  /** Sets the one-line description. */
  public final D summary(String text) {
    summary = text;
    return self();
  }

  final Field add(Role role, String fieldName, Arity arity) {
    if (Field.find(fields, fieldName) != null) {
      throw new IllegalArgumentException("'" + name + "' already has a field '" + fieldName + "'");
    }
    Field field = new Field(role, fieldName, arity, fields(role).size());
    fields.add(field);
    return field;
  }

  final List<Field> fields(Role role) {
    List<Field> found = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).role() == role) {
        found.add(fields.get(i));
      }
    }
    return found;
  }

  final Field field(String fieldName) {
    Field field = Field.find(fields, fieldName);
    if (field == null) {
      throw new IllegalArgumentException("'" + name + "' has no field '" + fieldName + "'");
    }
    return field;
  }

  /** Adds a required property. */
  public final D property(String propertyName, AttributeKind<?> kind) {
    add(Role.PROPERTY, propertyName, Arity.ONE);
    kinds.add(kind);
    return self();
  }

  /** Adds a property with a default, which is written as an attribute. */
  public final D property(String propertyName, AttributeKind<?> kind, String byDefault) {
    optionalProperty(propertyName, kind);
    defaults.put(field(propertyName), byDefault);
    return self();
  }

  /** Adds a property that may be absent. */
  public final D optionalProperty(String propertyName, AttributeKind<?> kind) {
    add(Role.PROPERTY, propertyName, Arity.OPTIONAL);
    kinds.add(kind);
    return self();
  }

  /**
   * Has bytecode keep a property, which is an integer or a truth value, as a number and not as an
   * attribute.
   */
  public final D inline(String propertyName) {
    inline.add(field(propertyName));
    return self();
  }

  /** Sets the custom syntax, in the assembly-format language. */
  public final D format(String text) {
    format = text;
    return self();
  }

  final List<PropertyField> properties(Context context) {
    List<PropertyField> properties = new ArrayList<>();
    for (Field field : fields(Role.PROPERTY)) {
      String text = defaults.get(field);
      properties.add(
          new PropertyField(
              field,
              StringAttr.get(context, field.name()),
              kinds.get(field.index()),
              text == null ? null : context.parseAttribute(text),
              inline.contains(field)));
    }
    return List.copyOf(properties);
  }
}
