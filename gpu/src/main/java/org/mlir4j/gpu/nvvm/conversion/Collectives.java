package org.mlir4j.gpu.nvvm.conversion;

import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.BlockCycles;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.gpu.AddressSpace;
import org.mlir4j.gpu.AllReduceOp;
import org.mlir4j.gpu.Dimension;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.HasAttributions;
import org.mlir4j.gpu.NumSubgroupsOp;
import org.mlir4j.gpu.RotateOp;
import org.mlir4j.gpu.ShuffleMode;
import org.mlir4j.gpu.ShuffleOp;
import org.mlir4j.gpu.SubgroupBroadcastOp;
import org.mlir4j.gpu.SubgroupIdOp;
import org.mlir4j.gpu.SubgroupIndexOp;
import org.mlir4j.gpu.SubgroupReduceOp;
import org.mlir4j.gpu.SubgroupSizeOp;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Writes what threads do together with {@code gpu.shuffle}, barriers and workgroup memory, for a
 * device whose subgroups are runs of consecutive threads.
 */
final class Collectives {
  private final Rewriter rewriter;
  private final int subgroupSize;
  private final Branching branching;

  /**
   * Builds before the ops that it is given.
   *
   * @param subgroupSize a power of two
   * @param structured whether choices are {@code scf.if} ops, and not blocks
   */
  Collectives(Rewriter rewriter, int subgroupSize, boolean structured) {
    this.rewriter = rewriter;
    this.subgroupSize = subgroupSize;
    branching = structured ? Branching.structured(rewriter) : Branching.withBlocks(rewriter);
  }

  /** A thread's number in its block, and the threads of the block. */
  private record Position(Value thread, Value threads) {}

  private Value number(int value) {
    return Arith.constantInt(rewriter, rewriter.context().i32(), value);
  }

  private Position position() {
    Type i32 = rewriter.context().i32();
    List<Value> sizes =
        Stream.of(Dimension.values())
            .map(axis -> Arith.indexCast(rewriter, i32, Gpu.blockDim(rewriter, axis)))
            .toList();
    List<Value> ids =
        Stream.of(Dimension.values())
            .map(axis -> Arith.indexCast(rewriter, i32, Gpu.threadId(rewriter, axis)))
            .toList();
    Value rows =
        Arith.muli(
            rewriter,
            Arith.addi(rewriter, Arith.muli(rewriter, ids.get(2), sizes.get(1)), ids.get(1)),
            sizes.get(0));
    Value plane = Arith.muli(rewriter, sizes.get(0), sizes.get(1));
    return new Position(
        Arith.addi(rewriter, rows, ids.get(0)), Arith.muli(rewriter, plane, sizes.get(2)));
  }

  private Value lane(Position position) {
    return Arith.andi(rewriter, position.thread, number(subgroupSize - 1));
  }

  /** The threads of the block from the start of this one's subgroup on. */
  private Value remaining(Position position, Value lane) {
    return Arith.subi(rewriter, position.threads, Arith.subi(rewriter, position.thread, lane));
  }

  private Value subgroups(Position position) {
    return Arith.divsi(
        rewriter,
        Arith.addi(rewriter, position.threads, number(subgroupSize - 1)),
        number(subgroupSize));
  }

  private Value index(Value number) {
    return Arith.indexCast(rewriter, rewriter.context().index(), number);
  }

  private void onlyIf(Value condition, Runnable code) {
    branching.choose(
        condition,
        List.of(),
        () -> {
          code.run();
          return List.of();
        },
        List::of);
  }

  private Value choose(Value condition, Type type, Supplier<Value> yes, Supplier<Value> no) {
    return branching
        .choose(condition, List.of(type), () -> List.of(yes.get()), () -> List.of(no.get()))
        .getFirst();
  }

  /**
   * all_reduce(x) → each subgroup reduces into a slot of a new workgroup buffer, and the first one
   * reduces the slots. A block may have as many subgroups as a subgroup has threads.
   */
  boolean expand(AllReduceOp op) {
    Operation function = op.ancestorWith(HasAttributions.class);
    if (function == null) {
      throw op.error("it needs workgroup memory, so it must be in a gpu.func or a gpu.launch");
    }
    BinaryOperator<Value> combine = combiner(op);
    // The next time around, the first subgroup must not overwrite the result before all have read
    // it.
    boolean repeats =
        op.parentOp() != function
            || BlockCycles.contain(op.parentBlock())
            || (function instanceof GPUFuncOp called && !called.isKernel());
    Type type = op.value().type();
    Value buffer =
        function
            .as(HasAttributions.class)
            .addWorkgroupAttribution(
                MemRefType.get(type, subgroupSize)
                    .withMemorySpace(AddressSpace.WORKGROUP.attribute(op.context())));
    rewriter.insertBefore(op).locateAt(op);
    Position position = position();
    Value lane = lane(position);
    Value isFirst = Arith.cmpi(rewriter, CmpIPredicate.EQ, lane, number(0));
    Value own = toFirstLane(op.value(), remaining(position, lane), combine);
    onlyIf(
        isFirst,
        () ->
            MemRef.store(
                rewriter,
                own,
                buffer,
                List.of(index(Arith.divsi(rewriter, position.thread, number(subgroupSize))))));
    Gpu.barrier(rewriter);
    Value slots = subgroups(position);
    List<Value> first = List.of(Arith.constantIndex(rewriter, 0));
    onlyIf(
        Arith.cmpi(rewriter, CmpIPredicate.SLT, position.thread, slots),
        () ->
            MemRef.store(
                rewriter,
                toFirstLane(
                    MemRef.load(rewriter, buffer, List.of(index(position.thread))), slots, combine),
                buffer,
                first));
    Gpu.barrier(rewriter);
    Value result = MemRef.load(rewriter, buffer, first);
    if (repeats) {
      Gpu.barrier(rewriter);
    }
    return rewriter.replace(op, result);
  }

