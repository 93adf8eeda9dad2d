package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares a type: an abstract class that extends {@code DialectType}, with {@link Property}
 * methods.
 */
@Target(ElementType.TYPE)
public @interface TypeDef {
  /** The full name, such as {@code llvm.ptr}. */
  String value();
}
