package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.text.Printer;

/** A dialect's type or attribute: a definition, and an attribute for each of its parameters. */
public sealed interface Parametric permits DialectType, DialectAttribute {
  /** What this is an instance of. */
  ParametricDefinition definition();

  /** The stored form of a parameter, or null for an optional one that is absent. */
  @Nullable Attribute parameterAt(int index);

  /** Throws an {@link MlirException} unless the parameters make sense together. */
  default void verifySelf() {}

  /** Writes what follows the name. Override it to go with a hand-written parser. */
  default void printSyntax(Printer printer) {
    definition().printSyntax(printer, this);
  }

  /** Whether a type or an attribute is an instance of the definition that has this name. */
  static boolean is(Uniqued value, String name) {
    return value instanceof Parametric parametric && parametric.definition().name().equals(name);
  }

  /** Completes a blank instance, verifies it, and returns the context's one instance like it. */
  static Uniqued complete(
      Parametric blank, ParametricDefinition definition, @Nullable Attribute[] parameters) {
    Uniqued instance = (Uniqued) blank;
    instance.initialize(definition.context(), new Object[] {definition, parameters});
    blank.verifySelf();
    return definition.context().unique(instance);
  }
}
