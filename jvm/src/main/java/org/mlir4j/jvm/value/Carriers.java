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
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.runtime.Buffer;

/**
 * The JVM values, or parts, that carry a value of each type: one for a number or a pointer, two for
 * a complex number, those of its members for a struct or an array, those of its {@link Vectors
 * lanes} for a vector, and those of its {@link View} for a ranked memref.
 */
public final class Carriers {
  private static final int MOST_PARTS = 1024;

  private Carriers() {}

  /** The types of the parts, for anything but a memref. */
  public static List<Class<?>> of(Type type) {
    return of(type, Backing.TYPED);
  }

  /** The types of the parts. */
  public static List<Class<?>> of(Type type, Backing backing) {
    if (Scalar.holds(type)) {
      return List.of(Scalar.of(type).carrier());
    }
    if (LlvmType.isAggregate(type)) {
      return members(type).stream().flatMap(member -> of(member).stream()).toList();
    }
    return switch (type) {
      case MemRefType memref -> View.partTypes(memref, backing);
      case UnrankedMemRefType _ -> List.of(Buffer.class);
      case ComplexType complex ->
          Collections.nCopies(2, Scalar.of(complex.elementType()).carrier());
      case VectorType vector -> {
        Cells whole = new Cells(vector, Backing.TYPED);
        yield Vectors.isSpread(vector)
            ? Collections.nCopies(whole.lanes(), whole.number().carrier())
            : List.of(whole.arrayType());
      }
      case FunctionType _ -> List.of(MethodHandle.class);
      default -> throw unsupported(type);
    };
  }

  /** The type of each member of a struct or an array that is a value. */
  public static List<Type> members(Type aggregate) {
    // An only member is counted when its own members are asked for.
    if (LlvmType.memberCount(aggregate) > 1 && leafCount(aggregate) > MOST_PARTS) {
      throw MlirException.of(
          "a value of type %s has more than %s parts, and cannot run on the JVM",
          aggregate, MOST_PARTS);
    }
    return aggregate instanceof ArrayType array
        ? Collections.nCopies((int) array.length(), array.elementType())
        : ((StructType) aggregate).fields();
  }

  private static long leafCount(Type type) {
    long count =
        type instanceof ArrayType array
            ? Math.min(array.length(), 2L * MOST_PARTS) * leafCount(array.elementType())
            : 0;
    for (Type field : type instanceof StructType struct ? struct.fields() : List.<Type>of()) {
      count += count > MOST_PARTS ? 0 : leafCount(field);
    }
    return Math.clamp(count, 1, 2L * MOST_PARTS);
  }

  /** The value of a type whose bits are all zero, which also serves as poison. */
  public static List<Expr> zero(Type type, Backing backing) {
    if (LlvmType.isAggregate(type)) {
      return members(type).stream().flatMap(member -> zero(member, backing).stream()).toList();
    }
    if (type instanceof VectorType vector && !Vectors.isSpread(vector)) {
      return List.of(Expr.object(Arrangement.of(vector, Cells.ofLanes(vector), null)));
    }
    List<Expr> parts = new ArrayList<>();
    for (Class<?> part : of(type, backing)) {
      if (part == WideInt.class) {
        parts.add(new Cells(type, Backing.TYPED).number().zero());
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
