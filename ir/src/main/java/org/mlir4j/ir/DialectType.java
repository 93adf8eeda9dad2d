package org.mlir4j.ir;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.TypeDef;

/** The base of a type declared with {@link TypeDef}, and the class of one defined at run time. */
public non-sealed class DialectType extends Type implements Parametric {
  /** Makes a blank instance, which its definition completes. */
  public DialectType() {}

  @Override
  public final ParametricDefinition definition() {
    return (ParametricDefinition) requireNonNull(key[0]);
  }

  @Override
  public final @Nullable Attribute parameterAt(int index) {
    return ((Attribute[]) requireNonNull(key[1]))[index];
  }

  /** For generated accessors. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  protected final <T> @Nullable T parameterField(int index) {
    return definition().parameters().get(index).decode(parameterAt(index));
  }

  @Override
  public final void printInFull(Printer printer) {
    String name = definition().name();
    if (definition().needsEnclosing()) {
      printSyntax(printer.print('!').print(name.replaceFirst("\\.", "<")));
      printer.print('>');
    } else {
      printSyntax(printer.print('!').print(name));
    }
  }

  /** Whether a vector can hold values of this type. */
  public boolean canBeLane() {
    return true;
  }
}
