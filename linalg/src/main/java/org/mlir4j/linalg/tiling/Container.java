package org.mlir4j.linalg.tiling;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.InParallelOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.tensor.DimOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.ParallelInsertSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.Rewriter;

/** An op, usually a loop, into which producers are fused one by one. */
public final class Container {
  private final Rewriter rewriter;
  private final Set<Integer> filled;
  private Operation op;

  /**
   * @param filled the results of an {@code scf.forall} of which it is known that every element is
   *     written; others are if the loop's bounds and slices show it
   */
  public Container(Rewriter rewriter, Operation op, Set<Integer> filled) {
    this.rewriter = rewriter;
    this.op = op;
    this.filled = filled;
  }

  /** The op, or the one that has replaced it in order to give more results. */
  public Operation op() {
    return op;
  }

  /** How often the op, or one inside it, uses a result of a producer. */
  public long usesOf(Operation producer) {
    return uses(producer).filter(use -> op.holds(use.owner())).count();
  }

  private static Stream<Use> uses(Operation producer) {
    return producer.allResults().stream().flatMap(result -> result.uses().stream());
  }

  /**
   * Makes one use of a producer inside the op a use of a tile of it, or of a copy if no slice is
   * taken. The producer stays for its other users.
   *
   * @return the tile or the copy
   * @throws MlirException if there is no such use, or the producer touches memory; nothing has
   *     changed then
   */
  public Operation fuse(Operation producer) {
    if (op.holds(producer)) {
      throw producer.error("it is inside the op that it is to be fused into");
    }
    if (!Effects.isFree(producer)) {
      throw producer.error("it has effects on memory, so it cannot be computed again elsewhere");
    }
    List<Use> inside =
        uses(producer).filter(use -> use.owner() != op && op.holds(use.owner())).toList();
    for (Use use : inside) {
      if (use.owner() instanceof ExtractSliceOp slice && Fusion.canTile(use.value(), slice)) {
        return fuseSlice((OpResult) use.value(), slice);
      }
    }
    for (int i = 0; op instanceof ForallOp loop && i < loop.resultCount(); i++) {
      Operation tile = loop.initOf(i).definingOp() == producer ? fuseInit(loop, i) : null;
      if (tile != null) {
        return tile;
      }
    }
    if (inside.isEmpty()) {
      throw producer.error(
          "it gives an operand of the op, which cannot be computed tile by tile inside it");
    }
    Use use = inside.getFirst();
    Operation user = use.owner();
    Operation copy =
        rewriter
            .insertBefore(user.parentOp() instanceof InParallelOp end ? end : user)
            .clone(producer, new Cloner());
    rewriter.setOperand(use, copy.resultAt(((OpResult) use.value()).index()));
    return copy;
  }

  private Operation fuseSlice(OpResult produced, ExtractSliceOp slice) {
    List<Use> inits = Tiling.tileable(produced.owner()).inits();
    Value shared = null;
    for (int i = 0;
        !inits.isEmpty() && slice.parentOp() instanceof ForallOp loop && i < loop.resultCount();
        i++) {
      shared =
          loop.initOf(i) == inits.get(produced.index()).value() && owns(loop, i, slice)
              ? loop.regionIterArgs().get(i)
              : shared;
    }
    TiledOp tile = Fusion.tileFor(rewriter, produced, slice, shared);
    Slice taken = slice.slice();
    boolean runsAlways = slice.parentOp() == op;
    rewriter.replace(slice, tile.values());
    if (op instanceof ForallOp loop
        && runsAlways
        && !inits.isEmpty()
        && produced.users().stream().anyMatch(this::follows)
        && Partition.isPartition(loop, taken, produced)) {
      giveToFollowers(
          loop, produced, inits.get(produced.index()).value(), tile.values().getFirst(), taken);
    }
    return tile.op();
  }

  /** Whether a slice is the one that an iteration writes to a shared output. */
  private static boolean owns(ForallOp loop, int output, ExtractSliceOp slice) {
    List<Operation> updates = loop.inParallelOp().updatesOf(loop.regionIterArgs().get(output));
    return updates.size() == 1
        && updates.getFirst() instanceof ParallelInsertSliceOp update
        && new IndexTerms().same(update.slice(), slice.slice());
  }

  /** forall(producer(x)) { slice of the output } → forall(x) { producer(slice of the output) } */
  private @Nullable Operation fuseInit(ForallOp loop, int output) {
    OpResult produced = (OpResult) loop.initOf(output);
    Value shared = loop.regionIterArgs().get(output);
    List<Operation> readers =
        shared.users().stream().filter(user -> user.parentOp() != loop.inParallelOp()).toList();
    if (readers.size() != 1
        || !(readers.getFirst() instanceof ExtractSliceOp slice)
        || !Fusion.canTile(produced, slice)
        || !owns(loop, output, slice)
        || Tiling.tileable(produced.owner()).inits().isEmpty()
        || !(filled.contains(output) || Partition.isPartition(loop, slice.slice(), produced))) {
      return null;
    }
    TiledOp tile = Fusion.tileFor(rewriter, produced, slice, shared);
    rewriter.replace(slice, tile.values());
    Fusion.startFromInit(rewriter, loop.outputs().useAt(output), produced);
    return tile.op();
  }

  private boolean follows(Operation user) {
    Operation beside = op.parentBlock().ancestorOf(user);
    return beside != null && beside != op && op.isBefore(beside);
  }

  /**
   * Collects the tiles in one more result of the loop, which the ops after it use in place of the
   * producer.
   */
  private void giveToFollowers(
      ForallOp loop, OpResult produced, Value init, Value tile, Slice slice) {
    List<Value> outputs = Stream.concat(loop.outputs().stream(), Stream.of(init)).toList();
    ForallOp wider =
        Scf.forall(
            rewriter.insertBefore(loop).locateAt(loop),
            Value.typesOf(outputs),
            loop.dynamicLowerBound(),
            loop.dynamicUpperBound(),
            loop.dynamicStep(),
            loop.staticLowerBound(),
            loop.staticUpperBound(),
            loop.staticStep(),
            outputs,
            loop.mapping());
    wider.setDiscardableAttributes(loop.discardableAttributes());
    rewriter.moveRegion(loop.region(), wider.region());
    Value shared = wider.body().addArgument(init.type(), loop.location());
    rewriter.replaceUsesIf(
        init,
        shared,
        use ->
            use.owner().parentOp() == wider
                && (use.owner() instanceof DimOp
                    || (use.owner() instanceof ExtractSliceOp part
                        && new IndexTerms().same(part.slice(), slice))));
    Tensor.parallelInsertSlice(
        rewriter.insertAtStart(wider.inParallelOp().region().entry()), tile, shared, slice);
    rewriter.replace(loop, wider.results().subList(0, loop.resultCount()));
    op = wider;
    rewriter.replaceUsesIf(produced, wider.results().getLast(), use -> follows(use.owner()));
  }
}
