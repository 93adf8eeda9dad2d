package org.mlir4j.llvm.importer;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.definition.PropertyField;

/** The parameters of an attribute that is about to be made, by name. */
final class Parameters {
  private final ParametricDefinition definition;
  private final @Nullable Attribute[] stored;

  Parameters(ParametricDefinition definition) {
    this.definition = definition;
    stored = new Attribute[definition.parameters().size()];
  }

  /**
   * Sets a parameter from an attribute, or from what its accessor returns. Null, or a value of the
   * wrong kind, leaves it as it is.
   */
  Parameters set(String name, @Nullable Object value) {
    int index = indexOf(name);
    PropertyField field = definition.parameters().get(index);
    Attribute encoded = value instanceof Attribute attribute ? attribute : field.encode(value);
    if (encoded != null && field.kind().accepts(encoded)) {
      stored[index] = encoded;
    }
    return this;
  }

  boolean has(String name) {
    return stored[indexOf(name)] != null;
  }

  private int indexOf(String name) {
    for (int i = 0; i < stored.length; i++) {
      if (definition.parameters().get(i).name().equals(name)) {
        return i;
      }
    }
    throw new IllegalArgumentException(definition.name() + " has no parameter " + name);
  }

  Attribute build() {
    return (Attribute) definition.get(stored);
  }

  /** The attribute, or null if these parameters do not make one. */
  @Nullable Attribute tryBuild() {
    try {
      return build();
    } catch (MlirException e) {
      return null;
    }
  }
}
