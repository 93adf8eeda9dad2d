package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a static method that checks every op with a trait. It takes the trait, or takes an {@code
 * Operation} and stands in the trait.
 */
@Target(ElementType.METHOD)
public @interface Verify {
  /** Whether to run after the ops inside have been verified. */
  boolean afterRegions() default false;
}
