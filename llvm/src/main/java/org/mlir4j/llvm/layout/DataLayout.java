package org.mlir4j.llvm.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.dlti.DataLayoutEntryAttr;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.PpcFp128Type;
import org.mlir4j.llvm.type.StructType;

/**
 * How values lie in memory, by LLVM's rules. Figures are in bytes unless a name says bits or width.
 * An instance remembers its answers, and several threads may ask at once. A type that has no size
 * gives an {@link MlirException}.
 */
public final class DataLayout {
  /** What is known of one type. Only a struct has offsets. */
  @SuppressWarnings("ArrayRecordComponent") // It is private, and never compared.
  private record Shape(long bits, long alignment, long preferred, boolean isFixed, long[] offsets) {
    Shape(long bits, long alignment, long preferred) {
      this(bits, alignment, preferred, true, new long[0]);
    }

    long size() {
      return Math.ceilDiv(bits, Byte.SIZE);
    }

    long stride() {
      return alignUp(size(), alignment);
    }
  }

  /** Keyed by types, and by strings for the other entries. */
  private final Map<Object, Attribute> entries = new HashMap<>();

  private final Map<Type, Shape> shapes = new ConcurrentHashMap<>();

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
    try {
      return shape(type, 0).isFixed;
    } catch (MlirException e) {
      return false;
    }
  }

  /** Where a member starts in a struct or an array. */
  public long memberOffset(Type aggregate, int member) {
    return aggregate instanceof StructType struct
        ? offset(struct, member)
        : member * stride(((ArrayType) aggregate).elementType());
  }

  /** The bits that a value has; for a scalable vector, before it is scaled. */
  public long sizeInBits(Type type) {
    return shape(type, 0).bits;
  }

  /** The bytes that a store writes. */
  public long size(Type type) {
    return shape(type, 0).size();
  }

  /** The distance between two elements of an array: the size, padded to the alignment. */
  public long stride(Type type) {
    return shape(type, 0).stride();
  }

  /** The alignment that a value needs. */
  public long alignment(Type type) {
    return shape(type, 0).alignment;
  }

  /** The alignment that a value is best given. */
  public long preferredAlignment(Type type) {
    return shape(type, 0).preferred;
  }

  /** Where a field starts in its struct. */
  public long offset(StructType type, int field) {
    return shape(type, 0).offsets[field];
  }

  /**
   * The width of the integers that count offsets from a pointer, or that {@code index} stands for.
   */
  public int indexWidth(Type pointerOrIndex) {
    if (pointerOrIndex instanceof PointerType pointer) {
      return (int) figure(pointerEntry(pointer), 3, sizeInBits(pointer));
    }
    return entries.get(pointerOrIndex) instanceof IntegerAttr width
        ? (int) width.longValue()
        : Long.SIZE;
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

  private @Nullable Attribute pointerEntry(PointerType type) {
    Attribute own = entries.get(type);
    return own != null ? own : entries.get(PointerType.get(type.context()));
  }

  private static long figure(@Nullable Attribute entry, int index, long otherwise) {
    return entry instanceof DenseElementsAttr figures && index < figures.elementCount()
        ? figures.integerAt(index).longValue()
        : otherwise;
  }

  private static long powerOfTwoBytes(long bits) {
    long bytes = Math.ceilDiv(bits, Byte.SIZE);
    return bytes <= 1 ? 1 : Long.highestOneBit(bytes - 1) << 1;
  }

  /** A shape whose alignments an entry states, in bits, from a position on. */
  private static Shape stated(
      long bits, @Nullable Attribute entry, int from, long alignment, long preferred) {
    long needed = figure(entry, from, alignment * Byte.SIZE);
    return new Shape(
        bits,
        Math.max(1, needed / Byte.SIZE),
        Math.max(
            1,
            figure(entry, from + 1, entry == null ? preferred * Byte.SIZE : needed) / Byte.SIZE));
  }

  private Shape shape(Type type, int depth) {
    Shape known = shapes.get(type);
    if (known != null) {
      return known;
    }
    if (Nesting.needsLargeStack(depth)) {
      return Nesting.callOnLargeStack(() -> shape(type, depth));
    }
    if (Nesting.exceedsLimit(depth)) {
      throw MlirException.of(
          "a type that holds itself, or nests deeper than %s, has no size", Nesting.LIMIT);
    }
    try {
      known = measure(type, depth + 1);
    } catch (ArithmeticException e) {
      throw MlirException.of("%s is too large to have a size", type);
    }
    shapes.put(type, known);
    return known;
  }

  private Shape measure(Type type, int depth) {
    if (type instanceof IntegerType || type instanceof IndexType) {
      return integer(type instanceof IndexType ? indexWidth(type) : type.bitWidth());
    }
    if (type instanceof FloatType || type instanceof PpcFp128Type) {
      return stated(
          type.bitWidth(),
          entries.get(type),
          0,
          powerOfTwoBytes(type.bitWidth()),
          powerOfTwoBytes(type.bitWidth()));
    }
    if (type instanceof PointerType pointer) {
      return stated(
          figure(pointerEntry(pointer), 0, Long.SIZE),
          pointerEntry(pointer),
          1,
          Long.BYTES,
          Long.BYTES);
    }
    if (type instanceof VectorType vector) {
      long bits =
          Math.multiplyExact(vector.elementCount(), shape(vector.elementType(), depth).bits);
      return new Shape(
          bits,
          powerOfTwoBytes(bits),
          powerOfTwoBytes(bits),
          !VectorType.isScalable(vector),
          new long[0]);
    }
    if (type instanceof ArrayType array) {
      return repeated(shape(array.elementType(), depth), array.length());
    }
    if (type instanceof ComplexType complex) {
      return repeated(shape(complex.elementType(), depth), 2);
    }
    if (type instanceof StructType struct && struct.isDefined()) {
      return struct(struct, depth);
    }
    throw MlirException.of("%s has no size", type);
  }

  private static Shape repeated(Shape element, long count) {
    return new Shape(
        Math.multiplyExact(Math.multiplyExact(element.stride(), count), Byte.SIZE),
        element.alignment,
        element.preferred,
        element.isFixed,
        new long[0]);
  }

  /** An integer follows the narrowest entry that is as wide, or else the widest. */
  private Shape integer(int width) {
    TreeMap<Integer, Attribute> byWidth = new TreeMap<>();
    entries.forEach((key, entry) -> {
      if (key instanceof IntegerType integer) {
        byWidth.put(integer.bitWidth(), entry);
      }
    });
    Attribute entry =
        byWidth.isEmpty()
            ? null
            : Objects.requireNonNullElse(byWidth.ceilingEntry(width), byWidth.lastEntry())
                .getValue();
    return stated(
        width,
        entry,
        0,
        width < Long.SIZE ? powerOfTwoBytes(width) : Integer.BYTES,
        powerOfTwoBytes(width));
  }

  private Shape struct(StructType type, int depth) {
    long[] offsets = new long[type.fields().size()];
    long end = 0;
    long alignment = 1;
    boolean fixed = !type.isOpaque();
    for (int i = 0; i < offsets.length; i++) {
      Shape field = shape(type.fields().get(i), depth);
      long needed = type.isPacked() ? 1 : field.alignment;
      offsets[i] = alignUp(end, needed);
      end = Math.addExact(offsets[i], field.stride());
      alignment = Math.max(alignment, needed);
      fixed &= field.isFixed;
    }
    Shape least = stated(0, entries.get(StructType.literal(type.context(), List.of())), 0, 1, 1);
    return new Shape(
        Math.multiplyExact(alignUp(end, alignment), Byte.SIZE),
        type.isPacked() ? 1 : Math.max(alignment, least.alignment),
        Math.max(alignment, least.preferred),
        fixed,
        offsets);
  }
}
