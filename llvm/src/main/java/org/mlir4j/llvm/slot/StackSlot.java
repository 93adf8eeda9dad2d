package org.mlir4j.llvm.slot;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.intrinsic.DbgDeclareOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PromotableAllocation;
import org.mlir4j.rewrite.slot.SplittableAllocation;
import org.mlir4j.schema.Attach;

/** An {@code alloca} as a slot. */
@Attach
public record StackSlot(AllocaOp op) implements PromotableAllocation, SplittableAllocation {
  /** Longer arrays stay whole. */
  private static final int MOST_ELEMENTS = 16;

  @Override
  public @Nullable MemorySlot promotableSlot() {
    return op.parentBlock().isEntry() ? new MemorySlot(op.result(), op.elementType()) : null;
  }

  @Override
  public Value initialValue(MemorySlot slot, Builder builder) {
    return Llvm.mlirUndef(builder, slot.type());
  }

  @Override
  public void mergedInto(MemorySlot slot, BlockArgument argument, Builder builder) {
    for (Operation user : op.result().users()) {
      if (user instanceof DbgDeclareOp declaration) {
        new Markers.Declaration(declaration).stored(argument, builder);
      }
    }
  }

  @Override
  public @Nullable MemorySlot splittableSlot() {
    Type type = op.elementType();
    long parts = LlvmType.memberCount(type);
    return op.count().constant() instanceof IntegerAttr count
            && count.value().isOne()
            && parts > 0
            && (type instanceof StructType || parts <= MOST_ELEMENTS)
            && DataLayout.of(op).hasFixedSize(type)
        ? new MemorySlot(op.result(), type)
        : null;
  }

  @Override
  public MemorySlot allocatePart(MemorySlot slot, long part, Builder builder) {
    Type type = LlvmType.memberAt(slot.type(), part);
    return new MemorySlot(Llvm.alloca(builder, op.result().type(), op.count(), type), type);
  }
}
