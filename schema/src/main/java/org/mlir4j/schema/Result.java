package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A result. The method returns {@code Value}, {@code @Nullable Value} or {@code List<Value>}. */
@Target(ElementType.METHOD)
public @interface Result {
  /** A {@code TypeConstraint} class, or a {@code Type} class. Any type by default. */
  Class<?> value() default Object.class;

  /** The name in formats and messages, when it is not the method's. */
  String name() default "";

  /** What the op does to the memory behind this result. */
  Effect[] effects() default {};

  /** The name the printer gives the value, such as {@code alloc} for {@code %alloc}. */
  String label() default "";
}
