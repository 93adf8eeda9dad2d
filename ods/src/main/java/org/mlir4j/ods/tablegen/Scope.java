package org.mlir4j.ods.tablegen;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The values of variables, innermost first.
 *
 * @param self the record whose fields are in reach
 */
record Scope(@Nullable Def self, @Nullable Variable variable, Object value, @Nullable Scope outer) {
  static final Scope EMPTY = new Scope(null, null, Unset.VALUE, null);

  /** The value may be {@link Lazy}. */
  Scope with(Variable bound, Object to) {
    return new Scope(self, bound, to, this);
  }

  Scope inside(Def def) {
    return new Scope(def, variable, value, outer);
  }

  Def def() {
    return requireNonNull(self);
  }

  Object get(Variable wanted) {
    Scope scope = this;
    while (scope.variable != wanted) {
      scope = requireNonNull(scope.outer);
    }
    return scope.value instanceof Lazy lazy ? lazy.get() : scope.value;
  }
}
