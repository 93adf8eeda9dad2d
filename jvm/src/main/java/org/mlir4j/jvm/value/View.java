package org.mlir4j.jvm.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.runtime.Buffer;
import org.mlir4j.runtime.Checks;

/**
 * A ranked memref while code is written: an array, and int expressions for its layout. The parts
 * that carry it are the array, the first byte if the storage is raw, and what its type leaves
 * dynamic.
 *
 * @param base the cell at which the index space starts, which only {@code memref.view} moves
 */
public record View(
    Cells cells, Expr array, Expr base, Expr offset, List<Expr> sizes, List<Expr> strides) {
  static List<Class<?>> partTypes(MemRefType type, Backing backing) {
    List<Class<?>> types =
        new ArrayList<>(List.of(new Cells(type.elementType(), backing).arrayType()));
    if (backing.isRaw()) {
      types.add(int.class);
    }
    for (long number : statedLayout(type)) {
      if (number == ShapedType.DYNAMIC) {
        types.add(int.class);
      }
    }
    return types;
  }

  /** The sizes, and unless the layout is the identity, the strides and the offset. */
  private static long[] statedLayout(MemRefType type) {
    if (type.hasIdentityLayout()) {
      return type.shape();
    }
    StridedLayoutAttr layout = layoutOf(type);
    long[] numbers = Arrays.copyOf(type.shape(), 2 * type.rank() + 1);
    System.arraycopy(layout.strides(), 0, numbers, type.rank(), type.rank());
    numbers[2 * type.rank()] = layout.offset();
    return numbers;
  }

  /** The strides and offset of a type, which must have them. */
  public static StridedLayoutAttr layoutOf(MemRefType type) {
    StridedLayoutAttr layout = type.strided();
    if (layout == null) {
      throw MlirException.of("%s cannot run on the JVM, because its layout is not strided", type);
    }
    return layout;
  }

  /** The memref that these parts carry. */
  public static View of(MemRefType type, Backing backing, List<Expr> parts) {
    Iterator<Expr> next = parts.iterator();
    Expr array = next.next();
    Expr base = backing.isRaw() ? next.next() : Literal.ZERO;
    List<Expr> layout = new ArrayList<>();
    for (long number : statedLayout(type)) {
      layout.add(number == ShapedType.DYNAMIC ? next.next() : Literal.of(Checks.fit(number)));
    }
    Cells cells = new Cells(type.elementType(), backing);
    int rank = type.rank();
    return layout.size() == rank
        ? rowMajor(cells, array, base, layout)
        : new View(
            cells,
            array,
            base,
            layout.getLast(),
            layout.subList(0, rank),
            layout.subList(rank, 2 * rank));
  }

  /** The parts that carry this memref under a type. */
  public List<Expr> parts(MemRefType type, Backing backing) {
    List<Expr> parts = new ArrayList<>(backing.isRaw() ? List.of(array, base) : List.of(array));
    long[] stated = statedLayout(type);
    for (int i = 0; i < stated.length; i++) {
      if (stated[i] == ShapedType.DYNAMIC) {
        parts.add(i < rank() ? sizes.get(i) : i < 2 * rank() ? strides.get(i - rank()) : offset);
      }
    }
    return parts;
  }

  /** A memref with the identity layout. */
  public static View rowMajor(Cells cells, Expr array, Expr base, List<Expr> sizes) {
    Expr[] strides = new Expr[sizes.size()];
    Expr stride = Literal.ONE;
    for (int d = strides.length - 1; d >= 0; d--) {
      strides[d] = stride;
      stride = stride.times(sizes.get(d));
    }
    return new View(cells, array, base, Literal.ZERO, sizes, List.of(strides));
  }

  /** The memref in a {@link Buffer} of this rank. */
  public static View unbox(Cells cells, Expr buffer, int rank) {
    List<Expr> sizes = new ArrayList<>();
    List<Expr> strides = new ArrayList<>();
    for (int d = 0; d < rank; d++) {
      sizes.add(buffer.invoke("size", Literal.of((long) d)));
      strides.add(buffer.invoke("stride", Literal.of(d)));
    }
    return new View(
        cells,
        buffer.invoke("data").cast(cells.arrayType()),
        buffer.invoke("base"),
        buffer.invoke("offset"),
        sizes,
        strides);
  }

  /** This memref as a {@link Buffer}. */
  public Expr box() {
    return JavaCall.of(
        Buffer.class,
        "of",
        array,
        base,
        Literal.of(cells.span()),
        offset,
        Expr.intArray(sizes),
        Expr.intArray(strides));
  }

  /** The product of a factor and some sizes, which fails if it passes the length of an array. */
  public static Expr product(int factor, List<Expr> sizes) {
    Expr product = Literal.of(factor);
    for (Expr size : sizes) {
      product = fit(product.cast(long.class).times(size.cast(long.class)));
    }
    return product;
  }

  /** A long as an int, which fails if it passes the length of an array. */
  public static Expr fit(Expr value) {
    return value instanceof Literal literal && Math.abs(literal.value().doubleValue()) <= 1 << 30
        ? value.cast(int.class)
        : JavaCall.of(Checks.class, "fit", value);
  }

  public int rank() {
    return sizes.size();
  }

  /** How many elements lie between the base and the end of the farthest one. */
  public Expr extent() {
    Expr extent = offset.plus(Literal.ONE);
    for (int d = 0; d < rank(); d++) {
      extent = JavaCall.of(Checks.class, "extend", extent, sizes.get(d), strides.get(d));
    }
    return extent;
  }

  /** Another view of the same storage. */
  public View with(Expr newOffset, List<Expr> newSizes, List<Expr> newStrides) {
    return new View(cells, array, base, newOffset, newSizes, newStrides);
  }

  /** The first cell of the element at these int indices. */
  public Expr cell(List<Expr> indices) {
    Expr element = offset;
    for (int d = 0; d < indices.size(); d++) {
      element = element.plus(indices.get(d).times(strides.get(d)));
    }
    return base.plus(element.times(Literal.of(cells.span())));
  }
}
