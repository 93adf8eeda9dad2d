package org.mlir4j.jvm.loops;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.StoreOp;

/**
 * Builds the test that some iterations of a loop may run side by side, as a {@link LanePlan} has
 * them.
 */
final class Independence {
  private final Builder builder;
  private final LanePlan plan;
  private final Iteration first;
  private final Value trips;
  private final List<Value> conditions = new ArrayList<>();

  /** The bytes that an op touches in all the iterations. */
  private record Span(Operation op, Value start, Value end) {}

  /** The first iteration must have built all that the vector loop takes from it. */
  Independence(Builder builder, LanePlan plan, Iteration first, Value trips) {
    this.builder = builder;
    this.plan = plan;
    this.first = first;
    this.trips = trips;
  }

  Value holds() {
    Iteration second = first.after(word(1));
    Iteration last = first.after(trips);
    for (Value extended : first.extensions()) {
      // A narrow value has not wrapped if it ends where its first step points.
      require(
          CmpIPredicate.EQ,
          growth(last, extended),
          Arith.muli(builder, trips, growth(second, extended)));
    }
    List<Span> spans = new ArrayList<>();
    for (Operation access : plan.accesses()) {
      Value stride = word(plan.copyCount() * plan.bytes(access));
      require(CmpIPredicate.EQ, growth(second, LanePlan.address(access)), stride);
      spans.add(span(access, Arith.muli(builder, trips, stride)));
    }
    for (Operation load : first.loads()) {
      spans.add(span(load, word(plan.loop().layout().size(load.resultAt(0).type()))));
    }
    for (int i = 0; i < spans.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (spans.get(i).op instanceof StoreOp || spans.get(j).op instanceof StoreOp) {
          conditions.add(areIndependent(spans.get(j), spans.get(i)));
        }
      }
    }
    return conditions.stream().reduce((a, b) -> Arith.andi(builder, a, b)).orElseThrow();
  }

  private Value growth(Iteration later, Value value) {
    return Arith.subi(builder, later.asWord(value), first.asWord(value));
  }

  private Span span(Operation access, Value bytes) {
    Value start = first.asWord(LanePlan.address(access));
    return new Span(access, start, Arith.addi(builder, start, bytes));
  }

  /** They are apart, or each element is loaded and then stored in its own iteration. */
  private Value areIndependent(Span earlier, Span later) {
    Value apart =
        Arith.ori(
            builder,
            Arith.cmpi(builder, CmpIPredicate.SLE, earlier.end, later.start),
            Arith.cmpi(builder, CmpIPredicate.SLE, later.end, earlier.start));
    List<Operation> ops = plan.loop().cycle().ops();
    boolean mayUpdate =
        earlier.op instanceof LoadOp
            && later.op instanceof StoreOp
            && plan.bytes(earlier.op) == plan.bytes(later.op)
            && IntStream.range(0, plan.copyCount())
                .allMatch(copy ->
                    ops.indexOf(plan.copy(copy, earlier.op))
                        < ops.indexOf(plan.copy(copy, later.op)));
    return mayUpdate
        ? Arith.ori(
            builder, apart, Arith.cmpi(builder, CmpIPredicate.EQ, earlier.start, later.start))
        : apart;
  }

  private void require(CmpIPredicate predicate, Value a, Value b) {
    conditions.add(Arith.cmpi(builder, predicate, a, b));
  }

  private Value word(long value) {
    return Iteration.word(builder, value);
  }
}
