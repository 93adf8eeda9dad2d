package org.mlir4j.ir.affine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;

/**
 * An integer expression of dimensions and symbols. Expressions are immutable and equal when their
 * structure is.
 *
 * <p>The arithmetic methods simplify as they build: {@code constant(2).add(dim(0)).add(3)} is
 * {@code d0 + 5}. Constants that would overflow stay unfolded. Every simplification keeps the value
 * over the integers, given that divisors which are not constants are positive, as MLIR requires of
 * them.
 */
public abstract sealed class AffineExpr {
  private final int hash;

  private AffineExpr(int hash) {
    this.hash = hash;
  }

  /** The dimension at this position. */
  public static AffineExpr dim(int position) {
    return new Dim(position);
  }

  /** The symbol at this position. */
  public static AffineExpr symbol(int position) {
    return new Symbol(position);
  }

  /** An integer. */
  public static AffineExpr constant(long value) {
    return new Constant(value);
  }

  /** The operation on two expressions, simplified locally, so not always a {@link Binary}. */
  public static AffineExpr binary(Kind kind, AffineExpr lhs, AffineExpr rhs) {
    return new LocalRules().build(kind, lhs, rhs);
  }

  public final AffineExpr add(AffineExpr other) {
    return binary(Kind.ADD, this, other);
  }

  public final AffineExpr add(long value) {
    return add(constant(value));
  }

  /** The difference, which is held as {@code this + other * -1}. */
  public final AffineExpr sub(AffineExpr other) {
    return add(other.negate());
  }

  public final AffineExpr sub(long value) {
    return sub(constant(value));
  }

  public final AffineExpr mul(AffineExpr other) {
    return binary(Kind.MUL, this, other);
  }

  public final AffineExpr mul(long value) {
    return mul(constant(value));
  }

  public final AffineExpr floorDiv(AffineExpr other) {
    return binary(Kind.FLOOR_DIV, this, other);
  }

  public final AffineExpr floorDiv(long value) {
    return floorDiv(constant(value));
  }

  public final AffineExpr ceilDiv(AffineExpr other) {
    return binary(Kind.CEIL_DIV, this, other);
  }

  public final AffineExpr ceilDiv(long value) {
    return ceilDiv(constant(value));
  }

  public final AffineExpr mod(AffineExpr other) {
    return binary(Kind.MOD, this, other);
  }

  public final AffineExpr mod(long value) {
    return mod(constant(value));
  }

  public final AffineExpr negate() {
    return mul(-1);
  }

  /** The operations on the longest path to a leaf: 0 for a dimension, symbol or constant. */
  public int depth() {
    return 0;
  }

  /** The nodes in the tree, counting shared ones each time, up to {@link Integer#MAX_VALUE}. */
  public int size() {
    return 1;
  }

  /** The fewest dimensions that a map holding this expression can have. */
  public int requiredDims() {
    return 0;
  }

  /** The fewest symbols that a map holding this expression can have. */
  public int requiredSymbols() {
    return 0;
  }

  /** Whether no dimension occurs. */
  public final boolean isSymbolicOrConstant() {
    return requiredDims() == 0;
  }

  /** Whether every multiplication, division and remainder is by a constant. */
  public boolean isPureAffine() {
    return true;
  }

  /** Whether this is the given constant. */
  public final boolean isConstant(long value) {
    return this instanceof Constant constant && constant.value == value;
  }

  /** The largest number known to divide every value: positive, but 0 for the constant 0. */
  public long largestKnownDivisor() {
    return 1;
  }

  /** Whether every value is known to be a multiple of the factor. */
  public final boolean isMultipleOf(long factor) {
    if (factor == 0) {
      return isConstant(0);
    }
    return (this instanceof Constant constant ? constant.value : largestKnownDivisor()) % factor
        == 0;
  }

  public final boolean usesDim(int position) {
    return position < requiredDims() && contains(dim(position));
  }

  public final boolean usesSymbol(int position) {
    return position < requiredSymbols() && contains(symbol(position));
  }

