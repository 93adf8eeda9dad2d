package org.mlir4j.llvm.conversion;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.AddressSpaceAttr;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.TypeConverter;

/**
 * Converts builtin types to those that LLVM has. A memref becomes a {@link RankedDescriptor} or an
 * {@link UnrankedDescriptor}, a complex number a pair, a function a pointer, and a vector of
 * several dimensions arrays of vectors. Add rules for further types and memory spaces before using
 * it.
 */
public final class LlvmTypeConverter extends TypeConverter {
  private final Context context;
  private final DataLayout layout;
  private final IntegerType index;
  private final Set<StructType> begun = new HashSet<>();
  private final List<Function<Attribute, @Nullable Integer>> spaces = new ArrayList<>();

  /** A converter for a layout. An index width of 0 stands for the layout's. */
  public LlvmTypeConverter(Context context, DataLayout layout, int indexWidth) {
    this.context = context;
    this.layout = layout;
    index = context.integer(indexWidth == 0 ? layout.indexWidth(context.index()) : indexWidth);
    add(Type.class, type -> LlvmType.isCompatible(type) ? type : null);
    add(IndexType.class, _ -> index);
    add(IntegerType.class, type -> context.integer(type.bitWidth()));
    add(
        FloatType.class,
        type -> type.bitWidth() <= Byte.SIZE ? context.integer(type.bitWidth()) : null);
    add(StructType.class, this::struct);
    add(ComplexType.class, type -> struct(List.of(type.elementType(), type.elementType())));
    add(FunctionType.class, _ -> PointerType.get(context));
    add(VectorType.class, this::vector);
    add(MemRefType.class, this::ranked);
    add(
        UnrankedMemRefType.class,
        type ->
            pointerInto(type) == null || convert(type.elementType()) == null
                ? null
                : StructType.literal(context, List.of(index, PointerType.get(context))));
    add(
        ArrayType.class,
        type ->
            convert(type.elementType()) == null
                ? null
                : ArrayType.get(require(type.elementType()), type.length()));
    addMemorySpace(space ->
        space instanceof IntegerAttr number
                && number.value().fitsLong()
                && number.longValue() >= 0
                && number.longValue() < 1 << 24
            ? Integer.valueOf((int) number.longValue())
            : null);
    addMemorySpace(space ->
        space instanceof AddressSpaceAttr llvm ? Integer.valueOf(llvm.addressSpace()) : null);
  }

  /** The context of the types. */
  public Context context() {
    return context;
  }

  /** How values lie in memory. */
  public DataLayout layout() {
    return layout;
  }

  /** What {@code index} becomes. */
  public IntegerType index() {
    return index;
  }

  /**
   * Adds a rule that gives a memory space its address space, or null to leave it to earlier rules.
   */
  public void addMemorySpace(Function<Attribute, @Nullable Integer> rule) {
    spaces.addFirst(rule);
  }

  /** The one type that takes the place of this one, which must have a conversion. */
  public Type require(Type type) {
    Type converted = convert(type);
    if (converted == null) {
      throw MlirException.of("the type %s has no counterpart in LLVM", type);
    }
    return converted;
  }

  /** The type of the pointers to a memref's elements, or null if its memory space is unknown. */
  public @Nullable PointerType pointerInto(BaseMemRefType memref) {
    Attribute space = memref.memorySpace();
    if (space == null) {
      return PointerType.get(context);
    }
    for (Function<Attribute, @Nullable Integer> rule : spaces) {
      Integer number = rule.apply(space);
      if (number != null) {
        return PointerType.get(context, number);
      }
    }
    return null;
  }

  private @Nullable Type struct(List<Type> fields) {
    List<Type> converted = convertAll(fields);
    return converted == null ? null : StructType.literal(context, converted);
  }

  /**
   * A named struct whose fields change gets a name of its own, by which it may hold itself. It has
   * no conversion if another struct has that name.
   */
  private synchronized @Nullable Type struct(StructType type) {
    if (LlvmType.isCompatible(type)) {
      return type;
    }
    StringAttr name = type.name();
    StructType named =
        name == null ? null : StructType.identified(context, "_Converted." + name.value());
    if (named != null && !begun.add(named)) {
      return named;
    }
    List<Type> fields = convertAll(type.fields());
    if (named == null) {
      return fields == null ? null : StructType.literal(context, fields, type.isPacked());
    }
    if (fields == null || (named.isDefined() && !hasBody(named, fields, type.isPacked()))) {
      begun.remove(named);
      return null;
    }
    return named.define(fields, type.isPacked());
  }

  private static boolean hasBody(StructType type, List<Type> fields, boolean packed) {
    return !type.isOpaque() && type.isPacked() == packed && type.fields().equals(fields);
  }

  /** Only the last dimension can be scalable. */
  private @Nullable Type vector(VectorType type) {
    Type element = convert(type.elementType());
    if (element == null) {
      return null;
    }
    if (type.rank() == 0) {
      return VectorType.get(element, 1);
    }
    int last = type.rank() - 1;
    BitSet scalable = new BitSet();
    scalable.set(0, type.isScalable(last));
    Type result = VectorType.get(element, new long[] {type.size(last)}, scalable);
    for (int i = last - 1; i >= 0; i--) {
      if (type.isScalable(i)) {
        return null;
      }
      result = ArrayType.get(result, type.size(i));
    }
    return result;
  }

  private @Nullable Type ranked(MemRefType type) {
    PointerType pointer = pointerInto(type);
    if (pointer == null || type.strided() == null || convert(type.elementType()) == null) {
      return null;
    }
    Type sizes = ArrayType.get(index, type.rank());
    return StructType.literal(
        context,
        type.rank() == 0
            ? List.of(pointer, pointer, index)
            : List.of(pointer, pointer, index, sizes, sizes));
  }
}
