package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * An operand. The method returns {@code Value}, {@code @Nullable Value}, {@code OperandRange} for
 * any number, or {@code List<OperandRange>} for any number of groups.
 */
@Target(ElementType.METHOD)
public @interface Operand {
  /** A {@code TypeConstraint} class, or a {@code Type} class. Any type by default. */
  Class<?> value() default Object.class;

  /** The name in formats and messages, when it is not the method's. */
  String name() default "";

  /** What the op does to the memory behind this operand. */
  Effect[] effects() default {};

  /** For a list of groups, the name of the property that holds their sizes. */
  String groupSizes() default "";
}
