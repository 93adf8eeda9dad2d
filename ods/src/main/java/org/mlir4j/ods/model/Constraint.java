package org.mlir4j.ods.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ods.cpp.Term;

/**
 * The types or attributes that a field allows.
 *
 * @param name that of the record, or empty
 * @param test of a type, which its Java calls {@code type}, or of an {@code attribute}; true if the
 *     storage says it all
 * @param builder the one type that a format may leave out, from a {@code context}
 * @param definition the one kind of dialect type that it allows
 * @param unknown the pieces of C++ that the test leaves out
 */
public record Constraint(
    String name,
    String summary,
    Term test,
    @Nullable Term builder,
    @Nullable ParametricModel definition,
    Set<String> unknown) {
  static final Constraint ANY = new Constraint("Any", "", Term.TRUE, null, null, Set.of());

  /** Completes "the field must be ...". */
  public String description() {
    return !summary.isEmpty() ? summary : name.isEmpty() ? "as its definition says" : name;
  }
}
