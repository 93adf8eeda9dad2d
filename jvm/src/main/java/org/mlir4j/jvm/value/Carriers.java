package org.mlir4j.jvm.value;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.runtime.Buffer;

/**
 * The JVM values, or parts, that carry a value of each type: one for a number, two for a complex
 * number, an array that is never changed for a vector, and for a ranked memref those of its {@link
 * View}.
 */
public final class Carriers {
  private Carriers() {}

  /** The types of the parts. {@code raw} tells whether a memref lies in bytes. */
  public static List<Class<?>> of(Type type, boolean raw) {
    if (type.isNumber()) {
      return List.of(Scalar.of(type).carrier());
    }
    return switch (type) {
      case MemRefType memref -> View.partTypes(memref, raw);
      case UnrankedMemRefType _ -> List.of(Buffer.class);
      case ComplexType complex ->
          Collections.nCopies(2, Scalar.of(complex.elementType()).carrier());
      case VectorType vector -> List.of(new Cells(vector, false).arrayType());
      case FunctionType _ -> List.of(MethodHandle.class);
      default -> throw unsupported(type);
    };
  }

  /** Some value of a type, for poison. */
  public static List<Expr> any(Type type, boolean raw) {
    if (type instanceof VectorType vector) {
      return List.of(Expr.object(Arrangement.of(vector, Cells.ofLanes(vector), null)));
    }
    List<Expr> parts = new ArrayList<>();
    for (Class<?> part : of(type, raw)) {
      if (part == WideInt.class) {
        parts.add(new Cells(type, false).number().zero());
      } else {
        parts.add(
            part.isPrimitive()
                ? Literal.of(part, 0)
                : Expr.of(Object.class, code -> code.out().aconst_null()).cast(part));
      }
    }
    return parts;
  }

  static MlirException unsupported(Type type) {
    return MlirException.of("values of type %s cannot run on the JVM", type);
  }
}
