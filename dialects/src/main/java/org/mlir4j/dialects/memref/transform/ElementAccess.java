package org.mlir4j.dialects.memref.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PartAccess;
import org.mlir4j.rewrite.slot.SlotAccess;
import org.mlir4j.schema.Attach;

/** A load or store of one element of a slot. */
@Attach({LoadOp.class, StoreOp.class})
public record ElementAccess(Operation op) implements SlotAccess, PartAccess {
  /** The position of the buffer among the operands; the indices follow it. */
  private int buffer() {
    return op instanceof StoreOp ? 1 : 0;
  }

  @Override
  public boolean canPromote(MemorySlot slot, Use use) {
    return use.index() == buffer();
  }

  @Override
  public boolean reads(MemorySlot slot) {
    return op instanceof LoadOp;
  }

  @Override
  public boolean writes(MemorySlot slot) {
    return op instanceof StoreOp;
  }

  @Override
  public @Nullable Value promote(MemorySlot slot, Supplier<Value> content, Builder builder) {
    if (op instanceof StoreOp store) {
      return store.value();
    }
    op.resultAt(0).replaceUsesWith(content.get());
    return null;
  }

  @Override
  public boolean canRedirect(MemorySlot slot, Use use, Needs needs) {
    long element = use.index() == buffer() ? element() : -1;
    if (element >= 0) {
      needs.part(element);
    }
    return element >= 0;
  }

  @Override
  public boolean redirect(MemorySlot slot, Map<Long, MemorySlot> parts, Builder builder) {
    Value part = requireNonNull(parts.get(element())).pointer();
    op.setAllOperands(op instanceof StoreOp store ? List.of(store.value(), part) : List.of(part));
    return false;
  }

  /** The element's number in row-major order, or -1 if it is not a constant inside the buffer. */
  private long element() {
    MemRefType type = MemRef.typeOf(op.operandAt(buffer()));
    long number = 0;
    for (int i = 0; i < type.rank(); i++) {
      if (!(op.operandAt(buffer() + 1 + i).constant() instanceof IntegerAttr index)
          || index.longValue() < 0
          || index.longValue() >= type.size(i)) {
        return -1;
      }
      number = number * type.size(i) + index.longValue();
    }
    return number;
  }
}
