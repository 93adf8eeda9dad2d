package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Prints from a device, as C's {@code printf} does. */
@Op("gpu.printf")
@Format("$format attr-dict (`,` $args^ `:` type($args))?")
public abstract class PrintfOp extends Operation implements MemoryEffects {
  @Property
  public abstract StringAttr format();

  @Operand(Takes.Printable.class)
  public abstract OperandRange args();

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.WRITE, null));
  }
}