  /** Whether the part is this expression or occurs in it. */
  public final boolean contains(AffineExpr part) {
    if (!(this instanceof Binary binary) || depth() <= part.depth()) {
      return equals(part);
    }
    if (Nesting.needsLargeStack(depth())) {
      return Nesting.callOnLargeStack(() -> contains(part));
    }
    return binary.rhs.contains(part) || binary.lhs.contains(part);
  }

  /** Visits every node, operands first and left to right. */
  public final void walk(Consumer<? super AffineExpr> visitor) {
    if (Nesting.needsLargeStack(depth())) {
      Nesting.runOnLargeStack(() -> walk(visitor));
      return;
    }
    if (this instanceof Binary binary) {
      binary.lhs.walk(visitor);
      binary.rhs.walk(visitor);
    }
    visitor.accept(this);
  }

  /** The operands of the outermost additions, left to right; itself if it is not a sum. */
  public final List<AffineExpr> summands() {
    List<AffineExpr> summands = new ArrayList<>();
    Deque<AffineExpr> pending = new ArrayDeque<>();
    pending.push(this);
    while (!pending.isEmpty()) {
      AffineExpr next = pending.pop();
      if (next instanceof Binary sum && sum.kind == Kind.ADD) {
        pending.push(sum.rhs);
        pending.push(sum.lhs);
      } else {
        summands.add(next);
      }
    }
    return summands;
  }

  /** Substitutes dimensions and symbols by position. Those past the end of a list stay. */
  public final AffineExpr replace(
      List<? extends AffineExpr> dims, List<? extends AffineExpr> symbols) {
    return rewrite(part -> {
      if (part instanceof Dim dim && dim.position < dims.size()) {
        return dims.get(dim.position);
      }
      return part instanceof Symbol symbol && symbol.position < symbols.size()
          ? symbols.get(symbol.position)
          : null;
    });
  }

  /** Substitutes the outermost parts that are keys of the map. */
  public final AffineExpr replace(Map<? extends AffineExpr, ? extends AffineExpr> replacements) {
    return rewrite(replacements::get);
  }

  /** Adds the shift to the position of every dimension. */
  public final AffineExpr shiftDims(int shift) {
    return shiftDims(shift, 0);
  }

  /** Adds the shift to the position of every dimension at or after {@code from}. */
  public final AffineExpr shiftDims(int shift, int from) {
    return rewrite(
        part -> part instanceof Dim dim && dim.position >= from ? dim(dim.position + shift) : null);
  }

  /** Adds the shift to the position of every symbol. */
  public final AffineExpr shiftSymbols(int shift) {
    return shiftSymbols(shift, 0);
  }

  /** Adds the shift to the position of every symbol at or after {@code from}. */
  public final AffineExpr shiftSymbols(int shift, int from) {
    return rewrite(part ->
        part instanceof Symbol symbol && symbol.position >= from
            ? symbol(symbol.position + shift)
            : null);
  }

  /** Substitutes the outermost parts for which the function has an answer. */
  private AffineExpr rewrite(Function<AffineExpr, @Nullable AffineExpr> replacement) {
    if (Nesting.needsLargeStack(depth())) {
      return Nesting.callOnLargeStack(() -> rewrite(replacement));
    }
    AffineExpr replaced = replacement.apply(this);
    if (replaced != null) {
      return replaced;
    }
    if (!(this instanceof Binary binary)) {
      return this;
    }
    AffineExpr lhs = binary.lhs.rewrite(replacement);
    AffineExpr rhs = binary.rhs.rewrite(replacement);
    return lhs.equals(binary.lhs) && rhs.equals(binary.rhs) ? this : binary(binary.kind, lhs, rhs);
  }

  /** The value at a point; empty where an operation has none (see {@link Kind#apply}). */
  public final OptionalLong evaluate(long[] dims, long[] symbols) {
    if (this instanceof Binary binary) {
      if (Nesting.needsLargeStack(depth())) {
        return Nesting.callOnLargeStack(() -> evaluate(dims, symbols));
      }
      OptionalLong lhs = binary.lhs.evaluate(dims, symbols);
      OptionalLong rhs = binary.rhs.evaluate(dims, symbols);
      return lhs.isPresent() && rhs.isPresent()
          ? binary.kind.apply(lhs.getAsLong(), rhs.getAsLong())
          : OptionalLong.empty();
    }
    if (this instanceof Dim dim) {
      return OptionalLong.of(dims[dim.position]);
    }
    return OptionalLong.of(
        this instanceof Symbol symbol ? symbols[symbol.position] : ((Constant) this).value);
  }

