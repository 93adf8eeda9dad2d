package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Picks the device for the ops that follow. */
@Op("gpu.set_default_device")
@Format("attr-dict $devIndex")
public abstract class SetDefaultDeviceOp extends Operation implements MemoryEffects {
  @Operand(Is.I32.class)
  public abstract Value devIndex();

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.WRITE, null));
  }
}
