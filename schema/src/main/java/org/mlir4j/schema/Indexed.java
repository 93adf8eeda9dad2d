package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks an annotation for ops whose {@code value} is a number, by which an op can then be found
 * without loading the others. The index lists the name of an op of dialect {@code d} that has
 * {@code @A(7)} under the key {@code "d.7 A"}.
 */
@Target(ElementType.ANNOTATION_TYPE)
public @interface Indexed {}