  /**
   * The canonical form: a sum with like terms merged, in the order dimensions, symbols, divisions,
   * constant. An expression that {@link AffineFlattener} cannot flatten keeps its shape.
   */
  public final AffineExpr simplify(int dimCount, int symbolCount) {
    checkFits(dimCount, symbolCount);
    if (FlatAffineExpr.isPlainlyCanonical(this)) {
      return this;
    }
    if (Nesting.needsLargeStack(depth())) {
      return Nesting.callOnLargeStack(() -> simplify(dimCount, symbolCount));
    }
    AffineExpr reduced = SymbolicDivision.cancel(this);
    FlatAffineExpr flat = new AffineFlattener(dimCount, symbolCount).flatten(reduced);
    if (flat == null) {
      return reduced;
    }
    AffineExpr sum = flat.toExpr();
    return reduced.isPureAffine() || sum.equals(reduced) ? sum : flat.toExprByPosition();
  }

  final void checkFits(int dimCount, int symbolCount) {
    if (requiredDims() > dimCount) {
      throw new IllegalArgumentException(
          "expression uses d" + (requiredDims() - 1) + " but the dimension count is " + dimCount);
    }
    if (requiredSymbols() > symbolCount) {
      throw new IllegalArgumentException(
          "expression uses s"
              + (requiredSymbols() - 1)
              + " but the symbol count is "
              + symbolCount);
    }
  }

  /** Appends the text, with dimensions and symbols named by position. */
  public final void print(
      StringBuilder out, IntFunction<String> dimName, IntFunction<String> symbolName) {
    new AffinePrinter(out, dimName, symbolName).print(this);
  }

