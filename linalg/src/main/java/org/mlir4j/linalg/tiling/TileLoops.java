package org.mlir4j.linalg.tiling;

import static org.mlir4j.linalg.tiling.Indices.D0;
import static org.mlir4j.linalg.tiling.Indices.S0;
import static org.mlir4j.linalg.tiling.Indices.S1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.tiling.TileOptions.Kind;
import org.mlir4j.rewrite.Rewriter;

/** Builds the loops that visit the tiles of an op. */
final class TileLoops {
  /** A value, and where it belongs in a tensor that the loops carry. */
  record Update(Value value, Slice slice) {}

  /** Computes a tile from the carried tensors, and gives an update of each. */
  interface Body {
    List<Update> build(Tile tile, List<Value> carried);
  }

  private final Rewriter rewriter;
  private final Kind kind;
  private final List<FoldResult> ranges;
  private final List<FoldResult> given;
  private final List<FoldResult> steps;

  /** The loops of the op that get a new one, in the order of those. */
  private final List<Integer> tiled;

  /** Checks the options, and makes the ops that work out ranges and steps. */
  TileLoops(Rewriter rewriter, Tileable op, TileOptions options, List<FoldResult> ranges) {
    this.rewriter = rewriter;
    this.ranges = ranges;
    kind = options.kind();
    given = new ArrayList<>(options.sizes());
    if (given.stream().anyMatch(size -> Objects.requireNonNullElse(size.constantLong(), 0L) < 0)) {
      throw op.op().error("a tile size may not be negative");
    }
    while (given.size() < ranges.size()) {
      given.add(Indices.constant(rewriter, 0));
    }
    List<Integer> order =
        IntStream.range(0, ranges.size())
            .mapToObj(i ->
                i < options.order().size()
                    ? Math.clamp(options.order().get(i), -1, ranges.size())
                    : i)
            .toList();
    if (!order.stream()
        .sorted()
        .toList()
        .equals(IntStream.range(0, ranges.size()).boxed().toList())) {
      throw op.op().error("%s is no order of its %s loop(s)", options.order(), ranges.size());
    }
    for (int loop = 0; loop < ranges.size(); loop++) {
      if (options.scalable().contains(loop) && !given.get(loop).isZero()) {
        given.set(
            loop,
            Arith.muli(
                rewriter,
                MixedValues.value(rewriter, given.get(loop)),
                org.mlir4j.dialects.vector.Vector.vscale(rewriter)));
      }
    }
    tiled = order.stream().filter(loop -> !given.get(loop).isZero()).toList();
    for (int loop : cutLoops()) {
      if (!op.canCut(loop)) {
        throw op.op().error("its loop d%s cannot be cut into tiles", loop);
      }
      if (kind != Kind.FOR
          && !IntStream.range(0, Math.max(1, op.inits().size()))
              .allMatch(output -> op.separates(loop, output))) {
        throw op.op()
            .error(
                "the tiles of its loop d%s write the same elements, so they cannot run in parallel",
                loop);
      }
    }
    steps = new ArrayList<>(given);
    for (int loop : kind == Kind.FORALL_THREADS ? tiled : List.<Integer>of()) {
      steps.set(loop, Indices.apply(rewriter, S0.ceilDiv(S1), ranges.get(loop), given.get(loop)));
    }
  }

  /** The loops of the op that may not have exactly one tile. */
  List<Integer> cutLoops() {
    return tiled.stream()
        .filter(loop -> {
          Long size = given.get(loop).constantLong();
          Long range = ranges.get(loop).constantLong();
          return kind == Kind.FORALL_THREADS
              ? !given.get(loop).isOne()
              : size == null || range == null || range == 0 || size < range;
        })
        .toList();
  }

  /** The size of a full tile along a loop of the op. */
  FoldResult fullSize(int loop) {
    return tiled.contains(loop) ? steps.get(loop) : ranges.get(loop);
  }

  boolean isEmpty() {
    return tiled.isEmpty();
  }

  /** Makes the loops, and returns them outermost first. The rewriter then inserts where it did. */
  List<Operation> build(List<Value> inits, Body body) {
    List<Operation> loops = new ArrayList<>();
    rewriter.preserving(
        () -> loops.addAll(kind == Kind.FOR ? nest(inits, body) : List.of(forall(inits, body))));
    return loops;
  }

  private List<ForOp> nest(List<Value> inits, Body body) {
    List<Value> starts = tiled.stream().map(_ -> Arith.constantIndex(rewriter, 0)).toList();
    List<Value> ends = MixedValues.values(rewriter, pick(ranges));
    List<Value> strides = MixedValues.values(rewriter, pick(steps));
    List<ForOp> loops = new ArrayList<>();
    List<Value> carried = inits;
    for (int i = 0; i < tiled.size(); i++) {
      ForOp loop =
          Scf.forOp(
              rewriter,
              Value.typesOf(carried),
              starts.get(i),
              ends.get(i),
              strides.get(i),
              carried);
      if (i > 0) {
        Scf.yieldOp(rewriter, loop.results());
      }
      enter(loop.region(), 1, carried);
      carried = loop.regionIterArgs();
      loops.add(loop);
    }
    List<Value> updated = new ArrayList<>();
    for (Update update :
        body.build(tile(loops.stream().map(ForOp::inductionVar).toList()), carried)) {
      updated.add(
          Tensor.insertSlice(rewriter, update.value, carried.get(updated.size()), update.slice));
    }
    Scf.yieldOp(rewriter, updated);
    return loops;
  }

