package org.mlir4j.capi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Locale;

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
    /** The name of the enum's constant. */
    String name();

    /**
     * What stands for {@code %s} in a name. Unless overridden, {@code TYPE_ID} is {@code TypeID}.
     */
    default String spelling(String pattern) {
      StringBuilder spelling = new StringBuilder();
      for (String word : name().split("_", -1)) {
        boolean isAcronym = word.equals("ID") || word.equals("FP");
        spelling.append(
            isAcronym ? word : word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT));
      }
      return spelling.toString();
    }

    /** The C type of a {@link Bits}. */
    default String cType() {
      return "int64_t";
    }
  }

  /** A number whose C type depends on the member: its bits, above which anything may lie. */
  record Bits(long bits) {}
}
