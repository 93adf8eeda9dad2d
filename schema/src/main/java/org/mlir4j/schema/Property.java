package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * An attribute that belongs to an op, or a parameter of a type or attribute.
 *
 * <p>The method's return type picks how it is stored: an attribute class, a type class, {@code
 * String}, {@code boolean} (a unit attribute), {@code int}, {@code long}, {@code int[]}, {@code
 * long[]}, {@code AffineMap}, {@code IntegerSet}, an {@link Enumeration} or a {@code Set} of one.
 * It is optional when {@code @Nullable}. On an op, an abstract {@code void setName(T)} beside it is
 * implemented too.
 */
@Target(ElementType.METHOD)
public @interface Property {
  /** An {@code AttributeKind} class, when the return type does not say enough. */
  Class<?> value() default Object.class;

  /** The name in the text, when it is not the method's. */
  String name() default "";

  /** The value when none is given, written as an attribute. */
  String byDefault() default "";

  /**
   * Whether bytecode keeps it as a number and not as an attribute, as upstream does a {@code Prop}.
   * It must have a default, and be stored as an integer or be a {@code boolean}.
   */
  boolean inline() default false;
}
