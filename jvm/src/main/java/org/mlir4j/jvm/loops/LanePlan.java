package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.LaneMap;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.linalg.schedule.Machine;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.StoreOp;

/**
 * What a {@link CountedLoop} does to each element of the arrays that it walks. A C compiler may
 * have given its body short vectors, and several copies of the same work on neighbouring elements;
 * the plan has the first copy.
 */
final class LanePlan {
  /** Longer bodies take the JIT too long. */
  private static final int MOST_VALUES = 40;

  private static final int MOST_COPIES = 8;

  private final CountedLoop loop;

  /** The stores, and the ops that add to a total. */
  private final List<Operation> outputs = new ArrayList<>();

  /** For each op that adds to a total, the argument that carries it. */
  private final IdentityHashMap<Operation, Value> totals = new IdentityHashMap<>();

  /** For each copy, its op for each of the first. */
  private final List<Map<Operation, Operation>> copies = new ArrayList<>();

  private final Set<Value> values = new LinkedHashSet<>();

  private LanePlan(CountedLoop loop) {
    this.loop = loop;
  }

  /** Null unless the loop walks forward over neighbouring elements, and treats all alike. */
  static @Nullable LanePlan of(CountedLoop loop) {
    LanePlan plan = new LanePlan(loop);
    return plan.findOutputs()
            && plan.findCopies()
            && plan.outputs.stream().allMatch(plan::admitOutput)
            && plan.values.size() <= MOST_VALUES
            && plan.values.stream()
                .filter(value ->
                    loop.kind(value) == CountedLoop.Kind.VARYING
                        || value.type() instanceof VectorType)
                .allMatch(value -> lanesOf(value) == plan.width())
            && plan.accesses().stream().allMatch(plan::mayBeContiguous)
            && Integer.bitCount(plan.perIteration()) == 1
        ? plan
        : null;
  }

  CountedLoop loop() {
    return loop;
  }

  List<Operation> outputs() {
    return outputs;
  }

  /** The ops of the first copy that load or store neighbouring elements, in order. */
  List<Operation> accesses() {
    return loop.cycle().ops().stream()
        .filter(op ->
            op instanceof StoreOp
                ? outputs.contains(op)
                : op instanceof LoadOp
                    && values.contains(op.resultAt(0))
                    && loop.kind(op.resultAt(0)) == CountedLoop.Kind.VARYING)
        .toList();
  }

  /** All that is held in lanes. */
  Set<Value> values() {
    return values;
  }

  int copyCount() {
    return copies.size();
  }

  Operation copy(int number, Operation op) {
    return requireNonNull(copies.get(number).get(op));
  }

  /** The elements that one copy does. */
  int width() {
    return lanesOf(data(outputs.getFirst()));
  }

  /** The elements that all copies do. */
  int perIteration() {
    return copies.size() * width();
  }

  Value total(Operation combiner) {
    return requireNonNull(totals.get(combiner));
  }

  /** What a load gives, a store takes, or is added to a total. */
  Value data(Operation op) {
    return op instanceof LoadOp
        ? op.resultAt(0)
        : op.operandAt(op.operandAt(0) == totals.get(op) ? 1 : 0);
  }

  static Value address(Operation access) {
    return access.allOperands().getLast();
  }

  long bytes(Operation access) {
    return (long) lanesOf(data(access))
        * data(access).type().elementOrSelf().bitWidth()
        / Byte.SIZE;
  }

  private static int lanesOf(Value value) {
    return LaneMap.count(value);
  }

  private static boolean fitsLanes(Value value) {
    return Machine.hasLanesOf(value.type().elementOrSelf())
        && !(value.type().elementOrSelf() instanceof IndexType)
        && !VectorType.isScalable(value.type());
  }

  private boolean findOutputs() {
    Cycle cycle = loop.cycle();
    for (Value argument : cycle.header().arguments()) {
      if (loop.kind(argument) == CountedLoop.Kind.VARYING) {
        Operation combiner = cycle.next(argument).definingOp();
        if (combiner == null
            || LaneOps.combiner(combiner) == null
            || !usersInside(argument).equals(List.of(combiner))
            || !usersInside(combiner.resultAt(0)).equals(List.of(cycle.latch().owner()))
            || totals.put(combiner, argument) != null) {
          return false;
        }
      }
    }
    cycle.ops().stream()
        .filter(op -> op instanceof StoreOp || totals.containsKey(op))
        .forEach(outputs::add);
    return !outputs.isEmpty() && outputs.stream().allMatch(op -> fitsLanes(data(op)));
  }

