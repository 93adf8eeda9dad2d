package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;

/**
 * Random functions of nested control flow over a few values, so that twins, invariants and shared
 * conditions are common. Every loop ends.
 */
final class Programs {
  private final Random random;
  private final List<Value> numbers = new ArrayList<>();
  private final List<Value> conditions = new ArrayList<>();
  private int depth;

  Programs(long seed) {
    random = new Random(seed);
  }

  /** A module with one function of three indices, which prints. */
  ModuleOp module(Context context) {
    ModuleOp module = context.parse("");
    Func.function(
        module,
        "f",
        Collections.nCopies(3, context.index()),
        List.of(),
        (b, arguments) -> {
          scope(b, arguments, 4).forEach(value -> Vector.print(b, value));
          return List.of();
        });
    return module;
  }

  /** Builds some statements that see more values, and picks values to pass on. */
  private List<Value> scope(Builder b, List<Value> arguments, int count) {
    int outerNumbers = numbers.size();
    int outerConditions = conditions.size();
    numbers.addAll(arguments);
    depth++;
    for (int n = depth == 1 ? 6 : random.nextInt(3); n > 0; n--) {
      numbers.addAll(statement(b));
    }
    depth--;
    List<Value> picked = pick(count);
    numbers.subList(outerNumbers, numbers.size()).clear();
    conditions.subList(outerConditions, conditions.size()).clear();
    return picked;
  }

  private List<Value> statement(Builder b) {
    int count = random.nextInt(4);
    return switch (random.nextInt(depth > 3 ? 3 : 10)) {
      case 0 -> List.of(Arith.addi(b, number(), number()));
      case 1 -> List.of(Arith.select(b, condition(b), number(), small(b)));
      case 2 -> {
        Vector.print(b, number());
        yield List.of();
      }
      case 3 -> Scf.ifThen(b, condition(b), then -> scope(then, List.of(), 0)).results();
      case 4, 5 -> branch(b, condition(b), count);
      case 6 ->
          Scf.forLoop(
              b,
              small(b),
              small(b),
              Arith.constantIndex(b, 1 + random.nextInt(2)),
              pick(count),
              (body, i, carried) -> scope(body, concat(List.of(i), carried), count));
      case 7 -> indexSwitch(b, count);
      case 8 ->
          Scf.parallelLoop(
                  b,
                  List.of(small(b), small(b)),
                  List.of(small(b), small(b)),
                  Collections.nCopies(2, Arith.constantIndex(b, 1)),
                  (body, indices) -> scope(body, indices, 0))
              .results();
      default -> whileLoop(b, count);
    };
  }

  private List<Value> branch(Builder b, Value condition, int count) {
    return Scf.ifThenElse(
        b,
        condition,
        then -> scope(then, List.of(), count),
        otherwise -> scope(otherwise, List.of(), count));
  }

  private List<Value> indexSwitch(Builder b, int count) {
    IndexSwitchOp op =
        Scf.indexSwitch(
            b, Collections.nCopies(count, b.context().index()), number(), new long[] {1, 2}, 2);
    op.allRegions()
        .forEach(region ->
            b.addBlock(region, List.of(), _ -> Scf.yieldOp(b, scope(b, List.of(), count))));
    return op.results();
  }

  private List<Value> whileLoop(Builder b, int count) {
    Value limit = small(b);
    Value one = Arith.constantIndex(b, 1);
    return Scf.whileLoop(
        b,
        concat(List.of(small(b)), pick(count)),
        (before, carried) -> {
          Value proceeds = Arith.cmpi(before, CmpIPredicate.SLT, carried.getFirst(), limit);
          List<Value> passed =
              new ArrayList<>(
                  random.nextBoolean()
                      ? scope(before, carried, 2)
                      : carried.subList(1, carried.size()).reversed());
          if (random.nextBoolean()) {
            Value guarded =
                Scf.ifThenElse(before, proceeds, then -> scope(then, carried, 1), _ -> pick(1))
                    .getFirst();
            passed.addAll(List.of(guarded, guarded));
          }
          return new Scf.Decision(proceeds, concat(carried.subList(0, 1), passed));
        },
        (after, received) ->
            concat(
                List.of(Arith.addi(after, received.getFirst(), one)),
                scope(after, received, count)));
  }

  private Value condition(Builder b) {
    if (conditions.isEmpty() || random.nextInt(4) == 0) {
      conditions.add(Arith.cmpi(b, CmpIPredicate.SLT, number(), number()));
    }
    if (random.nextInt(6) == 0) {
      conditions.add(
          Arith.xori(b, conditions.getLast(), Arith.constantInt(b, b.context().i1(), 1)));
    }
    return conditions.get(Math.max(0, conditions.size() - 1 - random.nextInt(2)));
  }

  private Value small(Builder b) {
    return Arith.constantIndex(b, random.nextInt(4));
  }

  private Value number() {
    return numbers.get(numbers.size() - 1 - random.nextInt(Math.min(5, numbers.size())));
  }

  private List<Value> pick(int count) {
    return Stream.generate(this::number).limit(count).toList();
  }

  static List<Value> concat(List<Value> first, List<Value> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