  @Override
  public final String toString() {
    StringBuilder out = new StringBuilder();
    new AffinePrinter(out).print(this);
    return out.toString();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof AffineExpr that && hash == that.hash && matches(that));
  }

  abstract boolean matches(AffineExpr other);

  @Override
  public final int hashCode() {
    return hash;
  }

  /** Not linear, or the many expressions that differ only in the order of terms would collide. */
  private static int mix(int tag, long bits) {
    long mixed = (bits + tag) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32) ^ tag) * 0xD6E8FEB86659FD93L;
    return (int) (mixed >>> 32);
  }

  private static int checkPosition(int position) {
    if (position < 0 || position == Integer.MAX_VALUE) {
      throw new IllegalArgumentException("position " + position + " is out of range");
    }
    return position;
  }

  /** The greatest common divisor of a number that is not negative and any other. */
  static long gcd(long nonNegative, long other) {
    while (nonNegative != 0) {
      long remainder = other % nonNegative;
      other = nonNegative;
      nonNegative = Math.abs(remainder);
    }
    return Math.abs(other);
  }

  /** The operation of a {@link Binary}. */
  public enum Kind {
    ADD("+"),
    MUL("*"),
    MOD("mod"),
    FLOOR_DIV("floordiv"),
    CEIL_DIV("ceildiv");

    private final String spelling;

    Kind(String spelling) {
      this.spelling = spelling;
    }

    /** The operator as it is written. */
    public String spelling() {
      return spelling;
    }

    /** The result; empty on overflow, division by zero, or a modulus that is not positive. */
    public OptionalLong apply(long a, long b) {
      if (this == ADD) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) < 0 ? OptionalLong.empty() : OptionalLong.of(sum);
      }
      if (this == MUL) {
        long product = a * b;
        return Math.multiplyHigh(a, b) == product >> 63
            ? OptionalLong.of(product)
            : OptionalLong.empty();
      }
      if (this == MOD) {
        return b > 0 ? OptionalLong.of(Math.floorMod(a, b)) : OptionalLong.empty();
      }
      if (b == 0 || (a == Long.MIN_VALUE && b == -1)) {
        return OptionalLong.empty();
      }
      return OptionalLong.of(this == FLOOR_DIV ? Math.floorDiv(a, b) : Math.ceilDiv(a, b));
    }
  }

  /** A dimension: {@code d0}, {@code d1} and so on. */
  public static final class Dim extends AffineExpr {
    private final int position;

    private Dim(int position) {
      super(mix(5, position));
      this.position = checkPosition(position);
    }

    public int position() {
      return position;
    }

    @Override
    public int requiredDims() {
      return position + 1;
    }

    @Override
    boolean matches(AffineExpr other) {
      return other instanceof Dim that && position == that.position;
    }
  }

  /** A symbol, which is fixed while the dimensions vary: {@code s0}, {@code s1} and so on. */
  public static final class Symbol extends AffineExpr {
    private final int position;

    private Symbol(int position) {
      super(mix(6, position));
      this.position = checkPosition(position);
    }

    public int position() {
      return position;
    }

    @Override
    public int requiredSymbols() {
      return position + 1;
    }

    @Override
    boolean matches(AffineExpr other) {
      return other instanceof Symbol that && position == that.position;
    }
  }

  /** An integer. */
  public static final class Constant extends AffineExpr {
    private final long value;

    private Constant(long value) {
      super(mix(7, value));
      this.value = value;
    }

    public long value() {
      return value;
    }

    @Override
    public long largestKnownDivisor() {
      return value == Long.MIN_VALUE ? 1L << 62 : Math.abs(value);
    }

    @Override
    boolean matches(AffineExpr other) {
      return other.isConstant(value);
    }
  }

  /** An operation on two expressions. It holds its facts, so that asking never walks the tree. */
  public static final class Binary extends AffineExpr {
    private final Kind kind;
    private final AffineExpr lhs;
    private final AffineExpr rhs;
    private final int depth;
    private final int size;
    private final int requiredDims;
    private final int requiredSymbols;
    private final boolean isPureAffine;
    private final long divisor;

    Binary(Kind kind, AffineExpr lhs, AffineExpr rhs) {
      super(mix(kind.spelling().hashCode(), ((long) lhs.hash << 32) ^ rhs.hash));
      this.kind = kind;
      this.lhs = lhs;
      this.rhs = rhs;
      depth = Math.max(lhs.depth(), rhs.depth()) + 1;
      size = (int) Math.min(Integer.MAX_VALUE, 1L + lhs.size() + rhs.size());
      requiredDims = Math.max(lhs.requiredDims(), rhs.requiredDims());
      requiredSymbols = Math.max(lhs.requiredSymbols(), rhs.requiredSymbols());
      isPureAffine =
          lhs.isPureAffine() && (kind == Kind.ADD ? rhs.isPureAffine() : rhs instanceof Constant);
      divisor = knownDivisor(kind, lhs, rhs);
    }

    private static long knownDivisor(Kind kind, AffineExpr lhs, AffineExpr rhs) {
      long a = lhs.largestKnownDivisor();
      long b = rhs.largestKnownDivisor();
      long divisor;
      if (kind == Kind.ADD || kind == Kind.MOD) {
        divisor = gcd(a, b);
      } else if (kind == Kind.MUL) {
        divisor = kind.apply(a, b).orElse(Math.max(a, b));
      } else {
        divisor = rhs instanceof Constant c && b != 0 && a % c.value == 0 ? a / b : 1;
      }
      return Math.max(divisor, 1);
    }

    public Kind kind() {
      return kind;
    }

    public AffineExpr lhs() {
      return lhs;
    }

    public AffineExpr rhs() {
      return rhs;
    }

    @Override
    public int depth() {
      return depth;
    }

    @Override
    public int size() {
      return size;
    }

    @Override
    public int requiredDims() {
      return requiredDims;
    }

    @Override
    public int requiredSymbols() {
      return requiredSymbols;
    }

    @Override
    public boolean isPureAffine() {
      return isPureAffine;
    }

    @Override
    public long largestKnownDivisor() {
      return divisor;
    }

    @Override
    boolean matches(AffineExpr other) {
      if (Nesting.needsLargeStack(depth)) {
        return Nesting.callOnLargeStack(() -> matches(other));
      }
      return other instanceof Binary that
          && kind == that.kind
          && rhs.equals(that.rhs)
          && lhs.equals(that.lhs);
    }
  }
}
