package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * The custom syntax of an op, type or attribute, in MLIR's assembly-format language. A subclass
 * inherits it.
 */
@Target(ElementType.TYPE)
public @interface Format {
  /** The format. */
  String value();

  /** The {@code Directive} classes behind each {@code custom<SimpleName>}. */
  Class<?>[] custom() default {};
}
