package org.mlir4j.fortran;

import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Copies characters into a string of another kind. */
@Op("fir.char_convert")
@Format("$from `for` $count `to` $to attr-dict `:` type(operands)")
public abstract class CharConvertOp extends FirOp {
  @Operand(value = Holds.Address.class, effects = Effect.READ)
  public abstract Value from();

  @Operand(Holds.Integral.class)
  public abstract Value count();

  @Operand(value = Holds.Address.class, effects = Effect.WRITE)
  public abstract Value to();

  /** The kind of the characters at one of the two addresses. */
  public final int kindAt(Value address) {
    if (FirTypes.scalar(FirTypes.pointeeOrSelf(address.type())) instanceof CharacterType string) {
      return string.kind();
    }
    throw error("%s is not the address of characters", address.type());
  }

  @Override
  protected void verifySelf() {
    require(kindAt(from()) != kindAt(to()), "the two strings must be of different kinds");
  }
}
