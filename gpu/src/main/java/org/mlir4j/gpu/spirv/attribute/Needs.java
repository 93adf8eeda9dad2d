package org.mlir4j.gpu.spirv.attribute;

import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** What a target must have for an op, a family of ops or an enum's constant to be used. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
public @interface Needs {
  /**
   * Demands with spaces between: {@code 1.3} for the first version and {@code ..1.3} for the last,
   * {@code A|B} for one of some capabilities or of some extensions, and {@code +A|B} for one of
   * some capabilities and the extension that brings it.
   */
  String value();
}
