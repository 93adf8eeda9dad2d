package org.mlir4j.ods.tablegen;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * A value that is worked out when it is first needed, so that it sees the last {@code let} of each
 * field.
 */
final class Lazy {
  final @Nullable FieldType type;
  private final String name;
  private final Place place;
  private final Expr expr;
  private final Depth depth;
  private @Nullable Scope scope;
  private @Nullable Object value;

  Lazy(String name, @Nullable FieldType type, Place place, Expr expr, Scope scope, Depth depth) {
    this.name = name;
    this.type = type;
    this.place = place;
    this.expr = expr;
    this.scope = scope;
    this.depth = depth;
  }

  Object get() {
    if (value != null) {
      return value;
    }
    Scope taken = scope;
    if (taken == null) {
      throw place.error("the value of '%s' depends on itself", name);
    }
    scope = null;
    depth.enter(place);
    Object found = expr.evaluate(taken);
    depth.leave();
    try {
      value = type == null ? found : type.require(found);
    } catch (MlirException e) {
      throw place.error("'%s': %s", name, e.diagnostic().message());
    }
    return value;
  }
}
