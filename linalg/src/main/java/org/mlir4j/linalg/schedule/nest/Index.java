package org.mlir4j.linalg.schedule.nest;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;

/** An index in code that is being built, with arithmetic that folds constants. */
public record Index(Builder builder, FoldResult number) {
  /** A constant. */
  public static Index of(Builder builder, long constant) {
    return new Index(builder, MixedValues.index(builder.context(), constant));
  }

  /** An index for each number. */
  public static List<Index> of(Builder builder, List<? extends FoldResult> numbers) {
    return numbers.stream().map(number -> new Index(builder, number)).toList();
  }

  /** A size, stride or offset: the constant that a type states, or else the value at run time. */
  public static Index stated(Builder builder, long inType, Value actual) {
    return inType == ShapedType.DYNAMIC ? new Index(builder, actual) : of(builder, inType);
  }

  /** The product of all, which is 1 for none. */
  public static Index product(Builder builder, Stream<Index> factors) {
    return factors.reduce(of(builder, 1), Index::times);
  }

  /** The {@link #value} of each. */
  public static List<Value> values(List<Index> indices) {
    return indices.stream().map(Index::value).toList();
  }

  /** Builds a constant anew each time. */
  public Value value() {
    return MixedValues.value(builder, number);
  }

  /** The constant that it is, or null. */
  public @Nullable Long constant() {
    return number.constantLong();
  }

  /** Whether it is a constant. */
  public boolean isKnown() {
    return constant() != null;
  }

  /** The constant, which it must be. */
  public long known() {
    return requireNonNull(constant());
  }

  /** Whether it is this constant. */
  public boolean is(long expected) {
    return Objects.equals(constant(), expected);
  }

  /** Whether it is a constant less than the limit. */
  public boolean isKnownBelow(long limit) {
    return isKnown() && known() < limit;
  }

  private interface Operator {
    Value build(Builder builder, Value a, Value b);
  }

  private Index combine(Index other, LongBinaryOperator fold, Operator operator) {
    return isKnown() && other.isKnown()
        ? of(builder, fold.applyAsLong(known(), other.known()))
        : new Index(builder, operator.build(builder, value(), other.value()));
  }

  /** The sum. */
  public Index plus(Index other) {
    return is(0) ? other : other.is(0) ? this : combine(other, Long::sum, Arith::addi);
  }

  /** The sum with a constant. */
  public Index plus(long other) {
    return plus(of(builder, other));
  }

  /** The difference. */
  public Index minus(Index other) {
    return other.is(0) ? this : combine(other, (a, b) -> a - b, Arith::subi);
  }

  /** The product. */
  public Index times(Index other) {
    return is(1) || other.is(0)
        ? other
        : other.is(1) || is(0) ? this : combine(other, (a, b) -> a * b, Arith::muli);
  }

  /** The product with a constant. */
  public Index times(long other) {
    return times(of(builder, other));
  }

  /** Rounds toward zero; the divisor must be positive. */
  public Index over(Index divisor) {
    return divisor.is(1) ? this : combine(divisor, (a, b) -> a / b, Arith::divsi);
  }

  /** As {@link #over(Index)}. */
  public Index over(long divisor) {
    return over(of(builder, divisor));
  }

  /** What is left of this, which is not negative, after pieces of a positive size. */
  public Index modulo(Index divisor) {
    return divisor.is(1) ? of(builder, 0) : combine(divisor, (a, b) -> a % b, Arith::remui);
  }

  /** As {@link #modulo(Index)}. */
  public Index modulo(long divisor) {
    return modulo(of(builder, divisor));
  }

  /** How many whole pieces of a positive size fit in this, which is not negative. */
  public Index wholePieces(Index size) {
    return size.is(1) ? this : combine(size, (a, b) -> a / b, Arith::divui);
  }

  /** As {@link #wholePieces(Index)}. */
  public Index wholePieces(long size) {
    return wholePieces(of(builder, size));
  }

  /** How many pieces of a positive size cover this, which is not negative. */
  public Index piecesOf(Index size) {
    return plus(size.plus(-1)).over(size);
  }

  /** As {@link #piecesOf(Index)}. */
  public Index piecesOf(long size) {
    return piecesOf(of(builder, size));
  }

  /** The lesser, as signed numbers. */
  public Index min(Index other) {
    return combine(other, Math::min, Arith::minsi);
  }

  /** As {@link #min(Index)}. */
  public Index min(long other) {
    return min(of(builder, other));
  }

  /** The greater, as signed numbers. */
  public Index max(Index other) {
    return combine(other, Math::max, Arith::maxsi);
  }

  /** As {@link #max(Index)}. */
  public Index max(long other) {
    return max(of(builder, other));
  }

  /** The entry at this position in a table of indices. */
  public Index lookUp(Value table) {
    return new Index(builder, MemRef.load(builder, table, value()));
  }

  /** Builds the comparison of this with another. */
  public Value compare(CmpIPredicate predicate, Index other) {
    return Arith.cmpi(builder, predicate, value(), other.value());
  }

  /** One of two indices, by whether this equals another. */
  public Index ifEqual(Index other, Index then, Index otherwise) {
    return isKnown() && other.isKnown()
        ? (other.is(known()) ? then : otherwise)
        : new Index(
            builder,
            Arith.select(
                builder, compare(CmpIPredicate.EQ, other), then.value(), otherwise.value()));
  }

  /** Builds a loop from this up to a bound. */
  public void until(Index bound, long step, Consumer<Index> body) {
    Scf.forLoop(
        builder,
        value(),
        bound.value(),
        of(builder, step).value(),
        (_, index) -> body.accept(new Index(builder, index)));
  }

  /** Builds a loop from 0 up to this. */
  public void count(Consumer<Index> body) {
    of(builder, 0).until(this, 1, body);
  }

  /** Builds a loop from 0 for each count, outermost first. */
  public static void nest(List<Index> counts, Consumer<List<Index>> body) {
    if (counts.isEmpty()) {
      body.accept(List.of());
    } else {
      counts
          .getFirst()
          .count(first ->
              nest(
                  counts.subList(1, counts.size()),
                  rest -> body.accept(Stream.concat(Stream.of(first), rest.stream()).toList())));
    }
  }
}
