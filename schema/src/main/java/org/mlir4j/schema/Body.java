package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A region. The method returns {@code Region} or {@code List<Region>}. */
@Target(ElementType.METHOD)
public @interface Body {
  /** The name in formats and messages, when it is not the method's. */
  String name() default "";

  /** The fewest blocks it may have. */
  int minBlocks() default 0;

  /** The most blocks it may have. */
  int maxBlocks() default Integer.MAX_VALUE;
}
