package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Gives an op the interfaces that this class implements, from outside the op's class and module.
 * The constructor takes the op.
 */
@Target(ElementType.TYPE)
public @interface Attach {
  /** The op classes, when the constructor takes something more general. */
  Class<?>[] value() default {};
}
