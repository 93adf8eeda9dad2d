package org.mlir4j.ods.tablegen;

import java.util.List;
import java.util.Objects;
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

    // Written out, as in the dag, because a record's generated methods are slow to link at
    // start-up.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Argument argument
          && value.equals(argument.value)
          && Objects.equals(name, argument.name);
    }

    @Override
    public int hashCode() {
      return 31 * value.hashCode() + Objects.hashCode(name);
    }
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("(").append(new Argument(operator, name));
    for (int i = 0; i < arguments.size(); i++) {
      text.append(i == 0 ? " " : ", ").append(arguments.get(i));
    }
    return text.append(')').toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dag dag
        && operator.equals(dag.operator)
        && Objects.equals(name, dag.name)
        && arguments.equals(dag.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * operator.hashCode() + arguments.hashCode();
  }
}
