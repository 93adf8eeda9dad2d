package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares a pass: a class or record that implements {@code Pass}, whose constructor takes its
 * {@link Option}s. The first sentence of its Javadoc is its help.
 */
@Target(ElementType.TYPE)
public @interface PassDef {
  /** The name in pipelines and on the command line. */
  String value();

  /** The op it runs on, by name; any if empty. */
  String on() default "";
}
