package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The rank in a descriptor. */
@Op("fir.box_rank")
public abstract class BoxRankOp extends SimpleOp implements MemoryEffects {
  @Operand(Holds.DescriptorOrItsAddress.class)
  public abstract Value box();

  @Result(Holds.Integral.class)
  public abstract Value res();

  @Override
  public List<EffectOn> memoryEffects() {
    return box().type() instanceof AddressType
        ? List.of(new EffectOn(Effect.READ, box()))
        : List.of();
  }
}
