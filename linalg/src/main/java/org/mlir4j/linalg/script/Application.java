package org.mlir4j.linalg.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.RewriteListener;
import org.mlir4j.rewrite.Rewriter;

/** One run of one step of a script: what its operands stand for, and what its results will. */
public final class Application {
  private final Interpreter interpreter;
  private final ScriptOp step;
  private final Rewriter rewriter;
  private final Map<Object, Integer> positions = new HashMap<>();
  private final Map<Value, List<Object>> operands = new HashMap<>();
  private final Map<Value, List<Object>> results = new LinkedHashMap<>();

  Application(Interpreter interpreter, ScriptOp step) {
    this.interpreter = interpreter;
    this.step = step;
    rewriter = new Rewriter(step.context(), interpreter.handles());
    step.allResults().forEach(result -> results.put(result, new ArrayList<>()));
  }

  /** Reads the operands, and consumes those that the step does. */
  void start() {
    for (Value handle : step.allOperands()) {
      operands.put(handle, interpreter.handles().read(handle, step));
    }
    for (int i = 0; i < step.operandCount(); i++) {
      if (step.consumes(i)) {
        List<Object> payload = payload(step.operandAt(i));
        if (!step.allowsRepeatedTargets() && new HashSet<>(payload).size() < payload.size()) {
          throw failure("operand #%s is consumed, but lists something twice", i);
        }
        interpreter.handles().consume(step.operandAt(i), payload, step);
      }
    }
  }

  void finish() {
    results.forEach(interpreter.handles()::bind);
  }

  Interpreter interpreter() {
    return interpreter;
  }

  /** The rewriter through which the payload must be changed, so that handles follow. */
  public Rewriter rewriter() {
    return rewriter;
  }

  /**
   * What {@link #rewriter()} tells of each change. A driver that has its own rewriter must tell it
   * too.
   */
  public RewriteListener listener() {
    return interpreter.handles();
  }

  /** The ops, values or attributes that an operand stood for when the step began. */
  public List<Object> payload(Value operand) {
    return requireNonNull(operands.get(operand));
  }

  /** The {@link #payload} of a handle to ops. */
  public List<Operation> ops(Value operand) {
    return payload(operand).stream().map(Operation.class::cast).toList();
  }

  /** The op of a handle that must stand for exactly one. */
  public Operation onlyOp(Value operand) {
    List<Operation> ops = ops(operand);
    if (ops.size() != 1) {
      throw step.error("it needs a handle to one op, not to %s", ops.size());
    }
    return ops.getFirst();
  }

  /**
   * Does something for each op of a handle, with the rewriter before that op. An op of another
   * class is a silenceable failure. After one of those the other ops still have their turn, and
   * then the first is thrown.
   */
  public <T extends Operation> void forEach(Value operand, Class<T> kind, Consumer<T> action) {
    SilenceableFailure first = null;
    for (Operation target : ops(operand)) {
      if (target.isErased()) {
        throw step.error("one of its targets was destroyed while another was rewritten");
      }
      try {
        if (!kind.isInstance(target)) {
          throw failure(target, "it does not apply to '%s'", target.opName());
        }
        if (target.isAttached()) {
          rewriter.insertBefore(target);
        }
        rewriter.locateAt(target);
        action.accept(kind.cast(target));
      } catch (SilenceableFailure failure) {
        first = first == null ? failure : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }

  /** Adds an op, a value or an attribute to what a result stands for. Null adds nothing. */
  public void add(Value result, @Nullable Object payload) {
    if (payload != null) {
      addAll(result, List.of(payload));
    }
  }

  /** {@link #add Adds} each. */
  public void addAll(Value result, Collection<?> payload) {
    requireNonNull(results.get(result)).addAll(payload);
  }

  /**
   * The sizes that a list in the step gives for one of its targets. Each handle in the list stands
   * for one integer or index value, or for one for each target; an op stands for its one result.
   */
  public List<FoldResult> sizes(long[] statics, List<Value> handles, Operation target) {
    List<FoldResult> sizes = MixedValues.of(step.context(), statics, handles);
    sizes.replaceAll(size ->
        size instanceof Value handle ? size(entryFor(target, payload(handle)), target) : size);
    return sizes;
  }

  private Object entryFor(Operation target, List<Object> entries) {
    List<Object> targets = payload(step.operandAt(0));
    if (entries.size() != 1 && entries.size() != targets.size()) {
      throw failure(
          "a handle to a size stands for %s things, but there are %s target(s)",
          entries.size(), targets.size());
    }
    return entries.get(entries.size() == 1 ? 0 : position(target, targets));
  }

  private int position(Operation target, List<Object> targets) {
    for (int i = positions.size(); i < targets.size(); i++) {
      positions.put(targets.get(i), i);
    }
    return requireNonNull(positions.get(target));
  }

  /** The size that an integer, an index value or an op that gives one stands for at a target. */
  FoldResult size(Object entry, Operation target) {
    if (entry instanceof IntegerAttr integer && integer.constantLong() != null) {
      return MixedValues.index(step.context(), integer.longValue());
    }
    Object given =
        entry instanceof Operation op && op.resultCount() == 1 && !op.isErased()
            ? op.resultAt(0)
            : entry;
    if (!(given instanceof Value value && value.type() instanceof IndexType)) {
      throw failure("a size must be an integer, or one value of type index");
    }
    if (!new Dominance().dominates(value, target)) {
      throw failure(target, "a size is not defined before the target");
    }
    return value;
  }

  /**
   * Runs a transformation that throws before it harms the payload, and makes its error a
   * silenceable failure.
   */
  public <T> T attempt(Supplier<T> transformation) {
    try {
      return transformation.get();
    } catch (MlirException refusal) {
      throw new SilenceableFailure(
          step.error("it does not apply to a target: %s", refusal.diagnostic().message())
              .note(refusal.diagnostic().location(), "this is the target"));
    }
  }

  /** Throws if the op holds the script, which would then change as it runs. */
  public void requireOutsideScript(Operation target) {
    if (target.holds(step)) {
      throw step.error("its target holds the script itself")
          .note(target.location(), "this is the target");
    }
  }

  /** A silenceable failure of the step, to be thrown. Each {@code %s} stands for an argument. */
  public SilenceableFailure failure(String format, @Nullable Object... arguments) {
    return new SilenceableFailure(step.error(format, arguments));
  }

  /** As {@link #failure(String, Object...)}, with a note at the op that it is about. */
  public SilenceableFailure failure(
      Operation target, String format, @Nullable Object... arguments) {
    return new SilenceableFailure(
        step.error(format, arguments).note(target.location(), "this is the target"));
  }
}
