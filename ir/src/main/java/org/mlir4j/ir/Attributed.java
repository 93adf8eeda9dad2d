package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;

/**
 * The attributes of an {@link Operation}: the properties that its definition declares, and the
 * discardable attributes that anyone may add.
 */
public abstract sealed class Attributed extends Node permits Operation {
  /** Shared between ops, so it is copied to be changed. */
  @SuppressWarnings("NullAway.Init") // Set right after the blank op is made.
  @Nullable Attribute[] properties;

  Attributed() {}

  /** The property at a position in the definition. */
  public final @Nullable Attribute propertyAt(int index) {
    return properties[index];
  }

  /**
   * The Java value of a property, for code that serves ops of many classes; null if the op has no
   * such property.
   */
  @SuppressWarnings("TypeParameterUnusedInFormals") // The caller knows the property's kind.
  public final <T> @Nullable T propertyValue(String name) {
    int index = definition.propertyIndex(name);
    return index < 0 ? null : definition.propertyAt(index).decode(properties[index]);
  }

  /** Sets the property at a position in the definition; null restores its default. */
  public final void setPropertyAt(int index, @Nullable Attribute value) {
    properties = properties.clone();
    properties[index] = value != null ? value : definition.properties().get(index).byDefault();
  }

  /** The property or discardable attribute of this name. */
  public final @Nullable Attribute attribute(String name) {
    int index = definition.propertyIndex(name);
    if (index >= 0) {
      return properties[index];
    }
    return extras.discardable == null ? null : extras.discardable.get(name);
  }

  /** Sets the property or discardable attribute of this name; null removes it. */
  public final void setAttribute(String name, @Nullable Attribute value) {
    int index = definition.propertyIndex(name);
    if (index >= 0) {
      setPropertyAt(index, value);
    } else {
      setDiscardableAttributes(discardableAttributes().with(name, value));
    }
  }

  /** The attributes that are not properties. */
  public final DictionaryAttr discardableAttributes() {
    return extras.discardable != null ? extras.discardable : context().emptyDictionary();
  }

  /** Whether there are any {@link #discardableAttributes()}. */
  public final boolean hasDiscardableAttributes() {
    return extras.discardable != null;
  }

  /** Replaces the attributes that are not properties. */
  public final void setDiscardableAttributes(DictionaryAttr attributes) {
    if (extras.discardable != null || !attributes.isEmpty()) {
      ownExtras().discardable = attributes.isEmpty() ? null : attributes;
    }
  }

  /** The properties that are set, sorted by name. */
  public final List<NamedAttribute> allProperties() {
    List<NamedAttribute> present = new ArrayList<>();
    for (int i = 0; i < properties.length; i++) {
      Attribute value = properties[i];
      if (value != null) {
        present.add(new NamedAttribute(definition.properties().get(i).nameAttr(), value));
      }
    }
    Collections.sort(present);
    return present;
  }

  /** The properties that are set and the discardable attributes, sorted by name. */
  public final List<NamedAttribute> allAttributes() {
    List<NamedAttribute> all = allProperties();
    if (all.addAll(discardableAttributes().entries())) {
      Collections.sort(all);
    }
    return all;
  }

  /** What an op of an unknown dialect was given as its properties. */
  public final @Nullable Attribute opaqueProperties() {
    return extras.opaqueProperties;
  }

  /** Whether another op of the same kind has equal properties and discardable attributes. */
  public final boolean hasSameAttributes(Operation other) {
    return hasSameProperties(other) && Objects.equals(extras.discardable, other.extras.discardable);
  }

  /** Whether another op of the same kind has equal properties. */
  public final boolean hasSameProperties(Operation other) {
    return Arrays.equals(properties, other.properties)
        && Objects.equals(extras.opaqueProperties, other.extras.opaqueProperties);
  }

  /** A hash that agrees with {@link #hasSameProperties}. */
  public final int propertiesHash() {
    return Arrays.hashCode(properties) + Objects.hashCode(extras.opaqueProperties);
  }

  /** A hash that agrees with {@link #hasSameAttributes}. */
  public final int attributesHash() {
    return 31 * Arrays.hashCode(properties) + Objects.hashCode(extras.discardable);
  }
}
