package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.StructuredOp;

/**
 * The body of an op with {@link ShortRows} on vectors. What depends only on the row has a lane for
 * each row; the rest is <em>wide</em>, with a lane for each element.
 */
final class RowLanes {
  /** Longer bodies take the JIT too long. */
  private static final int MOST_REGISTER_OPS = 64;

  private final StructuredOp op;
  private final List<ShortRows.Shape> shapes;
  private final int length;
  private final int lanes;
  private final @Nullable Combiner reduction;
  private final IdentityHashMap<Value, Value> vectors = new IdentityHashMap<>();

  private RowLanes(
      StructuredOp op,
      List<ShortRows.Shape> shapes,
      int length,
      int lanes,
      @Nullable Combiner reduction) {
    this.op = op;
    this.shapes = shapes;
    this.length = length;
    this.lanes = lanes;
    this.reduction = reduction;
  }

  /**
   * Null unless the op sets each element or reduces each row, by a few ops that vector units have.
   */
  static @Nullable RowLanes of(
      StructuredOp op, List<ShortRows.Shape> shapes, int length, Machine machine) {
    List<Operation> ops =
        op.body().ops().stream()
            .filter(each -> !each.has(Terminator.class) && !each.has(ConstantLike.class))
            .toList();
    List<Type> types =
        Stream.concat(
                op.body().arguments().stream(),
                op.body().ops().stream().flatMap(each -> each.allOperands().stream()))
            .map(Value::type)
            .toList();
    Combiner reduction =
        shapes.getLast() == ShortRows.Shape.ROW
            ? Combiner.of(op.body().arguments().getLast(), op.yielded(0))
            : null;
    int odd = length / Integer.lowestOneBit(length);
    if ((reduction == null && shapes.getLast() != ShortRows.Shape.ELEMENT)
        || op.body().argumentCount() != op.operandCount()
        || !ops.stream().allMatch(Variance::hasVectorForm)
        || !op.body().argumentTypes().stream().allMatch(Machine::hasLanesOf)
        || !types.stream().allMatch(type -> Machine.hasLanesOf(type) || type.isSignlessInteger(1))
        || (ops.size() + 1) * length + (reduction == null ? 0 : odd * (odd - 2))
            > MOST_REGISTER_OPS) {
      return null;
    }
    List<Type> numbers =
        types.stream()
            .filter(Machine::hasLanesOf)
            .sorted(Comparator.comparingInt(Machine::bitsOf))
            .toList();
    int lanes = machine.lanes(numbers.getLast());
    return lanes * Machine.bitsOf(numbers.getFirst()) >= Machine.NARROWEST_REGISTER
        ? new RowLanes(op, shapes, length, lanes, reduction)
        : null;
  }

  int lanes() {
    return lanes;
  }

  /** Builds the op for the rows that start at a position in each flat operand. */
  void build(Builder builder, List<Value> operands, IntFunction<Value> positions) {
    for (int i = 0; i < operands.size(); i++) {
      Value argument = op.matchingArgument(i);
      if (argument.isUsed()) {
        vectors.put(
            argument,
            shapes.get(i) == ShortRows.Shape.SCALAR
                ? Vector.broadcast(builder, VectorType.get(argument.type(), lanes), operands.get(i))
                : Vector.transferRead(
                    builder,
                    VectorType.get(argument.type(), count(shapes.get(i) != ShortRows.Shape.ROW)),
                    operands.get(i),
                    List.of(positions.apply(i)),
                    Ub.poison(builder, argument.type()),
                    true));
      }
    }
    for (Operation each : op.body()) {
      if (!each.has(Terminator.class) && !each.has(ConstantLike.class)) {
        vectors.put(each.resultAt(0), widen(builder.locateAt(each), each));
      }
    }
    Vector.transferWrite(
        builder.locateAt(op),
        vector(builder, op.yielded(0), reduction == null),
        operands.getLast(),
        List.of(positions.apply(operands.size() - 1)),
        true);
  }

  private int count(boolean wide) {
    return wide ? lanes * length : lanes;
  }

  private boolean isWide(Value value) {
    Value vector = vectors.get(value);
    return vector != null && Vector.typeOf(vector).elementCount() > lanes;
  }

  private Value widen(Builder builder, Operation each) {
    if (reduction != null && each == reduction.op()) {
      Value total = op.body().arguments().getLast();
      return reduction.combine(
          builder,
          vector(builder, total, false),
          reduce(builder, reduction, vector(builder, reduction.contribution(), true)));
    }
    // Masks cannot be spread over a row later.
    boolean wide =
        each.resultAt(0).type().isSignlessInteger(1)
            || each.allOperands().stream().anyMatch(this::isWide);
    return apply(
        builder,
        each,
        each.allOperands().stream().map(operand -> vector(builder, operand, wide)).toList());
  }

  private static Value apply(Builder builder, Operation each, List<Value> operands) {
    return builder
        .insert(
            each.copyWith(
                operands,
                List.of(
                    VectorType.get(
                        each.resultAt(0).type(),
                        Vector.typeOf(operands.getFirst()).elementCount()))))
        .resultAt(0);
  }

  private Value vector(Builder builder, Value value, boolean wide) {
    Value vector = vectors.get(value);
    if (vector == null) {
      Value scalar =
          op.region().defines(value)
              ? builder.insert(requireNonNull(value.definingOp()).deepCopy()).resultAt(0)
              : value;
      return Vector.broadcast(builder, VectorType.get(value.type(), count(wide)), scalar);
    }
    return wide == isWide(value)
        ? vector
        : shuffle(builder, vector, count(true), lane -> lane / length);
  }

  private static Value shuffle(Builder builder, Value vector, int count, IntUnaryOperator source) {
    return Vector.shuffle(
        builder, vector, vector, IntStream.range(0, count).map(source).asLongStream().toArray());
  }

  /**
   * Combines the terms of each row. While their number is even, two registers become one in which
   * neighbours are combined where they stand; that mixes up the rows, so it tracks where each term
   * is.
   */
  private Value reduce(Builder builder, Combiner combiner, Value wide) {
    Value terms = wide;
    int perRow = length;
    int[] places = IntStream.range(0, count(true)).toArray();
    for (int distance = 1; perRow % 2 == 0 && distance < lanes; distance *= 2) {
      int bit = distance;
      int[] old = places;
      IntUnaryOperator kept =
          lane -> (lane / lanes * 2 + ((lane & bit) == 0 ? 0 : 1)) * lanes + lane % lanes;
      perRow /= 2;
      terms =
          combiner.combine(
              builder,
              shuffle(builder, terms, perRow * lanes, kept),
              shuffle(builder, terms, perRow * lanes, lane -> kept.applyAsInt(lane) ^ bit));
      places =
          IntStream.range(0, perRow * lanes)
              .map(term -> old[2 * term])
              .map(place ->
                  place / lanes / 2 * lanes + ((place % lanes & ~bit) | (place / lanes % 2 * bit)))
              .toArray();
    }
    Value source = terms;
    int[] last = places;
    int left = perRow;
    return IntStream.range(0, left)
        .mapToObj(term -> shuffle(builder, source, lanes, row -> last[row * left + term]))
        .reduce((a, b) -> combiner.combine(builder, a, b))
        .orElseThrow();
  }
}
