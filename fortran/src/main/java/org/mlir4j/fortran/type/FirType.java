package org.mlir4j.fortran.type;

import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/** A type of the fir dialect. */
public abstract class FirType extends DialectType {
  /** Makes a blank instance, which its definition completes. */
  protected FirType() {}

  @Override
  public boolean canBeLane() {
    return false;
  }

  /** Throws if a type stands for indices, not for data, and so cannot be held by this one. */
  final void verifyHoldsData(Type part) {
    refuse(part instanceof IndexingType, part);
  }

  /**
   * Throws unless a type can be that of an allocatable, of a pointer's target or of an array's
   * elements.
   */
  final void verifyTarget(Type part) {
    verifyHoldsData(part);
    refuse(
        part instanceof BoxType
            || part instanceof BoxCharType
            || part instanceof BoxProcType
            || part instanceof TypeDescType
            || (part instanceof AddressType && !(part instanceof LlvmPointerType)),
        part);
  }

  final void refuse(boolean isInvalid, Type part) {
    if (isInvalid) {
      throw MlirException.of("!%s cannot hold %s", definition().name(), part);
    }
  }

  /** Reads the end of a type that may be volatile. */
  static boolean parseVolatility(Parser in) {
    boolean isVolatile = in.accept(',');
    if (isVolatile) {
      in.expect("volatile");
    }
    in.expect('>');
    return isVolatile;
  }

  static void printWithVolatility(Printer out, Type element, boolean isVolatile) {
    out.print('<').print(element).print(isVolatile ? ", volatile>" : ">");
  }
}
