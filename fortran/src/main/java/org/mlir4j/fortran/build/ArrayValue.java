package org.mlir4j.fortran.build;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.Bounds;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.HeapType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;

/**
 * An array variable.
 *
 * @param base its address, or its descriptor
 * @param bounds its extents, and its lower bounds unless they are 1
 */
public record ArrayValue(Value base, Bounds bounds) {
  /** A new array on the stack. */
  public static ArrayValue temporary(Builder builder, Type element, Value... extents) {
    Type type = open(element, extents.length);
    List<Value> shape = sizes(builder, extents);
    return new ArrayValue(
        Fir.alloca(builder, ReferenceType.get(type), type, List.of(), shape),
        new Bounds(List.of(), shape));
  }

  /** A new array on the heap, which must be given to {@link #free}. */
  public static ArrayValue allocate(Builder builder, Type element, Value... extents) {
    Type type = open(element, extents.length);
    List<Value> shape = sizes(builder, extents);
    return new ArrayValue(
        Fir.allocmem(builder, HeapType.get(type), type, List.of(), shape),
        new Bounds(List.of(), shape));
  }

  /**
   * The array that a descriptor describes, with lower bounds of 1, as an assumed-shape argument
   * has.
   */
  public static ArrayValue unbox(Builder builder, Value box) {
    return new ArrayValue(
        box,
        new Bounds(
            List.of(),
            IntStream.range(0, ((BaseBoxType) box.type()).rank())
                .mapToObj(i -> Fir.boxDims(builder, box, Fir.index(builder, i)).extent())
                .toList()));
  }

  private static Type open(Type element, int rank) {
    return SequenceType.get(
        element, LongStream.generate(() -> ShapedType.DYNAMIC).limit(rank).toArray());
  }

  private static List<Value> indices(Builder builder, Value... values) {
    return Stream.of(values)
        .map(value -> Fir.cast(builder, builder.context().index(), value))
        .toList();
  }

  private static List<Value> sizes(Builder builder, Value... extents) {
    return indices(builder, extents).stream()
        .map(extent -> Arith.maxsi(builder, extent, Fir.index(builder, 0)))
        .toList();
  }

  /** Frees an array that {@link #allocate} made. */
  public void free(Builder builder) {
    Fir.freemem(builder, base);
  }

  /** The type of the elements. */
  public Type elementType() {
    return FirTypes.scalar(FirTypes.contents(base.type()));
  }

  /** The same memory, with other lower bounds. */
  public ArrayValue startingAt(Builder builder, Value... lowerBounds) {
    return new ArrayValue(base, new Bounds(indices(builder, lowerBounds), bounds.extents()));
  }

  private @Nullable Value shape(Builder builder) {
    return (base.type() instanceof BaseBoxType ? new Bounds(bounds.origins(), List.of()) : bounds)
        .build(builder);
  }

  /** The address of {@code this(i, j, ...)}. */
  public Value element(Builder builder, Value... subscripts) {
    return Fir.arrayCoor(
        builder,
        ReferenceType.get(elementType()),
        base,
        shape(builder),
        null,
        indices(builder, subscripts),
        List.of());
  }

  /** A descriptor of the whole array. */
  public Value box(Builder builder) {
    return describe(builder, null);
  }

  /**
   * {@code this(first:last:step, ...)}, given as three values for each dimension. It shares this
   * array's memory.
   */
  public ArrayValue section(Builder builder, Value... triples) {
    return unbox(
        builder,
        describe(
            builder,
            Fir.slice(
                builder,
                Fir.sliceType(builder.context(), bounds.extents().size()),
                indices(builder, triples),
                List.of(),
                List.of())));
  }

  private Value describe(Builder builder, @Nullable Value slice) {
    Type type = BoxType.get(open(elementType(), bounds.extents().size()));
    return base.type() instanceof BaseBoxType
        ? Fir.rebox(builder, type, base, shape(builder), slice)
        : Fir.embox(builder, type, base, shape(builder), slice, List.of(), null, null, null);
  }

  /** Builds loops over all elements, in the order of memory. The body is given the subscripts. */
  public void forEach(Builder builder, Consumer<List<Value>> body) {
    nest(builder, bounds.extents().size() - 1, List.of(), body);
  }

  private void nest(Builder builder, int dimension, List<Value> outer, Consumer<List<Value>> body) {
    if (dimension < 0) {
      body.accept(outer);
      return;
    }
    Value first =
        bounds.origins().isEmpty() ? Fir.index(builder, 1) : bounds.origins().get(dimension);
    Loops.times(
        builder,
        bounds.extents().get(dimension),
        count ->
            nest(
                builder,
                dimension - 1,
                Stream.concat(Stream.of(Arith.addi(builder, first, count)), outer.stream())
                    .toList(),
                body));
  }
}
