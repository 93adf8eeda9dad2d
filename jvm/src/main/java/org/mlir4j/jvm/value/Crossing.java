package org.mlir4j.jvm.value;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.runtime.Checks;
import org.mlir4j.runtime.NdArray;
import org.mlir4j.runtime.Port;

/** How values of one type pass between a Java class and compiled code. */
public final class Crossing {
  private final String name;
  private final Type type;
  private final Backing backing;
  private final Class<?> java;
  private boolean copies;

  /**
   * @param name what errors call the value
   * @throws MlirException if the class cannot stand for the type
   */
  public Crossing(String name, Type type, Backing backing, Class<?> java) {
    this.name = name;
    this.type = type;
    this.backing = backing;
    this.java = java;
    List<Class<?>> choices = classesFor(type);
    if (!choices.contains(java)) {
      throw choices.isEmpty()
          ? MlirException.of("%s cannot pass between Java and compiled code", name)
          : MlirException.of(
              "%s is %s in Java, not %s",
              name,
              choices.stream().map(Class::getSimpleName).collect(Collectors.joining(" or ")),
              java.getSimpleName());
    }
  }

  /** The same, but Java gets a memref's numbers in an array of their own. */
  public Crossing copying() {
    Crossing copy = new Crossing(name, type, backing, java);
    copy.copies = true;
    return copy;
  }

  /** The classes that can stand for a type, the most natural one first. */
  public static List<Class<?>> classesFor(Type type) {
    if (Scalar.holds(type)) {
      Scalar number = Scalar.of(type);
      Class<?> narrow =
          type instanceof IndexType
              ? null
              : number.width() == 1 ? boolean.class : number.arrayType().getComponentType();
      return Stream.<@Nullable Class<?>>of(
              narrow, number.carrier(), type instanceof IndexType ? int.class : null)
          .filter(Objects::nonNull)
          .distinct()
          .toList();
    }
    if (!(type instanceof ShapedType shaped)
        || type instanceof VectorType
        || !isNumeric(shaped.elementType())) {
      return List.of();
    }
    Class<?> array = new Cells(shaped.elementType(), Backing.TYPED).arrayType();
    return !array.getComponentType().isPrimitive()
        ? List.of()
        : !canBeFlat(shaped)
            ? List.of(NdArray.class)
            : shaped.rank() <= 1
                ? List.of(array, NdArray.class, MemorySegment.class)
                : List.of(NdArray.class, array, MemorySegment.class);
  }

  private static boolean isNumeric(Type element) {
    return element.isNumber() || element instanceof ComplexType || element instanceof VectorType;
  }

  /** Whether the length of an array in row-major order tells all that the type leaves open. */
  private static boolean canBeFlat(ShapedType type) {
    if (!type.hasRank()
        || type.dynamicCount() > 1
        || (type.dynamicCount() == 1 && Arrays.stream(type.shape()).anyMatch(size -> size == 0))) {
      return false;
    }
    if (!(type instanceof MemRefType memref) || memref.hasIdentityLayout()) {
      return true;
    }
    StridedLayoutAttr stated = View.layoutOf(memref);
    StridedLayoutAttr dense = View.layoutOf(memref.withLayout(null));
    return (stated.offset() == 0 || stated.offset() == ShapedType.DYNAMIC)
        && IntStream.range(0, type.rank())
            .allMatch(
                d -> stated.stride(d) == ShapedType.DYNAMIC || stated.stride(d) == dense.stride(d));
  }

  /** A value from Java that compiled code holds. */
  public record Entered(List<Expr> parts, Expr cells, Runnable writeBack) {}

  /** Whether compiled code always works on the memory that Java passes. */
  public boolean isShared() {
    return java != NdArray.class
        && java == new Cells(type.elementOrSelf(), backing).arrayType()
        && (backing != Backing.BYTES || port().array() == java);
  }

