package org.mlir4j.llvm.slot;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.slot.ContainedAccess;
import org.mlir4j.rewrite.slot.MemorySlot;
import org.mlir4j.rewrite.slot.PartAccess;
import org.mlir4j.rewrite.slot.SlotObserver;
import org.mlir4j.schema.Attach;

/** A {@code getelementptr} that leads a constant way into a slot. */
@Attach
public record Offset(GEPOp op) implements SlotObserver, PartAccess, ContainedAccess {
  /** A byte of one part of an aggregate. */
  private record Place(long part, long offset) {}

  @Override
  public boolean canDrop(Use use) {
    return Arrays.stream(op.rawIndices()).allMatch(index -> index == 0);
  }

  @Override
  public boolean staysInside(MemorySlot slot, Use use, Consumer<MemorySlot> derived) {
    DataLayout layout = DataLayout.of(op);
    long offset = bytes(layout);
    if (offset < 0 || offset >= layout.size(slot.type())) {
      return false;
    }
    derived.accept(room(layout.size(slot.type()) - offset));
    return true;
  }

  @Override
  public boolean canRedirect(MemorySlot slot, Use use, Needs needs) {
    DataLayout layout = DataLayout.of(op);
    Place place = placeIn(slot.type(), layout);
    if (place == null) {
      return false;
    }
    needs.part(place.part);
    needs.contained(room(layout.size(LlvmType.memberAt(slot.type(), place.part)) - place.offset));
    return true;
  }

  @Override
  public boolean redirect(MemorySlot slot, Map<Long, MemorySlot> parts, Builder builder) {
    Place place = requireNonNull(placeIn(slot.type(), DataLayout.of(op)));
    Value part = requireNonNull(parts.get(place.part)).pointer();
    Context context = op.context();
    op.result()
        .replaceUsesWith(
            place.offset == 0
                ? part
                : Llvm.gep(
                    builder,
                    context.integer(Byte.SIZE),
                    part,
                    List.of(IntegerAttr.get(context.i64(), place.offset)),
                    op.noWrapFlags()));
    return true;
  }

  private MemorySlot room(long bytes) {
    return new MemorySlot(op.result(), ArrayType.get(op.context().integer(Byte.SIZE), bytes));
  }

  /**
   * How far the result is from the base, or a negative number if that is not a constant step
   * forward.
   */
  private long bytes(DataLayout layout) {
    Type type = op.elementType();
    if (!(op.result().type() instanceof PointerType) || !layout.hasFixedSize(type)) {
      return -1;
    }
    int[] indices = op.rawIndices();
    long offset = 0;
    for (int i = 0; i < indices.length; i++) {
      if (indices[i] < 0) {
        return -1;
      }
      Type inside = i == 0 ? type : GEPOp.step(type, indices[i]);
      if (layout.stride(inside) > Integer.MAX_VALUE
          || offset > Integer.MAX_VALUE
          || (i > 0 && type instanceof VectorType)) {
        return -1;
      }
      offset +=
          i > 0 && type instanceof StructType struct
              ? layout.offset(struct, indices[i])
              : indices[i] * layout.stride(inside);
      type = inside;
    }
    return offset;
  }

  private @Nullable Place placeIn(Type aggregate, DataLayout layout) {
    long offset = bytes(layout);
    int part = layout.memberHolding(aggregate, offset);
    return part < 0 ? null : new Place(part, offset - layout.memberOffset(aggregate, part));
  }
}
