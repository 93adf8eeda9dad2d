package org.mlir4j.fortran.type;

import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.TypeDef;

/** The address of characters, and how many there are. */
@TypeDef("fir.boxchar")
public abstract class BoxCharType extends KindType {
  /** The type of the characters. */
  public final CharacterType characters() {
    return CharacterType.get(context(), kind(), ShapedType.DYNAMIC);
  }
}
