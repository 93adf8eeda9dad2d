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

  /**
   * Whether the check looks only at the op's types and attributes. It may then be skipped for an op
   * that has the same ones as an earlier op.
   */
  boolean onlyShape() default false;
}
