package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares an attribute: an abstract class that extends {@code DialectAttribute}, with {@link
 * Property} methods.
 */
@Target(ElementType.TYPE)
public @interface AttributeDef {
  /** The full name, such as {@code ub.poison}. */
  String value();
}
