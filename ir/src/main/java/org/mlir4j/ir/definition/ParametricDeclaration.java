package org.mlir4j.ir.definition;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.Parser;

/** Describes a dialect's type or attribute, for {@link Catalog#define(ParametricDeclaration)}. */
public final class ParametricDeclaration extends Declaration<ParametricDeclaration> {
  final boolean isType;
  final Supplier<? extends Parametric> blank;
  @Nullable Function<Parser, ? extends Uniqued> parser;

  private ParametricDeclaration(String name, boolean isType, Supplier<? extends Parametric> blank) {
    super(name);
    this.isType = isType;
    this.blank = blank;
  }

  /** Starts the declaration of a type. {@code DialectType::new} serves one that has no class. */
  public static ParametricDeclaration type(String name, Supplier<? extends DialectType> blank) {
    return new ParametricDeclaration(name, true, blank);
  }

  /**
   * Starts the declaration of an attribute. {@code DialectAttribute::new} serves one that has no
   * class.
   */
  public static ParametricDeclaration attribute(
      String name, Supplier<? extends DialectAttribute> blank) {
    return new ParametricDeclaration(name, false, blank);
  }

  @Override
  ParametricDeclaration self() {
    return this;
  }

  /** Supplies a {@code custom<Name>} of the format. */
  public ParametricDeclaration directive(String directiveName, Directive.OfParameters directive) {
    directives.put(directiveName, directive);
    return this;
  }

  /** Sets a hand-written parser for what follows the name. */
  public ParametricDeclaration parser(Function<Parser, ? extends Uniqued> function) {
    parser = function;
    return this;
  }
}
