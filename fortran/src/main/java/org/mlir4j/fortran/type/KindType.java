package org.mlir4j.fortran.type;

import org.mlir4j.ir.MlirException;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** An intrinsic type, or a pair that holds one, with its Fortran kind. */
@Format("`<` $kind `>`")
public abstract class KindType extends FirType {
  /** The largest kind that is taken. */
  private static final int MAX_KIND = 1 << 16;

  /** The kind, which is the size of a value or a character in bytes. */
  @Property
  public abstract int kind();

  @Override
  public void verifySelf() {
    if (kind() < 0 || kind() > MAX_KIND) {
      throw MlirException.of("a kind must be between 0 and %s, not %s", MAX_KIND, kind());
    }
  }
}
