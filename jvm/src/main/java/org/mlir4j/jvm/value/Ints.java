package org.mlir4j.jvm.value;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.runtime.Checks;

/** Arithmetic on the integers of one width. */
public record Ints(int width) implements Scalar {
  public static final Ints I32 = new Ints(Integer.SIZE);
  public static final Ints I64 = new Ints(Long.SIZE);

  /** For an integer, an index or a pointer. The last two have 64 bits. */
  public static Ints of(Type type) {
    return type instanceof IndexType || type instanceof PointerType
        ? I64
        : new Ints(type.bitWidth());
  }

  @Override
  public Class<?> carrier() {
    return isWide() ? WideInt.class : width > Integer.SIZE ? long.class : int.class;
  }

  @Override
  public Expr constant(WideInt bits) {
    return isWide() ? Expr.object(bits) : Literal.of(carrier(), bits.longValue());
  }

  @Override
  public Expr toBits(Expr value) {
    return value;
  }

  @Override
  public Expr fromBits(Expr bits) {
    return bits;
  }

  /** {@code Integer} or {@code Long}, for their static methods. */
  private Class<?> box() {
    return width > Integer.SIZE ? Long.class : Integer.class;
  }

  /** How many bits the carrier has beyond the width. */
  private int spare() {
    return isWide() ? 0 : (width > Integer.SIZE ? Long.SIZE : Integer.SIZE) - width;
  }

  /** The value whose bits are the low ones of this primitive. */
  public Expr wrap(Expr raw) {
    Expr value = raw.cast(carrier());
    if (spare() == 0) {
      return value;
    }
    if (width == 0) {
      return Literal.ZERO;
    }
    return Operator.SHIFT_RIGHT.apply(
        Operator.SHIFT_LEFT.apply(value, Literal.of(spare())), Literal.of(spare()));
  }

  /** The value with zeros in the carrier's spare bits. */
  public Expr unsigned(Expr value) {
    return spare() == 0
        ? value
        : Operator.AND.apply(value, Literal.of(carrier(), (1L << width) - 1));
  }

  /** The value extended or truncated to another width. */
  public Expr resize(Expr value, Ints target, boolean signed) {
    if (target.width == width) {
      return value;
    }
    if (isWide() || target.isWide()) {
      return target.fromWide(
          toWide(value).invoke("resize", Literal.of(target.width), Literal.of(signed ? 1 : 0)));
    }
    if (target.width < width) {
      return target.wrap(value);
    }
    Expr extended = value.cast(target.carrier());
    return signed
        ? extended
        : Operator.AND.apply(extended, Literal.of(target.carrier(), (1L << width) - 1));
  }

  /** The value shifted by a distance below the width. */
  public Expr shiftLeft(Expr value, int distance) {
    return distance == 0
        ? value
        : isWide()
            ? value.invoke("shiftLeft", Literal.of(distance))
            : wrap(Operator.SHIFT_LEFT.apply(value, Literal.of(distance)));
  }

  /** The same to the right, with zeros coming in. */
  public Expr shiftRight(Expr value, int distance) {
    return distance == 0
        ? value
        : isWide()
            ? value.invoke("shiftRightUnsigned", Literal.of(distance))
            : Operator.SHIFT_RIGHT_UNSIGNED.apply(unsigned(value), Literal.of(distance));
  }

  /** The value as a {@link WideInt}. */
  public Expr toWide(Expr value) {
    return isWide()
        ? value
        : JavaCall.of(WideInt.class, "of", Literal.of(width), value.cast(long.class));
  }

  /** The value of a {@link WideInt} of this width. */
  public Expr fromWide(Expr wide) {
    return isWide() ? wide : wide.invoke("longValue").cast(carrier());
  }

  public Condition compare(Relation relation, boolean signed, Expr a, Expr b) {
    if (isWide()) {
      return relation.of(a.invoke(signed ? "compareSigned" : "compareUnsigned", b), Literal.ZERO);
    }
    // Sign extension keeps the unsigned order.
    return signed
        ? relation.of(a, b)
        : relation.of(JavaCall.of(box(), "compareUnsigned", a, b), Literal.ZERO);
  }

  /** A divisor that fails if it is zero. */
  public Expr divisor(Expr value) {
    return value instanceof Literal && !Literal.is(value, 0)
        ? value
        : JavaCall.of(isWide() ? Exotic.class : Checks.class, "divisor", value);
  }

  /** A value as the int that a shift takes. */
  public Expr distance(Expr value) {
    return isWide()
        ? value.invoke("unsignedValueAtMost", Literal.of(width))
        : unsigned(value).cast(int.class);
  }

  /** A static method of {@code Integer} or {@code Long} on two operands taken as unsigned. */
  public Expr unsignedCall(String method, Expr a, Expr b) {
    return wrap(JavaCall.of(box(), method, unsigned(a), unsigned(b)));
  }

  public Expr leadingZeros(Expr value) {
    return count(
        isWide()
            ? value.invoke("leadingZeros")
            : JavaCall.of(box(), "numberOfLeadingZeros", unsigned(value))
                .minus(Literal.of(spare())));
  }

  public Expr trailingZeros(Expr value) {
    return count(
        isWide()
            ? value.invoke("trailingZeros")
            : JavaCall.of(
                Math.class,
                "min",
                JavaCall.of(box(), "numberOfTrailingZeros", value),
                Literal.of(width)));
  }

  public Expr bitCount(Expr value) {
    return count(
        isWide() ? value.invoke("bitCount") : JavaCall.of(box(), "bitCount", unsigned(value)));
  }

  private Expr count(Expr count) {
    return I32.resize(count, this, true);
  }
}
