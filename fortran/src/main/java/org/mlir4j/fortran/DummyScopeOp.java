package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.type.DummyScopeType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Begins one call of a procedure, within which its dummy arguments do not overlap. */
@Op("fir.dummy_scope")
@Format("attr-dict `:` qualified(type($res))")
public abstract class DummyScopeOp extends FirOp implements MemoryEffects {
  @Result(DummyScopeType.class)
  public abstract Value res();

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.WRITE, null));
  }
}
