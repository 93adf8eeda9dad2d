package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a rule that simplifies an op without creating another. Rules are tried in the order
 * written: the class's own, its superclasses', then its traits'.
 *
 * <p>The method takes no arguments, or is static and takes the op or a trait. It returns the value
 * or constant that replaces the result, a list of them, or null. A {@code boolean} rule changes the
 * op in place and says whether it did.
 */
@Target(ElementType.METHOD)
public @interface Fold {}
