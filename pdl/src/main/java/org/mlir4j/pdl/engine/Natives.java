package org.mlir4j.pdl.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * The constraints and rewrites that patterns call by name. A result is an {@link Operation}, a
 * {@link Value}, a {@link Type}, an {@link Attribute}, or a list of one of those for a range.
 *
 * <p>For a {@link Conversion}, the rewrites {@code convertValue}, {@code convertValues}, {@code
 * convertType} and {@code convertTypes} are there from the start.
 */
public final class Natives {
  final Map<String, Function<Arguments, @Nullable List<?>>> constraints = new HashMap<>();
  final Map<String, BiFunction<Rewriter, Arguments, List<?>>> rewrites = new HashMap<>();

  /** Only those for conversions. */
  public Natives() {
    rewrite(
        "convertValue",
        (rewriter, given) -> List.of(converting(rewriter).converted(given.value(0))));
    rewrite(
        "convertValues",
        (rewriter, given) -> List.of(converting(rewriter).converted(given.values(0))));
    rewrite("convertType", (rewriter, given) -> convert(rewriter, List.of(given.type(0))));
    rewrite("convertTypes", (rewriter, given) -> List.of(convert(rewriter, given.types(0))));
  }

  /** Adds a constraint without results. */
  public Natives constraint(String name, Predicate<Arguments> test) {
    return query(name, arguments -> test.test(arguments) ? List.of() : null);
  }

  /**
   * Adds a constraint that gives its results if it holds, and null if not. It must not change IR.
   */
  public Natives query(String name, Function<Arguments, @Nullable List<?>> query) {
    constraints.put(name, query);
    return this;
  }

  /** Adds a rewrite, which changes IR only through the rewriter, and gives its results. */
  public Natives rewrite(String name, BiFunction<Rewriter, Arguments, List<?>> rewrite) {
    rewrites.put(name, rewrite);
    return this;
  }

  /** Adds those of another, in place of any of the same names. */
  public Natives addAll(Natives other) {
    constraints.putAll(other.constraints);
    rewrites.putAll(other.rewrites);
    return this;
  }

  private static ConversionRewriter converting(Rewriter rewriter) {
    if (rewriter instanceof ConversionRewriter converting) {
      return converting;
    }
    throw MlirException.of("types and values can be converted only in a dialect conversion");
  }

  private static List<Type> convert(Rewriter rewriter, List<Type> types) {
    List<Type> converted = converting(rewriter).types().convertAll(types);
    if (converted == null) {
      throw MlirException.of("there is no conversion for %s", types);
    }
    return converted;
  }
}
