package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The spelling and the stored value of one constant of an {@link Enumeration}. */
@Target(ElementType.FIELD)
public @interface Case {
  /** The keyword, when it is not the constant's name in lower case. */
  String keyword() default "";

  /** The stored value, when it is not the ordinal or, for flags, that bit. */
  long value() default -1;
}