  /** Checks a value from Java, and turns it into parts. */
  public Entered enter(Code code, Expr value) {
    if (!(type instanceof BaseMemRefType memref)) {
      boolean narrowed = value.type() == int.class || value.type() == long.class;
      return new Entered(
          List.of(code.keep(narrowed ? new Ints(Scalar.of(type).width()).wrap(value) : value)),
          value,
          () -> {});
    }
    Expr port = Expr.object(port());
    Cells cells = new Cells(memref.elementType(), backing);
    code.run(port.invoke("require", value));
    if (isShared()) {
      return new Entered(
          View.rowMajor(cells, value, Literal.ZERO, sizes(code, port, value))
              .parts((MemRefType) memref, backing),
          value,
          () -> {});
    }
    if (java == MemorySegment.class) {
      throw MlirException.of(
          "%s cannot be a MemorySegment in a module that has llvm ops; pass an array", name);
    }
    Expr given =
        java == NdArray.class
            ? value
            : code.keep(port.invoke("shaped", value, Expr.intArray(sizes(code, port, value))));
    Expr buffer = code.keep(port.invoke("enter", given));
    return new Entered(
        memref instanceof MemRefType ranked
            ? code.keep(View.unbox(cells, buffer, ranked.rank()).parts(ranked, backing))
            : List.of(buffer),
        buffer.invoke("data"),
        () -> code.run(port.invoke("leave", given, buffer)));
  }

  private List<Expr> sizes(Code code, Expr port, Expr flat) {
    MemRefType memref = (MemRefType) type;
    Expr length =
        java == MemorySegment.class ? port.invoke("length", flat) : flat.length().cast(long.class);
    Expr run =
        Literal.of(
            Arrays.stream(memref.shape())
                .filter(size -> size != ShapedType.DYNAMIC)
                .reduce(port().lanes(), (a, b) -> Checks.fit(a * Checks.fit(b))));
    if (memref.hasStaticShape()) {
      code.run(port.invoke("requireLength", length, run));
    }
    return Arrays.stream(memref.shape())
        .mapToObj(size ->
            size == ShapedType.DYNAMIC
                ? code.keep(port.invoke("openSize", length, run))
                : Literal.of((int) size))
        .toList();
  }

  /** The value that Java gets for some parts. */
  public Expr leave(List<Expr> parts) {
    Expr first = parts.getFirst();
    if (!(type instanceof BaseMemRefType)) {
      return java == boolean.class
          ? Operator.AND.apply(first, Literal.ONE)
          : type instanceof IndexType && java == int.class
              ? JavaCall.of(Port.class, "asInt", first)
              : first;
    }
    if (java == MemorySegment.class) {
      throw MlirException.of(
          "%s cannot reach Java as a MemorySegment; take an array or an NdArray", name);
    }
    Expr view =
        Expr.object(port())
            .invoke(
                "view",
                type instanceof MemRefType ranked ? View.of(ranked, backing, parts).box() : first);
    Expr own = copies ? view.invoke("copy") : view;
    return java == NdArray.class ? own : own.invoke("toArray").cast(java);
  }

  /** The same as an object. */
  public Expr leaveBoxed(List<Expr> parts) {
    return java.isPrimitive()
        ? JavaCall.of(MethodType.methodType(java).wrap().returnType(), "valueOf", leave(parts))
        : leave(parts);
  }

  /** How many parts carry the value. */
  public int partCount() {
    return Carriers.of(type, backing).size();
  }

  /** The description of a memref. */
  public Port port() {
    BaseMemRefType memref = (BaseMemRefType) type;
    Cells typed = new Cells(memref.elementType(), Backing.TYPED);
    StridedLayoutAttr layout =
        memref instanceof MemRefType ranked && !ranked.hasIdentityLayout()
            ? View.layoutOf(ranked)
            : null;
    return new Port(
        name,
        typed.arrayType(),
        typed.number().bytes(),
        memref.hasRank() ? numbers(Arrays.stream(memref.shape())) : null,
        layout == null
            ? null
            : numbers(
                LongStream.concat(Arrays.stream(layout.strides()), LongStream.of(layout.offset()))),
        typed.lanes(),
        new Cells(memref.elementType(), backing).arrayType());
  }

  private static List<Long> numbers(LongStream stated) {
    return stated.mapToObj(number -> number == ShapedType.DYNAMIC ? Port.ANY : number).toList();
  }
}
