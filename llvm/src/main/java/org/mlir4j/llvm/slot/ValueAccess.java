package org.mlir4j.llvm.slot;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.OrderedAccessOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.rewrite.slot.ContainedAccess;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PartAccess;
import org.mlir4j.rewrite.slot.SlotAccess;
import org.mlir4j.schema.Attach;

/** A load or a store, at the start of a slot. */
@Attach({LoadOp.class, StoreOp.class})
public record ValueAccess(OrderedAccessOp op) implements SlotAccess, PartAccess, ContainedAccess {
  private Use address() {
    return op.useAt(op.operandCount() - 1);
  }

  private Type type() {
    return op instanceof StoreOp store ? store.value().type() : op.resultAt(0).type();
  }

  @Override
  public boolean canPromote(MemorySlot slot, Use use) {
    return use == address() && !op.isVolatile() && Reinterpretation.fits(op, type(), slot.type());
  }

  @Override
  public boolean reads(MemorySlot slot) {
    return op instanceof LoadOp
        || (type() != slot.type()
            && DataLayout.of(op).sizeInBits(type()) < DataLayout.of(op).sizeInBits(slot.type()));
  }

  @Override
  public boolean writes(MemorySlot slot) {
    return op instanceof StoreOp;
  }

  @Override
  public @Nullable Value promote(MemorySlot slot, Supplier<Value> content, Builder builder) {
    boolean exact = type() == slot.type();
    if (op instanceof StoreOp store) {
      return exact
          ? store.value()
          : new Reinterpretation(DataLayout.of(op), builder)
              .write(store.value(), slot.type(), content);
    }
    op.resultAt(0)
        .replaceUsesWith(
            exact
                ? content.get()
                : new Reinterpretation(DataLayout.of(op), builder).read(content.get(), type()));
    return null;
  }

  @Override
  public boolean canRedirect(MemorySlot slot, Use use, Needs needs) {
    if (op.isVolatile() || !staysInside(use, LlvmType.memberAt(slot.type(), 0))) {
      return false;
    }
    needs.part(0);
    return true;
  }

  @Override
  public boolean redirect(MemorySlot slot, Map<Long, MemorySlot> parts, Builder builder) {
    address().set(requireNonNull(parts.get(0L)).pointer());
    return false;
  }

  @Override
  public boolean staysInside(MemorySlot slot, Use use, Consumer<MemorySlot> derived) {
    return staysInside(use, slot.type());
  }

  private boolean staysInside(Use use, Type room) {
    DataLayout layout = DataLayout.of(op);
    return use == address()
        && layout.hasFixedSize(type())
        && layout.size(type()) <= layout.size(room);
  }
}
