package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.linalg.schedule.Machine;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.Linkage;

/**
 * Gives an llvm loop over arrays a vector loop ahead of it. That does the first iterations if the
 * addresses turn out to be contiguous and independent; the loop itself does the rest, or all.
 */
public final class LlvmLanes {
  /** So many elements go through a loop before it is worth warming up vector code for it. */
  public static final long WARM_ELEMENTS = 1 << 23;

  private static final int FEWEST_ELEMENTS = 32;
  private static final int MOST_REGISTERS = 4;

  private final LanePlan plan;
  private final CountedLoop loop;
  private final int lanes;
  private final Operation function;
  private final SymbolTables symbols;
  private final Builder builder;

  private LlvmLanes(LanePlan plan, int lanes, SymbolTables symbols) {
    this.plan = plan;
    this.lanes = lanes;
    function = requireNonNull(plan.loop().cycle().header().parentOp());
    this.symbols = symbols;
    loop = plan.loop();
    builder = new Builder(function.context()).locateAt(loop.cycle().exit());
  }

  /** Changes the functions of a module. A loop stays scalar until it has done so many elements. */
  public static void run(ModuleOp module, IntSupplier registerBits, long warmElements) {
    SymbolTables symbols = new SymbolTables();
    CountedLoop.forEach(
        module,
        loop -> {
          LanePlan plan = LanePlan.of(loop);
          int lanes = plan == null || isShort(plan) ? 0 : lanesFor(plan, registerBits.getAsInt());
          if (lanes > 0) {
            new LlvmLanes(requireNonNull(plan), lanes, symbols).insert(warmElements);
          }
        });
  }

  private static boolean isShort(LanePlan plan) {
    Long trips = plan.loop().constantTrips();
    return trips != null && trips * plan.perIteration() < FEWEST_ELEMENTS;
  }

  /** A whole number of iterations; 0 if registers do not suit the types. */
  private static int lanesFor(LanePlan plan, int registerBits) {
    IntSummaryStatistics bits =
        plan.values().stream()
            .filter(value -> !Vectors.isMask(value))
            .mapToInt(value -> value.type().elementOrSelf().bitWidth())
            .summaryStatistics();
    int lanes = registerBits / bits.getMax();
    return lanes * bits.getMin() >= Machine.NARROWEST_REGISTER
            && plan.perIteration() <= MOST_REGISTERS * lanes
        ? Math.max(lanes, plan.perIteration())
        : 0;
  }

  private void insert(long warmElements) {
    Block entrance = loop.cycle().addEntrance();
    builder.insertAtEnd(entrance);
    List<Value> initial = entrance.arguments();
    Value steps =
        Arith.divsi(
            builder,
            new Iteration(builder, loop, initial).trips(),
            word(lanes / plan.perIteration()));
    Value isLong =
        Arith.cmpi(builder, CmpIPredicate.SGE, steps, word(Math.ceilDiv(FEWEST_ELEMENTS, lanes)));
    List<Value> resumed =
        Scf.ifThenElse(
            builder,
            isLong,
            _ ->
                call(
                    "checked",
                    () ->
                        Scf.ifThenElse(
                            builder,
                            isWarm(steps, warmElements),
                            _ -> checked(steps, initial),
                            _ -> initial),
                    initial),
            _ -> initial);
    Llvm.br(builder, loop.cycle().header(), resumed);
  }

  /**
   * Builds code in a function of its own, and a call of that. Values that it leaves as they are
   * stay outside.
   */
  private List<Value> call(String purpose, Supplier<List<Value>> body, List<Value> unchanged) {
    List<Integer> changed = new ArrayList<>();
    Iterator<Value> results =
        new Outlining(symbols)
            .outline(
                function,
                name(purpose),
                builder.location(),
                List.of(),
                (inner, _) -> {
                  List<Value> all = new ArrayList<>();
                  builder.preserving(() -> {
                    builder.insertAtEnd(inner.insertionBlock());
                    all.addAll(body.get());
                  });
                  IntStream.range(0, all.size())
                      .filter(i -> all.get(i) != unchanged.get(i))
                      .forEach(changed::add);
                  return changed.stream().map(all::get).toList();
                })
            .call(builder)
            .iterator();
    return IntStream.range(0, unchanged.size())
        .mapToObj(i -> changed.contains(i) ? results.next() : unchanged.get(i))
        .toList();
  }

  private String name(String purpose) {
    return function.as(Symbol.class).symbolName().value() + "_" + purpose;
  }

  /** Counts the elements so far. Threads that race for the count only delay it. */
  private Value isWarm(Value steps, long warmElements) {
    Type i64 = builder.context().i64();
    GlobalOp global =
        Llvm.global(
            Builder.before(function),
            name("elements"),
            i64,
            Linkage.INTERNAL,
            false,
            IntegerAttr.get(i64, 0));
    global.detach();
    symbols.of(requireNonNull(function.parentOp())).insert(global);
    Value address = Llvm.addressOf(builder, global);
    Value before = Llvm.load(builder, i64, address);
    Value after = Arith.addi(builder, before, Arith.muli(builder, steps, word(lanes)));
    Scf.ifThen(
        builder,
        Arith.cmpi(builder, CmpIPredicate.SLT, before, word(warmElements)),
        _ -> Llvm.store(builder, after, address));
    return Arith.cmpi(builder, CmpIPredicate.SGE, after, word(warmElements));
  }

  /** Gives the values with which the loop goes on. */
  private List<Value> checked(Value steps, List<Value> initial) {
    Iteration first = new Iteration(builder, loop, initial);
    Value trips = Arith.muli(builder, steps, word(lanes / plan.perIteration()));
    Map<Value, Value> inputs = LaneLoop.inputs(plan, first);
    return Scf.ifThenElse(
        builder,
        new Independence(builder, plan, first, trips).holds(),
        _ -> {
          List<Value> totals =
              call(
                  "lanes",
                  () -> new LaneLoop(builder, plan, lanes).build(steps, inputs, initial),
                  initial);
          Iteration next = new Iteration(builder, loop, initial).after(trips);
          return loop.cycle().header().arguments().stream()
              .map(argument ->
                  loop.kind(argument) == CountedLoop.Kind.LINEAR
                      ? next.get(argument)
                      : totals.get(((BlockArgument) argument).index()))
              .toList();
        },
        _ -> initial);
  }

  private Value word(long value) {
    return Iteration.word(builder, value);
  }
}