  /** Once for each use. What the exit passes out of the loop does not count. */
  private List<Operation> usersInside(Value value) {
    Cycle cycle = loop.cycle();
    List<Operation> users = new ArrayList<>();
    cycle
        .ops()
        .forEach(op ->
            op.allOperands().stream()
                .filter(operand -> operand == value)
                .forEach(_ -> users.add(op)));
    cycle.header().arguments().stream()
        .filter(argument -> cycle.next(argument) == value)
        .forEach(_ -> users.add(cycle.latch().owner()));
    return users;
  }

  /** Leaves only the outputs of the first copy. */
  private boolean findCopies() {
    Operation access =
        loop.cycle().ops().stream()
            .filter(op ->
                (op instanceof LoadOp || op instanceof StoreOp)
                    && loop.kind(address(op)) == CountedLoop.Kind.LINEAR
                    && fitsLanes(data(op)))
            .findFirst()
            .orElse(null);
    if (access == null) {
      return false;
    }
    long count =
        Objects.requireNonNullElse(loop.step(address(access)), bytes(access)) / bytes(access);
    if (count < 1 || count > MOST_COPIES) {
      return false;
    }
    Stream.generate(HashMap<Operation, Operation>::new).limit(count).forEach(copies::add);
    List<Operation> left = new ArrayList<>(outputs);
    outputs.clear();
    while (!left.isEmpty()) {
      outputs.add(left.getFirst());
      for (int number = 0; number < count; number++) {
        if (!takeCopy(outputs.getLast(), number, left)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean takeCopy(Operation output, int number, List<Operation> candidates) {
    for (Operation candidate : candidates) {
      Map<Operation, Operation> pairs = new HashMap<>(copies.get(number));
      if (isCopy(output, candidate, number, pairs)) {
        copies.set(number, pairs);
        return candidates.remove(candidate);
      }
    }
    return false;
  }

  private boolean isCopy(Value first, Value other, int number, Map<Operation, Operation> pairs) {
    if (loop.kind(first) == CountedLoop.Kind.UNIFORM) {
      return first == other
          || (first.type() == other.type()
              && first.constant() != null
              && first.constant().equals(other.constant()));
    }
    Operation a = first.definingOp();
    Operation b = other.definingOp();
    return a != null && b != null && first.type() == other.type() && isCopy(a, b, number, pairs);
  }

  private boolean isCopy(
      Operation first, Operation other, int number, Map<Operation, Operation> pairs) {
    Operation known = pairs.putIfAbsent(first, other);
    if (known != null || !first.opName().equals(other.opName())) {
      return known == other;
    }
    if (first instanceof LoadOp || first instanceof StoreOp) {
      return fitsLanes(data(first))
          && loop.kind(address(first)) == CountedLoop.Kind.LINEAR
          && Objects.equals(
              loop.form(address(other)).distanceFrom(loop.form(address(first))),
              number * bytes(first))
          && (first instanceof LoadOp || isCopy(data(first), data(other), number, pairs));
    }
    if (totals.containsKey(first)) {
      return isCopy(data(first), data(other), number, pairs);
    }
    return LaneOps.has(first)
        && LaneOps.has(other)
        && Objects.equals(first.attribute("predicate"), other.attribute("predicate"))
        && IntStream.range(0, first.operandCount())
            .allMatch(i -> isCopy(first.operandAt(i), other.operandAt(i), number, pairs));
  }

  private boolean admitOutput(Operation output) {
    return admit(data(output));
  }

  private boolean admit(Value value) {
    if (!values.add(value)) {
      return true;
    }
    if (!fitsLanes(value) && !Vectors.isMask(value)) {
      return false;
    }
    if (loop.kind(value) == CountedLoop.Kind.UNIFORM) {
      return !(value.type() instanceof VectorType)
          || LaneOps.splatted(value) != null
          || (value.constant() instanceof DenseElementsAttr dense && dense.isSplat());
    }
    Operation op = requireNonNull(value.definingOp());
    return op instanceof LoadOp || op.allOperands().stream().allMatch(this::admit);
  }

  private boolean mayBeContiguous(Operation access) {
    Long step = loop.step(address(access));
    return step == null || step == copies.size() * bytes(access);
  }
}