  private ForallOp forall(List<Value> inits, Body body) {
    List<FoldResult> ones = Collections.nCopies(tiled.size(), Indices.constant(rewriter, 1));
    List<FoldResult> strides = kind == Kind.FORALL ? pick(steps) : ones;
    List<FoldResult> ends =
        switch (kind) {
          case FORALL_THREADS -> pick(given);
          case FORALL_COUNTING ->
              tiled.stream()
                  .map(loop ->
                      Indices.apply(rewriter, S0.ceilDiv(S1), ranges.get(loop), steps.get(loop)))
                  .toList();
          default -> pick(ranges);
        };
    ForallOp loop =
        Scf.forall(
            rewriter,
            Value.typesOf(inits),
            List.of(),
            MixedValues.dynamics(ends),
            MixedValues.dynamics(strides),
            new long[tiled.size()],
            MixedValues.statics(ends),
            MixedValues.statics(strides),
            inits);
    enter(loop.region(), tiled.size(), inits);
    List<Update> updates = body.build(tile(loop.inductionVars()), loop.regionIterArgs());
    rewriter.createBlock(Scf.forallInParallel(rewriter).region(), null, List.of());
    for (int i = 0; i < updates.size(); i++) {
      Tensor.parallelInsertSlice(
          rewriter, updates.get(i).value, loop.regionIterArgs().get(i), updates.get(i).slice);
    }
    if (kind == Kind.FORALL_COUNTING) {
      scaleIndices(loop);
    }
    return loop;
  }

  /** The body was built for indices that step by the sizes, which keeps its maps short. */
  private void scaleIndices(ForallOp loop) {
    rewriter.insertAtStart(loop.body());
    for (int i = 0; i < tiled.size(); i++) {
      Value index = loop.inductionVars().get(i);
      List<Use> uses = index.uses();
      Value scaled =
          MixedValues.value(
              rewriter, Indices.apply(rewriter, D0.mul(S0), index, steps.get(tiled.get(i))));
      uses.forEach(use -> rewriter.setOperand(use, scaled));
    }
  }

  private void enter(Region region, int indices, List<Value> carried) {
    List<Type> types = new ArrayList<>(Collections.nCopies(indices, rewriter.context().index()));
    types.addAll(Value.typesOf(carried));
    rewriter.createBlock(region, null, types);
  }

  private List<FoldResult> pick(List<FoldResult> all) {
    return tiled.stream().map(all::get).toList();
  }

  private Tile tile(List<Value> indices) {
    List<FoldResult> offsets =
        new ArrayList<>(Collections.nCopies(ranges.size(), Indices.constant(rewriter, 0)));
    List<FoldResult> sizes = new ArrayList<>(ranges);
    for (int i = 0; i < tiled.size(); i++) {
      int loop = tiled.get(i);
      boolean shares = kind == Kind.FORALL_THREADS;
      offsets.set(
          loop,
          shares
              ? Indices.apply(rewriter, D0.mul(S0), indices.get(i), steps.get(loop))
              : indices.get(i));
      sizes.set(loop, shares ? share(loop, offsets.get(loop)) : size(loop, offsets.get(loop)));
    }
    return new Tile(offsets, sizes);
  }

  /** min(step, range - offset), or the step if no tile is short */
  private FoldResult size(int loop, FoldResult offset) {
    Long step = steps.get(loop).constantLong();
    Long range = ranges.get(loop).constantLong();
    if (step != null && (step == 1 || (range != null && range % step == 0))) {
      return steps.get(loop);
    }
    return Affine.composedMin(
        rewriter,
        AffineMap.of(1, 2, S0.sub(D0), S1),
        List.of(offset, ranges.get(loop), steps.get(loop)));
  }

  /** The size of one thread's tile. The last threads may have none. */
  private FoldResult share(int loop, FoldResult offset) {
    FoldResult size = steps.get(loop);
    if (!Indices.apply(rewriter, S1.sub(D0.mul(S0)), given.get(loop), size, ranges.get(loop))
        .isZero()) {
      size =
          Indices.min(
              rewriter, Indices.apply(rewriter, S0.sub(D0), offset, ranges.get(loop)), size);
    }
    Long step = steps.get(loop).constantLong();
    Long threads = given.get(loop).constantLong();
    Long range = ranges.get(loop).constantLong();
    return step != null && threads != null && range != null && step * (threads - 1) < range
        ? size
        : Indices.max(rewriter, Indices.constant(rewriter, 0), size);
  }
}
