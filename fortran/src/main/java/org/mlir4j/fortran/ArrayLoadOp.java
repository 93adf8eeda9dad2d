package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The value of an array in memory, or of a section of it. */
@Op("fir.array_load")
@Format(
    "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)")
public abstract class ArrayLoadOp extends ArrayViewOp implements MemoryEffects {
  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Result(SequenceType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    verifyView(typeparams().size());
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return AccessOp.effects(Effect.READ, memref());
  }
}
