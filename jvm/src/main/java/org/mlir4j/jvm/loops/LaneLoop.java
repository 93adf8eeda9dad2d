package org.mlir4j.jvm.loops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.StoreOp;

/** Builds the vector loop for a {@link LanePlan}. */
final class LaneLoop {
  private final Builder builder;
  private final LanePlan plan;
  private final int lanes;
  private final IdentityHashMap<Value, Value> vectors = new IdentityHashMap<>();

  LaneLoop(Builder builder, LanePlan plan, int lanes) {
    this.builder = builder;
    this.plan = plan;
    this.lanes = lanes;
  }

  /**
   * What the vector loop needs of the first iteration: the uniform scalars, and the addresses as
   * integers.
   */
  static Map<Value, Value> inputs(LanePlan plan, Iteration first) {
    Map<Value, Value> inputs = new HashMap<>();
    for (Value value : plan.values()) {
      Value scalar = value.type() instanceof VectorType ? LaneOps.splatted(value) : value;
      if (scalar != null && plan.loop().kind(value) == CountedLoop.Kind.UNIFORM) {
        inputs.put(value, first.get(scalar));
      }
    }
    plan.accesses().stream()
        .map(LanePlan::address)
        .forEach(address -> inputs.put(address, first.asWord(address)));
    return inputs;
  }

  /** Gives the values that the original loop carries, with the totals brought up to date. */
  List<Value> build(Value steps, Map<Value, Value> inputs, List<Value> initial) {
    for (Value value : plan.values()) {
      if (plan.loop().kind(value) == CountedLoop.Kind.UNIFORM) {
        vectors.put(
            value,
            value.constant() instanceof DenseElementsAttr dense
                ? Arith.constant(builder, DenseElementsAttr.ofBytes(vectorOf(value), dense.bytes()))
                : Vector.broadcast(builder, vectorOf(value), requireNonNull(inputs.get(value))));
      }
    }
    List<Operation> combiners =
        plan.outputs().stream().filter(op -> !(op instanceof StoreOp)).toList();
    List<Value> identities = combiners.stream().map(this::identity).toList();
    List<Value> partials =
        Scf.forLoop(
            builder,
            Iteration.word(builder, 0),
            steps,
            Iteration.word(builder, 1),
            identities,
            (_, step, carried) -> {
              body(step, inputs);
              return IntStream.range(0, carried.size())
                  .mapToObj(i ->
                      kindOf(combiners.get(i))
                          .combine(builder, carried.get(i), vector(plan.data(combiners.get(i)))))
                  .toList();
            });
    List<Value> results = new ArrayList<>(initial);
    for (int i = 0; i < combiners.size(); i++) {
      for (int copy = 0; copy < plan.copyCount(); copy++) {
        int position = ((BlockArgument) plan.total(plan.copy(copy, combiners.get(i)))).index();
        results.set(
            position, fold(kindOf(combiners.get(i)), results.get(position), partials.get(i), copy));
      }
    }
    return results;
  }

  private static CombiningKind kindOf(Operation combiner) {
    return requireNonNull(LaneOps.combiner(combiner));
  }

  private Value identity(Operation combiner) {
    VectorType type = vectorOf(combiner.resultAt(0));
    return kindOf(combiner).on(type.elementType()).identity(builder, type);
  }

  private void body(Value step, Map<Value, Value> inputs) {
    List<Operation> accesses = plan.accesses();
    for (Operation op : plan.loop().cycle().ops()) {
      builder.locateAt(op);
      if (accesses.contains(op)) {
        Value distance =
            Arith.muli(
                builder, step, Iteration.word(builder, plan.bytes(op) / plan.width() * lanes));
        Value address =
            Llvm.inttoptr(
                builder,
                LanePlan.address(op).type(),
                Arith.addi(builder, requireNonNull(inputs.get(LanePlan.address(op))), distance));
        if (op instanceof StoreOp) {
          Llvm.store(builder, vector(plan.data(op)), address);
        } else {
          vectors.put(op.resultAt(0), Llvm.load(builder, vectorOf(op.resultAt(0)), address));
        }
      } else if (op.resultCount() == 1
          && plan.values().contains(op.resultAt(0))
          && !vectors.containsKey(op.resultAt(0))) {
        vectors.put(
            op.resultAt(0),
            LaneOps.build(
                builder,
                op,
                op.allOperands().stream().map(this::vector).toList(),
                vectorOf(op.resultAt(0))));
      }
    }
  }

  /** Adds to each lane of a copy's total the lanes that stood for it. */
  private Value fold(CombiningKind kind, Value total, Value partial, int copy) {
    boolean isVector = total.type() instanceof VectorType;
    Value result = total;
    for (int lane = 0; lane < plan.width(); lane++) {
      Value sum =
          isVector ? Llvm.extractelement(builder, total, Iteration.word(builder, lane)) : total;
      for (int at = copy * plan.width() + lane; at < lanes; at += plan.perIteration()) {
        sum = kind.combine(builder, sum, Vector.extract(builder, partial, at));
      }
      result =
          isVector ? Llvm.insertelement(builder, result, sum, Iteration.word(builder, lane)) : sum;
    }
    return result;
  }

  private Value vector(Value value) {
    return requireNonNull(vectors.get(value));
  }

  private VectorType vectorOf(Value value) {
    return VectorType.get(value.type().elementOrSelf(), lanes);
  }
}
