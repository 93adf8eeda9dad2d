package org.mlir4j.fortran.codegen;

import java.util.List;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.TupleType;

/**
 * How one argument or result crosses a call under the System V convention for x86-64.
 *
 * @param way what is done to it
 * @param type the type that it has in the source
 * @param carrier the type that it is seen as: a tuple if that takes two registers, and what the
 *     address points to if it is in memory
 * @param alignment that of its memory
 */
record Passing(Way way, Type type, Type carrier, long alignment) {
  /** What is done to a value. */
  enum Way {
    AS_IS,
    /** Its bytes are read as the carrier. */
    COERCED,
    /** A complex number goes as two real ones. */
    PAIR,
    /** The address of a copy goes. */
    MEMORY,
    /**
     * A string or a character function goes as an address, and its length after all other
     * arguments.
     */
    WITH_LENGTH
  }

  static Passing asIs(Type type) {
    return new Passing(Way.AS_IS, type, type, 0);
  }

  /** The parameters that stand in an argument's place. */
  List<Type> parameters() {
    return way == Way.MEMORY
        ? List.of(ReferenceType.get(carrier))
        : way != Way.AS_IS && carrier instanceof TupleType parts
            ? parts.members()
            : List.of(carrier);
  }

  /**
   * Adds to a parameter's attributes that it is the address of this value, under a name such as
   * {@code llvm.byval}.
   */
  DictionaryAttr describe(DictionaryAttr attributes, String name) {
    return way != Way.MEMORY
        ? attributes
        : attributes
            .with(name, TypeAttr.get(carrier))
            .with("llvm.align", IntegerAttr.get(type.context().i32(), alignment));
  }
}
