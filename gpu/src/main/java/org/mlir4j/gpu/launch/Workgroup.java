package org.mlir4j.gpu.launch;

import java.util.function.BinaryOperator;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.AddressSpace;
import org.mlir4j.gpu.AllReduceOp;
import org.mlir4j.gpu.Dimension;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.schedule.nest.Index;

/** The threads of one block of a launch, in code that is being built inside it. */
public record Workgroup(Builder builder, LaunchOp launch) {
  /** The most threads that a block may have. */
  public static final int MOST_THREADS = 1024;

  /**
   * The attribute of a launch or kernel that asks for registers to be left for so many blocks on
   * each multiprocessor.
   */
  public static final String RESIDENT_BLOCKS = "resident_blocks";

  private Index size(Dimension axis) {
    Long known = launch.blockSize().get(axis).constantLong();
    return known != null
        ? Index.of(builder, known)
        : new Index(builder, launch.blockDims().get(axis));
  }

  private Index id(Dimension axis) {
    return size(axis).is(1)
        ? Index.of(builder, 0)
        : new Index(builder, launch.threadIds().get(axis));
  }

  /** How many threads there are. */
  public Index size() {
    return size(Dimension.X).times(size(Dimension.Y)).times(size(Dimension.Z));
  }

  /** The number of this thread. */
  public Index thread() {
    return id(Dimension.Z)
        .times(size(Dimension.Y))
        .plus(id(Dimension.Y))
        .times(size(Dimension.X))
        .plus(id(Dimension.X));
  }

  /** A new buffer that the threads share. */
  public Value buffer(Type element, long... shape) {
    return launch.addWorkgroupAttribution(
        MemRefType.get(element, shape)
            .withMemorySpace(AddressSpace.WORKGROUP.attribute(builder.context())));
  }

  /** A new shared buffer with an element for each thread. */
  public Value perThread(Type element) {
    return buffer(element, bound(size()));
  }

  private static long bound(Index threads) {
    return threads.isKnown() ? Math.clamp(threads.known(), 1, MOST_THREADS) : MOST_THREADS;
  }

  /**
   * Combines a value of each thread of a team in a tree, and gives each the result. All threads of
   * the block must do this together.
   *
   * @param place this thread's among the {@code width} of its team
   * @param stride how far apart the numbers of a team's threads are
   */
  public Value reduce(
      Value value, Index place, Index width, long stride, BinaryOperator<Value> combine) {
    if (width.is(1)) {
      return value;
    }
    Value buffer = perThread(value.type());
    Index thread = thread();
    MemRef.store(builder, value, buffer, thread.value());
    Gpu.barrier(builder);
    for (long half = Long.highestOneBit(bound(width) - 1); half > 0; half /= 2) {
      long distance = half * stride;
      Scf.ifThen(
          builder,
          place.compare(CmpIPredicate.SLT, width.plus(-half).min(half)),
          _ ->
              MemRef.store(
                  builder,
                  combine.apply(
                      MemRef.load(builder, buffer, thread.value()),
                      MemRef.load(builder, buffer, thread.plus(distance).value())),
                  buffer,
                  thread.value()));
      Gpu.barrier(builder);
    }
    Value result = MemRef.load(builder, buffer, thread.minus(place.times(stride)).value());
    Gpu.barrier(builder);
    return result;
  }

  /** Replaces each {@code gpu.all_reduce} of a launch by such a tree, which needs no subgroups. */
  public static void expandAllReduces(LaunchOp launch) {
    for (AllReduceOp op : launch.findAll(AllReduceOp.class)) {
      Builder builder = Builder.before(op).locateAt(op);
      Workgroup group = new Workgroup(builder, launch);

      op.result()
          .replaceUsesWith(
              group.reduce(
                  op.value(), group.thread(), group.size(), 1, Bodies.combiner(builder, op)));
      op.erase();
    }
  }
}
