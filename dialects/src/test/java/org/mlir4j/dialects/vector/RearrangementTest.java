package org.mlir4j.dialects.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.pass.Pipeline;

/** Canonicalizing a random chain of ops that move elements leaves every element where it was. */
final class RearrangementTest {
  private final Context context = Context.create();
  private final Random random = new Random(5);

  @Test
  void keepsEveryLane() {
    int changed = 0;
    for (int round = 0; round < 3000; round++) {
      ModuleOp module =
          context.parse(
              "func.func @f(%a: vector<2x3x2xi32>, %b: vector<2x1xi32>, %c: vector<4xi32>, %s: i32) { %k = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32> return }");
      Block body = module.findAll(FuncOp.class).getFirst().regionAt(0).entry();
      Builder builder = Builder.before(body.terminator());
      List<Value> values = new ArrayList<>(body.arguments());
      values.add(body.firstOp().resultAt(0));
      Collections.shuffle(values, random);
      for (int n = 2 + random.nextInt(6); n > 0; n--) {
        values.add(step(builder, values.getLast(), values));
      }
      PrintOp sink = Vector.print(builder, values.getLast());
      module.verify();
      String before = module.toString();
      long[] expected = new Rearranged().lanes(sink.operandAt(0));
      Pipeline.parse("canonicalize{test-convergence=true}").run(module);
      module.verify();
      assertThat(new Rearranged().lanes(sink.operandAt(0))).as(before).isEqualTo(expected);
      changed += before.equals(module.toString()) ? 0 : 1;
    }
    assertThat(changed).isGreaterThan(1000);
  }

  private Value step(Builder builder, Value value, List<Value> values) {
    long[] shape = Rearranged.shapeOf(value);
    int rank = shape.length;
    long[] offsets = Arrays.stream(shape).map(random::nextLong).toArray();
    long[] sizes =
        IntStream.range(0, rank)
            .mapToLong(i -> 1 + random.nextLong(shape[i] - offsets[i]))
            .toArray();
    int depth = rank == 0 ? 0 : 1 + random.nextInt(rank);
    return switch (rank == 0 ? 0 : Positions.count(value.type()) > 64 ? 1 : random.nextInt(10)) {
      case 0 ->
          Vector.broadcast(
              builder,
              typeOf(
                  Positions.join(
                      random.longs(rank == 0 ? 2 : random.nextInt(2), 1, 4).toArray(),
                      Arrays.stream(shape)
                          .map(size -> size == 1 ? 1 + random.nextInt(3) : size)
                          .toArray())),
              value);
      case 1, 2 -> Vector.extract(builder, value, Arrays.copyOf(offsets, depth));
      case 3 -> Vector.transpose(builder, value, shuffled(LongStream.range(0, rank)));
      case 4 -> Vector.shapeCast(builder, typeOf(factors(Positions.count(value.type()))), value);
      case 5 ->
          Vector.extractStridedSlice(
              builder, value, Arrays.copyOf(offsets, depth), Arrays.copyOf(sizes, depth));
      case 6 ->
          Vector.insert(
              builder,
              any(builder, Arrays.copyOfRange(shape, depth, rank), values),
              value,
              Arrays.copyOf(offsets, depth));
      case 7 ->
          Vector.insertStridedSlice(
              builder,
              any(builder, Arrays.copyOfRange(sizes, depth - 1, rank), values),
              value,
              offsets);
      case 8 ->
          Vector.shuffle(
              builder,
              value,
              any(builder, shape, values),
              random.longs(1 + random.nextInt(3), 0, 2 * shape[0]).toArray());
      default ->
          Vector.fromElements(
              builder,
              typeOf(factors(Positions.count(value.type()))),
              Vector.toElements(builder, value).elements());
    };
  }

  /** An earlier value of this shape, or a constant. */
  private Value any(Builder builder, long[] shape, List<Value> values) {
    Type type = shape.length == 0 ? context.i32() : typeOf(shape);
    return values.stream()
        .filter(each -> each.type() == type && random.nextInt(4) > 0)
        .findFirst()
        .orElseGet(() ->
            shape.length == 0
                ? Arith.constantInt(builder, type, 7)
                : Arith.constant(
                    builder,
                    DenseElementsAttr.ofIntegers(
                        typeOf(shape),
                        random
                            .longs(Positions.count(type), 10, 999)
                            .mapToObj(n -> WideInt.of(32, n))
                            .toList())));
  }

  private long[] factors(long count) {
    long first = shuffled(LongStream.rangeClosed(1, count).filter(n -> count % n == 0))[0];
    return random.nextInt(3) == 0
        ? new long[] {count}
        : Positions.join(new long[] {first}, factors(count / first));
  }

  private long[] shuffled(LongStream numbers) {
    List<Long> list = new ArrayList<>(numbers.boxed().toList());
    Collections.shuffle(list, random);
    return list.stream().mapToLong(Long::longValue).toArray();
  }

  private VectorType typeOf(long[] shape) {
    return VectorType.get(context.i32(), shape);
  }
}
