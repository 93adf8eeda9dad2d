package org.mlir4j.fortran.type;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Property;

/** A descriptor: the address of a scalar or an array, with its bounds, strides and type. */
public abstract class BaseBoxType extends FirType {
  /** What is described, inside a heap or pointer type for an allocatable or a pointer. */
  @Property
  public abstract Type elementType();

  @Property
  public abstract boolean isVolatile();

  /** A descriptor of the same sort, of another type. */
  public abstract BaseBoxType describing(Type element, boolean isVolatile);

  /** The scalar or the array that is described. */
  public final Type contents() {
    return FirTypes.pointeeOrSelf(elementType());
  }

  /** The type of a scalar, or of an array's elements. */
  public final Type scalar() {
    return FirTypes.scalar(contents());
  }

  /** The type of the address that the descriptor holds. */
  public final AddressType addressType() {
    return elementType() instanceof AddressType address
        ? address
        : ReferenceType.get(elementType(), isVolatile());
  }

  /** The number of dimensions, which is 0 if it is assumed. */
  public final int rank() {
    return contents() instanceof SequenceType array ? array.rank() : 0;
  }

  /** Whether only the descriptor itself knows the rank. */
  public final boolean hasAssumedRank() {
    return contents() instanceof SequenceType array && array.rank() == 0;
  }

  /** Whether the descriptor also names a derived type. */
  public final boolean hasAddendum() {
    Type scalar = scalar();
    return scalar instanceof RecordType
        || (scalar instanceof NoneType && FirTypes.isPolymorphic(this));
  }

  @Override
  public void printSyntax(Printer out) {
    printWithVolatility(out, elementType(), isVolatile());
  }
}
