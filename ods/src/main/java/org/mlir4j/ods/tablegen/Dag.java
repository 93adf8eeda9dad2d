package org.mlir4j.ods.tablegen;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value such as {@code (ins I32:$lhs, I32:$rhs)}.
 *
 * @param operator a {@link Def}, or {@link Unset}
 * @param name that of the operator
 */
public record Dag(Object operator, @Nullable String name, List<Argument> arguments) {
  /** A value, which may be {@link Unset}, and its name without the dollar sign. */
  public record Argument(Object value, @Nullable String name) {
    @Override
    public String toString() {
      return Values.show(value) + (name == null ? "" : ":$" + name);
    }
  }

  @Override
  public String toString() {
    return "("
        + new Argument(operator, name)
        + (arguments.isEmpty()
            ? ""
            : arguments.stream().map(Argument::toString).collect(Collectors.joining(", ", " ", "")))
        + ")";
  }
}
