package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.bytecode.DialectEncoding;
import org.mlir4j.schema.DialectDef;

/** What a dialect decides as a whole. Declare one with {@link DialectDef}. */
public interface Dialect {
  /**
   * Creates the op that gives this constant, for a fold of one of the dialect's ops, if it has one.
   */
  default @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return null;
  }

  /** Throws unless an attribute whose name starts with this dialect's is valid on the op. */
  default void verifyAttribute(Operation op, String name, Attribute value) {}

  /** As {@link #verifyAttribute}, for one on an argument or a result of a function. */
  default void verifyParameterAttribute(
      Operation function, Type type, boolean isResult, NamedAttribute attribute) {}

  /** Whether the dialect's ops keep their meaning when a call is replaced by the callee's body. */
  default boolean allowsInlining() {
    return false;
  }

  /** Whether a context that allows unregistered dialects also allows unknown ops of this one. */
  default boolean isOpen() {
    return false;
  }

  /** How bytecode keeps the dialect's types and attributes, and its version. */
  default DialectEncoding encoding() {
    return DialectEncoding.NONE;
  }
}
