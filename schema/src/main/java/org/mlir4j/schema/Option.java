package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * An option of a pass: a {@code boolean}, {@code int}, {@code long}, {@code String}, enum, {@code
 * List<String>} or {@code List<Long>}. Parameter {@code topDown} is written {@code top-down}.
 */
@Target(ElementType.PARAMETER)
public @interface Option {
  /** One line of help. */
  String value();

  /** The name in pipelines, when it does not follow from the parameter's. */
  String name() default "";

  /** The value when none is given, as it is written in a pipeline. */
  String byDefault() default "";
}
