package org.mlir4j.fortran.type;

import org.mlir4j.ir.MlirException;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Some numbers for each dimension of an array. */
@Format("`<` $rank `>`")
public abstract class DimensionsType extends IndexingType {
  @Property
  public abstract int rank();

  @Override
  public void verifySelf() {
    if (rank() < 0) {
      throw MlirException.of("a rank cannot be negative");
    }
  }
}
