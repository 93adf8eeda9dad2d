package org.mlir4j.ir.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.text.ParametricFormat;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/** Everything that is known about one kind of type or attribute of a dialect, in one context. */
public final class ParametricDefinition {
  private final Context context;
  private final ParametricDeclaration declaration;
  private final List<PropertyField> parameters;
  private final ParametricFormat format;

  /** The one instance of a kind that has no parameters, once it is made. */
  private volatile @Nullable Uniqued only;

  ParametricDefinition(Context context, ParametricDeclaration declaration) {
    this.context = context;
    this.declaration = declaration;
    parameters = declaration.properties(context);
    String text =
        declaration.format != null
            ? declaration.format
            : parameters.isEmpty() ? "" : "`<` params `>`";
    format = new ParametricFormat(parameters, text, declaration.directives);
  }

  /** The context that this belongs to. */
  public Context context() {
    return context;
  }

  /** The full name. */
  public String name() {
    return declaration.name;
  }

  /** The one-line description. */
  public String summary() {
    return declaration.summary;
  }

  /** The format of what follows the name, if one is declared. */
  public @Nullable String formatText() {
    return declaration.format;
  }

  /** The parameters. */
  public List<PropertyField> parameters() {
    return parameters;
  }

  /** The instance with these parameters, each of the Java type that its accessor returns. */
  public Uniqued of(@Nullable Object[] values) {
    @Nullable Attribute[] stored = new Attribute[values.length];
    for (int i = 0; i < stored.length; i++) {
      stored[i] = parameters.get(i).encode(values[i]);
    }
    return get(stored);
  }

  /** The instance with these parameters, as they are stored. Null gives a parameter its default. */
  public Uniqued get(@Nullable Attribute... given) {
    if (given.length != parameters.size()) {
      throw MlirException.of(
          "'%s' has %s parameter(s), not %s", name(), parameters.size(), given.length);
    }
    Uniqued known = only;
    if (known != null) {
      return known;
    }
    @Nullable Attribute[] stored = given.clone();
    for (int i = 0; i < stored.length; i++) {
      stored[i] = stored[i] != null ? stored[i] : parameters.get(i).byDefault();
      parameters.get(i).verify(stored[i]);
    }
    Uniqued instance = Parametric.complete(declaration.blank.get(), this, stored);
    if (stored.length == 0) {
      only = instance;
    }
    return instance;
  }

  /** Reads what follows the name. */
  public Uniqued parseSyntax(Parser parser) {
    return declaration.parser != null
        ? declaration.parser.apply(parser)
        : get(format.parse(parser));
  }

  /** Writes what follows the name. */
  public void printSyntax(Printer printer, Parametric instance) {
    format.print(printer, instance);
  }

  /**
   * Whether a space or a bracket other than {@code <} follows the name, so that both must be
   * written as {@code #dialect<name ...>}.
   */
  public boolean needsEnclosing() {
    String text = declaration.format;
    return text != null
        && text.length() > 2
        && text.charAt(0) == '`'
        && " [({".indexOf(text.charAt(1)) >= 0;
  }
}
