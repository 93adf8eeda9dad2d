package org.mlir4j.llvm.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.dlti.DataLayoutEntryAttr;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/**
 * How values lie in memory, by LLVM's rules. Figures are in bytes unless a name says bits or width.
 * An instance remembers its answers, and several threads may ask at once. A type that has no size
 * gives an {@link MlirException}.
 */
public final class DataLayout {
  /** Keyed by types, and by strings for the other entries. */
  private final Map<Object, Attribute> entries = new HashMap<>();

  private final Shapes shapes = new Shapes(entries);

  /** Has a context keep one layout, and so its answers, for each list of specifications. */
  private static final class Shared extends Attribute {
    private final List<DataLayoutSpecAttr> specs;
    private volatile @Nullable DataLayout layout;

    Shared(Context context, List<DataLayoutSpecAttr> specs) {
      super(context, specs);
      this.specs = specs;
    }

    DataLayout layout() {
      DataLayout known = layout;
      if (known == null) {
        known = new DataLayout();
        specs.forEach(known::add);
        layout = known;
      }
      return known;
    }

    @Override
    public void printInFull(Printer printer) {
      printer.printSeparated(specs);
    }
  }

  private DataLayout() {}

  /** The layout that a specification states. */
  public static DataLayout of(DataLayoutSpecAttr spec) {
    return new DataLayout().add(spec);
  }

  /** The layout that one of LLVM's layout strings states. */
  public static DataLayout parse(Context context, String text) {
    return of(LayoutString.parse(context, text).spec());
  }

  /** The layout at an op, from each {@code dlti.dl_spec} on it and around it, the nearest first. */
  public static DataLayout of(Operation op) {
    List<DataLayoutSpecAttr> specs = new ArrayList<>(0);
    for (Operation scope = op; scope != null; scope = scope.parentOp()) {
      if (scope.hasDiscardableAttributes()
          && scope.attribute(Dlti.DATA_LAYOUT) instanceof DataLayoutSpecAttr spec) {
        specs.add(spec);
      }
    }
    return op.context().unique(new Shared(op.context(), specs)).layout();
  }

  /**
   * The layout that code at an op runs with: by {@code llvm.data_layout}, then {@code
   * dlti.dl_spec}, and for what neither says by a layout string such as {@link
   * LayoutString#X86_64}.
   */
  public static DataLayout onTarget(Operation op, String otherwise) {
    DataLayout layout = new DataLayout();
    for (Operation scope = op; scope != null; scope = scope.parentOp()) {
      if (scope.attribute(Llvm.DATA_LAYOUT) instanceof StringAttr text && !text.value().isEmpty()) {
        layout.add(LayoutString.parse(op.context(), text.value()).spec());
      }
    }
    of(op).entries.forEach(layout.entries::putIfAbsent);
    return layout.add(LayoutString.parse(op.context(), otherwise).spec());
  }

  private DataLayout add(DataLayoutSpecAttr spec) {
    for (DataLayoutEntryAttr entry : spec.entries()) {
      entries.putIfAbsent(
          entry.key() instanceof TypeAttr type ? type.value() : ((StringAttr) entry.key()).value(),
          entry.value());
    }
    return this;
  }

  /** Whether the type has a size that is known before the program runs. */
  public boolean hasFixedSize(Type type) {
    return shapes.of(type).isFixed();
  }

  /** Whether some bits that a store of the type writes are no part of its value. */
  public boolean hasPadding(Type type) {
    return !shape(type).isSolid();
  }

  /** Where a member starts in a struct or an array. */
  public long memberOffset(Type aggregate, int member) {
    return aggregate instanceof StructType struct
        ? offset(struct, member)
        : member * stride(((ArrayType) aggregate).elementType());
  }

  /** The member of a struct or an array that holds the byte at an offset, or -1 for none. */
  public int memberHolding(Type aggregate, long offset) {
    int member = -1;
    int high = (int) Math.min(LlvmType.memberCount(aggregate), Integer.MAX_VALUE) - 1;
    // The last member that starts at or before the offset: those before it may be empty.
    while (member < high) {
      int middle = (member + high + 1) >>> 1;
      if (memberOffset(aggregate, middle) <= offset) {
        member = middle;
      } else {
        high = middle - 1;
      }
    }
    return member >= 0
            && offset - memberOffset(aggregate, member) < size(LlvmType.memberAt(aggregate, member))
        ? member
        : -1;
  }

  /** The bits that a value has; for a scalable vector, before it is scaled. */
  public long sizeInBits(Type type) {
    return shape(type).bits();
  }

  /** The bytes that a store writes. */
  public long size(Type type) {
    return shape(type).size();
  }

  /** The distance between two elements of an array: the size, padded to the alignment. */
  public long stride(Type type) {
    return shape(type).stride();
  }

  /** The alignment that a value needs. */
  public long alignment(Type type) {
    return shape(type).alignment();
  }

  /** The alignment that a value is best given. */
  public long preferredAlignment(Type type) {
    return shape(type).preferred();
  }

  /** Where a field starts in its struct. */
  public long offset(StructType type, int field) {
    return shape(type).offsets()[field];
  }

  /**
   * The width of the integers that count offsets from a pointer, or that {@code index} stands for.
   */
  public int indexWidth(Type pointerOrIndex) {
    return pointerOrIndex instanceof PointerType pointer
        ? shapes.offsetWidthOf(pointer)
        : shapes.widthOf(pointerOrIndex.context().index());
  }

  /** Whether the most significant byte comes first. */
  public boolean isBigEndian() {
    return entries.get("dlti.endianness") instanceof StringAttr order
        && order.value().equals("big");
  }

  /** The address space of the stack. */
  public int allocaSpace() {
    return (int) number("dlti.alloca_memory_space");
  }

  /** The alignment of the stack, or 0 if it is not stated. */
  public long stackAlignment() {
    return number("dlti.stack_alignment") / Byte.SIZE;
  }

  /** The least multiple of an alignment that is not below an offset. */
  public static long alignUp(long offset, long alignment) {
    return Math.multiplyExact(Math.ceilDiv(offset, alignment), alignment);
  }

  private long number(String key) {
    return entries.get(key) instanceof IntegerAttr number ? number.longValue() : 0;
  }

  private Shape shape(Type type) {
    Shape shape = shapes.of(type);
    Supplier<MlirException> fault = shape.fault();
    if (fault != null) {
      throw fault.get();
    }
    return shape;
  }
}
