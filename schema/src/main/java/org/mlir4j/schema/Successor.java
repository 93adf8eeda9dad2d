package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A block that a terminator may jump to. The method returns {@code Block} or {@code List<Block>}.
 */
@Target(ElementType.METHOD)
public @interface Successor {
  /** The name in formats and messages, when it is not the method's. */
  String name() default "";
}
