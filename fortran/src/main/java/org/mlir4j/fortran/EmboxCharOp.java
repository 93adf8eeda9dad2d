package org.mlir4j.fortran;

import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Pairs the address of a string with its length. */
@Op("fir.emboxchar")
public abstract class EmboxCharOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Address.class)
  public abstract Value memref();

  @Operand(Holds.Integral.class)
  public abstract Value len();

  @Result(BoxCharType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        FirTypes.scalar(FirTypes.pointeeOrSelf(memref().type())) instanceof CharacterType,
        "the address must be that of characters");
  }
}
