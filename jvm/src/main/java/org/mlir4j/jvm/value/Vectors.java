package org.mlir4j.jvm.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;

/**
 * The lanes of vectors. A short one is spread over a part for each lane, and a long one is an array
 * that is never changed.
 */
public final class Vectors {
  private static final int LONGEST_SPREAD = 16;

  private Vectors() {}

  public static boolean isSpread(VectorType type) {
    return type.elementCount() <= LONGEST_SPREAD;
  }

  /** Whether a value is an {@code i1}, or a vector of them. */
  public static boolean isMask(Value value) {
    return value.type().elementOrSelf().isSignlessInteger(1);
  }

  /** Each lane of the vector that these parts carry. */
  public static List<Expr> lanes(VectorType type, List<Expr> parts) {
    Cells whole = new Cells(type, Backing.TYPED);
    return isSpread(type)
        ? parts
        : IntStream.range(0, whole.lanes())
            .mapToObj(i -> whole.read(parts.getFirst(), Literal.of(i)))
            .toList();
  }

  /** The parts that carry the vector of these lanes. */
  public static List<Expr> of(Code code, VectorType type, List<Expr> lanes) {
    return isSpread(type) ? lanes : List.of(array(code, type, lanes));
  }

  /** An array with the lanes that these parts carry. It must not be changed. */
  public static Expr asArray(Code code, VectorType type, List<Expr> parts) {
    return isSpread(type) ? array(code, type, parts) : parts.getFirst();
  }

  private static Expr array(Code code, VectorType type, List<Expr> lanes) {
    Cells whole = new Cells(type, Backing.TYPED);
    Expr array = code.keep(Expr.newArray(whole.arrayType(), Literal.of(lanes.size())));
    for (int i = 0; i < lanes.size(); i++) {
      whole.write(code, array, Literal.of(i), lanes.get(i));
    }
    return array;
  }

  /**
   * Writes code for each lane, given its number: in turn if the vector is spread, and otherwise in
   * a loop.
   */
  public static void forEach(Code code, VectorType type, Consumer<Expr> body) {
    int count = new Cells(type, Backing.TYPED).lanes();
    if (isSpread(type)) {
      IntStream.range(0, count).mapToObj(Literal::of).forEach(body);
    } else {
      code.count(count, body);
    }
  }

  /** The lane whose number {@link #forEach} or {@link #build} gave. */
  public static Expr lane(VectorType type, List<Expr> parts, Expr number) {
    return isSpread(type)
        ? parts.get(((Literal) number).value().intValue())
        : Cells.ofLanes(type).read(parts.getFirst(), number);
  }

  /** The parts of the vector whose lanes a function gives from their numbers. */
  public static List<Expr> build(Code code, VectorType type, UnaryOperator<Expr> lane) {
    Cells whole = new Cells(type, Backing.TYPED);
    if (isSpread(type)) {
      return IntStream.range(0, whole.lanes())
          .mapToObj(i -> code.keep(lane.apply(Literal.of(i))))
          .toList();
    }
    Expr array = code.keep(Expr.newArray(whole.arrayType(), Literal.of(whole.lanes())));
    code.count(whole.lanes(), number -> whole.write(code, array, number, lane.apply(number)));
    return List.of(array);
  }

  /** Where along a dimension the lane of this number is. */
  public static Expr coordinate(VectorType type, Expr number, int dimension) {
    int stride = 1;
    for (int d = dimension + 1; d < type.rank(); d++) {
      stride *= (int) type.size(d);
    }
    int size = (int) type.size(dimension);
    return number instanceof Literal literal
        ? Literal.of(literal.value().intValue() / stride % size)
        : type.rank() == 1
            ? number
            : Operator.REMAINDER.apply(
                Operator.DIVIDE.apply(number, Literal.of(stride)), Literal.of(size));
  }

  /** The same bits as lanes of another type. The first lane has the lowest bits. */
  public static List<Expr> recut(Code code, List<Expr> lanes, Type from, Type to) {
    return recut(code, lanes, Scalar.of(from), Scalar.of(to));
  }

  /** The same, for the representations of the types. */
  public static List<Expr> recut(Code code, List<Expr> lanes, Scalar from, Scalar to) {
    Ints source = new Ints(from.width());
    Ints target = new Ints(to.width());
    List<Expr> recut = new ArrayList<>();
    for (long low = 0; low < (long) lanes.size() * from.width(); low += to.width()) {
      Expr bits = null;
      for (long at = low; at < low + to.width(); at += from.width() - at % from.width()) {
        Expr piece =
            source.shiftRight(
                from.toBits(lanes.get((int) (at / from.width()))), (int) (at % from.width()));
        Expr placed = target.shiftLeft(source.resize(piece, target, false), (int) (at - low));
        bits =
            bits == null
                ? placed
                : code.keep(
                    target.isWide() ? bits.invoke("or", placed) : Operator.OR.apply(bits, placed));
      }
      recut.add(to.fromBits(requireNonNull(bits)));
    }
    return recut;
  }
}
