package org.mlir4j.fortran;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.TypeOf;

/** Writes a value at an address. */
@Op("fir.store")
@Format("$value `to` $memref attr-dict `:` type($memref)")
public abstract class StoreOp extends AccessOp {
  @Operand
  @TypeOf(value = "memref", by = AccessOp.Pointee.class)
  public abstract Value value();

  @Override
  @Operand(Holds.Address.class)
  public abstract Value memref();

  @Override
  public List<EffectOn> memoryEffects() {
    return effects(Effect.WRITE, memref());
  }

  @Override
  public boolean canPromote(MemorySlot slot, Use use) {
    return use.index() == 1 && value().type() == slot.type();
  }

  @Override
  public boolean reads(MemorySlot slot) {
    return false;
  }

  @Override
  public boolean writes(MemorySlot slot) {
    return memref() == slot.pointer();
  }

  @Override
  public @Nullable Value promote(MemorySlot slot, Supplier<Value> content, Builder builder) {
    return value();
  }
}
