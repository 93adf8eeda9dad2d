package org.mlir4j.rewrite.pass;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.schema.PassDef;

/** A pass that pipelines can name. The processor writes one for each {@link PassDef}. */
public final class PassDefinition {
  /**
   * An option of a pass.
   *
   * @param name how pipelines write it
   * @param help one line about it
   * @param byDefault its value when none is given, as a pipeline would write it
   */
  public record OptionDefinition(String name, String help, String byDefault) {}

  private final String name;
  private final String summary;
  private final @Nullable String anchor;
  private final boolean lowering;
  private final List<OptionDefinition> options;
  private final Function<PassOptions, Pass> factory;

  /** For generated indexes. */
  public PassDefinition(
      String name,
      String summary,
      @Nullable String anchor,
      boolean lowering,
      List<OptionDefinition> options,
      Function<PassOptions, Pass> factory) {
    this.name = name;
    this.summary = summary;
    this.anchor = anchor;
    this.lowering = lowering;
    this.options = List.copyOf(options);
    this.factory = factory;
  }

  /** The pass of this name, if the context knows one. */
  public static @Nullable PassDefinition find(Context context, String name) {
    List<Object> found = context.catalog().find("pass ".concat(name));
    return found.isEmpty() ? null : (PassDefinition) found.getFirst();
  }

  /** The pass of this name, or else an error that suggests another. */
  public static PassDefinition get(Context context, String name) {
    PassDefinition definition = find(context, name);
    if (definition == null) {
      throw MlirException.of(
          "there is no pass named '%s'%s",
          name, Spelling.hint(name, context.catalog().names("pass")));
    }
    return definition;
  }

  /** Every pass that the context knows, by name. */
  public static List<PassDefinition> all(Context context) {
    return context.catalog().names("pass").stream().map(name -> get(context, name)).toList();
  }

  /** The name in pipelines and on the command line. */
  public String name() {
    return name;
  }

  /** One line of help. */
  public String summary() {
    return summary;
  }

  /** The name of the op that it runs on, or null for any. */
  public @Nullable String anchor() {
    return anchor;
  }

  /** Whether the pass is a {@link Lowering}. */
  public boolean isLowering() {
    return lowering;
  }

  /** The options that it takes. */
  public List<OptionDefinition> options() {
    return options;
  }

  /**
   * The pass with options such as {@code top-down=false test-convergence}. The rest have their
   * defaults.
   */
  public Pass create(String optionText) {
    return factory.apply(new PassOptions(this, optionText));
  }
}
