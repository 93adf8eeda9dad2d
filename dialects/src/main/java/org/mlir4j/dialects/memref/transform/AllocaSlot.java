package org.mlir4j.dialects.memref.transform;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PromotableAllocation;
import org.mlir4j.rewrite.slot.SplittableAllocation;
import org.mlir4j.schema.Attach;

/** A stack buffer of one element can become a value, and a small one can be split into those. */
@Attach
public record AllocaSlot(AllocaOp op) implements PromotableAllocation, SplittableAllocation {
  private static final int MAX_PARTS = 16;

  @Override
  public @Nullable MemorySlot promotableSlot() {
    return hasElements(1, 1) ? new MemorySlot(op.memref(), op.type().elementType()) : null;
  }

  @Override
  public Value initialValue(MemorySlot slot, Builder builder) {
    return Ub.poison(builder, slot.type());
  }

  @Override
  public @Nullable MemorySlot splittableSlot() {
    // A layout may give two elements one address.
    return hasElements(2, MAX_PARTS) && op.type().hasIdentityLayout()
        ? new MemorySlot(op.memref(), op.type())
        : null;
  }

  @Override
  public MemorySlot allocatePart(MemorySlot slot, long part, Builder builder) {
    Type element = op.type().elementType();
    return new MemorySlot(MemRef.alloca(builder, MemRefType.get(element)), element);
  }

  private boolean hasElements(int least, int most) {
    long count = 1;
    for (int i = 0; i < op.type().rank(); i++) {
      long size = op.type().size(i);
      if (size < 1 || size > most || count * size > most) {
        return false;
      }
      count *= size;
    }
    return count >= least;
  }
}
