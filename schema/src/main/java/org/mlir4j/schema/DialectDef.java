package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares a dialect: a class that implements {@code Dialect}. For a class {@code Toy}, the
 * processor writes {@code ToyOps} with a typed factory for each op, type and attribute; {@code Toy}
 * extends it.
 */
@Target(ElementType.TYPE)
public @interface DialectDef {
  /** The prefix of the dialect's names. */
  String value();
}
