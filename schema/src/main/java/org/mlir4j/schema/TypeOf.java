package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * States that the type of this operand or result follows from another field's. The verifier checks
 * it, and parsers and factories work the type out from it.
 */
@Target(ElementType.METHOD)
public @interface TypeOf {
  /** The name of an operand, a result or a typed attribute. */
  String value();

  /** A {@code TypeFunction} class. By default the two types are equal. */
  Class<?> by() default Object.class;
}
