package org.mlir4j.fortran.type;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.TupleType;

/** Fortran's view of types, which may be FIR's or builtin ones. */
public final class FirTypes {
  private FirTypes() {}

  /** What an address points to, or else the type itself. */
  public static Type pointeeOrSelf(Type type) {
    return type instanceof AddressType address ? address.elementType() : type;
  }

  /** What an address points to or a descriptor describes, or else the type itself. */
  public static Type contents(Type type) {
    return type instanceof BaseBoxType box ? box.contents() : pointeeOrSelf(type);
  }

  /** The data behind an address, a descriptor, or the address of a descriptor. */
  public static Type data(Type type) {
    return contents(pointeeOrSelf(type));
  }

  /** The type of an array's elements, or else the type itself. */
  public static Type scalar(Type type) {
    return type instanceof SequenceType array ? array.elementType() : type;
  }

  /** Whether the type is an integer of any sort, or {@code index}. */
  public static boolean isInteger(Type type) {
    return type instanceof IntegerType
        || type instanceof IndexType
        || type instanceof FirIntegerType
        || type instanceof UnsignedType;
  }

  /** Whether the type is an integer that has no sign. */
  public static boolean isUnsigned(Type type) {
    return type instanceof UnsignedType
        || (type instanceof IntegerType integer && integer.isUnsigned());
  }

  /** Whether the type is a complex number of floats. */
  public static boolean isComplex(Type type) {
    return type instanceof ComplexType complex && complex.elementType() instanceof FloatType;
  }

  /** Whether the type is that of a volatile variable's address or descriptor. */
  public static boolean isVolatile(Type type) {
    return type instanceof ReferenceType reference
        ? reference.isVolatile()
        : type instanceof BaseBoxType box && box.isVolatile();
  }

  /** An address or a descriptor that is volatile or not. Other types are left alone. */
  public static Type withVolatility(Type type, boolean isVolatile) {
    if (type instanceof ReferenceType reference) {
      return ReferenceType.get(reference.elementType(), isVolatile);
    }
    return type instanceof BaseBoxType box ? box.describing(box.elementType(), isVolatile) : type;
  }

  /** Whether the type is that of a polymorphic or assumed-type entity, or of its address. */
  public static boolean isPolymorphic(Type type) {
    return pointeeOrSelf(type) instanceof BaseBoxType box
        && (box instanceof ClassType || FirTypes.scalar(box.elementType()) instanceof NoneType);
  }

  /** Whether the type is a string whose length it does not give. */
  public static boolean hasDynamicLength(Type type) {
    return type instanceof CharacterType string && !string.hasConstantLength();
  }

  /** Whether the size of a value is not known before the program runs. */
  public static boolean hasDynamicSize(Type type) {
    if (type instanceof SequenceType array) {
      return !array.hasConstantShape() || hasDynamicSize(array.elementType());
    }
    if (type instanceof RecordType record) {
      return !record.parameters().isEmpty()
          && record.fields().stream().anyMatch(field -> hasDynamicSize(field.type()));
    }
    return hasDynamicLength(type);
  }

  /** The number of length parameters that an entity of this scalar type can be given. */
  public static int lengthParameters(Type scalar) {
    return scalar instanceof RecordType record
        ? record.parameters().size()
        : scalar instanceof CharacterType ? 1 : 0;
  }

  /** The types of the parts of a derived type or a tuple, or else null. */
  public static @Nullable List<Type> members(Type type) {
    return type instanceof RecordType record
        ? record.fieldTypes()
        : type instanceof TupleType tuple ? tuple.members() : null;
  }

  /** Whether the type is {@code c_ptr} or {@code c_funptr}. */
  public static boolean isCPointer(Type type) {
    return type instanceof RecordType record
        && (record.name().endsWith("T__builtin_c_ptr")
            || record.name().endsWith("T__builtin_c_funptr"));
  }

  /** Whether a box is known to be of a scalar. {@code !fir.box<none>} may be of anything. */
  public static boolean isScalarBox(Type box) {
    return !(contents(box) instanceof SequenceType
        || (box instanceof BoxType plain && plain.elementType() instanceof NoneType));
  }
}
