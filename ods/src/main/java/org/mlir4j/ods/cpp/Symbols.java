package org.mlir4j.ods.cpp;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the names in an expression mean, where the definitions or their user say so. */
public interface Symbols {
  /** The full name of the dialect's type or attribute that has this C++ class, if one has. */
  @Nullable String definitionOf(String className);

  /** Whether the class is that of an enum that is stored in an integer. */
  boolean isIntegerEnum(String className);

  /** The parameter of a dialect's type or attribute that a getter gives, if it is known. */
  @Nullable Parameter parameter(String definition, String getter);

  /** The test that was supplied in Java for a function or a class, if one was. */
  @Nullable Predicate<Object> supplied(String name);

  /** A parameter's position, and whether it is a Type, an Attribute or a Long. */
  record Parameter(int index, Class<?> type) {}
}
