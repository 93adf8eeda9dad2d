package org.mlir4j.gpu.cpu;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.BarrierOp;
import org.mlir4j.gpu.BlockDimOp;
import org.mlir4j.gpu.BlockIdOp;
import org.mlir4j.gpu.ClusterBlockIdOp;
import org.mlir4j.gpu.ClusterDimOp;
import org.mlir4j.gpu.ClusterIdOp;
import org.mlir4j.gpu.Dimension;
import org.mlir4j.gpu.DynamicSharedMemoryOp;
import org.mlir4j.gpu.GlobalIdOp;
import org.mlir4j.gpu.GridDimOp;
import org.mlir4j.gpu.GridIndexOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.ThreadIdOp;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.gpu.launch.Launches;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.rewrite.Rewriter;

/**
 * Replaces a launch by a parallel loop over its blocks, which calls a function for each turn of
 * each thread.
 */
final class BlockLoops {
  private final LaunchOp launch;
  private final Outlining outlining;
  private final Builder builder;
  private final List<Index> sizes;
  private final Index count;

  BlockLoops(LaunchOp launch, Outlining outlining) {
    this.launch = launch;
    this.outlining = outlining;
    builder = Builder.before(launch).locateAt(launch);
    sizes = Index.of(builder, launch.blockSize().values());
    count = Index.product(builder, sizes.stream());
  }

  void build() {
    for (Index size : List.of(sizes.get(0), sizes.get(1), sizes.get(2), count)) {
      Cf.assertOp(
          builder,
          size.compare(CmpIPredicate.ULE, Index.of(builder, Workgroup.MOST_THREADS)),
          "a block has 0 to " + Workgroup.MOST_THREADS + " threads");
    }
    for (Index size : Index.of(builder, launch.gridSize().values())) {
      Cf.assertOp(
          builder,
          size.compare(CmpIPredicate.ULE, Index.of(builder, Integer.MAX_VALUE)),
          "a grid has 0 to " + Integer.MAX_VALUE + " blocks in each dimension");
    }
    launch.findAll(GridIndexOp.class).forEach(this::replaceByArgument);
    List<DynamicSharedMemoryOp> dynamic = launch.findAll(DynamicSharedMemoryOp.class);
    if (!dynamic.isEmpty()) {
      Value memory = launch.addWorkgroupAttribution(dynamic.getFirst().resultMemref().type());
      dynamic.forEach(op -> new Rewriter(op.context()).replace(op, memory));
    }
    FuncOp parent = requireNonNull(launch.ancestor(FuncOp.class));
    List<Type> inputs = launch.body().entry().argumentTypes();
    Outlining.Outlined thread =
        outlining.outline(
            parent,
            parent.name() + "_thread",
            launch.location(),
            inputs,
            (inner, arguments) -> Bodies.copy(inner, launch.body(), arguments, List.of()));
    Turns turns = launch.findAll(BarrierOp.class).isEmpty() ? null : new Turns(thread.function());
    Scf.parallelLoop(
        builder,
        Collections.nCopies(3, Arith.constantIndex(builder, 0)),
        launch.gridSize().values().reversed(),
        Collections.nCopies(3, Arith.constantIndex(builder, 1)),
        (_, block) -> runBlock(block.reversed(), thread, turns));
    launch.erase();
  }

  private void replaceByArgument(GridIndexOp op) {
    Builder here = Builder.before(op).locateAt(op);
    Dimension axis = op.dimension();
    Value value =
        switch (op) {
          case ThreadIdOp _ -> launch.threadIds().get(axis);
          case BlockIdOp _, ClusterIdOp _ -> launch.blockIds().get(axis);
          case BlockDimOp _ -> launch.blockDims().get(axis);
          case GridDimOp _, ClusterDimOp _ -> launch.gridDims().get(axis);
          case GlobalIdOp _ ->
              Arith.addi(
                  here,
                  Arith.muli(here, launch.blockIds().get(axis), launch.blockDims().get(axis)),
                  launch.threadIds().get(axis));
          default -> Arith.constantIndex(here, op instanceof ClusterBlockIdOp ? 0 : 1);
        };
    new Rewriter(op.context()).replace(op, value);
  }

  private void runBlock(List<Value> block, Outlining.Outlined thread, @Nullable Turns turns) {
    List<Value> shared =
        launch.workgroupAttributions().stream()
            .map(buffer -> allocate(MemRef.typeOf(buffer)))
            .toList();
    Function<List<Index>, List<Value>> arguments =
        ids ->
            Stream.of(
                    block,
                    Index.values(ids),
                    launch.gridSize().values(),
                    launch.blockSize().values(),
                    shared,
                    thread.captured())
                .flatMap(List::stream)
                .toList();
    if (turns == null) {
      Index.nest(
          sizes.reversed(),
          ids -> Func.call(builder, thread.function(), arguments.apply(ids.reversed())));
    } else {
      turns.run(
          builder,
          count,
          number ->
              arguments.apply(
                  List.of(
                      number.modulo(sizes.get(0)),
                      number.over(sizes.get(0)).modulo(sizes.get(1)),
                      number.over(sizes.get(0).times(sizes.get(1))))));
    }
    shared.forEach(buffer -> MemRef.dealloc(builder, buffer));
  }

  private Value allocate(MemRefType type) {
    if (type.hasStaticShape()) {
      return MemRef.alloc(builder, type);
    }
    if (type.rank() != 1 || !type.elementType().isSignlessInteger(Byte.SIZE)) {
      throw launch.error("its workgroup buffer of type %s has no size", type);
    }
    return MemRef.alloc(builder, type, Launches.sharedBytes(builder, launch));
  }
}
