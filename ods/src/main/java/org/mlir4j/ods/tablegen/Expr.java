package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;

/** An expression whose names are resolved. */
interface Expr {
  Object evaluate(Scope scope);

  /** The same, and an error that has no place gets this one. */
  default Expr at(Place place) {
    return scope -> {
      try {
        return evaluate(scope);
      } catch (MlirException e) {
        throw e.orAt(place.location());
      }
    };
  }

  static List<Object> evaluateAll(List<Expr> items, Scope scope) {
    List<Object> values = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      values.add(items.get(i).evaluate(scope));
    }
    return values;
  }
}
