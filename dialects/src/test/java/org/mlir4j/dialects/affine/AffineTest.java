package org.mlir4j.dialects.affine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.pass.Pipeline;

class AffineTest {
  private final Context context = Context.create();
  private final Type index = context.index();
  private final ModuleOp module = context.parse("");

  @Test
  void buildersMakeValidLoops() {
    Func.function(
        module,
        "f",
        List.of(MemRefType.get(index, 8), index),
        List.of(index),
        (builder, arguments) -> {
          Value memory = arguments.getFirst();
          Affine.forLoop(
              builder,
              0,
              8,
              (body, i) ->
                  Affine.ifThen(
                      body,
                      IntegerSet.empty(1, 0),
                      List.of(i),
                      then -> Affine.store(then, i, memory, i)));
          AffineValueMap start = AffineValueMap.of(0);
          AffineValueMap end = AffineValueMap.of(arguments.get(1));
          Affine.parallelLoop(
              builder,
              List.of(start),
              List.of(end),
              List.of(2L),
              List.of(),
              List.of(),
              (_, _) -> List.of());
          return Affine.forLoop(
                  builder,
                  start,
                  end,
                  1,
                  List.of(arguments.get(1)),
                  (body, i, carried) ->
                      Affine.ifElse(
                              body,
                              List.of(index),
                              IntegerSet.empty(0, 0),
                              List.of(),
                              then -> List.of(Affine.load(then, memory, i)),
                              _ -> carried)
                          .results())
              .results();
        });
    module.verify();
    assertThat(module.toString())
        .contains(
            "affine.for %arg2 = 0 to 8 {",
            "affine.parallel (%arg2) = (0) to (symbol(%arg1)) step (2) {",
            "to %arg1 iter_args(%arg3 = %arg1)");
  }

  @Test
  void composingBuildsOnlyWhatIsNeeded() {
    AffineMap sum = AffineMap.of(1, 1, AffineExpr.dim(0).add(AffineExpr.symbol(0)));
    AffineMap both = AffineMap.identity(2);
    Func.function(
        module,
        "f",
        List.of(index),
        List.of(),
        (builder, arguments) -> {
          Value x = arguments.getFirst();
          FoldResult two = MixedValues.index(context, 2);
          FoldResult minusTwo = MixedValues.index(context, -2);
          FoldResult more = Affine.composedApply(builder, sum, List.of(two, x));
          assertThat(Affine.composedApply(builder, sum, List.of(more, minusTwo))).isSameAs(x);
          assertThat(Affine.composedApply(builder, sum, List.of(two, two)).constantLong())
              .isEqualTo(4);
          assertThat(Affine.composedMin(builder, both, List.of(two, minusTwo))).isSameAs(minusTwo);
          assertThat(
                  ((Value) Affine.composedMax(builder, both, List.of(two, more)))
                      .definingOp()
                      .allOperands())
              .containsExactly(x);
          return List.of();
        });
    assertThat(module.findAll(AffineApplyOp.class)).hasSize(1);
  }

  @Test
  void longChainsVerifyAndCompose() {
    AffineMap next = AffineMap.of(1, 0, AffineExpr.dim(0).add(1));
    Func.function(
        module,
        "f",
        List.of(MemRefType.get(index, 8)),
        List.of(),
        (builder, arguments) -> {
          Affine.forLoop(
              builder,
              0,
              8,
              (body, i) -> {
                Value last = i;
                for (int link = 0; link < 20_000; link++) {
                  last = Affine.apply(body, next, last);
                }
                Affine.store(body, i, arguments.getFirst(), last);
              });
          return List.of();
        });
    module.verify();
    Pipeline.parse("canonicalize{top-down=0}").run(module);
    assertThat(module.toString()).contains("[%arg1 + 20000]").doesNotContain("affine.apply");
  }

  /**
   * Random chains of maps and digits are rewritten while their inputs are unknown, and then folded
   * at a point.
   */
  @Test
  void rewritesKeepValues() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      ModuleOp program = context.parse("");
      List<Long> expected =
          new ArrayList<>(List.of(random.nextLong(-50, 50), random.nextLong(-50, 50)));
      FuncOp function =
          Func.function(
              program,
              "f",
              List.of(index, index),
              Collections.nCopies(8, index),
              (builder, arguments) -> {
                List<Value> values = new ArrayList<>(arguments);
                while (values.size() < 8) {
                  extend(builder, random, values, expected);
                }
                return values.subList(0, 8);
              });
      String before = program.toString();
      Pipeline.parse(
              List.of(
                      "canonicalize",
                      "lower-affine",
                      "canonicalize,lower-affine",
                      "affine-expand-index-ops")
                  .get(round % 4))
          .run(program);
      Block body = function.body().entry();
      for (int i = 0; i < 2; i++) {
        body.argument(i)
            .replaceUsesWith(Arith.constantIndex(Builder.before(body.firstOp()), expected.get(i)));
      }
      Pipeline.parse("canonicalize").run(program);
      assertThat(body.terminator().allOperands().stream().map(Value::constantLong))
          .as(before)
          .isEqualTo(expected.subList(0, 8));
    }
  }

  private void extend(Builder builder, Random random, List<Value> values, List<Long> expected) {
    int first = random.nextBoolean() ? values.size() - 2 : random.nextInt(values.size());
    List<Value> operands = List.of(values.get(first), values.getLast());
    long[] point = {expected.get(first), expected.getLast()};
    long size = 1L << random.nextInt(3);
    List<FoldResult> basis = Arrays.asList(null, MixedValues.index(context, size));
    AffineMap map = AffineMap.of(1, 1, expression(random, 3), expression(random, 2));
    long[] results = map.evaluate(point);
    switch (random.nextInt(6)) {
      case 0 -> {
        values.addAll(Affine.delinearize(builder, operands.getLast(), basis));
        expected.addAll(List.of(Math.floorDiv(point[1], size), Math.floorMod(point[1], size)));
      }
      case 1 -> {
        values.add(Affine.linearize(builder, operands, basis, false));
        expected.add(point[0] * size + point[1]);
      }
      case 2 -> {
        values.add(Affine.min(builder, map, operands));
        expected.add(Math.min(results[0], results[1]));
      }
      case 3 -> {
        values.add(Affine.max(builder, map, operands));
        expected.add(Math.max(results[0], results[1]));
      }
      default -> {
        values.add(Affine.apply(builder, map.slice(0, 1), operands));
        expected.add(results[0]);
      }
    }
  }

  private static AffineExpr expression(Random random, int depth) {
    if (depth == 0) {
      return random.nextBoolean() ? AffineExpr.dim(0) : AffineExpr.symbol(0);
    }
    AffineExpr inner = expression(random, depth - 1);
    return switch (random.nextInt(6)) {
      case 0 -> inner.add(expression(random, depth - 1));
      case 1 -> inner.add(random.nextInt(-9, 9));
      case 2 -> inner.mul(random.nextInt(-4, 5));
      case 3 -> inner.mod(random.nextInt(1, 9));
      case 4 -> inner.floorDiv(random.nextInt(1, 9));
      default -> inner.ceilDiv(random.nextInt(1, 9));
    };
  }
}
