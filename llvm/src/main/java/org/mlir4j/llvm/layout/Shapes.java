package org.mlir4j.llvm.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.PpcFp128Type;
import org.mlir4j.llvm.type.StructType;

/** Measures each type once, by the entries of a layout. Several threads may ask at once. */
final class Shapes {
  private final Map<Object, Attribute> entries;
  private final Map<Type, Shape> known = new ConcurrentHashMap<>();

  Shapes(Map<Object, Attribute> entries) {
    this.entries = entries;
  }

  Shape of(Type type) {
    Shape shape = known.get(type);
    return shape != null ? shape : measureWithMembers(type);
  }

  /** Members come first. A type that comes up again before its members are done holds itself. */
  private Shape measureWithMembers(Type root) {
    Set<Type> opened = new HashSet<>();
    Deque<Type> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Type type = pending.element();
      if (known.containsKey(type)) {
        pending.pop();
      } else if (type instanceof StructType struct && !struct.isDefined()) {
        // It may yet be given fields, so the answer is not kept.
        return Shape.none(() -> MlirException.of("%s has no size", type));
      } else if (opened.add(type)) {
        membersOf(type).forEach(pending::push);
      } else {
        known.putIfAbsent(type, measureOrExplain(type));
      }
    }
    return requireNonNull(known.get(root));
  }

  private static List<Type> membersOf(Type type) {
    return switch (type) {
      case StructType struct -> struct.fields();
      case ArrayType array -> List.of(array.elementType());
      case VectorType vector -> List.of(vector.elementType());
      case ComplexType complex -> List.of(complex.elementType());
      default -> List.of();
    };
  }

  private Shape measureOrExplain(Type type) {
    for (Type member : membersOf(type)) {
      Shape shape = known.get(member);
      if (shape == null) {
        return Shape.none(
            () -> MlirException.of("%s holds itself, and so has no size", outline(type)));
      }
      if (shape.fault() != null) {
        return shape;
      }
    }
    try {
      return measure(type);
    } catch (ArithmeticException e) {
      return Shape.none(() -> MlirException.of("%s is too large to have a size", outline(type)));
    }
  }

  /** Names a type without its members, whose text may double at each level. */
  private static String outline(Type type) {
    return switch (type) {
      case StructType struct when struct.name() != null -> "struct " + struct.name();
      case StructType struct -> "a struct of " + struct.fields().size() + " fields";
      case ArrayType array -> "an array of " + Long.toUnsignedString(array.length()) + " elements";
      default -> type.toString();
    };
  }

  private Shape measure(Type type) {
    return switch (type) {
      case IntegerType _ -> integer(type.bitWidth());
      case IndexType index -> integer(widthOf(index));
      case FloatType _, PpcFp128Type _ -> {
        long natural = powerOfTwoBytes(type.bitWidth());
        yield stated(type.bitWidth(), entries.get(type), 0, natural, natural);
      }
      case PointerType pointer -> {
        Attribute entry = entryOf(pointer);
        yield stated(figure(entry, 0, Long.SIZE), entry, 1, Long.BYTES, Long.BYTES);
      }
      case VectorType vector -> {
        long bits = Math.multiplyExact(vector.elementCount(), of(vector.elementType()).bits());
        yield Shape.of(
            bits, powerOfTwoBytes(bits), powerOfTwoBytes(bits), !VectorType.isScalable(vector));
      }
      case ArrayType array -> {
        if (array.length() < 0) {
          throw new ArithmeticException("the length is unsigned");
        }
        yield of(array.elementType()).times(array.length());
      }
      case ComplexType complex -> of(complex.elementType()).times(2);
      case StructType struct -> struct(struct);
      default -> Shape.none(() -> MlirException.of("%s has no size", type));
    };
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
    long natural = powerOfTwoBytes(width);
    return stated(width, entry, 0, width < Long.SIZE ? natural : Integer.BYTES, natural);
  }

  private Shape struct(StructType type) {
    long[] offsets = new long[type.fields().size()];
    long end = 0;
    long alignment = 1;
    boolean fixed = !type.isOpaque();
    boolean solid = true;
    for (int i = 0; i < offsets.length; i++) {
      Shape field = of(type.fields().get(i));
      long needed = type.isPacked() ? 1 : field.alignment();
      offsets[i] = DataLayout.alignUp(end, needed);
      solid &= offsets[i] == end && field.fillsStride();
      end = Math.addExact(offsets[i], field.stride());
      alignment = Math.max(alignment, needed);
      fixed &= field.isFixed();
    }
    Shape least = stated(0, entries.get(StructType.literal(type.context(), List.of())), 0, 1, 1);
    return new Shape(
        Math.multiplyExact(DataLayout.alignUp(end, alignment), Byte.SIZE),
        type.isPacked() ? 1 : Math.max(alignment, least.alignment()),
        Math.max(alignment, least.preferred()),
        fixed,
        solid && end % alignment == 0,
        offsets,
        null);
  }

  int widthOf(IndexType index) {
    return entries.get(index) instanceof IntegerAttr width ? (int) width.longValue() : Long.SIZE;
  }

  /** The width of the integers that count offsets from a pointer. */
  int offsetWidthOf(PointerType pointer) {
    return (int) figure(entryOf(pointer), 3, of(pointer).bits());
  }

  private @Nullable Attribute entryOf(PointerType type) {
    Attribute own = entries.get(type);
    return own != null ? own : entries.get(PointerType.get(type.context()));
  }

  /** A shape whose alignments an entry states, in bits, from a position on. */
  private static Shape stated(
      long bits, @Nullable Attribute entry, int from, long alignment, long preferred) {
    long neededBits = figure(entry, from, alignment * Byte.SIZE);
    long preferredBits =
        figure(entry, from + 1, entry == null ? preferred * Byte.SIZE : neededBits);
    return Shape.of(
        bits, Math.max(1, neededBits / Byte.SIZE), Math.max(1, preferredBits / Byte.SIZE), true);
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
}
