package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a canonicalization pattern. The method takes a {@code Rewriter}, after the op or a trait if
 * it is static. It returns whether it rewrote, or else the value or values that replace the op, or
 * null.
 */
@Target(ElementType.METHOD)
public @interface Canonicalize {}
