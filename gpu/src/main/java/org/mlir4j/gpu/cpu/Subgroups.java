package org.mlir4j.gpu.cpu;

import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaneIdOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.NumSubgroupsOp;
import org.mlir4j.gpu.RotateOp;
import org.mlir4j.gpu.ShuffleMode;
import org.mlir4j.gpu.ShuffleOp;
import org.mlir4j.gpu.SubgroupBroadcastOp;
import org.mlir4j.gpu.SubgroupIdOp;
import org.mlir4j.gpu.SubgroupIndexOp;
import org.mlir4j.gpu.SubgroupReduceOp;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.rewrite.Rewriter;

/**
 * The ops on subgroups, as exchanges through workgroup memory. A subgroup has 32 threads, as on
 * NVIDIA's GPUs.
 */
final class Subgroups {
  /** Marks a barrier at which only the threads that reach it wait for each other. */
  static final String MEETING = "gpu.meeting";

  private static final int SIZE = 32;

  private final Builder builder;
  private final Workgroup group;
  private final Index thread;
  private final Index lane;
  private final Index first;

  private Subgroups(Operation op, LaunchOp launch) {
    builder = Builder.before(op).locateAt(op);
    group = new Workgroup(builder, launch);
    thread = group.thread();
    lane = thread.modulo(SIZE);
    first = thread.minus(lane);
  }

  static void expand(LaunchOp launch) {
    for (Operation op : launch.findAll(Operation.class)) {
      if (op instanceof SubgroupIndexOp
          || op instanceof ShuffleOp
          || op instanceof RotateOp
          || op instanceof SubgroupReduceOp
          || op instanceof SubgroupBroadcastOp) {
        new Rewriter(op.context()).replace(op, new Subgroups(op, launch).resultsOf(op));
      }
    }
  }

  private List<Value> resultsOf(Operation op) {
    return switch (op) {
      case LaneIdOp _ -> List.of(lane.value());
      case SubgroupIdOp _ -> List.of(thread.over(SIZE).value());
      case NumSubgroupsOp _ -> List.of(group.size().piecesOf(SIZE).value());
      case ShuffleOp shuffle ->
          read(
              shuffle.value(),
              source(shuffle.mode(), index(shuffle.offset())),
              index(shuffle.width()));
      case RotateOp rotate ->
          List.of(
              read(
                      rotate.value(),
                      lane.plus(rotate.offset()).modulo(rotate.width()),
                      constant(SIZE))
                  .getFirst(),
              lane.compare(CmpIPredicate.SLT, constant(rotate.width())));
      case SubgroupBroadcastOp broadcast ->
          List.of(
              broadcast.lane() != null
                  ? read(broadcast.src(), index(broadcast.lane()), constant(SIZE)).getFirst()
                  : fold(broadcast.src(), 0, (a, _) -> a));
      case SubgroupReduceOp reduce ->
          List.of(
              fold(
                  reduce.value(),
                  ~((Objects.requireNonNullElse(reduce.clusterSize(), SIZE) - 1L)
                      * reduce.clusterStride()),
                  (a, b) -> reduce.operation().combiningKind().combine(builder, a, b)));
      default -> List.of(constant(SIZE).value());
    };
  }

  private Index constant(long number) {
    return Index.of(builder, number);
  }

  private Index index(Value number) {
    return new Index(builder, Arith.indexCast(builder, builder.context().index(), number));
  }

  private Index source(ShuffleMode mode, Index offset) {
    return switch (mode) {
      case XOR -> new Index(builder, Arith.xori(builder, lane.value(), offset.value()));
      case DOWN -> lane.plus(offset);
      case UP -> lane.minus(offset);
      case IDX -> offset;
    };
  }

  private void meet() {
    Gpu.barrier(builder).setAttribute(MEETING, UnitAttr.get(builder.context()));
  }

  private Value offer(Value value) {
    Value buffer = group.perThread(value.type());
    MemRef.store(builder, value, buffer, thread.value());
    return buffer;
  }

  /** The value of another lane, or else this one's own; and whether the other is there. */
  private List<Value> read(Value value, Index from, Index width) {
    Value buffer = offer(value);
    meet();
    Value valid = from.compare(CmpIPredicate.ULT, width.min(group.size().minus(first)).min(SIZE));
    Value result =
        MemRef.load(
            builder,
            buffer,
            Arith.select(builder, valid, first.plus(from).value(), thread.value()));
    meet();
    return List.of(result, valid);
  }

  /**
   * Combines, in order, the values of the lanes that are here and whose numbers have the same bits
   * under a mask as this one's.
   */
  private Value fold(Value value, long mask, BinaryOperator<Value> combine) {
    Type flag = builder.context().i1();
    Value present = group.perThread(flag);
    builder.preserving(() -> {
      builder.insertAtStart(group.launch().body().entry());
      MemRef.store(builder, Arith.constantInt(builder, flag, 0), present, group.thread().value());
      meet();
    });
    Value buffer = offer(value);
    MemRef.store(builder, Arith.constantInt(builder, flag, 1), present, thread.value());
    meet();
    List<Value> folded =
        Scf.forLoop(
            builder,
            first.value(),
            first.plus(SIZE).min(group.size()).value(),
            constant(1).value(),
            List.of(value, Arith.constantInt(builder, flag, 0)),
            (_, other, carried) -> {
              Value differing =
                  Arith.andi(
                      builder, Arith.xori(builder, other, thread.value()), constant(mask).value());
              Value counts =
                  Arith.andi(
                      builder,
                      MemRef.load(builder, present, other),
                      new Index(builder, differing).compare(CmpIPredicate.EQ, constant(0)));
              return Scf.ifThenElse(
                  builder,
                  counts,
                  _ -> {
                    Value next = MemRef.load(builder, buffer, other);
                    return List.of(
                        Arith.select(
                            builder,
                            carried.getLast(),
                            combine.apply(carried.getFirst(), next),
                            next),
                        counts);
                  },
                  _ -> carried);
            });
    meet();
    MemRef.store(builder, Arith.constantInt(builder, flag, 0), present, thread.value());
    return folded.getFirst();
  }
}
