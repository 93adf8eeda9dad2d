package org.mlir4j.ods.irdl;

import java.util.List;
import java.util.function.Predicate;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.TypeAttr;

/**
 * A loaded constraint. Its slot is its place in {@link Bindings}; its parts are the variables that
 * it is made of.
 */
record Variable(
    int slot,
    Form form,
    Predicate<Uniqued> test,
    List<Variable> parts,
    int depth,
    String description) {
  /** What the parts apply to, once the test has passed. */
  enum Form {
    ALL_OF,
    ANY_OF,
    PARAMETERS
  }

  /**
   * The type that an attribute holds, or else the attribute: constraints do not tell those apart.
   */
  static Uniqued subject(Attribute attribute) {
    return attribute instanceof TypeAttr held ? held.value() : attribute;
  }
}
