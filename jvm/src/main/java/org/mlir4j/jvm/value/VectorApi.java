package org.mlir4j.jvm.value;

import org.mlir4j.jvm.code.Expr;
import org.mlir4j.runtime.VectorUnit;

/**
 * The classes of the JDK's Vector API, which are only named by reflection: see {@link VectorUnit}.
 */
public final class VectorApi {
  private VectorApi() {}

  /** One of its classes. */
  public static Class<?> type(String name) {
    try {
      return Class.forName(VectorUnit.MODULE + "." + name);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
  }

  /** A constant of {@code VectorOperators}. */
  public static Expr operator(String name) {
    return Expr.field(type("VectorOperators"), name);
  }

  /** The mask of the lanes for which a comparison of {@code VectorOperators} holds. */
  public static Expr compare(Expr a, String operator, Expr b) {
    return a.invoke("compare", operator(operator), b);
  }
}
