package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Lets a Java enum be a {@link Property}. Each constant is written as its name in lower case and
 * stored as its ordinal, unless it has a {@link Case}.
 */
@Target(ElementType.TYPE)
public @interface Enumeration {
  /** The dialect attribute that stores it, such as {@code arith.fastmath}; an integer if empty. */
  String attribute() default "";

  /**
   * Whether the constants are listed as a specification written for C lists them: {@code ROW_MAJOR}
   * is written {@code RowMajor}, a name with small letters as it is, and a constant without a value
   * has the one after its predecessor's.
   */
  boolean specified() default false;

  /** The width of the integer that stores it. */
  int width() default 64;

  /** Whether constants are bits that combine. The property is then a {@code Set}. */
  boolean flags() default false;

  /** For flags, the keyword for no bits. */
  String none() default "none";

  /** For flags, the keyword for all bits, if there is one. */
  String all() default "";

  /** For flags, what is printed between two. */
  String separator() default ", ";

  /** Whether the dialect attribute writes its keyword in angle brackets. */
  boolean brackets() default true;
}
