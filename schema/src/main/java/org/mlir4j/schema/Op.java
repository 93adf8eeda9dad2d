package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares an op. The class is abstract and extends {@code Operation}; the interfaces it implements
 * are its traits, and its annotated abstract methods, inherited ones first, are its fields.
 */
@Target(ElementType.TYPE)
public @interface Op {
  /** The full name, such as {@code arith.addi}. */
  String value();

  /** The ops that may directly hold this one, by name; any if empty. */
  String[] parents() default {};

  /** The op that ends each of this op's blocks, which the custom form may leave out. */
  String implicitTerminator() default "";

  /** The dialect whose prefix the custom form leaves out directly inside this op. */
  String defaultDialect() default "";
}
