package org.mlir4j.rewrite.pass;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.SymbolScope;

/** Runs pipelines: on a large stack, and on isolated ops in parallel. */
public final class PassManager {
  private final List<PassObserver> observers = new ArrayList<>();
  private boolean verifiesEach = true;
  private boolean parallel = true;

  /** A manager that verifies after each pass. */
  public PassManager() {}

  /** Whether to verify the op after each pass that may have changed it. */
  public PassManager verifyEach(boolean enabled) {
    verifiesEach = enabled;
    return this;
  }

  /** Adds an observer. Those added first are told first before a pass, and last after it. */
  public PassManager observe(PassObserver observer) {
    observers.add(observer);
    parallel &= observer.isThreadSafe();
    return this;
  }

  /**
   * A manager with the same settings and observers, which can be changed without changing this one.
   */
  public PassManager copy() {
    PassManager copy = new PassManager().verifyEach(verifiesEach);
    observers.forEach(copy::observe);
    return copy;
  }

  /**
   * Runs a pipeline on an op, and throws an {@link MlirException} at the first failure. If a pass
   * threw anything else, that is its cause.
   */
  public void run(Pipeline pipeline, Operation root) {
    Schedule schedule = Schedule.of(root.context(), root.opName(), pipeline.steps());
    Nesting.runOnLargeStack(() -> run(schedule, root, null));
  }

  /** Returns whether the op may have changed. */
  boolean run(Schedule schedule, Operation op, @Nullable Map<Class<?>, Object> given) {
    Map<Class<?>, Object> outer = given;
    Map<Class<?>, Object> analyses = new HashMap<>(0);
    boolean changed = false;
    for (Schedule.Stage stage : schedule.stages) {
      if (stage instanceof ScheduledPass pass) {
        boolean changedHere = runPass(pass, op, analyses, outer);
        changed |= changedHere;
        // A pass on an inner table may rewrite the signatures and calls that were analysed.
        outer = changedHere && op.has(SymbolScope.class) ? null : outer;
      } else if (runInside(((Schedule.Nest) stage).schedule(), op, outer)) {
        analyses.clear();
        changed = true;
      }
    }
    return changed;
  }

  private boolean runPass(
      ScheduledPass pass,
      Operation op,
      Map<Class<?>, Object> analyses,
      @Nullable Map<Class<?>, Object> outer) {
    for (int i = 0; i < observers.size(); i++) {
      observers.get(i).before(pass, op);
    }
    PassContext context = new PassContext(this, pass, op, analyses, outer);
    boolean changed;
    try {
      pass.pass().run(op, context);
      changed = context.finish();
      if (changed && verifiesEach) {
        verifyAfter(pass, op);
      }
    } catch (RuntimeException | StackOverflowError | AssertionError e) {
      observers.reversed().forEach(observer -> observer.failed(pass, op));
      throw e instanceof MlirException error ? error.orAt(op.location()) : crash(pass, op, e);
    }
    for (int i = observers.size() - 1; i >= 0; i--) {
      observers.get(i).after(pass, op);
    }
    return changed;
  }

  private static MlirException crash(ScheduledPass pass, Operation op, Throwable cause) {
    MlirException crash =
        MlirException.at(
            op.location(),
            "pass '%s' crashed on '%s' with an internal error: %s",
            pass.name(),
            op.opName(),
            cause);
    crash.initCause(cause);
    for (Throwable mark : cause.getSuppressed()) {
      if (mark instanceof MlirException place) {
        crash.note(place.diagnostic().location(), place.diagnostic().message());
      }
    }
    Arrays.stream(cause.getStackTrace())
        .filter(frame -> !frame.getClassName().startsWith("java."))
        .findFirst()
        .ifPresent(frame -> crash.note(null, "thrown at " + frame));
    return crash;
  }

  void leftBehind(ScheduledPass pass, Operation op, List<String> reasons) {
    observers.forEach(observer -> observer.leftBehind(pass, op, reasons));
  }

  private static void verifyAfter(ScheduledPass pass, Operation op) {
    try {
      op.verify();
    } catch (MlirException e) {
      throw e.note(null, "the IR is not valid after pass '" + pass.name() + "'");
    }
  }

  void forEach(Context context, int count, IntConsumer work) {
    if (parallel) {
      Parallel.forEach(context, count, work);
    } else {
      IntStream.range(0, count).forEach(work);
    }
  }

  private boolean runInside(
      Schedule schedule, Operation parent, @Nullable Map<Class<?>, Object> given) {
    Map<Class<?>, Object> outer = parent.isAttached() ? given : schedule.analyzeOuter(parent);
    List<Operation> ops = new ArrayList<>();
    for (Region region : parent.allRegions()) {
      for (Block block : region) {
        for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
          if (schedule.accepts(op)) {
            ops.add(op);
          }
        }
      }
    }
    AtomicBoolean changed = new AtomicBoolean();
    IntConsumer runOne =
        i -> {
          if (run(schedule, ops.get(i), outer) && !changed.get()) {
            changed.set(true);
          }
        };
    forEach(parent.context(), ops.size(), runOne);
    if (changed.get() && verifiesEach) {
      // Each op inside is verified, but not what the parent asks of them, such as its symbols.
      parent.definition().verifyAfterRegions(parent);
      if (parent.has(SymbolScope.class)) {
        SymbolScope.verifySymbols(parent);
      }
    }
    return changed.get();
  }
}
