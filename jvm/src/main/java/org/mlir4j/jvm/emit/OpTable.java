package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.jvm.analysis.Pairs;

/**
 * The ops that the back end reads, each with the code that it becomes. A family of ops joins with
 * one line in {@link #create}.
 */
public final class OpTable {

  private final Map<Class<?>, BiConsumer<Emitter, Operation>> byClass = new HashMap<>();
  private final Map<String, BiConsumer<Emitter, Operation>> byName = new HashMap<>();

  private final Map<String, List<Lane.Rule>> laneRules = new HashMap<>();

  private final Map<String, Predicate<Operation>> conditions = new HashMap<>();

  private OpTable() {}

  /** The table of all families. */
  public static OpTable create() {
    OpTable table = new OpTable();
    FunctionOps.addTo(table);
    BranchOps.addTo(table);
    StructuredOps.addTo(table);
    AllocationOps.addTo(table);
    AccessOps.addTo(table);
    ViewOps.addTo(table);
    IntegerOps.addTo(table);
    FloatOps.addTo(table);
    CastOps.addTo(table);
    ValueOps.addTo(table);
    PrintOps.addTo(table);
    VectorMoves.addTo(table);
    VectorArithmetic.addTo(table);
    VectorMemory.addTo(table);
    return table;
  }

  /** Adds the ops of the llvm dialect, which most programs do without. */
  public void addLlvm() {
    LlvmArithmetic.addTo(this);
    LlvmAggregates.addTo(this);
    LlvmMemory.addTo(this);
    LlvmMasks.addTo(this);
    LlvmControl.addTo(this);
  }

  <T extends Operation> void on(Class<T> kind, BiConsumer<Emitter, T> emit) {
    byClass.put(kind, (emitter, op) -> emit.accept(emitter, kind.cast(op)));
  }

  /**
   * For ops that are read only through their operands and results; the names are separated by
   * spaces.
   */
  void on(String names, BiConsumer<Emitter, Operation> emit) {
    for (String name : names.split(" ", -1)) {
      byName.put(name, emit);
    }
  }

  /** The same, for ops that are lowered first unless they meet a condition. */
  void onlyIf(String names, Predicate<Operation> condition, BiConsumer<Emitter, Operation> emit) {
    on(names, emit);
    for (String name : names.split(" ", -1)) {
      conditions.put(name, condition);
    }
  }

  /** For ops on numbers and on each lane of vectors, with a rule for each result. */
  void elementwise(String names, Lane.Rule... rules) {
    on(names, (emitter, op) -> Lane.emit(emitter, op, List.of(rules)));
    for (String name : names.split(" ", -1)) {
      laneRules.put(name, List.of(rules));
    }
  }

  /** The rules of an elementwise op, for another op to build on. */
  List<Lane.Rule> rules(String name) {
    return requireNonNull(laneRules.get(name), name);
  }

  /** Whether the ops of the llvm dialect are added. */
  public boolean hasLlvm() {
    return byName.containsKey("llvm.func");
  }

  /** For ops that mean what others do, given as {@code name=other} with spaces between. */
  void alias(String pairs) {
    Pairs.of(pairs).forEach(this::alias);
  }

  void alias(String name, String other) {
    byName.put(name, requireNonNull(byName.get(other), other));
  }

  /** For ops that have no code where they stand, because their users or their parent read them. */
  void silent(String names) {
    on(names, (_, _) -> {});
  }

  /** Whether the back end takes this op as it is. */
  public boolean accepts(Operation op) {
    Predicate<Operation> condition = conditions.get(op.opName());
    return find(op) != null && (condition == null || condition.test(op));
  }

  @Nullable BiConsumer<Emitter, Operation> find(Operation op) {
    BiConsumer<Emitter, Operation> emit = byName.get(op.opName());
    for (Class<?> kind = op.getClass(); emit == null && kind != null; kind = kind.getSuperclass()) {
      emit = byClass.get(kind);
    }
    return emit;
  }
}
