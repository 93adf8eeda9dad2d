package org.mlir4j.ods.tablegen;

import java.util.List;
import java.util.function.Consumer;

/** A statement whose names are resolved. */
interface Statement {
  /** Gives the scope of the statements after it. */
  Scope run(Scope scope);

  static Statement of(Consumer<Scope> action) {
    return scope -> {
      action.accept(scope);
      return scope;
    };
  }

  static void runAll(List<Statement> statements, Scope first) {
    Scope scope = first;
    for (int i = 0; i < statements.size(); i++) {
      scope = statements.get(i).run(scope);
    }
  }
}
