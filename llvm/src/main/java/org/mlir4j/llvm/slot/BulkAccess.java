package org.mlir4j.llvm.slot;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.OrderedAccessOp;
import org.mlir4j.llvm.intrinsic.BulkCopyOp;
import org.mlir4j.llvm.intrinsic.BulkFillOp;
import org.mlir4j.llvm.intrinsic.BulkWriteOp;
import org.mlir4j.llvm.intrinsic.MemcpyInlineOp;
import org.mlir4j.llvm.intrinsic.MemcpyOp;
import org.mlir4j.llvm.intrinsic.MemmoveOp;
import org.mlir4j.llvm.intrinsic.MemsetInlineOp;
import org.mlir4j.llvm.intrinsic.MemsetOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.rewrite.slot.ContainedAccess;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PartAccess;
import org.mlir4j.rewrite.slot.SlotAccess;
import org.mlir4j.schema.Attach;

/** A copy or a fill of a constant number of bytes, at the start of a slot. */
@Attach({
  MemcpyOp.class,
  MemcpyInlineOp.class,
  MemmoveOp.class,
  MemsetOp.class,
  MemsetInlineOp.class
})
public record BulkAccess(BulkWriteOp op) implements SlotAccess, PartAccess, ContainedAccess {
  /** How many bytes, or the greatest long if that is not known. */
  private long length() {
    return op.byteCount().constant() instanceof IntegerAttr known
            && known.value().activeBits() < Long.SIZE
        ? known.value().unsignedLongValue()
        : Long.MAX_VALUE;
  }

  /** A copy out of the slot also takes its padding, which neither a value nor the parts hold. */
  private boolean coversExactly(MemorySlot slot) {
    DataLayout layout = DataLayout.of(op);
    return !op.isVolatile()
        && op.operandAt(0) != op.operandAt(1)
        && layout.hasFixedSize(slot.type())
        && length() == layout.size(slot.type())
        && (writes(slot) || !layout.hasPadding(slot.type()));
  }

  @Override
  public boolean canPromote(MemorySlot slot, Use use) {
    Type type = slot.type();
    return coversExactly(slot)
        && (op instanceof BulkCopyOp
            || ((type.isSignlessInteger() || type instanceof FloatType)
                && type.bitWidth() > 0
                && type.bitWidth() % Byte.SIZE == 0));
  }

  @Override
  public boolean reads(MemorySlot slot) {
    return !writes(slot);
  }

  @Override
  public boolean writes(MemorySlot slot) {
    return op.destination() == slot.pointer();
  }

  @Override
  public @Nullable Value promote(MemorySlot slot, Supplier<Value> content, Builder builder) {
    if (op instanceof BulkFillOp fill) {
      return new Reinterpretation(DataLayout.of(op), builder).repeat(fill.value(), slot.type());
    }
    if (reads(slot)) {
      align(Llvm.store(builder, content.get(), op.destination()), 0, slot.type());
      return null;
    }
    Value loaded = Llvm.load(builder, slot.type(), op.operandAt(1));
    align((LoadOp) requireNonNull(loaded.definingOp()), 1, slot.type());
    return loaded;
  }

  /** An access that states no alignment assumes that of its type, which a copy does not. */
  private void align(OrderedAccessOp access, int pointer, Type type) {
    DataLayout layout = DataLayout.of(op);
    List<DictionaryAttr> attributes = op.argumentAttributes();
    long known =
        attributes != null
                && pointer < attributes.size()
                && attributes.get(pointer).get("llvm.align") instanceof IntegerAttr stated
            ? Math.max(1, stated.longValue())
            : 1;
    if (op.operandAt(pointer).definingOp() instanceof AllocaOp room
        && layout.hasFixedSize(room.elementType())) {
      known =
          Math.max(
              known,
              Objects.requireNonNullElse(room.alignment(), layout.alignment(room.elementType())));
    }
    if (known < layout.alignment(type)) {
      access.setAttribute(
          "alignment", IntegerAttr.get(op.context().i64(), Long.lowestOneBit(known)));
    }
  }

  @Override
  public boolean staysInside(MemorySlot slot, Use use, Consumer<MemorySlot> derived) {
    return writes(slot) && length() <= DataLayout.of(op).size(slot.type());
  }

  @Override
  public boolean canRedirect(MemorySlot slot, Use use, Needs needs) {
    if (op instanceof BulkCopyOp
        ? !coversExactly(slot)
        : op.isVolatile() || length() > DataLayout.of(op).size(slot.type())) {
      return false;
    }
    // A write into the slot needs only the parts that something else uses.
    for (long part = 0; reads(slot) && part < LlvmType.memberCount(slot.type()); part++) {
      needs.part(part);
    }
    return true;
  }

  @Override
  public boolean redirect(MemorySlot slot, Map<Long, MemorySlot> parts, Builder builder) {
    DataLayout layout = DataLayout.of(op);
    Type i32 = op.context().i32();
    for (long number : new TreeSet<>(parts.keySet())) {
      MemorySlot part = requireNonNull(parts.get(number));
      long remaining = length() - layout.memberOffset(slot.type(), (int) number);
      long size = Math.min(remaining, layout.size(part.type()));
      if (op instanceof BulkCopyOp) {
        boolean into = writes(slot);
        Value other =
            Llvm.gep(
                builder,
                slot.type(),
                op.operandAt(into ? 1 : 0),
                List.of(IntegerAttr.get(i32, 0), IntegerAttr.get(i32, number)),
                Set.of());
        buildLike(builder, into ? part.pointer() : other, into ? other : part.pointer(), size);
      } else if (remaining > 0) {
        buildLike(builder, part.pointer(), op.operandAt(1), size);
      }
    }
    return true;
  }

  private void buildLike(Builder builder, Value destination, Value source, long length) {
    OpState state =
        builder
            .state(op.opName())
            .addOperand(destination)
            .addOperand(source)
            .setProperty("isVolatile", false);
    builder.create(
        op.byteCount() instanceof Value count
            ? state.addOperand(Llvm.constantInt(builder, count.type(), length))
            : state.setAttribute(
                "len", IntegerAttr.get(((IntegerAttr) op.byteCount()).type(), length)));
  }
}
