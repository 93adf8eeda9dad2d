package org.mlir4j.fortran;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** What stands for the last extent of an assumed-size array. */
@Op("fir.assumed_size_extent")
@Format("attr-dict `:` type(results)")
public abstract class AssumedSizeExtentOp extends FirOp implements NoMemoryEffect {
  @Result(Is.Index.class)
  public abstract Value res();
}
