package org.mlir4j.llvm.type;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.VectorType;

/**
 * A type of the llvm dialect. The dialect also uses the builtin signless integers, floats and
 * one-dimensional vectors.
 */
public abstract class LlvmType extends DialectType {
  private static final Set<FloatFormat> FLOATS =
      EnumSet.of(
          FloatFormat.BF16,
          FloatFormat.F16,
          FloatFormat.F32,
          FloatFormat.F64,
          FloatFormat.F80,
          FloatFormat.F128);
  private static final List<String> KEYWORDS =
      List.of(
          "ptr",
          "struct",
          "array",
          "void",
          "func",
          "target",
          "token",
          "label",
          "metadata",
          "ppc_fp128",
          "x86_amx");

  /** Set once this is known to hold only what LLVM can express. */
  private boolean compatible;

  /** The types directly inside this one. */
  public List<Type> parts() {
    return List.of();
  }

  /** Whether LLVM has a type of this kind, whatever is inside it. */
  public static boolean isCompatibleKind(Type type) {
    return type instanceof LlvmType
        || type.isSignlessInteger()
        || isFloat(type)
        || (type instanceof VectorType vector && vector.rank() == 1);
  }

  /** Whether LLVM can express the type and all that is inside it. */
  public static boolean isCompatible(Type type) {
    if (!(type instanceof LlvmType root)) {
      return isCompatibleKind(type)
          && (!(type instanceof VectorType vector) || isCompatible(vector.elementType()));
    }
    return root.compatible || holdsOnlyCompatible(root);
  }

  private static boolean holdsOnlyCompatible(LlvmType root) {
    Set<LlvmType> seen = new HashSet<>();
    Deque<Type> pending = new ArrayDeque<>(List.of(root));
    boolean settled = true;
    while (!pending.isEmpty()) {
      Type next = pending.pop();
      if (!isCompatibleKind(next)) {
        return false;
      }
      if (next instanceof VectorType vector) {
        pending.push(vector.elementType());
      } else if (next instanceof LlvmType own && !own.compatible && seen.add(own)) {
        settled &= !(own instanceof StructType struct) || struct.isDefined();
        pending.addAll(own.parts());
      }
    }
    for (LlvmType each : seen) {
      each.compatible |= settled;
    }
    return true;
  }

  /** Whether the type is one of LLVM's floats. */
  public static boolean isFloat(Type type) {
    return type instanceof FloatType real
        ? FLOATS.contains(real.format())
        : type instanceof PpcFp128Type;
  }

  /** Whether the type is a vector of one dimension that holds integers, floats or pointers. */
  public static boolean isVector(Type type) {
    return type instanceof VectorType vector
        && vector.rank() == 1
        && (vector.elementType().isSignlessInteger()
            || isFloat(vector.elementType())
            || vector.elementType() instanceof PointerType);
  }

  /** Whether the type is a struct or an array. */
  public static boolean isAggregate(Type type) {
    return type instanceof StructType || type instanceof ArrayType;
  }

  /** How many members a struct or an array has directly. Other types have none. */
  public static long memberCount(Type type) {
    return type instanceof StructType struct
        ? struct.fields().size()
        : type instanceof ArrayType array ? array.length() : 0;
  }

  /**
   * The type of the member that a path leads to, through structs and arrays. Throws if there is
   * none.
   */
  public static Type memberAt(Type aggregate, long... path) {
    Type type = aggregate;
    for (long index : path) {
      if (index < 0 || index >= memberCount(type)) {
        throw MlirException.of("%s has no member %s", type, index);
      }
      type =
          type instanceof StructType struct
              ? struct.fields().get((int) index)
              : ((ArrayType) type).elementType();
    }
    return type;
  }

  /** The type of a member of a struct or an array, or of a vector's lanes. */
  public static Type memberOrLane(Type type, long index) {
    return type instanceof VectorType vector ? vector.elementType() : memberAt(type, index);
  }

  /** Whether two types are both scalars, or vectors with as many elements. */
  public static boolean haveSameLength(Type a, Type b) {
    Type bit = a.context().i1();
    return a.withElementType(bit) == b.withElementType(bit);
  }

  /** Throws unless a struct or an array can hold the type. */
  static void verifyMember(Type type) {
    if (type instanceof VoidType
        || type instanceof LabelType
        || type instanceof MetadataType
        || type instanceof LlvmFunctionType
        || type instanceof TokenType) {
      throw MlirException.of("a struct or an array cannot hold %s", type);
    }
  }

  /** Reads a type inside another, where {@code !llvm.} may be left out. */
  static Type parseInner(Parser in) {
    for (int i = 0; in.atKeyword() && i < KEYWORDS.size(); i++) {
      if (in.accept(KEYWORDS.get(i))) {
        return in.typeWithoutName("llvm.".concat(KEYWORDS.get(i)));
      }
    }
    return in.type();
  }

  /** Writes a type inside this one. */
  final void printInner(Printer out, Type type) {
    if (type instanceof LlvmType own && !(own instanceof PpcFp128Type) && isCompatible(own)) {
      out.inside(
          this,
          () -> own.printSyntax(out.print(own.definition().name().substring("llvm.".length()))));
    } else {
      out.inside(this, () -> out.print(type));
    }
  }

  @Override
  public final boolean canBeLane() {
    return this instanceof PointerType || this instanceof PpcFp128Type;
  }
}
