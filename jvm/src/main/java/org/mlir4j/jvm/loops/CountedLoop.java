package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.jvm.analysis.PlainAccess;
import org.mlir4j.llvm.AddOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.MulOp;
import org.mlir4j.llvm.OrOp;
import org.mlir4j.llvm.SDivOp;
import org.mlir4j.llvm.SExtOp;
import org.mlir4j.llvm.ShlOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.SubOp;
import org.mlir4j.llvm.TruncOp;
import org.mlir4j.llvm.ZExtOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.layout.LayoutString;
import org.mlir4j.llvm.type.PointerType;

/**
 * A {@link Cycle} that counts up or down to a bound, and how its values change from one iteration
 * to the next.
 */
final class CountedLoop {
  private static final int MOST_OPS = 200;
  private static final int DEEPEST_CONSTANT = 4;
  private static final long LONGEST_STEP = 1 << 20;

  /** Ops that only tell an optimizer or a debugger something. */
  private static final Set<String> NOTES =
      Set.of(
          "llvm.intr.assume",
          "llvm.intr.dbg.value",
          "llvm.intr.dbg.label",
          "llvm.intr.experimental.noalias.scope.decl");

  private static final Set<String> DIVISIONS =
      Set.of("llvm.sdiv", "llvm.udiv", "llvm.srem", "llvm.urem");

  enum Kind {
    /** The same in all iterations, unless the loop writes what it is loaded from. */
    UNIFORM,
    /** It grows by the same in all iterations, unless a narrower value that it extends wraps. */
    LINEAR,
    VARYING
  }

  private final Cycle cycle;
  private final DataLayout layout;
  private final IdentityHashMap<Value, Linear> forms = new IdentityHashMap<>();
  private final IdentityHashMap<Value, Kind> kinds = new IdentityHashMap<>();
  private final IdentityHashMap<Value, Long> steps = new IdentityHashMap<>();

  private CountedLoop(Cycle cycle, DataLayout layout) {
    this.cycle = cycle;
    this.layout = layout;
  }

  /** Visits those of a module's functions. The action may add blocks and functions. */
  static void forEach(ModuleOp module, Consumer<CountedLoop> action) {
    DataLayout layout = DataLayout.onTarget(module, LayoutString.X86_64);
    for (Operation function : module.body().ops()) {
      for (Block block :
          function.has(FunctionLike.class)
              ? List.copyOf(function.regionAt(0).blocks())
              : List.<Block>of()) {
        Cycle cycle = Cycle.of(block);
        CountedLoop loop = cycle == null ? null : of(cycle, layout);
        if (loop != null) {
          action.accept(loop);
        }
      }
    }
  }

  /** Null if there is no bound, or the loop does more than compute, load and store. */
  private static @Nullable CountedLoop of(Cycle cycle, DataLayout layout) {
    List<Operation> ops = cycle.ops();
    if (ops.size() > MOST_OPS || !ops.stream().allMatch(CountedLoop::isPlain)) {
      return null;
    }
    CountedLoop loop = new CountedLoop(cycle, layout);
    ops.stream()
        .filter(op -> op.resultCount() == 1)
        .forEach(op -> loop.forms.put(op.resultAt(0), Linear.of(op, loop::form, layout)));
    for (Value argument : cycle.header().arguments()) {
      Long step =
          isWord(argument.type())
              ? loop.form(cycle.next(argument)).distanceFrom(loop.form(argument))
              : null;
      if (step != null) {
        loop.steps.put(argument, step);
      }
      loop.kinds.put(argument, step != null ? Kind.LINEAR : Kind.VARYING);
    }
    boolean stored = false;
    for (Operation op : ops) {
      // Code that cannot be reached may use a value ahead of its definition.
      if (op.allOperands().stream()
          .anyMatch(value -> cycle.defines(value) && !loop.kinds.containsKey(value))) {
        return null;
      }
      stored |= op instanceof StoreOp;
      if (op.resultCount() == 1) {
        loop.kinds.put(op.resultAt(0), loop.classify(op, stored));
      }
    }
    return loop.isBounded() ? loop : null;
  }

  private static boolean isPlain(Operation op) {
    return PlainAccess.of(op) != null
        || NOTES.contains(op.opName())
        || (op.regionCount() == 0
            && op.resultCount() == 1
            && Effects.isFree(op)
            && !DIVISIONS.contains(op.opName()));
  }

  private static boolean isWord(Type type) {
    return type instanceof PointerType
        || type.isSignlessInteger(Integer.SIZE)
        || type.isSignlessInteger(Long.SIZE);
  }

