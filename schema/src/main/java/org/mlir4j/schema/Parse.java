package org.mlir4j.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a hand-written parser, for syntax that a {@link Format} cannot express. It is {@code static
 * void parse(OpParser, OpState)} for an op and {@code static T parse(Parser)} for a type or
 * attribute. The class overrides {@code printSyntax} to match.
 */
@Target(ElementType.METHOD)
public @interface Parse {}
