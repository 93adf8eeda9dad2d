package org.mlir4j.cli.query;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.mlir4j.ir.Operation;

/** A test of one op, which may bring other ops along. */
@FunctionalInterface
interface OpMatcher {
  /** Nothing if the op does not match. Otherwise the ops to show, in no order. */
  Collection<Operation> match(Operation op);

  default boolean matches(Operation op) {
    return !match(op).isEmpty();
  }

  static OpMatcher of(Predicate<Operation> test) {
    return op -> test.test(op) ? List.of(op) : List.of();
  }
}
