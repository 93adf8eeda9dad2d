package org.mlir4j.jvm.value;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.runtime.Atomics;
import org.mlir4j.runtime.Buffer;
import org.mlir4j.runtime.Bytes;
import org.mlir4j.runtime.Checks;

/**
 * How elements of one type lie in an array. A complex number or a vector takes a cell for each of
 * its numbers; in raw storage a number takes several cells of a byte array.
 */
public final class Cells {
  private final Type element;
  private final Backing backing;
  private final boolean raw;
  private final @Nullable Scalar number;
  private final int lanes;

  /** Elements in an array of their own type, or in raw bytes. */
  public Cells(Type element, Backing backing) {
    this.element = element;
    this.backing = backing;
    raw = backing.isRaw();
    Type leaf =
        element instanceof ComplexType complex
            ? complex.elementType()
            : element instanceof VectorType vector ? vector.elementType() : element;
    if (!(Scalar.holds(leaf) || (leaf instanceof BaseMemRefType && !raw))
        || VectorType.isScalable(element)
        || (element instanceof VectorType wide && wide.elementCount() > 1 << 30)) {
      throw Carriers.unsupported(element);
    }
    number = Scalar.holds(leaf) ? Scalar.of(leaf) : null;
    lanes =
        element instanceof VectorType vector
            ? Checks.fit(vector.elementCount())
            : element instanceof ComplexType ? 2 : 1;
  }

  /** The lanes of a vector, or the one number that a scalar is. */
  public static Cells ofLanes(Type type) {
    return new Cells(type.elementOrSelf(), Backing.TYPED);
  }

  public Class<?> arrayType() {
    return backing == Backing.NATIVE
        ? MemorySegment.class
        : raw ? byte[].class : number == null ? Buffer[].class : number.arrayType();
  }

  /** How many numbers make an element. */
  public int lanes() {
    return lanes;
  }

  /** How many cells an element takes. */
  public int span() {
    return lanes * step();
  }

  /** The representation of the numbers in an element. */
  public Scalar number() {
    return requireNonNull(number);
  }

  private int step() {
    return raw ? number().bytes() : 1;
  }

  private Expr lane(Expr cell, Expr lane) {
    return cell.plus(lane.times(Literal.of(step())));
  }

  /** The parts of the element that starts at a cell. A memref comes as a {@link Buffer}. */
  public List<Expr> load(Code code, Expr array, Expr cell) {
    if (number == null) {
      return List.of(JavaCall.of(Checks.class, "stored", array.at(cell)));
    }
    Expr start = lanes == 1 ? cell : code.keep(cell);
    if (element instanceof VectorType vector) {
      return Vectors.build(code, vector, i -> read(array, lane(start, i)));
    }
    return lanes == 1
        ? List.of(read(array, start))
        : List.of(read(array, start), read(array, lane(start, Literal.ONE)));
  }

  /** Stores what {@link #load} gives. */
  public void store(Code code, Expr array, Expr cell, List<Expr> parts) {
    Expr start = lanes == 1 ? cell : code.keep(cell);
    if (number == null) {
      code.store(array, cell, parts.getFirst());
    } else if (element instanceof VectorType vector) {
      Vectors.forEach(
          code, vector, i -> write(code, array, lane(start, i), Vectors.lane(vector, parts, i)));
    } else {
      for (int i = 0; i < lanes; i++) {
        write(code, array, lane(start, Literal.of(i)), parts.get(i));
      }
    }
  }

  /** The number at a cell. */
  public Expr read(Expr array, Expr cell) {
    return decode(fetch(array, cell));
  }

  /** Sets the number at a cell. */
  public void write(Code code, Expr array, Expr cell, Expr value) {
    if (!raw) {
      code.store(array, cell, encode(value));
    } else if (number().isWide()) {
      code.call(Exotic.class, "put", array, cell, value);
    } else {
      code.call(Bytes.class, "put", array, cell, Literal.of(step()), encode(value));
    }
  }

  /** What the array holds at a cell, for {@link #decode} and {@link #replace}. */
  public Expr fetch(Expr array, Expr cell) {
    if (!raw) {
      return array.at(cell);
    }
    return number().isWide()
        ? JavaCall.of(Exotic.class, "get", array, cell, Literal.of(number().width()))
        : JavaCall.of(Bytes.class, "get", array, cell, Literal.of(step()));
  }

  /** Sets a number atomically, if the array still holds what was fetched. */
  public Condition replace(Expr array, Expr cell, Expr fetched, Expr value) {
    if (raw && number().isWide()) {
      throw MlirException.of(
          "atomic access to %s in a view of bytes cannot run on the JVM", element);
    }
    return Condition.of(
        raw
            ? JavaCall.of(
                Atomics.class, "replace", array, cell, Literal.of(step()), fetched, encode(value))
            : JavaCall.of(Atomics.class, "replace", array, cell, fetched, encode(value)));
  }

  /** The number that was fetched. */
  public Expr decode(Expr fetched) {
    Scalar scalar = number();
    if (scalar.isWide()) {
      return JavaCall.of(Exotic.class, "orZero", fetched, Literal.of(scalar.width()));
    }
    Ints bits = new Ints(scalar.width());
    Expr value = isPadded() ? bits.wrap(fetched) : raw ? fetched.cast(bits.carrier()) : fetched;
    return raw ? scalar.fromBits(value) : value;
  }

  private Expr encode(Expr value) {
    Expr padded = isPadded() ? new Ints(number().width()).unsigned(value) : value;
    return raw ? number().toBits(padded).cast(long.class) : padded;
  }

  /** Whether a number leaves bits of its cells unused. Those are stored as zeros. */
  public boolean isPadded() {
    return number().width() != number().bytes() * Byte.SIZE;
  }
}
