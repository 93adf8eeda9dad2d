package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PromotableAllocation;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A variable on the stack, which lives until its function returns. */
@Op("fir.alloca")
public abstract class AllocaOp extends AllocationOp implements PromotableAllocation {
  @Property
  public abstract boolean pinned();

  @Result(value = ReferenceType.class, effects = Effect.ALLOCATE)
  public abstract Value res();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addResult(ReferenceType.get(parseRequest(in, state)));
  }

  @Override
  public @Nullable MemorySlot promotableSlot() {
    return operandCount() == 0 ? new MemorySlot(res(), allocatedType()) : null;
  }

  @Override
  public Value initialValue(MemorySlot slot, Builder builder) {
    return Fir.undefined(builder, slot.type());
  }
}