  private BinaryOperator<Value> combiner(AllReduceOp op) {
    if (op.operation() == null && !op.body().hasOneBlock()) {
      throw op.error("only a body of one block can be written with shuffles");
    }
    return Bodies.combiner(rewriter, op);
  }

  /** Leaves in lane 0 the reduction of the lanes below a count, which may exceed the subgroup. */
  private Value toFirstLane(Value value, Value count, BinaryOperator<Value> combine) {
    return choose(
        Arith.cmpi(rewriter, CmpIPredicate.SLT, count, number(subgroupSize)),
        value.type(),
        () -> butterfly(value, count, 1, subgroupSize, combine),
        () -> butterfly(value, null, 1, subgroupSize, combine));
  }

  /**
   * Combines with the lanes at each power of two in a range of distances.
   *
   * @param width the lanes that take part, or null for all
   */
  private Value butterfly(
      Value value, @Nullable Value width, int from, int to, BinaryOperator<Value> combine) {
    Value sum = value;
    for (int distance = from; distance < to; distance *= 2) {
      Value own = sum;
      ShuffleOp other =
          Gpu.shuffle(
              rewriter,
              own,
              number(distance),
              width != null ? width : number(subgroupSize),
              ShuffleMode.XOR);
      sum =
          width == null
              ? combine.apply(own, other.shuffleResult())
              : choose(
                  other.valid(),
                  own.type(),
                  () -> combine.apply(own, other.shuffleResult()),
                  () -> own);
    }
    return sum;
  }

  /**
   * subgroup_reduce(x) → a butterfly of shuffles; where lanes are missing, the first of each
   * cluster tells the others
   */
  boolean expand(SubgroupReduceOp op) {
    int stride = op.clusterStride();
    long span = (long) Objects.requireNonNullElse(op.clusterSize(), subgroupSize) * stride;
    if (span > subgroupSize) {
      throw op.error("its clusters do not fit a subgroup of %s", subgroupSize);
    }
    BinaryOperator<Value> combine =
        (lhs, rhs) -> op.operation().combiningKind().combine(rewriter, lhs, rhs);
    rewriter.insertBefore(op).locateAt(op);
    Position position = position();
    Value lane = lane(position);
    Value count = remaining(position, lane);
    return rewriter.replace(
        op,
        choose(
            Arith.cmpi(rewriter, CmpIPredicate.SLT, count, number(subgroupSize)),
            op.value().type(),
            () ->
                Gpu.shuffle(
                        rewriter,
                        butterfly(op.value(), count, stride, (int) span, combine),
                        Arith.andi(rewriter, lane, number(~((int) span - stride))),
                        count,
                        ShuffleMode.IDX)
                    .shuffleResult(),
            () -> butterfly(op.value(), null, stride, (int) span, combine)));
  }

  /** subgroup_size, subgroup_id, num_subgroups → arithmetic on the thread's place in its block */
  boolean expand(SubgroupIndexOp op) {
    rewriter.insertBefore(op).locateAt(op);
    return rewriter.replace(
        op,
        index(
            switch (op) {
              case SubgroupSizeOp _ -> number(subgroupSize);
              case SubgroupIdOp _ -> Arith.divui(rewriter, position().thread, number(subgroupSize));
              case NumSubgroupsOp _ -> subgroups(position());
              default -> lane(position());
            }));
  }

  /** rotate(x, offset, width) → shuffle idx(x, (lane + offset) mod width) */
  boolean expand(RotateOp op) {
    rewriter.insertBefore(op).locateAt(op);
    Position position = position();
    Value lane = lane(position);
    Value source =
        Arith.andi(
            rewriter, Arith.addi(rewriter, lane, number(op.offset())), number(op.width() - 1));
    return rewriter.replace(
        op,
        List.of(
            fromLane(op.value(), source, position),
            Arith.cmpi(rewriter, CmpIPredicate.SLT, lane, number(op.width()))));
  }

  /** subgroup_broadcast(x, lane) → shuffle idx(x, lane), if it names a lane */
  boolean expand(SubgroupBroadcastOp op) {
    Value lane = op.lane();
    rewriter.insertBefore(op).locateAt(op);
    return lane != null
        && op.src().type().elementOrSelf().isNumber()
        && !(op.src().type() instanceof IndexType)
        && rewriter.replace(op, fromLane(op.src(), lane, position()));
  }

  private Value fromLane(Value value, Value source, Position position) {
    return Gpu.shuffle(
            rewriter,
            value,
            source,
            Arith.minsi(rewriter, remaining(position, lane(position)), number(subgroupSize)),
            ShuffleMode.IDX)
        .shuffleResult();
  }
}