  /**
   * A uniform load runs ahead of the loop, so its address must not come from what a store changes.
   */
  private Kind classify(Operation op, boolean afterStore) {
    List<Kind> operands = op.allOperands().stream().map(this::kind).toList();
    if (operands.stream().allMatch(kind -> kind == Kind.UNIFORM)) {
      return afterStore && op instanceof LoadOp load && cycle.defines(load.address())
          ? Kind.VARYING
          : Kind.UNIFORM;
    }
    boolean linear =
        !operands.contains(Kind.VARYING)
            && isWord(op.resultAt(0).type())
            && switch (op) {
              case AddOp _, SubOp _, TruncOp _, SExtOp _, ZExtOp _ -> true;
              case OrOp bits -> bits.isDisjoint();
              case MulOp _ -> operands.contains(Kind.UNIFORM);
              case ShlOp _ -> operands.getLast() == Kind.UNIFORM;
              case GEPOp address ->
                  address.dynamicIndices().stream()
                      .allMatch(index ->
                          kind(index) == Kind.UNIFORM || index.type().isSignlessInteger(Long.SIZE));
              default -> false;
            };
    return linear ? Kind.LINEAR : Kind.VARYING;
  }

  Cycle cycle() {
    return cycle;
  }

  DataLayout layout() {
    return layout;
  }

  Kind kind(Value value) {
    return kinds.getOrDefault(value, Kind.UNIFORM);
  }

  Linear form(Value value) {
    Linear form = forms.get(value);
    return form != null ? form : Linear.of(value);
  }

  /** How much a value grows in each iteration; null unless that is a constant. */
  @Nullable Long step(Value value) {
    long total = 0;
    for (Map.Entry<Value, Long> term : form(value).terms().entrySet()) {
      if (kind(term.getKey()) != Kind.UNIFORM && !steps.containsKey(term.getKey())) {
        return null;
      }
      total += term.getValue() * steps.getOrDefault(term.getKey(), 0L);
    }
    return value.type().isSignlessInteger(Integer.SIZE) ? (int) total : total;
  }

  /** The comparison that decides whether the loop goes on. */
  ICmpOp test() {
    return (ICmpOp) requireNonNull(cycle.exit().operandAt(0).definingOp());
  }

  /**
   * So many iterations are sure to be followed by another; null unless the loop starts and ends at
   * small constants.
   */
  @Nullable Long constantTrips() {
    Long first = initially(test().lhs());
    Long bound = initially(test().rhs());
    return first == null || bound == null
        ? null
        : Math.max(0, (bound - first) / requireNonNull(step(test().lhs())));
  }

  private @Nullable Long initially(Value value) {
    long total = form(value).constant();
    for (Map.Entry<Value, Long> term : form(value).terms().entrySet()) {
      Value initial =
          steps.containsKey(term.getKey()) ? cycle.initial(term.getKey()) : term.getKey();
      Long start = initial == null ? null : smallConstant(initial, DEEPEST_CONSTANT);
      if (start == null) {
        return null;
      }
      total += term.getValue() * start;
    }
    return ifSmall(total);
  }

  /** Lowered Fortran computes how often a loop runs, even from constants. */
  private static @Nullable Long smallConstant(Value value, int depth) {
    Operation op = value.definingOp();
    if (depth == 0 || !(op instanceof AddOp || op instanceof SubOp || op instanceof SDivOp)) {
      Long constant = value.constantLong();
      return constant == null ? null : ifSmall(constant);
    }
    Long a = smallConstant(op.operandAt(0), depth - 1);
    Long b = smallConstant(op.operandAt(1), depth - 1);
    return a == null || b == null || (op instanceof SDivOp && b == 0)
        ? null
        : ifSmall(op instanceof AddOp ? a + b : op instanceof SubOp ? a - b : a / b);
  }

  /** Such a number is the same with a sign and without, in 32 bits and in 64. */
  private static @Nullable Long ifSmall(long number) {
    return number >= 0 && number <= Integer.MAX_VALUE ? number : null;
  }

  private boolean isBounded() {
    if (!(cycle.exit().operandAt(0).definingOp() instanceof ICmpOp test)
        || kind(test.lhs()) != Kind.LINEAR
        || kind(test.rhs()) != Kind.UNIFORM
        || Stream.of(test.lhs(), test.rhs())
            .flatMap(side -> form(side).terms().keySet().stream())
            .anyMatch(term -> cycle.defines(term) && !steps.containsKey(term))) {
      return false;
    }
    Long step = step(test.lhs());
    return step != null
        && step != 0
        && step > -LONGEST_STEP
        && step < LONGEST_STEP
        && switch (test.predicate()) {
          case EQ -> !cycle.goesOnIf();
          case NE -> cycle.goesOnIf();
          case SLT, SLE, ULT, ULE -> cycle.goesOnIf() == (step > 0);
          case SGT, SGE, UGT, UGE -> cycle.goesOnIf() == (step < 0);
        };
  }
}
