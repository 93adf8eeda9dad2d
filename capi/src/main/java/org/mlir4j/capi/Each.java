package org.mlir4j.capi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes one method stand for a family of functions. Its first parameter is an enum of {@link
 * Member}s, and there is a function for each constant.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Each {
  /** The functions' name, with {@code %s} for the member's spelling. */
  String value();

  /** The spellings that have no function. */
  String[] without() default {};

  /** One of a family. */
  interface Member {
    /** What stands for {@code %s} in a name. */
    String spelling(String pattern);

    /** The C type of a {@link Bits}. */
    default String cType() {
      return "int64_t";
    }
  }

  /** A number whose C type depends on the member: its bits, above which anything may lie. */
  record Bits(long bits) {}
}
